use std::time::{Duration, Instant};

use super::{YARD, at_once, home_with_yard};
use crate::support::pty::Terminal;
use crate::support::{Home, assert_has};

#[test]
fn an_arrow_key_that_arrives_in_two_pieces_is_one_step() {
    let home = home_with_yard();
    // On a busy machine the pause itself can run long, and then it was a real Esc.
    let in_time = (0..50).find_map(|_| {
        let mut terminal = Terminal::play(&home, &format!("{YARD} --record run"));
        let start = Instant::now();
        terminal.send("\x1b").watch(Duration::from_millis(20));
        terminal.send("[A");
        (start.elapsed() < Duration::from_millis(30)).then_some(terminal)
    });
    in_time.expect("no pause of 50 was short enough").expect("Steps left: 19999").quit();
    assert_eq!(home.moves("run"), "w");
}

#[test]
fn two_keys_in_one_write_are_two_keys() {
    let home = home_with_yard();
    Terminal::play(&home, YARD).send("?").expect("esc close").send("\x1b\x1b").expect("esc quit");
    let mut terminal = Terminal::play(&home, &format!("{YARD} --record run"));
    terminal.send("?").expect("esc close").send("\x1b\x1b[B").expect("Steps left: 19999").quit();
    assert_eq!(home.moves("run"), "s");
}

#[test]
fn an_unfinished_sequence_fires_nothing_and_the_next_key_does_its_own_job() {
    at_once(["\x1bO", "\x1b[", "\x1b[3$", "\x1b[200~ddq", "\x1b[<0;1", "\x1b[1;"], |start| {
        let home = home_with_yard();
        let mut terminal = Terminal::play(&home, &format!("{YARD} --record run"));
        terminal.send_and_pause(start).send("\x1b[B").expect("Steps left: 19999");
        terminal.send_and_pause(start).quit();
        assert_eq!(home.moves("run"), "s", "{start:?}");
    });
}

#[test]
fn the_wheel_spends_no_move_with_the_pointer_on_or_off() {
    let home = home_with_yard();
    let mut terminal = Terminal::play(&home, YARD);
    terminal.send("\x1b[<64;9;9M\x1b[<65;9;9M\x1b[M`))\x1b[Ma))x").expect("command: x");
    assert_has(&terminal.text(), "Steps left: 20000");
    home.write("config/mousehole/settings.toml", "format = 1\npointer = false");
    assert_eq!(Terminal::play(&home, YARD).mode("1007"), Some(false), "it would send arrows");
    let mut in_gnu_screen = Terminal::play_with(&home, YARD, &[("STY", "1.pts-0")]);
    in_gnu_screen.quit();
    for passed_on in ["\x1bP\x1b[?1007l\x1b\\", "\x1bP\x1b[?1007h\x1b\\"] {
        assert!(String::from_utf8_lossy(&in_gnu_screen.output).contains(passed_on));
    }
}

#[test]
fn the_pointer_is_asked_for_only_while_the_setting_is_on_and_never_for_bare_motion() {
    use vt100::MouseProtocolMode as Mode;
    let home = Home::new();
    let mode = |terminal: &Terminal| terminal.emulator.screen().mouse_protocol_mode();
    let mut terminal = Terminal::play(&home, "");
    assert_eq!(mode(&terminal), Mode::ButtonMotion);
    terminal.click("Settings").click("Pointer").send("\r");
    terminal.wait_until(|terminal| mode(terminal) == Mode::None).quit();
    assert_eq!(Terminal::play(&home, "").mode("1000"), None);
}

#[test]
fn the_number_pad_moves_and_waits_as_digits_or_in_application_mode() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "world --level 1 --record run");
    terminal.send("62845\x1bOv\x1bOr\x1bOx\x1bOt\x1bOu").expect("Beat   10").quit();
    assert_eq!(home.moves("run"), "dswa.dswa.");
}

#[test]
fn other_scripts_move_and_any_other_letter_points_to_the_arrows() {
    let home = home_with_yard();
    let mut terminal = Terminal::play(&home, &format!("{YARD} --record run"));
    terminal.send("ςασδ'שדגصشسيㅈㅁㄴㅇ").expect("Steps left: 19984");
    terminal.send("ก").expect("The arrows always work").quit();
    assert_eq!(home.moves("run"), "wasd".repeat(4));
}

#[test]
fn no_letter_typed_in_latin_1_is_lost() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "house");
    terminal.send(b"Zo\xeb Ren\xe9").expect("Zoë René");
    terminal.send(b"e\xe9\r").expect("Welcome, Zoë Renéeé.");
}

#[test]
fn caps_lock_and_a_russian_layout_move() {
    let home = home_with_yard();
    Terminal::play(&home, &format!("{YARD} --record run"))
        .send("WASDцфывЦФЫВ")
        .expect("Steps left: 19988")
        .quit();
    assert!(home.read("run").contains("moves = [\"wasdwasdwasd\"]"));
}

#[test]
fn every_key_of_a_burst_is_handled_without_another_to_follow() {
    let home = home_with_yard();
    let mut terminal = Terminal::play(&home, YARD);
    terminal.send("da".repeat(5000)).expect("Steps left: 10000");
    terminal.send("\x1b[C\x1b[D".repeat(2500)).expect("Steps left: 5000 ");
    terminal.send("u".repeat(10_000)).expect("Steps left: 15000");
}

#[test]
fn a_name_is_kept_as_typed() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "house");
    terminal.send("Quinnxy\x7f\x08 Zoë猫🐭\r").expect("Welcome, Quinn Zoë猫🐭.").quit();
    assert!(home.read("data/mousehole/journal.toml").contains("name = \"Quinn Zoë猫🐭\""));
}

#[test]
fn a_paste_is_capped_and_fires_no_command() {
    let home = home_with_yard();
    let paste = format!("\x1b[200~{}\x1b[201~", "dq\r\x03".repeat(25_000));
    Terminal::play(&home, "house")
        .send(&paste)
        .send("\r")
        .expect(&format!("Welcome, {}.", "dq ?".repeat(6)));
    Terminal::play(&home, YARD)
        .send(&paste)
        .send("x")
        .expect("move command: x")
        .expect("Steps left: 20000");
}

#[test]
fn wide_characters_keep_a_dialogs_border_in_line() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "world");
    terminal.send("Zoë猫🐭e\u{301}!").expect("!");
    let screen = terminal.emulator.screen();
    let right_border =
        |row| (0..80).rfind(|&column| screen.cell(row, column).unwrap().contents() == "│");
    let borders: Vec<_> = (0..24).filter_map(right_border).collect();
    assert!(borders.len() > 12 && borders.iter().all(|&x| x == borders[0]), "{}", terminal.text());
}

#[test]
fn escape_codes_in_names_and_files_never_reach_the_terminal() {
    let home = Home::new();
    home.write("room", "Evil \x1b]0;owned\x07 title\n@%");
    home.write("run", "format = 1\ngame = 'house'\norigin = 'built-in'\nname = \"\\u001b]0;owned\\u0007\"\nmoves = []");
    for args in
        ["room --file room", "replay run", "house --name \"$(printf '\\033]0;owned\\007')\""]
    {
        let mut terminal = Terminal::play(&home, args);
        terminal.expect("?]0;owned?").quit();
        assert!(!terminal.output.contains(&0x07), "{args}");
    }
}
