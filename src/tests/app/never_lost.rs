//! A player's work outlasts a slip of the finger, a second copy of the game and a full disk.

use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::date;

use super::*;
use crate::platform::test::memory::MemoryStorage;
use crate::play::challenge::Challenge;
use crate::play::destination::WorkshopPlace;
use crate::play::raw_levels::LevelSource;
use crate::play::received::Received;
use crate::rules::code::{Code, ToBeat};
use crate::rules::games::Kind;
use crate::rules::raw_level::RawLevel;
use crate::store::backup::Backup;
use crate::store::folders::Folders;
use crate::store::restore::restore;
use crate::store::storage::Storage;

fn my_levels() -> Destination {
    Destination::Workshop(WorkshopPlace::Levels)
}

#[test]
fn undo_and_redo_cross_a_retry() {
    let mut player = Player::new(night_level(12));
    assert_eq!(player.press("awawsr").moves(), "");
    assert_eq!(player.press("u").sees_no("nothing to undo").sees_no("assisted").moves(), "awaws");
    assert_eq!(player.press("y").moves(), "");
    // Undoing too far loses the second try no more than the retry lost the first.
    assert_eq!(player.press("..uu").wait(700).press("uu").moves(), "awaw");
    assert_eq!(player.press("yyyy").moves(), "..");
    assert_eq!(player.press("uu").wait(700).press("uu.y").sees("nothing to redo").moves(), "awaw.");
}

#[test]
fn a_retry_keeps_the_save_and_starts_unassisted() {
    for (start, keys) in
        [(night_level(12), "awaws"), (own_room("@....%", 9), "ddd"), (level(1), "dd")]
    {
        let mut player = Player::new(start);
        player.press(keys).press("uyr").sees_no("assisted").wait(600);
        let mut player = player.restarted(Destination::Menu);
        assert_eq!(player.open("Continue", "").sees_no("assisted").moves(), "");
        assert_eq!(player.press("u").moves(), keys);
    }
    Player::new(level(1)).press("ddru").sees("assisted");
    Player::new(house()).press("1⏎\x12").sees("Front Door").press("\x15").sees("· Living Room");
}

#[test]
fn a_new_deal_asks_before_it_leaves_a_game_in_progress() {
    for keys in ["awaws", "awawsr"] {
        let mut player = Player::new(night_level(12));
        player.press(keys).press("n").sees("Leave this game").press("⎋").sees("level 12");
        player.press("n").click("Play on").sees("level 12").press("n⏎").sees("With: any");
        assert_eq!(player.on_disk().saves.len(), 1);
    }
    Player::new(night_level(12)).press("n").sees("With: any");
}

#[test]
fn a_rename_changes_the_title_and_nothing_else() {
    let text = "From Ann: beat this!\n```\nOld\n; An idea.\n@%H\n...\n...\n```\nSee you!\n";
    let player = Player::new(Destination::Menu);
    player.disk.put("data/levels/from-ann.txt", text);
    player.second_copy(my_levels()).press("t\x15New⏎").sees("New");
    assert_eq!(player.disk.text("data/levels/from-ann.txt"), text.replace("Old", "New"));

    let latin = b"Old\n; Caf\xe9\n@%H\n...\n...\n";
    player.disk.put("data/levels/from-ann.txt", latin);
    player.second_copy(my_levels()).press("t\x15New⏎").sees("Cannot rename it").sees("UTF-8");
    assert!(player.disk.text("data/levels/from-ann.txt").starts_with("Old"));
}

#[test]
fn a_draft_that_another_copy_took_over_is_written_again_on_the_way_out() {
    // The editor may be under a trial or the help.
    for keys in ["", "⏎", "?"] {
        let level = RawLevel::from_rows(Kind::Room, "", "@..");
        let mut first = Player::new(Destination::edit(level, LevelSource::Blank));
        first.press("→%").press(keys);
        first.second_copy(my_levels()).press("⏎→#").quit();
        first.quit();
        let rows: Vec<_> =
            first.on_disk().drafts.iter().map(|draft| draft.raw_level.rows()).collect();
        assert_eq!(rows, ["@%.\n", "@#.\n"]);
    }
}

