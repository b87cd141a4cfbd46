//! Packs, and the codes of runs.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Player, house, own_night, own_room};
use crate::content::words::sharing::CodeForm;
use crate::platform::test::memory::MemoryStorage;
use crate::play::destination::{Destination, WorkshopPlace};
use crate::play::pack::MAX_CODES;
use crate::play::received::{NAME_MARK, ReceiveError, Received};
use crate::rules::code::{self, Played, RunCode};
use crate::rules::games::Kind;
use crate::rules::grid::Direction;
use crate::rules::raw_level::RawLevel;
use crate::rules::world::Move;
use crate::store::folders::Folders;
use crate::store::library::{Library, LibraryEdit, Shelf};
use crate::store::storage::Storage;

/// Three boards, each won by `dd`.
fn level(title: &str) -> RawLevel {
    let last_row = match title {
        "Cellar" => "^..",
        "Barn" => ".^.",
        _ => "..^",
    };
    RawLevel::from_rows(Kind::Night, title, &format!("@%H\n...\n{last_row}"))
}

fn codes() -> [String; 3] {
    ["Cellar", "Barn", "Attic"].map(|title| code::encode(&level(title).into()).unwrap())
}

/// A player in My levels, with the boards in these files.
fn with_files(files: &[(&str, &str)]) -> Player {
    let player = Player::new(Destination::Menu);
    for (name, title) in files {
        player.disk.put(format!("data/levels/{name}.night"), level(title).file());
    }
    player.restarted(Destination::Workshop(WorkshopPlace::Levels))
}

fn with_pack() -> Player {
    with_files(&[("Farm/10", "Attic"), ("Farm/1", "Cellar"), ("Farm/2", "Barn")])
}

fn names(player: &Player, folder: &str) -> String {
    player.disk.names(&format!("data/levels/{folder}")).join(" ").replace(".night", "")
}

fn packs(player: &Player) -> usize {
    player.disk.folders("data/levels".as_ref()).len()
}

#[test]
fn a_folder_is_played_in_order_and_shows_its_progress() {
    let mut player = with_pack();
    player.sees("1 pack").sees("0/3").press("⏎⏎").sees("Cellar").sees("Farm, 1 of 3");
    player.press("ssdd").wait(2000).sees_no("next level");
    player.press("rdd").wait(2000).click("next level").sees("Barn").sees("Farm, 2 of 3");
    player.press("⎋⎋").sees("1/3").sees("1 of 3 won, 3 of 9 stars").press("⏎").sees("► Barn");
    player.press("↓⏎dd").wait(2000).sees("Farm, 3 of 3").sees_no("next level");
    player.sees("the end of the pack: 2 of 3 won").press("⏎").sees_no("Farm, 3").sees("2 of 3 won");
}

#[test]
fn a_saved_game_still_leads_on_in_its_pack() {
    let mut player = with_pack();
    player.press("⏎⏎d").quit();
    let mut player = player.restarted(Destination::Menu);
    player.open("Continue", "").press("d").wait(2000).press("⏎").sees("Farm, 2 of 3");
}

#[test]
fn a_shared_pack_arrives_in_order_under_its_name_and_only_once() {
    let mut sender = with_pack();
    sender.app.cx.code_form = CodeForm::Link("https://example.org/".into());
    let message = sender.press("c").copied[0].clone();
    assert_eq!(Vec::from_iter(message.lines())[1..4], codes());
    assert!(sender.quit().ends_with(&message));
    sender.paste(&message).press("⏎");
    assert_eq!(packs(&sender), 1);

    let mut player = Player::new(Destination::Menu);
    player.paste(&message).sees("A pack of 3 levels · Farm").press("⏎dd").wait(2000).press("⎋");
    player.paste(message.lines().last().unwrap()).press("⏎").sees("2 of 3").press("⎋");
    player.paste(&codes()[2]).press("⏎");
    assert_eq!(names(&player, "Farm"), "01-cellar 02-barn 03-attic");
    assert_eq!((packs(&player), names(&player, "")), (1, String::new()));
}

