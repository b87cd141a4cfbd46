//! The real binary in a real pseudo-terminal.

mod games;
mod keys;
mod looks;
mod saves;
mod ways_out;

/// A small room whose cheese is walled off, so that it can be walked for ever.
const YARD: &str = "room --file yard --steps 20000";

fn home_with_yard() -> crate::support::Home {
    let home = crate::support::Home::new();
    home.write("yard", "....\n.@..\n....\n####\n.%..");
    home
}
