//! The game renames, replaces or deletes only a level that it has read, as it read it.

use std::path::Path;

use super::Player;
use super::shelves::*;
use crate::play::destination::{Destination, WorkshopPlace};
use crate::play::file_version::FileVersion;
use crate::play::raw_levels::LevelSource;
use crate::store::backup::Backup;
use crate::store::drafts::Draft;
use crate::store::folders::Folders;
use crate::store::library::restore_pack;
use crate::store::profile::Change;
use crate::store::profile_files::ProfileFiles;
use crate::store::restore::restore;
use crate::store::storage::Storage;

const README: &str = "Levels by the author.\nWrite to me@example.org\n";
const INDEX: &str = "mousehole-pack.toml";

fn put(player: &Player, name: &str, text: &str) {
    player.disk.put(format!("data/levels/{name}"), text);
}

fn farm_with(name: &str, text: &str) -> Player {
    let player = with_farm();
    put(&player, &format!("Farm/{name}"), text);
    player.restarted(my_levels())
}

#[test]
fn a_readme_opens_by_itself_and_is_not_played_shared_or_deleted_with_its_pack() {
    let mut player = farm_with("README.txt", README);
    player.sees("A pack of 3 levels").press("c");
    assert_eq!(player.copied, [message("Farm", &FARM)]);
    player.press("⏎↑").sees("README.txt").press("⏎").sees("is read as floor");
    let mut player = player.restarted(my_levels());
    player.press("\x7f").sees("its 3 levels").press("→⏎").sees("No levels yet");
    assert_eq!(file_names(&player, "Farm"), "README.txt");
}

#[test]
fn a_file_with_no_levels_ending_belongs_if_it_has_no_notice_or_a_comment_of_the_games() {
    for (text, levels) in [
        ("@.%\n", 4),
        ("@x%\n", 3),
        ("; A comment of mine.\n@x%\n", 3),
        ("; mousehole room\n@x%\n", 4),
        ("; [grid]\n@x%\n", 4),
    ] {
        farm_with("extra.txt", text).sees(&format!("A pack of {levels} levels"));
    }
}

#[test]
fn a_pack_with_a_hidden_file_can_be_deleted() {
    let mut player = farm_with(".DS_Store", "");
    player.press("t\x15Yard⏎").press(DELETE).sees("No levels yet").sees_no("Cannot");
    assert_eq!(file_names(&player, "Farm"), ".DS_Store");
}

#[test]
fn a_folder_with_nothing_playable_is_no_pack_and_hides_no_level() {
    let mut player =
        with_texts(&[("Photos/1.jpg", "JFIF"), ("Ideas/a.night", "Half\n@%.\n...\n...")]);
    player.sees("1 level").sees_no("pack").sees_no("Photos").sees("► Half");
}

#[test]
fn reordering_and_renaming_change_the_index_and_no_other_file() {
    let (cats, barn) = (level("Cellar").file(), level("Barn").file());
    let files = [
        ("Farm/001.jpg", "JFIF"),
        ("Farm/12-03-report.txt", "All is well."),
        ("Farm/3-cats.night", &cats),
        ("Farm/Makefile", "all:\n\t@echo\n"),
        ("Farm/barn.night", &barn),
    ];
    let mut player = with_texts(&files);
    player.press("t\x15Q&A: part 1.5⏎⏎").sees("► Cellar").press("+++").sees("level 2");
    assert_eq!(shelves(&player), "Q&A: part 1.5: Barn Cellar");
    for (name, text) in files {
        assert_eq!(text_of(&player, name), text);
    }
    assert_eq!(player.disk.names("data/levels/Farm").len(), files.len() + 1);
    let index = "format = 1\nname = \"Q&A: part 1.5\"\nlevels = [\n    \"barn.night\",\n    \"3-cats.night\",\n]\n";
    assert_eq!(text_of(&player, &format!("Farm/{INDEX}")), index);

    player.press("↓").sees("001.jpg").press("\x7f").sees_no("Delete").press("\t").sees_no("where");
}

#[test]
fn files_that_the_index_lacks_come_last_by_their_names() {
    let player = farm_with(INDEX, "format = 1\nlevels = [\"gone.night\", \"2.night\"]");
    assert_eq!(shelves(&player), "Farm: Barn Cellar Attic");
}