#[test]
fn a_pack_can_come_in_several_pastes_or_as_typed_lines() {
    let message = with_pack().press("c").copied[0].clone();
    let (head, tail) = message.rsplit_once('\n').unwrap();
    let mut player = Player::new(Destination::Menu);
    player.paste(head).sees("has 3 codes, and 2 of them came").paste(tail).sees("A pack of 3");
    player.press("\x15").press(&(codes().join("⏎") + "⏎")).sees("A pack of 3 levels · Cellar");
    player.press("…⏎").sees("Cellar, 1 of 3");
}

#[test]
fn a_pack_that_has_grown_is_completed_and_one_that_cannot_be_kept_is_printed() {
    let mut player = Player::new(Destination::Menu);
    player.paste(&codes()[..2].join(" ")).press("⏎⎋").disk.set_full(true);
    player.paste(&codes().join(" ")).press("⏎").sees("Cannot keep the pack").press("⎋");
    assert!(player.quit().contains(&codes().join("\n")));
    player.disk.set_full(false);
    let mut player = player.restarted(Destination::Menu);
    player.paste(&codes().join(" ")).press("⏎");
    assert_eq!((packs(&player), &*names(&player, "Cellar")), (1, "01-cellar 02-barn 03-attic"));
}

#[test]
fn a_code_above_a_packs_heading_keeps_its_place_in_the_pack() {
    let codes = codes();
    let message = format!("{}\n{NAME_MARK}Farm\", 3 levels.\n{}", codes[1], codes.join("\n"));
    assert!(matches!(Received::find(&message), Ok(Received::Pack(pack)) if pack.words() == codes));
}

#[test]
fn codes_that_cannot_all_be_taken_are_all_refused() {
    let titled = |number: usize| code::encode(&level(&number.to_string()).into()).unwrap();
    let many = |count| Received::find(&String::from_iter((0..count).map(titled)));
    assert!(matches!(many(MAX_CODES), Ok(Received::Pack(pack)) if pack.levels.len() == MAX_CODES));
    assert_eq!(many(MAX_CODES + 1).err(), Some(ReceiveError::TooMany));

    let [first, second, _] = codes();
    let no_mouse = code::encode(&RawLevel::from_rows(Kind::Room, "", ".%").into()).unwrap();
    let run = |moves| {
        let played = Played::Level { level: level("Barn").into(), moves };
        code::encode_run(&RunCode { assisted: false, played }).unwrap()
    };
    for (message, words) in [
        (format!("{first} {}", &second[..20]), "Code 2 cannot be used"),
        (format!("{first} {no_mouse}"), "Code 2 cannot be used"),
        (format!("{first} {}", run(vec![])), "A run opens alone"),
        (run(vec![Move::Step(Direction::Right); 3]), "the rules refuse move 3"),
    ] {
        let mut player = Player::new(Destination::Menu);
        player.resize(200, 24).paste(&message).press("⏎").sees(words);
        assert_eq!((packs(&player), names(&player, "")), (0, String::new()));
    }
}

#[test]
fn a_pack_with_a_broken_level_is_not_shared_without_it() {
    let player = with_pack();
    player.disk.put("data/levels/Farm/3.night", "@%.\n...\n...");
    let mut player = player.restarted(Destination::Workshop(WorkshopPlace::Levels));
    assert!(player.press("c").sees("cannot be shared yet. 3.night").copied.is_empty());
}

#[test]
fn levels_are_moved_and_reordered_by_keys() {
    let mut player = with_files(&[("barn", "Barn"), ("attic", "Attic")]);
    player.press_until("↓", "► Barn").press("\t⏎Old: Farm⏎").sees("1 pack, 1 level");
    player.press_until("↓", "► Attic").press("\t⏎⏎");
    assert_eq!(names(&player, "Old Farm"), "01-barn 02-attic");
    player.press("-+").sees("► Barn").sees("level 2").press("+");
    assert_eq!(names(&player, "Old Farm"), "01-attic 02-barn");
    player.press("\t⏎⎋").press_until("↓", "► Old Farm/").press("t\x15Yard⏎");
    assert_eq!((&*names(&player, ""), &*names(&player, "Yard")), ("barn", "01-attic"));
    player.press("\x7f").sees("and its 1 level").press("⏎").sees("► Barn");
    assert_eq!(packs(&player), 0);
}

