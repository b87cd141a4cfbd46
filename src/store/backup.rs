//! All of a player's files as one, and how they are merged back without losing any that are there.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::days::{self, Days};
use super::document::Document;
use super::folders::Folders;
use super::journal::{self, Journal, JournalEntry};
use super::profile::Profile;
use super::scores::{NewScore, Scores};
use super::settings::{self, Settings};
use super::storage::MAX_RECORD_MIB;
use crate::play::games::{GameId, with_game};
use crate::play::playable::Playable;
use crate::play::record;
use crate::rules::house::House;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backup {
    /// Oldest first, so that restoring them keeps their order. A path may come twice.
    #[serde(rename = "file")]
    files: Vec<File>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    /// From the data folder. The settings are listed as if they were there too.
    path: PathBuf,
    text: String,
}

#[derive(Debug, Default, PartialEq)]
pub struct Restored {
    /// How many files were added or added to.
    pub changed: usize,
    /// Each file that was left out, and why.
    pub failures: Vec<String>,
}

impl Document for Backup {
    type Change = File;

    fn apply(&mut self, file: &File) {
        if !self.files.contains(file) {
            self.files.push(file.clone());
        }
    }
}

impl Backup {
    pub fn of(folders: &Folders) -> Self {
        let mut backup = Self::default();
        let mut paths = vec![folders.config.join(settings::FILE)];
        let packs = folders.storage.folders(&folders.levels());
        for folder in data_folders(folders).into_iter().chain(packs) {
            paths.extend(folders.storage.list(&folder).into_iter().rev());
        }
        for path in paths {
            if let Ok(text) = folders.storage.read_text(&path, MAX_RECORD_MIB) {
                backup
                    .add(path.strip_prefix(&folders.data).unwrap_or(settings::FILE.as_ref()), text);
            }
        }
        backup
    }

    /// Adds the progress that is in memory, for when some of it could not be written.
    pub fn add_profile(&mut self, profile: &Profile) {
        for (file, scores) in &profile.scores {
            self.add(file, scores.to_text());
        }
        for (file, days) in &profile.days {
            self.add(file, days.to_text());
        }
        self.add(journal::FILE, profile.journal.to_text());
        for save in profile.saves.iter().rev() {
            self.add(format!("saves/{}.toml", save.name), record::write_save(&save.run));
        }
        for draft in profile.drafts.iter().rev() {
            self.add(format!("drafts/{}.toml", draft.name), draft.to_text());
        }
    }

    fn add(&mut self, path: impl Into<PathBuf>, text: String) {
        self.apply(&File { path: path.into(), text });
    }

    pub fn write(&self) -> String {
        format!("# A Mousehole backup.\n{}", self.to_text())
    }

    pub fn read(text: &str) -> Result<Self, String> {
        Self::parse(text)
    }

    /// Restoring a backup twice is the same as restoring it once.
    pub fn restore(&self, folders: &Folders) -> Restored {
        let mut restored = Restored::default();
        for file in &self.files {
            match file.restore(folders) {
                Ok(has_changed) => restored.changed += usize::from(has_changed),
                Err(cause) => restored.failures.push(format!("{}: {cause}", file.path.display())),
            }
        }
        restored
    }
}

impl File {
    /// Gives whether anything was written.
    fn restore(&self, folders: &Folders) -> Result<bool, String> {
        let (name, path) = (self.path.to_string_lossy(), folders.data.join(&self.path));
        if let Some(&file) = score_files().get(&*name) {
            return self.merge(folders, &path, |ours: &mut Scores, theirs| {
                for (key, score) in theirs.best {
                    ours.apply(&NewScore { file, key, score });
                }
            });
        }
        if days::files().contains(&*name) {
            return self.merge(folders, &path, |ours: &mut Days, theirs| {
                theirs.day.into_iter().for_each(|day| ours.apply(&day));
            });
        }
        let is_in = |folder: &PathBuf| path.file_name().is_some() && path.parent() == Some(folder);
        match &*name {
            journal::FILE => self.merge(folders, &path, merge_journals),
            settings::FILE => {
                let path = folders.config.join(settings::FILE);
                let has_own = folders.storage.exists(&path);
                self.merge(folders, &path, |ours: &mut Settings, theirs| {
                    if !has_own {
                        *ours = theirs;
                    }
                })
            }
            _ if data_folders(folders).iter().any(is_in) => self.add_beside(folders, &path),
            _ if is_in_pack(&path, folders) => self.add_to_pack(folders, &path),
            _ => Err("it is not one of the game's files".to_owned()),
        }
    }

    fn merge<D: Document>(
        &self,
        folders: &Folders,
        path: &Path,
        merge: impl FnOnce(&mut D, D),
    ) -> Result<bool, String> {
        let old = match folders.storage.read_text(path, MAX_RECORD_MIB) {
            Ok(text) => D::parse(&text)?,
            Err(error) if error.kind() == ErrorKind::NotFound => D::default(),
            Err(error) => return Err(error.to_string()),
        };
        let mut new = old.clone();
        merge(&mut new, D::parse(&self.text)?);
        if new == old {
            return Ok(false);
        }
        folders.storage.write(path, &new.to_text()).map_err(|error| error.to_string())?;
        Ok(true)
    }

    /// Reordering a pack renames its files, so this one may be there under another name.
    fn add_to_pack(&self, folders: &Folders, path: &Path) -> Result<bool, String> {
        let is_copy = |other: &PathBuf| {
            folders.storage.read_text(other, MAX_RECORD_MIB).is_ok_and(|text| text == self.text)
        };
        let has_it = folders.storage.list(path.parent().unwrap_or(path)).iter().any(is_copy);
        if has_it { Ok(false) } else { self.add_beside(folders, path) }
    }