#[test]
fn an_index_that_cannot_be_read_is_named_and_left_alone() {
    let mut player = farm_with(INDEX, "format = 2");
    player.resize(120, 24).press("c").sees("format 2 needs a newer Mousehole");
    player.press("⏎+").sees("Cannot move it").press("⎋t\x15Yard⏎").sees("Cannot rename it");
    player.press(DELETE);
    assert_eq!(text_of(&player, &format!("Farm/{INDEX}")), "format = 2");
}

#[test]
fn delete_takes_the_selected_level_though_another_copy_has_reordered_the_pack() {
    let mut first = with_files(&[("Farm/01", "Cellar"), ("Farm/02", "Barn")]);
    first.press("⏎").sees("► Cellar");
    first.second_copy(my_levels()).press("⏎+");
    first.press(DELETE);
    assert_eq!(shelves(&first), "Farm: Barn");
}

#[test]
fn a_file_that_has_changed_since_it_was_listed_is_not_deleted_moved_or_renamed() {
    let by_hand = level("Shed").file();
    for (open, keys) in [("", DELETE), ("⏎", DELETE), ("⏎", "\t⏎"), ("⏎", "t\x15New⏎")] {
        let mut player = with_farm();
        put(player.press(open), "Farm/1.night", &by_hand);
        player.press(keys).sees("1.night has been changed elsewhere");
        assert_eq!(shelves(&player), "Farm: Shed Barn Attic");
    }
}

#[test]
fn a_level_that_has_come_since_the_question_outlasts_its_pack() {
    let mut player = with_farm();
    put(player.press("\x7f"), "Farm/new.night", &level("Shed").file());
    assert_eq!(shelves(player.press("→⏎")), "Farm: Shed");
}

#[test]
fn a_question_that_would_delete_or_replace_starts_on_no() {
    let mut player = with_farm();
    player.press("\x7f⏎").press("⏎\x7f⏎").press("e↓#k⏎");
    assert_eq!(shelves(&player), "Farm: Cellar Barn Attic | Cellar");
    assert_eq!(text_of(&player, "Farm/1.night"), level("Cellar").file());
}

#[test]
fn a_draft_replaces_its_file_only_if_that_is_as_it_was() {
    let (old, painted) = (level("Cellar").file(), "Cellar\n@%H\n#..\n^..\n");
    let path = Path::new("data/levels/den.night");
    for now in [old.clone(), format!("; By hand.\n{old}"), level("Barn").file()] {
        for is_from_command in [false, true] {
            let mut player = with_files(&[("den", "Cellar")]);
            put(player.press("e↓#"), "den.night", &now);
            let source = LevelSource::File(FileVersion::of(path.into(), &now));
            let command = Destination::edit(level("Cellar"), source);
            let mut player = player.restarted(if is_from_command { command } else { my_levels() });
            player.press("⏎k→⏎");
            if now == old {
                assert_eq!(text_of(&player, "den.night"), painted);
            } else {
                player.sees("den.night has been changed elsewhere");
                assert_eq!(text_of(&player, "den.night"), now);
                assert_eq!(text_of(&player, "cellar.night"), painted);
            }
        }
    }
}

#[test]
fn a_draft_of_an_earlier_release_never_replaces_a_file() {
    let text =
        include_str!("../../../tests/fixtures/release-ed837d5/data/drafts/2027-01-02-58316-1.toml");
    let text = text.replace("/home/player/data/mousehole/levels/Attic/01-den", "data/levels/den");
    let player = with_files(&[("den", "Cellar")]);
    player.disk.put("data/drafts/old.toml", text);
    let mut player = player.restarted(my_levels());
    player.press("⏎k→⏎").sees("may have been changed");
    assert_eq!(shelves(&player), "Den Cellar");
}

#[test]
fn a_restored_draft_changes_the_level_in_its_new_home_and_not_in_its_old_one() {
    let (old_home, mut player) = (Path::new("old home"), Player::new(Destination::Menu));
    let mut maker = with_farm();
    maker.press("⏎e↓#");
    // The same files, in a home that lies elsewhere on the new player's disk.
    let old = Folders { data: old_home.into(), ..folders(&player) };
    let file = FileVersion::of(old_home.join("levels/Farm/1.night"), &level("Cellar").file());
    let draft = Draft { file: Some(file), ..maker.on_disk().drafts[0].clone() };
    player.disk.put("old home/levels/Farm/1.night", level("Cellar").file());
    ProfileFiles::new(old.clone()).apply(&Change::Draft(draft)).unwrap();

    restore(&Backup::of(&old).0, &folders(&player));
    player = player.restarted(my_levels());
    player.press("⏎k→⏎").sees("Kept as 1.night");
    assert!(text_of(&player, "Farm/1.night").contains('#'));
    assert_eq!(player.disk.text("old home/levels/Farm/1.night"), level("Cellar").file());
}

