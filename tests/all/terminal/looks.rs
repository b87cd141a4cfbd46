use std::collections::BTreeSet;
use std::time::Duration;

use super::{YARD, home_with_yard};
use crate::support::pty::Terminal;
use crate::support::{Home, assert_has};

/// Visits a board with watched cells, the dance, a result and the menu.
fn tour(args: &str, variables: &[(&str, &str)]) -> Terminal {
    let home = Home::new();
    let mut terminal =
        Terminal::play_with(&home, &format!("world --level 3 --pace turns {args}"), variables);
    terminal.send("ddd").expect("wakes in 1").wait_until(|terminal| terminal.row(16).contains('!'));
    terminal.send("d").expect("Flying").send("\r").expect("Eaten!").send("q").expect("esc quit");
    terminal
}

fn style_codes(terminal: &Terminal) -> BTreeSet<String> {
    let output = String::from_utf8_lossy(&terminal.output);
    let parameters = |code: &str| {
        Some(code.split_once('m')?.0.to_owned())
            .filter(|text| text.chars().all(|c| c.is_ascii_digit() || c == ';'))
    };
    output.split("\x1b[").filter_map(parameters).collect()
}

fn numbers(terminal: &Terminal) -> BTreeSet<u8> {
    style_codes(terminal)
        .iter()
        .flat_map(|code| code.split(';').map(|number| number.parse().unwrap()))
        .collect()
}

#[test]
fn every_cell_has_its_own_colours_so_a_light_terminal_reads_the_same() {
    let terminal = tour("", &[]);
    let screen = terminal.emulator.screen();
    for cell in (0..24).flat_map(|row| (0..80).map(move |column| screen.cell(row, column).unwrap()))
    {
        assert!(matches!(
            (cell.fgcolor(), cell.bgcolor()),
            (vt100::Color::Rgb(..), vt100::Color::Rgb(..))
        ));
    }
}

#[test]
fn a_256_colour_terminal_gets_no_true_colour() {
    let codes = style_codes(&tour("", &[("COLORTERM", "")]));
    assert!(codes.iter().any(|code| code.contains("48;5;")));
    assert!(!codes.iter().any(|code| code.contains("38;2;") || code.contains("48;2;")));
}

#[test]
fn the_linux_console_gets_sixteen_colours_and_ascii() {
    let terminal = tour("", &[("TERM", "linux")]);
    let numbers = numbers(&terminal);
    assert!(
        numbers.contains(&91)
            && numbers.iter().all(|number| matches!(number, 0 | 1 | 7 | 30..=37 | 40 | 90..=97)),
        "{numbers:?}"
    );
    assert!(terminal.output.is_ascii());
}

#[test]
fn no_color_gets_none_and_still_shows_the_selection() {
    let terminal = tour("", &[("NO_COLOR", "1")]);
    assert_eq!(numbers(&terminal), [0, 1, 7].into());
    assert_has(&terminal.text(), "► Cheese Eater");
}

#[test]
fn ascii_is_used_when_asked_for_or_when_the_locale_is_not_utf8() {
    assert!(tour("--ascii", &[]).output.is_ascii());
    assert!(tour("", &[("LC_ALL", "C")]).output.is_ascii());
    assert!(!tour("", &[]).output.is_ascii());
}

#[test]
fn a_small_window_gets_a_notice_and_takes_no_moves() {
    let home = home_with_yard();
    let mut terminal = Terminal::play(&home, YARD);
    terminal.send("d").expect("Steps left: 19999");
    for (columns, rows) in [(0, 0), (1, 1), (10, 11), (59, 20)] {
        terminal.resize(columns, rows);
        terminal.watch(Duration::from_millis(50));
    }
    terminal.expect("Window too small: 59x20").send("adad").watch(Duration::from_millis(300));
    for (columns, rows) in [(60, 20), (80, 23), (300, 100), (80, 24)] {
        terminal.resize(columns, rows);
        terminal
            .wait_until(|terminal| terminal.row(usize::from(rows) - 1).contains("esc back"))
            .expect("Steps left: 19999");
    }
}

#[test]
fn ctrl_l_repaints() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "");
    terminal.expect("esc quit").emulator.process(b"\x1b[2J");
    terminal.send("\x0c").expect("Cheese Eater");
}

/// Every thread's count of the times it has been put on a processor.
fn wake_ups(terminal: &Terminal) -> String {
    let threads = std::fs::read_dir(format!("/proc/{}/task", terminal.child.id())).unwrap();
    let statuses = threads
        .filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("status")).ok());
    statuses.collect::<String>().lines().filter(|line| line.contains("ctxt_switches")).collect()
}

#[test]
fn a_still_screen_writes_nothing_and_never_wakes() {
    let home = home_with_yard();
    for (args, keys) in [("", ""), (YARD, "dh"), ("world --level 1", ""), ("house", "Al")] {
        let mut terminal = Terminal::play(&home, args);
        terminal.send(keys).watch(Duration::from_millis(700));
        // A slow disk may still be busy with the save, but a game that polls never gets this far.
        terminal.wait_until(|terminal| {
            let before = (wake_ups(terminal), terminal.output.len());
            terminal.watch(Duration::from_millis(1200));
            before == (wake_ups(terminal), terminal.output.len())
        });
    }
}

#[test]
fn with_no_sound_device_the_game_plays_on_and_prints_nothing() {
    let home = Home::new();
    home.write("no-cards.conf", "");
    let no_device =
        [("ALSA_CONFIG_PATH", "no-cards.conf"), ("PULSE_SERVER", "unix:no-such-socket")];
    let mut terminal =
        Terminal::shell(&home, "exec \"$GAME\" world --level 1 2>errors", &no_device);
    terminal.expect("Supper").send("dddsddw").expect("Home!").quit();
    assert_eq!(home.read("errors"), "");
}
