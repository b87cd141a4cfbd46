use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use super::{YARD, at_once, home_with_yard};
use crate::support::Home;
use crate::support::pty::Terminal;

#[test]
fn a_signal_on_any_screen_restores_the_terminal() {
    let screens = [
        ("", "", "esc quit"),
        ("room", "", "steps"),
        ("world", "?", "close"),
        ("house --name Al", "", "Al>"),
        ("world --level 3", "dddd", "unmute"),
        ("night", "", "Backpack"),
    ];
    at_once([Signal::TERM, Signal::INT, Signal::QUIT, Signal::HUP], |signal| {
        for (args, keys, shown) in screens {
            let home = Home::new();
            let mut terminal = Terminal::play(&home, args);
            terminal.send(keys).expect_to_have_shown(&[shown]).signal(signal);
            assert!(terminal.exit().success());
            terminal.assert_restored();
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
        Terminal::play(&home, "").expect("19998 steps left");
    }
}

/// A shell with job control.
fn interactive_shell(home: &Home) -> Terminal {
    let mut terminal = Terminal::shell(home, "PS1='ready> ' exec sh -i", &[]);
    terminal.expect("ready>");
    terminal
}

/// The game, started as a foreground job.
fn job(home: &Home, args: &str) -> Terminal {
    let mut terminal = interactive_shell(home);
    terminal.send(format!("\"$GAME\" --mute {args}\n")).expect("esc back");
    terminal
}

/// Runs `commands`, and waits until they have ended the shell's only job.
#[track_caller]
fn end_job(terminal: &mut Terminal, home: &Home, commands: &str) {
    terminal.send(format!("jobs -p >pid; {commands}; : >sent\n"));
    terminal.wait_until(|_| home.path("sent").exists());
    let status = format!("/proc/{}/status", home.read("pid").trim());
    terminal.wait_until(|_| {
        std::fs::read_to_string(&status).ok().is_none_or(|status| status.contains("zombie"))
    });
}

#[test]
fn ctrl_z_gives_a_usable_shell_and_fg_loses_no_beat() {
    let home = Home::new();
    let mut terminal = job(&home, "world --level 1 --pace live --record run");
    terminal.send("d\x1a").expect("Stopped").assert_restored();
    terminal.send("echo $((6 * 7))\n").expect("42").resize(100, 30);
    terminal.watch(Duration::from_millis(2200));
    let stopped_at = terminal.output.len();
    terminal.send("fg\n").expect("Supper").expect("esc back");
    assert_ne!(terminal.emulator.screen().cell(29, 99).unwrap().bgcolor(), vt100::Color::Default);
    assert_eq!(terminal.mode("1000"), Some(true), "the pointer is taken again");
    // The clock runs again, so only the first frame says whether a beat was lost.
    terminal.output.drain(..stopped_at);
    terminal.expect_to_have_shown(&["Beat   1"]).send("d\x03").expect("Play it again");
    assert_eq!(home.moves("run").replace('.', ""), "dd");
}

#[test]
fn a_job_that_is_stopped_or_in_the_background_can_be_killed() {
    // Most shells wake a stopped job for the signal that they send it, but dash does not.
    at_once(["kill %1; kill -CONT %1", "bg; sleep 0.5; kill %1"], |commands| {
        let home = home_with_yard();
        let mut terminal = job(&home, YARD);
        terminal.send("d\x1a").expect("Stopped");
        end_job(&mut terminal, &home, commands);
        terminal.assert_restored();
        Terminal::play(&home, "").expect("19999 steps left");
    });
}

#[test]
fn a_job_that_starts_in_the_background_can_be_killed_or_brought_forward() {
    let home = home_with_yard();
    let start = format!("\"$GAME\" --mute {YARD} & sleep 0.5\n");
    let mut terminal = interactive_shell(&home);
    end_job(terminal.send(&start), &home, "kill %1");
    assert_eq!(terminal.mode("1049"), None, "the terminal is left alone");
    interactive_shell(&home).send(start).send("fg\n").expect("esc back").send("d").expect("19999");
}

#[test]
fn a_job_that_was_stopped_by_sigstop_can_be_killed() {
    let home = home_with_yard();
    let mut terminal = interactive_shell(&home);
    terminal.send(format!("sh -c 'echo $$ >game; exec \"$GAME\" --mute {YARD}'\n"));
    terminal.expect("esc back");
    let game = Pid::from_raw(home.read("game").trim().parse().unwrap()).unwrap();
    kill_process(game, Signal::STOP).unwrap();
    terminal.wait_until(|terminal| String::from_utf8_lossy(&terminal.output).contains("Stopped"));
    end_job(&mut terminal, &home, "kill %1; kill -CONT %1");
}

#[test]
fn ctrl_z_does_nothing_when_no_shell_could_resume_the_game() {
    let home = home_with_yard();
    Terminal::play(&home, YARD).send("\x1ad").expect("Steps left: 19999").quit();
}
