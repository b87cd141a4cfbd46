//! A home folder that was made by release ed837d5.

use std::path::Path;

use super::DATA;
use crate::support::Home;
use crate::support::pty::{Terminal, star_tally};

fn copy(from: &Path, home: &Home, to: &str) {
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        let name = format!("{to}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            copy(&entry.path(), home, &name);
        } else {
            home.write(&name, std::fs::read(entry.path()).unwrap());
        }
    }
}

#[test]
fn it_opens_whole() {
    let home = Home::new();
    let pinned = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/release-ed837d5");
    copy(&pinned.join("data"), &home, DATA);
    copy(&pinned.join("config"), &home, "config/mousehole");
    let before = home.print("backup", "");

    let menu = || Terminal::play(&home, "");
    let mut terminal = menu();
    terminal.expect(&star_tally(3, "world")).expect(&star_tally(6, "night"));
    terminal.expect("1 of 17 endings").expect("1 draft").expect("1 of 5").quit();
    let mut terminal = Terminal::shell(&home, "exec \"$GAME\" --plain", &[]);
    terminal
        .expect("Choose")
        .send("mine\r")
        .expect("Attic")
        .expect("Cellar")
        .send("\x04\x04")
        .exit();
    let mut terminal = Terminal::shell(&home, "exec \"$GAME\" --plain", &[]);
    terminal.expect("Choose").send("runs\r").expect("level 54").send("\x04\x04").exit();
    assert_eq!(home.print("backup", ""), before, "looking changes no file");

    Terminal::play(&home, "room --seed 7").expect("Steps left: 66").quit();
    Terminal::play(&home, "house --name Zoë").expect("chest").quit();
    // The pack goes on after its first level, which was won.
    Terminal::play(&home, &format!("night --file {DATA}/levels/Attic")).expect("Loft").quit();
}
