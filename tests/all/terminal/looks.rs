use std::collections::BTreeSet;
use std::time::Duration;

use super::{YARD, at_once, home_with_yard};
use crate::support::pty::Terminal;
use crate::support::{Home, assert_has};

/// Visits a board with watched cells, the dance, a result and the menu.
fn tour(args: &str, variables: &[(&str, &str)]) -> Terminal {
    let home = Home::new();
    let mut terminal =
        Terminal::play_with(&home, &format!("world --level 3 --pace turns {args}"), variables);
    terminal.send("ddd").expect("wakes in 1");
    terminal.wait_until(|terminal| terminal.text().matches('!').count() > 12);
    // The dance ends by itself, so a key that skipped it could come too late and do something else.
    terminal.send("d").expect_to_have_shown(&["unmute"]).send("uy\r").expect("Eaten!");
    terminal.send("q").expect("esc quit");
    terminal
}

fn cells(terminal: &Terminal) -> impl Iterator<Item = &vt100::Cell> {
    let screen = terminal.emulator.screen();
    (0..24).flat_map(move |row| (0..80).map(move |column| screen.cell(row, column).unwrap()))
}

fn style_codes(terminal: &Terminal) -> BTreeSet<String> {
    let output = String::from_utf8_lossy(&terminal.output);
    let parameters = |code: &str| {
        Some(code.split_once('m')?.0.to_owned())
            .filter(|text| text.chars().all(|c| c.is_ascii_digit() || c == ';'))
    };
    output.split("\x1b[").filter_map(parameters).collect()
}

fn style_numbers(terminal: &Terminal) -> BTreeSet<u8> {
    style_codes(terminal)
        .iter()
        .flat_map(|code| code.split(';').map(|number| number.parse().unwrap()))
        .collect()
}

#[test]
fn every_cell_has_its_own_colours_so_a_light_terminal_reads_the_same() {
    for cell in cells(&tour("", &[])) {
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
    at_once(["linux", "screen.linux"], |term| {
        let terminal = tour("", &[("TERM", term)]);
        let numbers = style_numbers(&terminal);
        assert!(
            numbers.contains(&91)
                && numbers
                    .iter()
                    .all(|number| matches!(number, 0 | 1 | 7 | 30..=37 | 40 | 90..=97)),
            "{numbers:?}"
        );
        assert!(terminal.output.is_ascii());
    });
}

#[test]
fn no_color_gets_none_and_still_shows_the_selection() {
    let terminal = tour("", &[("NO_COLOR", "1")]);
    assert_eq!(style_numbers(&terminal), [0, 1, 7].into());
    assert_has(&terminal.text(), "► CheeseWorld");
}

#[test]
fn ascii_is_used_when_asked_for_or_when_the_locale_is_not_utf8() {
    assert!(tour("--ascii", &[]).output.is_ascii());
    assert!(tour("", &[("LC_ALL", "C")]).output.is_ascii());
    assert!(!tour("", &[]).output.is_ascii());
}

#[test]
fn multiplexers_and_named_terminals_get_256_colours_and_no_more() {
    let in_screen = vec![("TERM", "screen.xterm-256color"), ("STY", "1.pts-0")];
    let in_tmux = vec![("TERM", "screen"), ("TMUX", "a,1,0"), ("COLORTERM", "")];
    let names = ["mintty", "kitty", "nsterm", "iTerm2.app", "ms-terminal"];
    let named = names.map(|name| vec![("TERM", name), ("COLORTERM", "")]);
    for variables in [in_screen, in_tmux].into_iter().chain(named) {
        let codes = style_codes(&Terminal::play_with(&Home::new(), "world --level 3", &variables));
        assert!(codes.iter().any(|code| code.contains("48;5;")), "{variables:?}");
        assert!(!codes.iter().any(|code| code.contains("8;2;")), "{variables:?}");
    }
}

#[test]
fn danger_stands_out_in_sixteen_colours_and_in_none() {
    for variable in [("TERM", "screen"), ("NO_COLOR", "1")] {
        let home = Home::new();
        Terminal::play_with(&home, "world --level 3", &[variable]).send("ddd").wait_until(
            |terminal| {
                cells(terminal).filter(|cell| cell.contents() == "!" && cell.inverse()).count() > 12
            },
        );
    }
}

/// The Linux console makes a bright colour with bold, which stays on until a reset.
#[test]
fn on_the_linux_console_no_bold_is_left_over_from_a_bright_colour() {
    let codes = style_codes(&tour("", &[("TERM", "linux")]));
    let is_dim = |number: &str| matches!(number.parse(), Ok(30..=37));
    let dim: Vec<_> = codes.iter().filter(|code| code.split(';').any(is_dim)).collect();
    assert!(!dim.is_empty() && dim.iter().all(|code| code.starts_with("0;")), "{dim:?}");
}

#[test]
fn a_locale_with_no_suffix_gets_unicode_and_an_east_asian_one_is_asked_how_wide_it_is() {
    let home = Home::new();
    let play = |locale| Terminal::play_with(&home, "world --level 1", &[("LANG", locale)]);
    play("en_IN").expect("○○");
    for (column, is_wide) in [(2, false), (3, true)] {
        let mut terminal = play("ja_JP.UTF-8");
        assert!(terminal.output.windows(4).any(|bytes| bytes == b"\x1b[6n"));
        terminal.send_and_pause(format!("\x1b[1;{column}Rx")).expect("command: x");
        assert_eq!(terminal.text().is_ascii(), is_wide);
    }
}

#[test]
fn drawing_in_the_last_cell_never_scrolls() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "world --level 1");
    assert_eq!(terminal.mode("7"), Some(false), "lines must not wrap");
    assert_has(&terminal.send_and_pause("\x0c").row(0), "Supper");
    assert!(!terminal.output.contains(&b'\n'));
    assert_ne!(cells(&terminal).last().unwrap().bgcolor(), vt100::Color::Default);
}

