//! Packs in real folders, and keys after a level that came on stdin.

use crate::support::Home;
use crate::support::pty::Terminal;

const LEVELS: &str = "data/mousehole/levels";

fn home_with_farm() -> Home {
    let home = Home::new();
    for (name, title, last_row) in
        [("a", "Attic", "..^"), ("b", "Barn", ".^."), ("c", "Coop", "^..")]
    {
        home.write(&format!("farm/{name}.night"), format!("{title}\n@%H\n...\n{last_row}\n"));
    }
    home
}

#[test]
fn after_stdin_the_keys_come_from_the_terminal() {
    let home = home_with_farm();
    let mut terminal = Terminal::shell(&home, "$GAME night --file - < farm/a.night", &[]);
    terminal.expect("from stdin").send("dd").expect("★★★").quit();
    terminal.assert_restored();

    let mut terminal = Terminal::shell(&home, "$GAME share night --file farm | $GAME play -", &[]);
    terminal.expect("Attic, 2 of 3").quit();
    assert_eq!(
        home.list(&format!("{LEVELS}/Attic")),
        ["01-attic.night", "02-barn.night", "03-coop.night"]
    );
}

#[test]
fn a_folder_is_reordered_by_a_burst_of_keys() {
    let home = home_with_farm();
    let mut terminal = Terminal::play(&home, "edit night --file farm");
    terminal.expect("► Attic").send("++").expect("level 3 · 03-a.night");
    assert_eq!(home.list("farm"), ["01-b.night", "02-c.night", "03-a.night"]);
}

#[test]
fn a_pack_is_made_renamed_and_deleted_and_other_files_stay() {
    let home = Home::new();
    home.write(&format!("{LEVELS}/den.room"), "Den\n@%\n");
    let mut terminal = Terminal::play(&home, "");
    terminal.expect("My levels").click("My levels").expect("► Den").send("\t").expect("A new pack");
    terminal.send("\r").expect("My pack").send("\r").expect("► My pack/");
    home.write(&format!("{LEVELS}/My pack/notes.md"), "Mine.");
    terminal.send("t\x15Yard\r").expect("► Yard/");
    assert_eq!(home.list(&format!("{LEVELS}/Yard")), ["01-den.room", "notes.md"]);
    terminal.send("\x1b[3~").expect("and its 1 level").send("\r").expect("holds other files");
    assert_eq!(home.list(&format!("{LEVELS}/Yard")), ["notes.md"]);
}
