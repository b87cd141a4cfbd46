//! Packs, and the codes of runs.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::shelves::*;
use super::{Player, house, own_night, own_room};
use crate::content::words::sharing::CodeForm;
use crate::platform::test::memory::MemoryStorage;
use crate::play::destination::{Destination, WorkshopPlace};
use crate::play::file_version::FileVersion;
use crate::play::pack::MAX_CODES;
use crate::play::received::{ReceiveError, Received};
use crate::rules::code::{self, Played, RunCode};
use crate::rules::games::Kind;
use crate::rules::grid::Direction;
use crate::rules::raw_level::RawLevel;
use crate::rules::world::Move;
use crate::store::folders::Folders;
use crate::store::library::{Library, LibraryEdit, Shelf};
use crate::store::storage::Storage;

fn codes() -> [String; 3] {
    FARM.map(code_of)
}

fn link() -> CodeForm {
    CodeForm::Link("https://example.org/".into())
}

fn received(messages: &[String]) -> Player {
    let mut player = Player::new(Destination::Menu);
    for message in messages {
        player = player.restarted(Destination::Menu);
        player.paste(message).press("⏎");
    }
    player
}

#[test]
fn a_folder_is_played_in_order_and_shows_its_progress() {
    let mut player = with_farm();
    player.sees("1 pack").sees("0/3").press("⏎⏎").sees("Cellar").sees("Farm, 1 of 3");
    player.press("ssdd").wait(2000).sees_no("next level");
    player.press("rdd").wait(2000).click("next level").sees("Barn").sees("Farm, 2 of 3");
    player.press("⎋⎋").sees("1/3").sees("1 of 3 won, 3 of 9 stars").press("⏎").sees("► Barn");
    player.press("↓⏎dd").wait(2000).sees("Farm, 3 of 3").sees_no("next level");
    player.click("results").sees_no("Farm, 3").sees("2 of 3 won");
}

#[test]
fn a_saved_game_still_leads_on_in_its_pack() {
    let mut player = with_farm();
    player.press("⏎⏎d").quit();
    let mut player = player.restarted(Destination::Menu);
    player.open("Continue", "").press("d").wait(2000).press("⏎").sees("Farm, 2 of 3");
}

#[test]
fn a_shared_pack_arrives_in_order_under_its_name_and_only_once() {
    for form in [CodeForm::Command, link()] {
        let mut sender = with_farm();
        sender.app.cx.code_form = form;
        let message = sender.press("c").sees_no("2,000").copied[0].clone();
        assert_eq!(codes().map(|code| message.matches(&code).count()), [1; 3]);
        assert!(sender.quit().ends_with(&message));
        sender.paste(&message).press("⏎");
        assert_eq!(shelves(&sender), "Farm: Cellar Barn Attic");

        let mut player = Player::new(Destination::Menu);
        player.paste(&message).sees("A pack of 3 levels · Farm").press("⏎dd").wait(2000).press("⎋");
        player.paste(&message).press("⏎").sees("2 of 3").press("⎋");
        player.paste(&codes()[2]).press("⏎");
        assert_eq!(shelves(&player), "Farm: Cellar Barn Attic");
    }
}

#[test]
fn a_name_is_kept_exactly_by_a_message_and_by_a_link() {
    let names =
        ["Q&A: part 1.5", "हिन्दी", "🐭🧀", "\"Best\", 2 of", "\"", "../con", "100%25", "mhole1abc"];
    for name in names {
        let with_link = message_in(&link(), name, &FARM);
        let link = with_link.lines().last().unwrap().to_owned();
        for sent in [message(name, &FARM), with_link, link] {
            assert_eq!(shelves(&received(&[sent])), format!("{name}: Cellar Barn Attic"));
        }
    }
    assert_eq!(shelves(&received(&[message("Solo", &["Barn"])])), "Solo: Barn");
}

