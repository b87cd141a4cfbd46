//! The editor's drafts, across a kill and across two copies of the game.

use rustix::process::Signal;

use crate::support::pty::Terminal;
use crate::support::{Home, assert_has};

const DRAFTS: &str = "data/mousehole/drafts";

fn has_draft(home: &Home, part: &str) -> bool {
    let text = |name| std::fs::read_to_string(home.path(DRAFTS).join(name)).unwrap_or_default();
    home.list(DRAFTS).into_iter().any(|name| text(name).contains(part))
}

#[test]
fn a_draft_survives_kill_9_and_ends_as_an_ordinary_file() {
    let home = Home::new();
    home.write("mine.night", "; An idea.\n@..\n...\n...\n");
    let mut terminal = Terminal::play(&home, "edit night --file mine.night");
    terminal.expect("needs a hole").send("ddH").wait_until(|_| has_draft(&home, "@.H"));
    terminal.signal(Signal::KILL);
    terminal.exit();

    let mut terminal = Terminal::play(&home, "edit night --file mine.night");
    terminal.expect("A draft is waiting").send("\r").expect("par 2").send("k").expect("Replace");
    assert_eq!(home.read("mine.night"), "; An idea.\n@..\n...\n...\n");
    terminal.send("\x1b[C\r").expect("Kept as").send("c").expect("printed when you quit");
    let code = home.print("share night --file mine.night", "");
    assert_has(&terminal.quit(), code.trim());
    let output = String::from_utf8_lossy(&terminal.output);
    let copied = output.split_once("\x1b]52;c;").unwrap().1.split('\x1b').next().unwrap();
    let copied = data_encoding::BASE64.decode(copied.as_bytes()).unwrap();
    assert_has(&String::from_utf8(copied).unwrap(), code.trim());
    assert_eq!(home.read("mine.night"), "; An idea.\n@.H\n...\n...\n");
    assert!(home.list(DRAFTS).is_empty());
}

#[test]
fn two_copies_keep_each_others_work() {
    let home = Home::new();
    let mut first = Terminal::play(&home, "edit room");
    first.expect("needs a mouse").send("@").wait_until(|_| has_draft(&home, "@."));
    let mut second = Terminal::play(&home, "edit room");
    second.expect("A draft is waiting");
    first.send("d%").wait_until(|_| has_draft(&home, "@%"));
    second.send("\rd#").wait_until(|_| has_draft(&home, "@#"));
    assert!(has_draft(&home, "@%"));
    first.send("k").expect("Kept as untitled.room");
    second.send("k").expect("Kept as untitled-2.room");
}

#[test]
fn edit_with_no_game_offers_each_game_and_the_drafts() {
    let home = Home::new();
    Terminal::play(&home, "edit room").send("@").wait_until(|_| has_draft(&home, "@."));
    let mut terminal = Terminal::play(&home, "edit");
    terminal.expect("What shall it be?").expect("CheeseWorld").expect("Draft");
}
