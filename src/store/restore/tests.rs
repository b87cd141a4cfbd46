use super::*;
use crate::platform::test::player::Player;
use crate::play::challenge::Challenge;
use crate::play::destination::Destination;
use crate::play::games::AnyRun;
use crate::play::record;
use crate::play::run::Run;
use crate::rules::code::Code;
use crate::rules::games::Kind;
use crate::rules::raw_level::RawLevel;
use crate::rules::world::Move;
use crate::store::backup::BackupError;
use crate::store::profile::Profile;
use crate::store::storage::Storage;

fn player_with(files: &[(&str, &str)]) -> (Player, Folders) {
    let player = Player::new(Destination::Menu);
    files.iter().for_each(|(path, text)| player.disk.put(path, text));
    let storage = player.disk.clone();
    (player, Folders { storage, config: "config".into(), data: "data".into() })
}

fn backup(files: &[(&str, &str)]) -> Backup {
    Backup::read(&text_of(files)).unwrap()
}

fn text_of(files: &[(&str, &str)]) -> String {
    Backup::of(&player_with(files).1).0.write()
}

impl Backup {
    fn restore(&self, folders: &Folders) -> Restored {
        restore(self, folders)
    }
}

fn scores(stars: &[(&str, usize)]) -> String {
    let entry = |(key, stars): &(&str, usize)| {
        format!("best.{key} = {{ stars = {stars}, cheese = 1, moves = 9, assisted = false }}\n")
    };
    format!("format = 1\n{}", String::from_iter(stars.iter().map(entry)))
}

fn profile(folders: &Folders) -> Profile {
    ProfileFiles::new(folders.clone()).load(true)
}

#[test]
fn every_file_comes_back_in_its_order_and_only_once() {
    let files = [
        ("data/levels/old.room", "\"\"\"\\ \x1b猫\r\n"),
        ("data/levels/new.room", "@%"),
        ("data/saves/a.toml", "save"),
        ("data/drafts/a.toml", "draft"),
        ("data/runs/a.run", "run"),
        ("data/days.toml.kept-1", "damaged"),
    ];
    let (Player { disk, .. }, folders) = player_with(&[]);
    assert_eq!(backup(&files).restore(&folders), Restored { changed: 6, ..Restored::default() });
    files.iter().for_each(|(path, text)| assert_eq!(disk.text(path), *text));
    assert_eq!(disk.list(&folders.levels()), [files[1].0, files[0].0].map(PathBuf::from));
    assert_eq!(backup(&files).restore(&folders), Restored::default());
}

#[test]
fn a_pack_comes_back_and_is_not_doubled_once_it_is_reordered() {
    let old = backup(&[("data/levels/P/01-a.room", "@%"), ("data/levels/P/02-b.room", "%@")]);
    let (Player { disk, .. }, folders) = player_with(&[("data/levels/P/03-a.room", "@%")]);
    assert_eq!(old.restore(&folders), Restored { changed: 1, ..Restored::default() });
    assert_eq!(disk.names("data/levels/P"), ["02-b.room", "03-a.room"]);
}

#[test]
fn each_level_keeps_the_better_score() {
    let (_, folders) =
        player_with(&[("data/night.toml", &scores(&[("a", 3), ("b", 1), ("c", 1)]))]);
    backup(&[("data/night.toml", &scores(&[("a", 1), ("b", 2), ("d", 2)]))]).restore(&folders);
    let merged = Scores::parse(&scores(&[("a", 3), ("b", 2), ("c", 1), ("d", 2)]));
    assert_eq!(profile(&folders).scores["night.toml"], merged.unwrap());
}

