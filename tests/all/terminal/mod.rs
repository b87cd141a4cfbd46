//! The real binary in a real pseudo-terminal.

mod by_ear;
mod clipboard;
mod disks;
mod editor;
mod games;
mod keys;
mod kitty;
mod looks;
mod memory;
mod nudges;
mod old_home;
mod packs;
mod saves;
mod ways_out;

const DATA: &str = "data/mousehole";
const SAVES: &str = "data/mousehole/saves";
/// A small room whose cheese is walled off, so that it can be walked for ever.
const YARD: &str = "room --file yard --steps 20000";

fn home_with_yard() -> crate::support::Home {
    let home = crate::support::Home::new();
    home.write("yard", "....\n.@..\n....\n####\n.%..");
    home
}

/// Tries each case on a thread of its own, since they spend most of their time waiting.
fn at_once<T: Send>(cases: impl IntoIterator<Item = T>, test: impl Fn(T) + Sync) {
    std::thread::scope(|scope| {
        for case in cases {
            scope.spawn(|| test(case));
        }
    });
}
