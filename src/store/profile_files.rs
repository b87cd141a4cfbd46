//! Reads a profile from the player's folders, and writes changes to them.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use strum::VariantArray;

use super::days::{self, Day, Days, NewDay};
use super::document::Document;
use super::drafts::Draft;
use super::folders::Folders;
use super::journal::{self, Journal, JournalEntry};
use super::profile::{Change, Profile};
use super::saves::Save;
use super::scores::{NewScore, Scores};
use super::settings::{self, Settings};
use super::storage::MAX_RECORD_MIB;
use crate::play::games::AnyRun;
use crate::rules::games::{Facts, GameId};
use crate::rules::house::House;

/// A save or a draft changes only while it is open, so older ones than these are not read again.
const RECENT_FILES: usize = 64;

pub struct ProfileFiles {
    pub(super) folders: Folders,
    /// A checksum of each file, as this copy of the game last read or wrote it.
    checksums: HashMap<PathBuf, u32>,
    /// While this is set, a file that cannot be used stays where it is.
    is_read_only: bool,
    notices: Vec<String>,
}

impl ProfileFiles {
    pub fn new(folders: Folders) -> Self {
        Self { folders, checksums: HashMap::new(), is_read_only: false, notices: Vec::new() }
    }

    /// Reads what it can. A file that cannot be read now cannot be updated either, and that is
    /// when the player hears of it.
    pub fn load(&mut self, is_read_only: bool) -> Profile {
        let folders = self.folders.clone();
        self.is_read_only = is_read_only;
        let mut scores = BTreeMap::new();
        for file in score_files() {
            if let Ok(Some(best)) = self.read(&folders.data.join(file), Scores::parse) {
                scores.insert(file, best);
            }
        }
        let days = days::files()
            .into_iter()
            .map(|file| (file, self.days(file).unwrap_or_default()))
            .collect();
        let profile = Profile {
            settings: self.document(&folders.config.join(settings::FILE)).unwrap_or_default(),
            scores,
            days,
            journal: self.document(&folders.data.join(journal::FILE)).unwrap_or_default(),
            saves: self.read_saves(),
            drafts: self.read_folder(&folders.drafts(), |_, name, text| {
                Draft::parse(name, text, &folders.levels())
            }),
        };
        self.is_read_only = false;
        profile
    }

    /// What other running copies have stored since this one last looked.
    pub fn changes_elsewhere(&mut self) -> Vec<Change> {
        let folders = self.folders.clone();
        let mut changes = Vec::new();
        for Facts { days: file, scores: scores_file, .. } in
            GameId::VARIANTS.iter().map(|game| game.facts())
        {
            let days: Days = self.changed_document(file);
            let new_day = |(date, day)| Change::Day(NewDay { file, scores_file, date, day });
            changes.extend(days.day.into_iter().map(new_day));
        }
        for file in score_files() {
            let scores: Scores = self.changed_document(file);
            let new_score = |(key, score)| Change::Score(NewScore { file, key, score });
            changes.extend(scores.best.into_iter().map(new_score));
        }
        let journal: Journal = self.changed_document(journal::FILE);
        if journal != Journal::default() {
            let house = House::built_in();
            let endings = house.endings().filter(|&ending| journal.has(ending));
            let entries = endings
                .map(JournalEntry::Ending)
                .chain(journal.name.clone().map(JournalEntry::Name));
            changes.extend(entries.map(Change::Journal));
        }
        let save = |name, text: &str| checked(Save::stored(name, text)).map(Change::Save);
        changes.extend(self.changes_in(&folders.saves(), save, Change::RemoveSave));
        let draft =
            |name, text: &str| Draft::parse(name, text, &folders.levels()).map(Change::Draft);
        changes.extend(self.changes_in(&folders.drafts(), draft, Change::RemoveDraft));
        changes
    }

