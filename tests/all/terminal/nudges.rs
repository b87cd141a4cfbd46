//! What a person at the console is told that a script is not, since a script ends at a loss.

use crate::support::Home;
use crate::support::pty::Terminal;

#[test]
fn once_caught_nudge_counts_the_undos_and_that_is_no_help() {
    let home = Home::new();
    let mut terminal = Terminal::shell(&home, "exec \"$GAME\" night --level 4 --describe", &[]);
    terminal.expect("Your move").send("d\n").expect("Danger").send("d\n").expect("Type undo");
    terminal.send("nudge\n").expect("can no longer be won; undo 1.");
    terminal.send("retry\n").send(home.route("night --level 4")).send("\n").expect("3 of 3 stars.");
}

#[test]
fn a_numbered_room_leads_to_the_next() {
    let home = Home::new();
    let mut terminal = Terminal::shell(&home, "exec \"$GAME\" room --level 1 --describe", &[]);
    terminal.expect("Crumbs. Every step counts.").send(home.route("room --level 1")).send("\n");
    terminal.expect("Next: room 2, The Short End.").send("next\n").expect("27 steps");
}