#[test]
fn days_and_endings_are_added_to_and_the_name_stays() {
    let endings = Vec::from_iter(House::built_in().endings().take(2));
    let journal = |name: &str, ending| {
        let mut journal = Journal::default();
        journal.apply(&JournalEntry::Name(name.into()));
        journal.apply(&JournalEntry::Ending(ending));
        journal.to_text()
    };
    let (_, folders) = player_with(&[
        ("data/journal.toml", &journal("Here", endings[0])),
        ("data/days.toml", "format = 1\nday.2026-01-01 = { tries = 4 }"),
    ]);
    backup(&[
        ("data/journal.toml", &journal("There", endings[1])),
        ("data/days.toml", "format = 1\nday.2026-01-01 = { tries = 1, counts = true }"),
    ])
    .restore(&folders);
    let Profile { journal, days, .. } = profile(&folders);
    assert!(endings.iter().all(|&ending| journal.has(ending)));
    assert_eq!(journal.name.unwrap(), "Here");
    assert_eq!(
        Vec::from_iter(days["days.toml"].day.values().map(|day| (day.tries, day.counts))),
        [(4, true)]
    );
}

#[test]
fn the_nights_days_are_merged_apart_from_cheeseworlds() {
    let file = "data/night-days.toml";
    let (_, folders) = player_with(&[(file, "format = 1\nday.2026-01-01 = { tries = 4 }")]);
    backup(&[(file, "format = 1\nday.2026-01-02 = { tries = 1 }")]).restore(&folders);
    let days = profile(&folders).days;
    assert_eq!([days["night-days.toml"].day.len(), days["days.toml"].day.len()], [2, 0]);
}

#[test]
fn settings_are_restored_only_where_there_are_none() {
    let muted = backup(&[("config/settings.toml", "format = 1\nsound = false")]);
    for (files, sound) in [(&[][..], false), (&[("config/settings.toml", "format = 1")], true)] {
        let (_, folders) = player_with(files);
        muted.restore(&folders);
        assert_eq!(profile(&folders).settings.sound, sound);
    }
}

#[test]
fn two_files_of_one_name_are_both_kept() {
    let (Player { disk, .. }, folders) = player_with(&[("data/levels/a.b.room", "ours")]);
    for words in [
        "Restored 1 file.\nYour a.b.room stays, and the backup's is a.b-2.room.",
        "Everything in that backup is here already.",
    ] {
        let restored = backup(&[("data/levels/a.b.room", "theirs")]).restore(&folders);
        assert_eq!(restored.to_string(), words);
        assert_eq!(disk.names("data/levels"), ["a.b-2.room", "a.b.room"]);
    }
    assert_eq!(disk.text("data/levels/a.b.room"), "ours");
}

#[test]
fn a_level_and_the_copy_that_came_as_its_code_are_one() {
    let drawn = "Den\n@.%\n";
    let code = Code { steps: Some(12), ..RawLevel::from_rows(Kind::Room, "Den", "@.%").into() };
    let received = &*Challenge::new(code).unwrap().raw_level().file();
    let (noted, renamed) = (&*format!("; Too easy?\n{drawn}"), "Loft\n@.%\n");
    for path in ["data/levels/den.room", "data/levels/Attic/den.room"] {
        let added =
            |own, theirs| backup(&[(path, theirs)]).restore(&player_with(&[(path, own)]).1).changed;
        assert_eq!(
            [added(drawn, received), added(received, drawn), added(noted, received)],
            [0; 3]
        );
        // A comment or a title would be lost.
        assert_eq!([added(received, noted), added(received, renamed)], [1; 2]);
    }
}

#[test]
fn a_save_is_left_out_only_if_the_player_has_played_on_from_it() {
    let save = |level, keys: &str| {
        let moves = keys.chars().filter_map(Move::from_key);
        record::write_save(&AnyRun::World(Run::level(level).with_moves(moves)))
    };
    let added = |theirs: String| {
        let (_, folders) = player_with(&[("data/saves/a.toml", &save(1, ".d"))]);
        backup(&[("data/saves/b.toml", &theirs)]).restore(&folders).changed
    };
    assert_eq!([save(1, "."), save(1, ".dd"), save(1, "d"), save(2, ".")].map(added), [0, 1, 1, 1]);
}

#[test]
fn progress_that_is_only_in_memory_can_be_backed_up() {
    let (_, played) = player_with(&[("data/scores.toml", &scores(&[("a", 3)]))]);
    let (mut backup, (_, folders)) = (Backup::default(), player_with(&[]));
    backup.add_profile(&profile(&played), &played);
    backup.restore(&folders);
    assert_eq!(profile(&folders).scores, profile(&played).scores);
}

