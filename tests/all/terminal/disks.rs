//! Disks that are full, odd or damaged.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use super::{DATA, SAVES, YARD, home_with_yard};
use crate::support::pty::{Terminal, star_tally};
use crate::support::{Home, assert_has, fixture};

#[test]
fn continuing_on_a_full_disk_keeps_the_old_save() {
    let home = home_with_yard();
    Terminal::play(&home, YARD).send("d").expect("19999").quit();
    let mut terminal = Terminal::shell(&home, "ulimit -f 0; exec \"$GAME\" --mute", &[]);
    terminal.expect("Continue").send("\ra").expect("cannot be saved").quit();
    Terminal::play(&home, "").expect("19999 steps left");
}

#[test]
fn a_damaged_or_newer_file_is_kept_aside_with_a_notice() {
    let files = [
        "config/mousehole/settings.toml",
        "data/mousehole/scores.toml",
        "data/mousehole/journal.toml",
        "data/mousehole/night.toml",
        "data/mousehole/days.toml",
        "data/mousehole/saves/a.toml",
    ];
    for (file, (contents, cause)) in files.into_iter().flat_map(|file| {
        [("", "format"), ("\0\x01[[", "key"), ("format = 2", "newer")].map(|case| (file, case))
    }) {
        let home = Home::new();
        home.write(file, contents);
        home.write(&format!("{file}.kept-1"), "older");
        let mut terminal = Terminal::play(&home, "world --level 1");
        terminal.expect("kept aside").expect(cause).send("mdddsddw").expect("Beat   7").quit();
        assert_eq!(
            [1, 2].map(|number| home.read(&format!("{file}.kept-{number}"))),
            ["older", contents]
        );
        Terminal::play(&home, "").expect(&star_tally(3, "world"));
    }
}

#[test]
fn with_no_writable_home_or_a_full_disk_the_game_plays_and_says_so_once() {
    let home = Home::new();
    let scores = fixture("fixtures/format-1/data/scores.toml");
    home.write(&format!("{DATA}/scores.toml"), &scores);
    home.write("a-file", "");
    for obstacle in ["export XDG_DATA_HOME=\"$PWD/a-file\"", "ulimit -f 0"] {
        let mut terminal = Terminal::shell(
            &home,
            &format!("{obstacle}; exec \"$GAME\" --mute world --level 2 --pace turns"),
            &[],
        );
        terminal
            .expect("Mind the Trap")
            .send("w")
            .expect("Progress cannot be saved")
            .send("ddssdddw")
            .expect("Home!");
        assert!(!terminal.quit().contains("cannot be saved"));
        assert_eq!(
            terminal.output.windows(15).filter(|bytes| bytes == b"cannot be saved").count(),
            1
        );
        assert_eq!(home.read(&format!("{DATA}/scores.toml")), scores);
    }
}

#[test]
fn a_win_whose_write_failed_is_written_once_the_disk_is_back() {
    for quits_at_once in [true, false] {
        let home = Home::new();
        home.write("data", "a file, where the folder should be");
        let mut terminal = Terminal::play(&home, "world --level 1");
        terminal.send("dddsddw").expect("cannot be saved");
        fs::remove_file(home.path("data")).unwrap();
        if quits_at_once {
            terminal.quit();
        } else {
            terminal.wait_until(|_| home.path(&format!("{DATA}/scores.toml")).exists());
        }
        Terminal::play(&home, "").expect(&star_tally(3, "world"));
    }
}

#[test]
fn drafts_left_by_a_kill_are_cleared_up_and_other_files_are_not() {
    let home = Home::new();
    let names = [".mousehole-draft-a1B2c3", ".tmpa1B2c3"];
    let ours = ["config/mousehole", DATA, SAVES].map(|at| names.map(|name| format!("{at}/{name}")));
    // Beside a record, the older name may be another program's.
    let shared = [".", "data/mousehole/levels", "data/mousehole/runs"]
        .map(|at| format!("{at}/{}", names[0]));
    let drafts = [ours.as_flattened(), &shared].concat();
    let others =
        [names[1].to_owned(), format!("{DATA}/notes"), format!("{DATA}/{}-in-use", names[0])];
    drafts.iter().chain(&others).for_each(|name| home.write(name, "half a"));
    let in_use = fs::File::open(home.path(&others[2])).unwrap();
    in_use.lock().unwrap();
    Terminal::play(&home, "world --level 1 --record run").quit();
    let left = drafts.iter().chain(&others).filter(|name| home.path(name).exists());
    assert_eq!(Vec::from_iter(left), Vec::from_iter(&others));
}

#[test]
fn a_dangling_link_is_followed_and_new_folders_are_private() {
    let home = Home::new();
    fs::create_dir_all(home.path("config/mousehole")).unwrap();
    symlink("../../dotfiles/game/settings", home.path("config/mousehole/settings.toml")).unwrap();
    Terminal::play(&home, "").click("Settings").click("Dvorak").expect("[Dvorak]").quit();
    assert_has(&home.read("dotfiles/game/settings"), "keys = \"dvorak\"");
    assert!(home.path("config/mousehole/settings.toml").is_symlink());
    Terminal::play(&home, "world --level 1").send("e").expect("Beat   1").quit();
    for folder in ["dotfiles", "dotfiles/game", "data", DATA, SAVES] {
        let mode = home.path(folder).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o700, "{folder}");
    }
}

#[test]
fn a_folder_that_is_a_dangling_link_is_made_where_it_leads() {
    for link in ["data", DATA, SAVES] {
        let home = Home::new();
        fs::create_dir_all(home.path(link).parent().unwrap()).unwrap();
        symlink(home.path("elsewhere/games"), home.path(link)).unwrap();
        Terminal::play(&home, "world --level 1").send("d").expect("Beat   1").quit();
        assert_eq!(home.list(SAVES).len(), 1, "{link}");
    }
}

#[test]
fn a_draft_that_a_full_disk_refuses_is_printed_at_exit() {
    let home = Home::new();
    let mut terminal = Terminal::shell(&home, "ulimit -f 0; exec \"$GAME\" --mute edit night", &[]);
    terminal.expect("needs a mouse").send("@d%q").expect("Your draft is not saved");
    assert_has(&terminal.quit(), "@%....");
}

#[test]
fn a_save_does_not_wait_for_the_library() {
    let home = home_with_yard();
    let code = home.print("share room --file yard --steps 99", "");
    // While this is held, the level cannot be added.
    home.write(&format!("{DATA}/.library-lock"), "");
    let lock = fs::File::open(home.path(&format!("{DATA}/.library-lock"))).unwrap();
    lock.lock().unwrap();
    let mut terminal = Terminal::play(&home, &format!("play {code}"));
    terminal.send("d").wait_until(|_| home.list(SAVES).len() == 1);
    assert!(home.list(&format!("{DATA}/levels")).is_empty());
    drop(lock);
    terminal.wait_until(|_| home.list(&format!("{DATA}/levels")).len() == 1).quit();
}
