//! Only on Linux do the test's variables choose the player's folders.

use std::collections::BTreeMap;
use std::path::Path;

use crate::support::{Home, assert_has, fixture};

const OLD_BACKUP: &str = "fixtures/release-ed837d5/backup.toml";

/// Every file under a folder but the locks, by its path from there.
fn files(folder: &Path) -> BTreeMap<String, String> {
    let mut found = BTreeMap::new();
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
        if path.is_dir() {
            found.extend(
                files(&path).into_iter().map(|(rest, text)| (format!("{name}/{rest}"), text)),
            );
        } else if !name.starts_with('.') {
            found.insert(name, std::fs::read_to_string(path).unwrap());
        }
    }
    found
}

#[test]
fn a_backup_made_by_ed837d5_restores_whole_and_travels_on() {
    let (first, second) = (Home::new(), Home::new());
    assert_eq!(first.print("restore -", &fixture(OLD_BACKUP)), "Restored 17 files.\n");
    let pinned = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/release-ed837d5/data");
    assert_eq!(files(&first.path("data/mousehole")), files(&pinned));
    assert_has(&first.read("config/mousehole/settings.toml"), "sound = false");

    assert_eq!(first.print("backup all.toml", ""), "");
    let backup = first.read("all.toml");
    assert_eq!(first.print("backup", ""), backup);
    assert_has(&backup, "count = 17\n");
    second.write("all.toml", backup.replace('\n', "\r\n"));
    assert_eq!(second.print("restore all.toml", ""), "Restored 17 files.\n");
    assert_eq!(second.print("restore -", &backup), "Everything in that backup is here already.\n");
    assert_eq!(files(&second.path("data/mousehole")), files(&pinned));
}

#[test]
fn a_backup_replaces_only_a_backup() {
    let home = Home::new();
    home.write("notes.txt", "milk");
    home.write("old.toml", fixture(OLD_BACKUP));
    let refused = home.run("backup notes.txt", "");
    assert_eq!((refused.status, home.read("notes.txt").as_str()), (1, "milk"));
    assert_has(&refused.stderr, "it holds something that is not a backup");
    home.print("backup old.toml", "");
    assert_eq!(home.print("restore old.toml", ""), "Everything in that backup is here already.\n");
}

#[test]
fn what_is_no_whole_backup_is_refused_and_changes_nothing() {
    let (home, backup) = (Home::new(), fixture(OLD_BACKUP));
    for (text, words) in [("@%", "That file is no backup."), (&backup[..300], "may be cut short")] {
        let output = home.run("restore -", text);
        assert_eq!((output.status, home.list("data")), (1, vec![]));
        assert_has(&output.stderr, words);
    }
}

#[test]
fn what_a_backup_leaves_out_is_named() {
    let home = Home::new();
    home.write("data/mousehole/levels/Attic/a.room", "@%");
    home.write("data/mousehole/levels/Attic/old/b.room", "%@");
    home.write("data/mousehole/levels/Attic/photo.jpg", b"\xff\xd8\0");
    let output = home.run("backup", "");
    assert_has(&output.stdout, "count = 1\n");
    assert_has(&output.stderr, "left out levels/Attic/old: a folder inside a pack is not read");
    assert_has(&output.stderr, "left out levels/Attic/photo.jpg: it is not text");
}
