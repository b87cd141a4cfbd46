use std::time::Duration;

use rustix::process::Signal;

use super::{YARD, home_with_yard};
use crate::support::Home;
use crate::support::pty::Terminal;

#[test]
fn a_signal_on_any_screen_restores_the_terminal() {
    let screens = [
        ("", "", "Quit"),
        ("room", "", "steps"),
        ("world", "?", "close"),
        ("house --name Al", "", "Al>"),
        ("world --level 3", "dddd", "Flying"),
    ];
    std::thread::scope(|scope| {
        for signal in [Signal::TERM, Signal::INT, Signal::QUIT, Signal::HUP] {
            scope.spawn(move || {
                for (args, keys, shown) in screens {
                    let home = Home::new();
                    let mut terminal = Terminal::play(&home, args);
                    terminal.send(keys).expect(shown).signal(signal);
                    assert!(terminal.exit().success());
                    terminal.assert_restored();
                }
            });
        }
    });
}

#[test]
fn going_back_from_the_menu_quits() {
    let home = home_with_yard();
    let mut terminal = Terminal::play(&home, YARD);
    assert!(terminal.send("\x1b").expect("esc quit").send("Q").exit().success());
    terminal.assert_restored();
}

#[test]
fn a_hang_up_saves_and_exits_even_with_no_sighup() {
    // In the second, the game is not the session's leader and the shell that is ignores the signal.
    for script in ["exec \"$GAME\"", "trap '' HUP; \"$GAME\""] {
        let home = home_with_yard();
        let mut terminal = Terminal::shell(&home, &format!("{script} --mute {YARD}; exit $?"), &[]);
        terminal.expect("Steps left").send("dd").expect("Steps left: 19998").hang_up();
        assert!(terminal.exit().success(), "{script}");
        Terminal::play(&home, "").expect("Cheese Eater, 19998 steps left");
    }
}

#[test]
fn ctrl_z_gives_a_usable_shell_and_fg_loses_no_beat() {
    let home = Home::new();
    let mut terminal = Terminal::shell(&home, "PS1='ready> ' exec sh -i", &[]);
    terminal.expect("ready>").send("\"$GAME\" --mute world --level 1\n").expect("Supper");
    terminal.send("d\x1a").expect("Stopped").assert_restored();
    terminal.send("echo $((6 * 7))\n").expect("42").resize(100, 30);
    terminal.watch(Duration::from_millis(2200));
    terminal.send("fg\n").wait_until(|terminal| terminal.row(29).contains("esc back"));
    assert!(terminal.text().contains("Beat   1"), "{}", terminal.text());
    terminal.send("d").expect("Cell   28");
}

#[test]
fn ctrl_z_does_nothing_when_no_shell_could_resume_the_game() {
    let home = home_with_yard();
    Terminal::play(&home, YARD).send("\x1ad").expect("Steps left: 19999").quit();
}