    /// Empty, unless the file has changed and can be used.
    fn changed_document<D: Document>(&mut self, file: &str) -> D {
        let text = self.changed_text(&self.folders.data.join(file));
        text.and_then(|text| D::parse(&text).ok()).unwrap_or_default()
    }

    /// The saves or drafts that have gone, and then those that are new or changed, oldest first.
    fn changes_in(
        &mut self,
        folder: &Path,
        parse: impl Fn(String, &str) -> Result<Change, String>,
        removal: fn(String) -> Change,
    ) -> Vec<Change> {
        let paths = self.toml_files(folder);
        let listed: HashSet<_> = paths.iter().collect();
        let is_gone = |path: &PathBuf| path.parent() == Some(folder) && !listed.contains(path);
        let gone = self.checksums.extract_if(|path, _| is_gone(path));
        let mut changes: Vec<_> = gone.map(|(path, _)| removal(name_of(&path))).collect();
        for (age, path) in paths.iter().enumerate().rev() {
            if age < RECENT_FILES || !self.checksums.contains_key(path) {
                let text = self.changed_text(path);
                changes.extend(text.and_then(|text| parse(name_of(path), &text).ok()));
            }
        }
        changes
    }

    fn changed_text(&mut self, path: &Path) -> Option<String> {
        let text = self.folders.storage.read_text(path, MAX_RECORD_MIB).ok()?;
        let checksum = checksum(&text);
        (self.checksums.insert(path.to_owned(), checksum) != Some(checksum)).then_some(text)
    }

    /// Newest first.
    fn toml_files(&self, folder: &Path) -> Vec<PathBuf> {
        let mut paths = self.folders.storage.list(folder);
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
        paths
    }