#[test]
fn a_link_or_a_message_that_is_cut_anywhere_is_refused() {
    let with_link = message_in(&link(), "Farm", &FARM);
    let plain = message("Farm", &FARM);
    let chewed = [plain.replace(' ', "\u{a0}"), plain.replace("\"Farm\"", "“Farm”")];
    for whole in [with_link.lines().last().unwrap(), &with_link, &plain, &chewed[0], &chewed[1]] {
        assert!(matches!(Received::find(whole), Ok(Received::Pack(pack)) if pack.name == "Farm"));
        for (end, _) in whole.char_indices() {
            assert!(Received::find(&whole[..end]).is_err(), "{}", &whole[..end]);
        }
    }
    let cut = with_link.lines().last().unwrap().rsplit_once('-').unwrap().0;
    assert_eq!(Received::find(cut).err(), Some(ReceiveError::Incomplete { found: 2, stated: 3 }));
}

#[test]
fn a_message_that_a_chat_may_refuse_says_so() {
    let player = Player::new(Destination::Menu);
    for number in 0..MAX_CODES {
        let level = level(&format!("Level number {number}"));
        player.disk.put(format!("data/levels/Long/{number}.night"), level.file());
    }
    let mut player = player.restarted(my_levels());
    player.press("c").sees("over 2,000 characters");
    assert_eq!(shelves(&received(&player.copied)), shelves(&player));
}

#[test]
fn two_packs_are_one_only_if_they_have_one_name_and_one_begins_the_other() {
    let (two, three) = (&FARM[..2], &FARM[..]);
    for (first, second, expected) in [
        (message("Easy", two), message("Big", three), "Big: Cellar Barn Attic | Easy: Cellar Barn"),
        (message("Farm", two), message("Farm", three), "Farm: Cellar Barn Attic"),
        (message("Farm", three), message("Farm", two), "Farm: Cellar Barn Attic"),
        (message("🐭", two), message("🧀", two), "🐭: Cellar Barn | 🧀: Cellar Barn"),
    ] {
        assert_eq!(shelves(received(&[first, second]).sees("1 of ")), expected);
    }
}

#[test]
fn a_pack_that_differs_from_its_namesake_is_asked_about() {
    let other = message("Farm", &["Attic", "Shed", "Cellar"]);
    for (keys, expected) in [
        ("⎋", "Farm: Cellar Barn Attic"),
        ("⏎", "Farm: Cellar Barn Attic | Farm: Attic Shed Cellar"),
        ("→⏎", "Farm: Attic Shed Cellar"),
    ] {
        let mut player = with_farm();
        player
            .paste(&other)
            .press("⏎")
            .sees("Update the pack?")
            .sees("deletes your \"Barn\".")
            .press(keys);
        assert_eq!(shelves(&player), expected);
        let mut again = player.restarted(Destination::Menu);
        assert_eq!(again.paste(&other).press("⏎").shows("Update the pack?"), keys == "⎋");
    }
    let mut player = with_farm();
    player.paste(&other).press("⏎").disk.put("data/levels/Farm/2.night", level("By hand").file());
    player.press("→⏎").sees("2.night has been changed elsewhere");
    assert_eq!(shelves(&player), "Farm: Cellar By hand Attic");
}

#[test]
fn a_pack_can_come_in_several_pastes_or_as_typed_lines() {
    let message = with_farm().press("c").copied[0].clone();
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
    let printed = player.quit();
    assert!(codes().iter().all(|code| printed.contains(code)), "{printed}");
    player.disk.set_full(false);
    let mut player = player.restarted(Destination::Menu);
    player.paste(&codes().join(" ")).press("⏎");
    assert_eq!(shelves(&player), "Cellar: Cellar Barn Attic");
}

#[test]
fn a_code_above_a_packs_heading_keeps_its_place_in_the_pack() {
    let codes = codes();
    let message = format!("{}\n{}", codes[1], message("Farm", &FARM));
    let Ok(Received::Pack(pack)) = Received::find(&message) else { panic!("{message}") };
    assert_eq!(pack.levels.len(), codes.len());
    for (level, code) in pack.levels.iter().zip(codes) {
        assert!(
            matches!(&level.source, crate::play::pack::PackSource::Code { word, .. } if *word == code)
        );
    }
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
        assert_eq!(shelves(&player), "");
    }
}

#[test]
fn a_pack_with_a_broken_level_is_not_shared_without_it() {
    let player = with_farm();
    player.disk.put("data/levels/Farm/3.night", "@%.\n...\n...");
    let mut player = player.restarted(my_levels());
    assert!(player.press("c").sees("cannot be shared yet. 3.night").copied.is_empty());
}