#[test]
fn levels_are_moved_and_reordered_by_pointer() {
    let mut player = with_pack();
    player.click("Farm/").click("Attic").click("earlier").click("earlier");
    let titles =
        ["01", "02", "03"].map(|name| player.disk.text(&format!("data/levels/Farm/{name}.night")));
    assert_eq!(titles, ["Attic", "Cellar", "Barn"].map(|title| level(title).file()));
    player.click("tab move").click("A new pack").click("A new pack").click("name it");
    assert_eq!((&*names(&player, "My pack"), &*names(&player, "Farm")), ("01", "02 03"));
}

#[test]
fn a_draft_never_replaces_the_level_that_has_taken_its_files_name() {
    let mut player = with_files(&[("Farm/01", "Cellar"), ("Farm/02", "Barn")]);
    player.press("⏎e↓#⎋+⎋").press_until("↓", "A draft").press("⏎k");
    assert_eq!(player.disk.text("data/levels/Farm/01.night"), level("Barn").file());
    assert_eq!(names(&player, ""), "cellar");
}

/// A disk that fails from some rename on.
struct Failing(MemoryStorage, AtomicUsize);

impl Storage for Failing {
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let left = self.1.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |n| n.checked_sub(1));
        left.map_err(|_| io::Error::other("cut short")).and_then(|_| self.0.rename(from, to))
    }

    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        self.0.read(path, max_bytes)
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        self.0.write(path, text)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.0.remove(path)
    }

    fn exists(&self, path: &Path) -> bool {
        self.0.exists(path)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.0.list(folder)
    }

    fn folders(&self, folder: &Path) -> Vec<PathBuf> {
        self.0.folders(folder)
    }
}

#[test]
fn a_change_that_is_cut_short_anywhere_loses_no_level() {
    let path = |name| Path::new("data/levels").join(name);
    let edits = [
        LibraryEdit::Shift { path: path("P/03.room"), by: -2 },
        LibraryEdit::Move { path: path("01.room"), to: Shelf::Pack(path("P")) },
        LibraryEdit::Move { path: path("P/01.room"), to: Shelf::Loose },
        LibraryEdit::RenamePack { folder: path("P"), name: "Q".into() },
    ];
    let files = ["01.room", "P/01.room", "P/02.room", "P/03.room", "P/z.room"];
    for edit in edits {
        for renames in 0.. {
            let disk = Arc::new(Failing(MemoryStorage::default(), renames.into()));
            files.iter().for_each(|&name| disk.0.put(path(name), name));
            let folders = Folders { storage: disk.clone(), config: "".into(), data: "data".into() };
            let (edited, _) = Library::new(folders).edit(&edit);
            let paths = ["", "P", "Q"].into_iter().flat_map(|folder| disk.list(&path(folder)));
            let mut texts = Vec::from_iter(paths.map(|path| disk.read_text(&path, 1).unwrap()));
            texts.sort();
            assert_eq!(texts, files);
            if edited.is_ok() {
                break;
            }
        }
    }
}

#[test]
fn a_kept_run_is_shared_as_a_code_that_opens_as_a_replay() {
    for (start, keys, moves, ending) in [
        (own_night("@%H ... ..^"), "h⎋.dd", 3, "assisted"),
        (own_room("@.%", 7), "dd", 2, "2 steps"),
        (house(), "living room⏎chest⏎", 2, "scared to death, Quinn"),
    ] {
        let mut sender = Player::new(start);
        sender.press(keys).wait(2000).press("k").wait(4000).press("⎋").open("Workshop", "Runs");
        let line = &sender.click("share").copied[0];
        assert!(line.contains("Watch it: mousehole play mhole2"), "{line}");
        let mut player = Player::new(Destination::Menu);
        player.paste(line).sees(&format!("A run of {moves} moves")).click("watch");
        player.sees(&format!("replay 0/{moves}")).wait(9000).sees(ending);
        assert!(player.on_disk().scores.is_empty());
    }
}