    /// What the player should be told about files that were set aside.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub fn apply(&mut self, change: &Change) -> io::Result<()> {
        let folders = self.folders.clone();
        let save_path = |name| folders.saves().join(format!("{name}.toml"));
        let draft_path = |name| folders.drafts().join(format!("{name}.toml"));
        match change {
            Change::Setting(new) => {
                self.update::<Settings>(&folders.config.join(settings::FILE), new)
            }
            Change::Score(new) => self.update::<Scores>(&folders.data.join(new.file), new),
            Change::Day(NewDay { file, scores_file, date, day }) => {
                self.add_days(file, scores_file, [(*date, *day)].into()).map(drop)
            }
            Change::Journal(new) => self.update::<Journal>(&folders.data.join(journal::FILE), new),
            Change::Save(save) => self.write(save_path(&save.name), &save.text()),
            Change::RemoveSave(name) => self.remove(&save_path(name)),
            Change::Draft(draft) => {
                self.write(draft_path(&draft.name), &draft.to_text(&folders.levels()))
            }
            Change::RemoveDraft(name) => self.remove(&draft_path(name)),
        }
    }

    /// A file that was set aside, or has lost all its days, is no reason for any day to count.
    fn days(&mut self, file: &str) -> io::Result<Days> {
        let path = self.folders.data.join(file);
        let days = self.read(&path, Days::parse)?;
        let storage = &self.folders.storage;
        let was_written = || storage.exists(&path) || storage.exists(&aside_path(&path, 1));
        Ok(match days {
            Some(days) if !days.day.is_empty() => days,
            _ => Days { lists_every_day: was_written(), ..Days::default() },
        })
    }

    /// Gives whether that changed the file.
    pub(super) fn add_days(
        &mut self,
        file: &str,
        scores_file: &str,
        added: BTreeMap<Date, Day>,
    ) -> io::Result<bool> {
        let old = self.days(file)?;
        let mut new = old.clone();
        if !new.lists_every_day {
            new.list_every_day(&self.document(&self.folders.data.join(scores_file))?);
        }
        added.into_iter().for_each(|day| new.apply(&day));
        self.replace(&self.folders.data.join(file), &old, &new)
    }

    fn document<D: Document>(&mut self, path: &Path) -> io::Result<D> {
        Ok(self.read(path, D::parse)?.unwrap_or_default())
    }

    fn update<D: Document>(&mut self, path: &Path, change: &D::Change) -> io::Result<()> {
        self.change(path, |document: &mut D| document.apply(change)).map(drop)
    }

    /// Gives whether that changed the file.
    pub(super) fn change<D: Document>(
        &mut self,
        path: &Path,
        change: impl FnOnce(&mut D),
    ) -> io::Result<bool> {
        let old: D = self.document(path)?;
        let mut new = old.clone();
        change(&mut new);
        self.replace(path, &old, &new)
    }

    fn replace<D: Document>(&self, path: &Path, old: &D, new: &D) -> io::Result<bool> {
        if new != old {
            self.folders.storage.write(path, &new.to_text())?;
        }
        Ok(new != old)
    }

    /// Only the recent ones are checked, and set aside if they are damaged.
    fn read_saves(&mut self) -> Vec<Save> {
        let mut saves = self.read_folder(&self.folders.saves(), |age, name, text| {
            let save = Save::stored(name, text);
            if age < RECENT_FILES { checked(save) } else { Ok(save) }
        });
        // Earlier releases saved games that had no moves, and those must not hide the real ones.
        let recent = saves.len().min(RECENT_FILES);
        saves[..recent].sort_by_key(|save| !save.run().is_ok_and(AnyRun::is_in_progress));
        saves
    }

    /// The saves or the drafts, newest first. `parse` is told how many newer ones there are.
    fn read_folder<T>(
        &mut self,
        folder: &Path,
        parse: impl Fn(usize, String, &str) -> Result<T, String>,
    ) -> Vec<T> {
        let mut values = Vec::new();
        for path in self.toml_files(folder) {
            let (age, name) = (values.len(), name_of(&path));
            let read = self.read(&path, |text| Ok((parse(age, name, text)?, checksum(text))));
            if let Ok(Some((value, checksum))) = read {
                self.checksums.insert(path, checksum);
                values.push(value);
            }
        }
        values
    }

    fn write(&mut self, path: PathBuf, text: &str) -> io::Result<()> {
        self.folders.storage.write(&path, text)?;
        self.checksums.insert(path, checksum(text));
        Ok(())
    }

    /// A file that another copy of the game has changed since belongs to that copy, and stays.
    fn remove(&mut self, path: &Path) -> io::Result<()> {
        match self.folders.storage.read_text(path, MAX_RECORD_MIB) {
            Ok(text) if self.checksums.get(path) == Some(&checksum(&text)) => {
                self.folders.storage.remove(path)?;
                self.checksums.remove(path);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Gives nothing for a file that is missing, or that was unusable and has been set aside.
    fn read<T>(
        &mut self,
        path: &Path,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> io::Result<Option<T>> {
        let storage = &self.folders.storage;
        let cause = match storage.read_text(path, MAX_RECORD_MIB).map(|text| parse(&text)) {
            Ok(Ok(value)) => return Ok(Some(value)),
            Ok(Err(cause)) => cause,
            Err(error) if error.kind() == ErrorKind::FileTooLarge => error.to_string(),
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(error),
        };
        if !self.is_read_only {
            let mut names = (1..).map(|number| aside_path(path, number));
            let aside = names.find(|name| !storage.exists(name)).expect("the names never end");
            storage.rename(path, &aside)?;
            let aside = aside.display();
            self.notices
                .push(format!("A file could not be used and is kept aside as {aside} ({cause})."));
        }
        Ok(None)
    }
}

fn checked(save: Save) -> Result<Save, String> {
    save.run()?;
    Ok(save)
}

fn score_files() -> BTreeSet<&'static str> {
    GameId::VARIANTS.iter().map(|game| game.facts().scores).collect()
}

fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn aside_path(path: &Path, number: usize) -> PathBuf {
    path.with_extension(format!("toml.kept-{number}"))
}

fn checksum(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}