#[test]
fn levels_are_moved_and_reordered_by_keys() {
    let mut player = with_files(&[("barn", "Barn"), ("attic", "Attic")]);
    player.press_until("↓", "► Barn").press("\t⏎Old: Farm⏎").sees("1 pack, 1 level");
    player.press_until("↓", "► Attic").press("\t⏎⏎");
    assert_eq!(shelves(&player), "Old: Farm: Barn Attic");
    player.press("-+").sees("► Barn").sees("level 2").press("+");
    assert_eq!(shelves(&player), "Old: Farm: Attic Barn");
    player.press("\t⏎⎋").press_until("↓", "► Old: Farm/").press("t\x15Yard⏎");
    assert_eq!(shelves(&player), "Yard: Attic | Barn");
    player.press("\x7f").sees("and its 1 level").press("→⏎").sees("► Barn");
    assert_eq!((&*file_names(&player, ""), &*file_names(&player, "Old Farm")), ("barn.night", ""));
}

#[test]
fn levels_are_moved_and_reordered_by_pointer() {
    let mut player = with_farm();
    player.click("Farm/").press("↑").click("earlier").click("earlier");
    assert_eq!(shelves(&player), "Farm: Attic Cellar Barn");
    player.click("···").click("Move").click("A new pack").click("name it");
    assert_eq!(shelves(&player), "Farm: Cellar Barn | My pack: Attic");
}

/// A disk that fails from some change on.
struct Failing(MemoryStorage, AtomicUsize);

impl Failing {
    fn count_change(&self) -> io::Result<()> {
        let left = self.1.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |n| n.checked_sub(1));
        left.map(drop).map_err(|_| io::Error::other("cut short"))
    }
}

impl Storage for Failing {
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.count_change().and_then(|()| self.0.rename(from, to))
    }

    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        self.0.read(path, max_bytes)
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        self.count_change().and_then(|()| self.0.write(path, text))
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
    let file = |name| FileVersion::of(path(name), name);
    let edits = [
        LibraryEdit::Shift { path: path("P/03.room"), by: -2 },
        LibraryEdit::Move { file: file("01.room"), to: Shelf::Pack(path("P")) },
        LibraryEdit::Move { file: file("01.room"), to: Shelf::NewPack("Q".into()) },
        LibraryEdit::Move { file: file("P/01.room"), to: Shelf::Loose },
        LibraryEdit::RenamePack { folder: path("P"), name: "Q".into() },
    ];
    let files = ["01.room", "P/01.room", "P/02.room", "P/03.room", "P/z.room"];
    for edit in edits {
        for changes in 0..=2 {
            let disk = Arc::new(Failing(MemoryStorage::default(), changes.into()));
            files.iter().for_each(|&name| disk.0.put(path(name), name));
            let folders = Folders { storage: disk.clone(), config: "".into(), data: "data".into() };
            let (edited, _) = Library::new(folders).edit(&edit);
            let paths = ["", "P", "Q"].into_iter().flat_map(|folder| disk.list(&path(folder)));
            let rooms = paths.filter(|path| path.extension().unwrap() == "room");
            let mut texts = Vec::from_iter(rooms.map(|path| disk.read_text(&path, 1).unwrap()));
            texts.sort();
            assert_eq!(texts, files);
            assert!(changes == 1 || edited.is_ok() == (changes == 2), "{edited:?}");
        }
    }
}

#[test]
fn a_kept_run_is_shared_as_a_code_that_opens_as_a_replay() {
    for (start, keys, keep, moves, ending) in [
        (own_night("@%H ... ..^"), "h⎋.dd", "k", 3, "assisted"),
        (own_room("@.%", 7), "dd", "k", 2, "2 steps"),
        (house(), "living room⏎chest⏎", "keep⏎", 2, "scared to death, Quinn"),
    ] {
        let mut sender = Player::new(start);
        sender.press(keys).wait(2000).press(keep);
        let mut sender = sender.restarted(Destination::Workshop(WorkshopPlace::Runs));
        let line = &sender.click("share").copied[0];
        assert!(line.contains("Watch it: mousehole play mhole2"), "{line}");
        let mut player = Player::new(Destination::Menu);
        player.paste(line).sees(&format!("A run of {moves} moves")).click("watch");
        player.sees(&format!("replay 0/{moves}")).wait(9000).sees(ending);
        assert!(player.on_disk().scores.is_empty());
    }
}
