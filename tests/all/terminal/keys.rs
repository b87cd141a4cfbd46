use std::time::{Duration, Instant};

use super::{YARD, home_with_yard};
use crate::support::Home;
use crate::support::pty::Terminal;

#[test]
fn an_arrow_key_that_arrives_in_two_pieces_is_one_step() {
    let home = home_with_yard();
    loop {
        let mut terminal = Terminal::play(&home, &format!("{YARD} --record run"));
        let start = Instant::now();
        terminal.send("\x1b").watch(Duration::from_millis(20));
        terminal.send("[A");
        // On a busy machine the pause itself can run long, and then it was a real Esc.
        if start.elapsed() < Duration::from_millis(30) {
            terminal.expect("Steps left: 19999").quit();
            return assert!(home.read("run").contains("moves = [\"w\"]"));
        }
    }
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
    terminal.send(&"da".repeat(5000)).expect("Steps left: 10000");
    terminal.send(&"\x1b[C\x1b[D".repeat(2500)).expect("Steps left: 5000 ");
    terminal.send(&"u".repeat(10_000)).expect("Steps left: 15000");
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
    assert!(
        (3..19).all(|row| screen.cell(row, 68).unwrap().contents() == "│"),
        "{}",
        terminal.text()
    );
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