#[test]
fn a_code_is_kept_only_if_its_steps_are_new_and_its_score_is_noted() {
    let level = Code { steps: Some(9), ..RawLevel::from_rows(Kind::Room, "Snack", "@.%").into() };
    let with_score = |moves| Code { to_beat: Some(ToBeat { moves, cheese: 1 }), ..level.clone() };
    let other_steps = Code { steps: Some(7), ..level.clone() };
    let player = Player::new(Destination::Menu);
    for (code, files) in [
        (with_score(6), 1),
        (level.clone(), 1),
        (with_score(4), 1),
        (other_steps, 2),
        (with_score(8), 2),
    ] {
        player.second_copy(Destination::Code(Challenge::new(code).unwrap()));
        assert_eq!(player.disk.names("data/levels").len(), files);
    }
    let mut player = player.restarted(my_levels());
    player.sees("7 steps").press("↓").sees("9 steps").sees("Your friend: 1 cheese in 4 steps.");
}

#[test]
fn a_run_is_called_kept_only_once_it_is_written() {
    let mut player = Player::new(own_night("@%H ... ..."));
    player.press("dd").wait(2000).disk.set_full(true);
    player.press("k").sees("Cannot keep the run").wait(4000).press("k").sees_no("kept already");
    player.disk.set_full(false);
    player.wait(4000).press("k").sees("Kept.").press("k").sees("kept already");
    assert_eq!(player.disk.names("data/runs").len(), 1);
    assert!(!player.quit().contains("could not be saved"));
}

#[test]
fn a_draft_is_said_to_wait_only_once_it_is_written() {
    for is_full in [false, true] {
        let level = RawLevel::from_rows(Kind::Room, "", "@..");
        let mut player = Player::new(Destination::edit(level, LevelSource::Blank));
        player.disk.set_full(is_full);
        player.press("→%⎋");
        assert_eq!(player.shows("Your draft waits"), !is_full);
        assert_eq!(player.shows("Your draft is not saved"), is_full);
        assert_eq!(player.quit().contains("\n@%.\n"), is_full);
    }
}

#[test]
fn work_that_cannot_be_saved_is_printed_as_a_backup_that_restores_it() {
    let codes = "mhole107h24cln2iq0o10070a29ora8 mhole1081ijdpgm6qs953k1g2c0a082ls0";
    let pack = || Received::find(&format!("Mousehole pack \"Q&A\", 2\n{codes}")).unwrap();
    let daily = route(&Run::<World>::daily(date(2026, 12, 25)));
    for (start, keys, folder, text) in [
        (night_level(12), "awaws", "saves", "moves = [\"awaws\"]"),
        (level(1), "dddsddw⏎k", "runs", "moves = [\"dddsddw\"]"),
        (level(1), "dddsddw", "", "[best.\"level 1\"]\nstars = 3"),
        (house(), "1⏎chest⏎", "", "Living Room: chest"),
        (world(WorldSetup::Daily), &daily, "", "counts = true"),
        (pack().destination(), "", "levels/Q A", "name = \"Q&A\""),
        (pack().destination(), "", "levels/Q A", "Snack"),
    ] {
        let mut player = Player::new(Destination::Menu);
        player.disk.set_full(true);
        player.app.open(start);
        let words = player.wait(10).press(keys).quit();
        assert!(words.contains("This could not be saved"), "{words}");
        let storage = Arc::new(MemoryStorage::default());
        let folders = Folders { storage: storage.clone(), config: "".into(), data: "".into() };
        assert_eq!(restore(&Backup::read(&words).unwrap(), &folders).failures, [""; 0]);
        let has_text = |path: PathBuf| storage.text(path.to_str().unwrap()).contains(text);
        assert!(storage.list(folder.as_ref()).into_iter().any(has_text), "{text} in {words}");
    }
}

#[test]
fn a_file_that_another_copy_has_changed_is_not_replaced() {
    let player = Player::new(Destination::Menu);
    player.disk.put("data/levels/a.room", "@..\n");
    let [mut first, mut second] = [(); 2].map(|()| player.second_copy(my_levels()));
    first.press("e");
    second.press("e→#k→⏎").sees("Kept as a.room");
    first.press("→%k→⏎").sees("a.room has been changed elsewhere");
    assert_eq!(player.disk.text("data/levels/a.room"), "@#.\n");
    assert_eq!(player.disk.text("data/levels/untitled.room"), "@%.\n");
}