#[test]
fn a_draft_follows_its_level_through_a_new_order_and_a_new_name() {
    let mut player = with_farm();
    player.press("⏎e↓#⎋+⎋").press_until("↓", "► Farm/").press("t\x15Yard⏎");
    player.press_until("↓", "A draft").press("⏎k→⏎");
    assert_eq!(shelves(&player), "Yard: Barn Cellar Attic");
    assert!(text_of(&player, "Farm/1.night").contains('#'));
}

#[test]
fn keep_after_edit_in_play_offers_to_replace_the_level_in_its_pack() {
    let mut player = farm_with("2.night", &format!("; Mind the trap.\n{}", level("Barn").file()));
    player.press("⏎↓⏎e↓#k").sees("Replace Farm/2.night").press("→⏎");
    assert_eq!(shelves(&player), "Farm: Cellar Barn Attic");
    assert_eq!(text_of(&player, "Farm/2.night"), "; Mind the trap.\nBarn\n@%H\n#..\n.^.\n");

    // A pack that has just come, and whose first level is in another pack too.
    player
        .restarted(Destination::Menu)
        .paste(&message("Yard", &FARM[..2]))
        .press("⏎ek")
        .sees("Yard/cellar");
    Player::new(super::night_level(4)).press("ek").sees("Kept as");
}

#[test]
fn a_pack_of_an_earlier_release_opens_as_it_did() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let player = Player::new(Destination::Menu);
    for entry in std::fs::read_dir(fixture.join("release-ed837d5/data/levels/Attic")).unwrap() {
        let path = entry.unwrap().path();
        let name = format!("Attic/{}", path.file_name().unwrap().display());
        put(&player, &name, &std::fs::read_to_string(path).unwrap());
    }
    let read = |name| std::fs::read_to_string(fixture.join("messages-ed837d5").join(name)).unwrap();
    for (file, name) in
        [("pack.txt", "Attic"), ("pack-with-link.txt", "Attic"), ("link.txt", "Den")]
    {
        let mut owner = player.restarted(Destination::Menu);
        owner.paste(&read(file)).press("⏎").sees("1 of 3");
        assert_eq!(shelves(&owner), "Attic: Den Loft Snack");
        assert!(!file_names(&owner, "Attic").contains(INDEX));

        let mut friend = Player::new(Destination::Menu);
        friend.paste(&read(file)).press("⏎").sees("1 of 3");
        assert_eq!(shelves(&friend), format!("{name}: Den Loft Snack"));
    }
    let mut friend = Player::new(Destination::Workshop(WorkshopPlace::Code(read("room.txt"))));
    assert_eq!(shelves(friend.press("⏎")), "Cellar");
}

#[test]
fn a_restored_pack_keeps_its_name_and_order_and_joins_only_its_namesake() {
    let files_of = |name: &str, titles: &[&str]| {
        let mut player = Player::new(Destination::Menu);
        player.paste(&message(name, titles)).press("⏎");
        let file = |name: String| {
            let text = text_of(&player, &format!("Pack/{name}"));
            (name, text)
        };
        Vec::from_iter(player.disk.names("data/levels/Pack").into_iter().map(file))
    };
    let player = Player::new(Destination::Menu);
    let merge = |files: &[(String, String)]| {
        restore_pack(&folders(&player), "data/levels/Pack".as_ref(), files).unwrap().len()
    };
    let (cheese, mouse) = (files_of("🧀", &FARM[..2]), files_of("🐭", &["Shed", "Attic"]));
    assert_eq!([merge(&cheese), merge(&mouse)], [2, 2]);
    assert_eq!(merge(&files_of("🧀", &["Attic", "Barn"])), 1);
    for files in [cheese, mouse] {
        let crlf = files.into_iter().map(|(name, text)| (name, text.replace('\n', "\r\n")));
        assert_eq!(merge(&Vec::from_iter(crlf)), 0);
    }
    assert_eq!(shelves(&player), "🐭: Shed Attic | 🧀: Cellar Barn Attic");
    assert_eq!(player.disk.folders("data/levels".as_ref()).len(), 2);
}