#[test]
fn a_small_window_gets_a_notice_and_takes_no_moves() {
    let home = home_with_yard();
    let mut terminal = Terminal::play(&home, YARD);
    terminal.send("d").expect("Steps left: 19999");
    for (columns, rows) in [(0, 0), (1, 1), (10, 11), (39, 20)] {
        terminal.resize(columns, rows);
        terminal.watch(Duration::from_millis(50));
    }
    terminal.expect("Window too small: 39x20").send_and_pause("adad");
    for (columns, rows) in [(40, 16), (48, 36), (80, 23), (300, 100), (80, 24)] {
        terminal.emulator.process(b"\x1b[2J");
        terminal.resize(columns, rows);
        terminal.expect("esc back").expect("Steps left: 19999").send_and_pause("");
        let corner = terminal.emulator.screen().cell(rows - 1, columns - 1).unwrap();
        assert_ne!(corner.bgcolor(), vt100::Color::Default, "the whole window is painted");
    }
}

#[test]
fn a_terminal_that_reports_no_size_gets_columns_and_lines_or_else_80x24() {
    for (columns, lines, area) in [("", "", 80 * 24), ("70", "21", 70 * 21), ("0", "x", 80 * 24)] {
        let home = home_with_yard();
        let script = format!("stty rows 0 cols 0; exec \"$GAME\" --mute {YARD}");
        let mut terminal =
            Terminal::shell(&home, &script, &[("COLUMNS", columns), ("LINES", lines)]);
        terminal.expect("esc back").send("d").expect("Steps left: 19999");
        let painted = cells(&terminal).filter(|cell| cell.bgcolor() != vt100::Color::Default);
        assert_eq!(painted.count(), area, "{columns}x{lines}");
    }
}

#[test]
fn a_non_blocking_terminal_with_a_slow_reader_plays_on() {
    let home = home_with_yard();
    let mut terminal = Terminal::play(&home, YARD);
    terminal.set_non_blocking();
    // One frame of this size is more than the terminal's buffer holds.
    terminal.resize(600, 300);
    std::thread::sleep(Duration::from_millis(500));
    terminal.send("d").expect("Steps left: 19999").quit();
}

#[test]
fn ctrl_l_repaints() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "");
    terminal.expect("esc quit").emulator.process(b"\x1b[2J");
    terminal.send("\x0c").expect("Cheese Eater");
}

#[test]
fn a_still_screen_writes_nothing_and_never_wakes() {
    let games = [("", ""), (YARD, "dh"), ("world --level 1", ""), ("house", "Al")];
    at_once(
        games.into_iter().chain([("night", "d"), ("night --level 4", "dh")]),
        |(args, keys)| {
            let home = home_with_yard();
            // A slow disk may still be busy with the save, but a game that polls never gets this far.
            Terminal::play(&home, args)
                .send(keys)
                .wait_until(|terminal| terminal.sleeps_for(Duration::from_millis(1200)));
        },
    );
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