#[test]
fn a_file_that_cannot_be_restored_is_named_and_the_rest_are_restored() {
    let mut backup = backup(&[("data/scores.toml", "format = 2"), ("data/runs/a.run", "run")]);
    for path in ["../a", "/a", "saves/../../a", "saves/..", "other/a", "", "levels/../a"] {
        backup.add(path.as_ref(), String::new());
    }
    let (Player { disk, .. }, folders) = player_with(&[]);
    let Restored { changed, failures, .. } = backup.restore(&folders);
    assert_eq!((changed, failures.len()), (1, 8));
    assert_eq!(failures[0], "scores.toml: format 2 needs a newer Mousehole");
    assert_eq!(failures[1], "../a: it is not one of the game's files");

    disk.remove("data/runs/a.run".as_ref()).unwrap();
    disk.set_full(true);
    assert!(backup.restore(&folders).failures[8].starts_with("runs: "));
}

#[test]
fn any_other_file_is_refused() {
    for text in ["", "@%", "format = 1", &scores(&[("a", 3)])] {
        assert_eq!(Backup::read(text).err(), Some(BackupError::NoBackup), "{text}");
    }
}

#[test]
fn a_backup_that_is_cut_anywhere_is_refused() {
    let text = text_of(&[("data/levels/a.room", "@%\n"), ("data/levels/b.room", "%@\n")]);
    for end in 0..text.trim_end().len() {
        assert!(Backup::read(&text[..end]).is_err(), "{}", &text[..end]);
    }
    let between_files = &text[..text.rfind("[[file]]").unwrap()];
    assert_eq!(Backup::read(between_files).err(), Some(BackupError::Cut { found: 1, count: 2 }));
}

#[test]
fn other_line_ends_and_a_mail_round_it_change_nothing() {
    let files = [("data/levels/a.room", "A\n@%\n"), ("data/levels/P/b.room", "B\r\n%@\r\n")];
    let (text, (_, folders)) = (text_of(&files), player_with(&files));
    let quoted = String::from_iter(text.lines().map(|line| format!("> {line}\n")));
    let fenced = format!("Here it is:\n```\n{text}```\nBye!\n");
    for text in [text.replace('\n', "\r\n"), format!("$ mousehole\n{text}"), quoted, fenced] {
        assert_eq!(Backup::read(&text).unwrap().restore(&folders), Restored::default(), "{text}");
    }
}

#[test]
fn days_won_on_two_machines_make_one_streak() {
    let won = |dates: &[&str]| {
        let keys = Vec::from_iter(dates.iter().map(|date| format!("\"daily 2026-01-{date}\"")));
        scores(&Vec::from_iter(keys.iter().map(|key| (key.as_str(), 3))))
    };
    // One machine is older than the file of days. The other won the 4th too late to count.
    let (old_scores, new_scores) = (won(&["01", "02"]), won(&["03", "04"]));
    let days = "format = 1\nlists_every_day = true\nday.2026-01-03 = { counts = true }";
    let old = [("data/scores.toml", &*old_scores)];
    let new = [("data/scores.toml", &*new_scores), ("data/days.toml", days)];
    for (here, there) in [(&old[..], &new[..]), (&new, &old)] {
        let (_, folders) = player_with(here);
        backup(there).restore(&folders);
        let days = &profile(&folders).days["days.toml"];
        let counted = days.day.iter().filter(|(_, day)| day.counts).map(|(date, _)| date.day());
        assert_eq!((Vec::from_iter(counted), days.lists_every_day), (vec![1, 2, 3], true));
    }
}

#[test]
fn a_damaged_file_is_set_aside_and_the_backups_takes_its_place() {
    let (Player { disk, .. }, folders) = player_with(&[("data/scores.toml", "format = ")]);
    let restored = backup(&[("data/scores.toml", &scores(&[("a", 3)]))]).restore(&folders);
    assert!(restored.notices[0].contains("scores.toml.kept-1"), "{restored}");
    assert_eq!(disk.text("data/scores.toml.kept-1"), "format = ");
    assert_eq!(profile(&folders).scores["scores.toml"].best.len(), 1);
}
