//! Packs in real folders, and keys after a level that came on stdin.

use crate::support::Home;
use crate::support::pty::Terminal;

const LEVELS: &str = "data/mousehole/levels";
const INDEX: &str = "mousehole-pack.toml";
const DELETE: &str = "\x1b[3~";
const YES: &str = "\x1b[C\r";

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
        ["attic.night", "barn.night", "coop.night", INDEX]
    );
}

#[test]
fn a_folder_is_reordered_by_a_burst_of_keys() {
    let home = home_with_farm();
    let mut terminal = Terminal::play(&home, "edit night --file farm");
    terminal.expect("► Attic").send("++").expect("level 3 · a.night");
    assert_eq!(home.list("farm"), ["a.night", "b.night", "c.night", INDEX]);
    assert!(home.print("solve night --file farm", "").contains("level 3 Attic"));
}

fn in_my_levels(home: &Home) -> Terminal {
    let mut terminal = Terminal::play(home, "");
    terminal.click("Workshop").click("My levels");
    terminal
}

#[test]
fn a_pack_is_made_renamed_and_deleted_and_other_files_stay() {
    let home = Home::new();
    home.write(&format!("{LEVELS}/den.room"), "Den\n@%\n");
    let mut terminal = in_my_levels(&home);
    terminal.expect("► Den").send("\t").expect("A new pack");
    terminal.send("\r").expect("My pack").send("\r").expect("► My pack/");
    home.write(&format!("{LEVELS}/My pack/README.txt"), "Levels.\nWrite to me@example.org");
    home.write(&format!("{LEVELS}/My pack/.DS_Store"), "");
    terminal.send("t\x15Yard\r").expect("► Yard/");
    assert_eq!(home.list(&format!("{LEVELS}/My pack")), ["README.txt", "den.room", INDEX]);
    terminal.send(DELETE).expect("and its 1 level").send(YES).expect("No levels yet");
    assert_eq!(home.list(&format!("{LEVELS}/My pack")), ["README.txt"]);
}

#[test]
fn nothing_is_deleted_through_a_link() {
    let home = home_with_farm();
    std::fs::create_dir_all(home.path(LEVELS)).unwrap();
    std::os::unix::fs::symlink(home.path("farm"), home.path(&format!("{LEVELS}/Linked"))).unwrap();
    let mut terminal = in_my_levels(&home);
    terminal.expect("► Linked/").send("\r").expect("► Attic").send(DELETE).expect("for good");
    terminal.send(YES).expect("its folder is a link").quit();

    let mut terminal = in_my_levels(&home);
    terminal.expect("► Linked/").send(DELETE).expect("Delete the link").send(YES);
    terminal.expect("No levels yet");
    assert_eq!(home.list(LEVELS), [""; 0]);
    assert_eq!(home.list("farm"), ["a.night", "b.night", "c.night"]);
}

#[test]
fn a_draft_does_not_replace_an_edit_by_hand() {
    let home = home_with_farm();
    Terminal::play(&home, "edit night --file farm/a.night")
        .expect("par 2")
        .send("s#")
        .expect("draft")
        .quit();
    let by_hand = "; By hand.\n".to_owned() + &home.read("farm/a.night");
    home.write("farm/a.night", &by_hand);
    let mut terminal = Terminal::play(&home, "edit night --file farm/a.night");
    terminal.expect("Go on with your draft").send("\rk").expect("Replace").send(YES);
    terminal.expect("a.night has been changed elsewhere").quit();
    assert_eq!(home.read("farm/a.night"), by_hand);
    assert_eq!(home.read(&format!("{LEVELS}/attic.night")), "Attic\n@%H\n#..\n..^\n");
}

#[test]
fn the_console_asks_about_a_namesake_and_tells_a_packs_results() {
    let home = home_with_farm();
    home.write(&format!("{LEVELS}/Farm/z.room"), "@%\n");
    let codes = home.print("share night --file farm", "");
    let mut terminal = Terminal::shell(&home, "exec \"$GAME\" --plain", &[]);
    terminal.expect("Choose").send("code\r").expect("Paste");
    terminal.send(format!("Mousehole pack \"Farm\", 3 levels\r{codes}play\r"));
    terminal.expect("deletes your \"z.room\"").send("update\rdd\rnext\rdd\rnext\rdd\r");
    terminal.expect("Next: the results of Farm.").send("next\r").expect("3 of 3 won");
    terminal.expect("3. Coop: 3 of 3 stars. Your best: 1 cheese in 2 beats.");
    assert!(!home.path(&format!("{LEVELS}/Farm/z.room")).exists());
}