    /// Writes it as `NAME`, or as `NAME-2` and so on if another file has that name.
    fn add_beside(&self, folders: &Folders, path: &Path) -> Result<bool, String> {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let extension = path.extension().unwrap_or_default();
        let mut free = path.to_owned();
        for number in 2.. {
            match folders.storage.read_text(&free, MAX_RECORD_MIB) {
                Ok(text) if text == self.text => return Ok(false),
                Ok(_) => {
                    free = path.with_file_name(format!("{stem}-{number}"));
                    free.add_extension(extension);
                }
                Err(error) if error.kind() == ErrorKind::NotFound => break,
                Err(error) => return Err(error.to_string()),
            }
        }
        folders.storage.write(&free, &self.text).map_err(|error| error.to_string())?;
        Ok(true)
    }
}

fn merge_journals(ours: &mut Journal, theirs: Journal) {
    for ending in House::built_in().endings().filter(|&ending| theirs.has(ending)) {
        ours.apply(&JournalEntry::Ending(ending));
    }
    ours.name = ours.name.take().or(theirs.name);
}

fn data_folders(folders: &Folders) -> [PathBuf; 5] {
    [folders.data.clone(), folders.saves(), folders.drafts(), folders.levels(), folders.runs()]
}

fn is_in_pack(path: &Path, folders: &Folders) -> bool {
    let parts = path.strip_prefix(folders.levels()).map(|rest| Vec::from_iter(rest.components()));
    matches!(parts.as_deref(), Ok([Component::Normal(_), Component::Normal(_)]))
}

fn score_files() -> BTreeSet<&'static str> {
    GameId::VARIANTS.iter().map(|game| with_game!(game, G => G::SCORES)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::test::player::Player;
    use crate::play::destination::Destination;
    use crate::store::profile_files::ProfileFiles;
    use crate::store::storage::Storage;

    fn player_with(files: &[(&str, &str)]) -> (Player, Folders) {
        let player = Player::new(Destination::Menu);
        files.iter().for_each(|(path, text)| player.disk.put(path, text));
        let storage = player.disk.clone();
        (player, Folders { storage, config: "config".into(), data: "data".into() })
    }

    fn backup(files: &[(&str, &str)]) -> Backup {
        Backup::read(&Backup::of(&player_with(files).1).write()).unwrap()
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
        assert_eq!(backup(&files).restore(&folders), Restored { changed: 6, failures: vec![] });
        files.iter().for_each(|(path, text)| assert_eq!(disk.text(path), *text));
        assert_eq!(disk.list(&folders.levels()), [files[1].0, files[0].0].map(PathBuf::from));
        assert_eq!(backup(&files).restore(&folders), Restored::default());
    }

    #[test]
    fn a_pack_comes_back_and_is_not_doubled_once_it_is_reordered() {
        let old = backup(&[("data/levels/P/01-a.room", "@%"), ("data/levels/P/02-b.room", "%@")]);
        let (Player { disk, .. }, folders) = player_with(&[("data/levels/P/03-a.room", "@%")]);
        assert_eq!(old.restore(&folders), Restored { changed: 1, failures: vec![] });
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
        for (files, sound) in [(&[][..], false), (&[("config/settings.toml", "format = 1")], true)]
        {
            let (_, folders) = player_with(files);
            muted.restore(&folders);
            assert_eq!(profile(&folders).settings.sound, sound);
        }
    }

    #[test]
    fn two_files_of_one_name_are_both_kept() {
        let (Player { disk, .. }, folders) = player_with(&[("data/levels/a.b.room", "ours")]);
        for _ in 0..2 {
            backup(&[("data/levels/a.b.room", "theirs")]).restore(&folders);
            assert_eq!(disk.names("data/levels"), ["a.b-2.room", "a.b.room"]);
        }
        assert_eq!(disk.text("data/levels/a.b.room"), "ours");
    }

    #[test]
    fn progress_that_is_only_in_memory_can_be_backed_up() {
        let (_, played) = player_with(&[("data/scores.toml", &scores(&[("a", 3)]))]);
        let (mut backup, (_, folders)) = (Backup::default(), player_with(&[]));
        backup.add_profile(&profile(&played));
        backup.restore(&folders);
        assert_eq!(profile(&folders).scores, profile(&played).scores);
    }

    #[test]
    fn a_file_that_cannot_be_restored_is_named_and_the_rest_are_restored() {
        let mut backup = backup(&[("data/scores.toml", "format = 2"), ("data/runs/a.run", "run")]);
        for path in ["../a", "/a", "saves/../../a", "saves/..", "other/a", "", "levels/../a"] {
            backup.add(path, String::new());
        }
        let (Player { disk, .. }, folders) = player_with(&[]);
        let Restored { changed, failures } = backup.restore(&folders);
        assert_eq!((changed, failures.len()), (1, 8));
        assert_eq!(failures[0], "scores.toml: format 2 needs a newer Mousehole");
        assert_eq!(failures[1], "../a: it is not one of the game's files");

        disk.remove("data/runs/a.run".as_ref()).unwrap();
        disk.set_full(true);
        assert!(backup.restore(&folders).failures[1].starts_with("runs/a.run: "));
    }

    #[test]
    fn any_other_file_is_refused() {
        for text in ["", "@%", "format = 1", &scores(&[("a", 3)])] {
            assert!(Backup::read(text).is_err(), "{text}");
        }
    }
}
