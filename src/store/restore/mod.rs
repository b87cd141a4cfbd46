//! Merges a backup with the player's files, and loses none of either.

mod saves;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Component, Path, PathBuf};

use strum::VariantArray;

use super::backup::Backup;
use super::days::Days;
use super::document::Document;
use super::folders::Folders;
use super::journal::{self, Journal, JournalEntry};
use super::library::{self, file_name};
use super::profile_files::ProfileFiles;
use super::scores::{NewScore, Scores};
use super::settings::{self, Settings};
use crate::rules::games::GameId;
use crate::rules::house::House;
use crate::text::count;

/// It displays as what the player is told, a line for each thing.
#[derive(Debug, Default, PartialEq)]
pub struct Restored {
    /// How many files were added or added to.
    pub changed: usize,
    /// Each level that is now there in two versions, and each file that was set aside.
    pub notices: Vec<String>,
    /// Each file or folder that was left out, and why.
    pub failures: Vec<String>,
}

/// Restoring a backup twice is the same as restoring it once.
pub fn restore(backup: &Backup, folders: &Folders) -> Restored {
    let mut restore = Restore {
        folders,
        own: ProfileFiles::new(folders.clone()),
        files: Vec::from_iter(backup.files.iter().map(|file| (&*file.path, &*file.text))),
        restored: Restored::default(),
    };
    let facts = GameId::VARIANTS.iter().map(|game| game.facts());
    for (scores, days) in BTreeSet::from_iter(facts.map(|facts| (facts.scores, facts.days))) {
        restore.scores_and_days(scores, days);
    }
    restore.journal();
    restore.settings();
    restore.other_files();
    restore.restored.notices.extend(restore.own.take_notices());
    restore.restored
}

struct Restore<'a> {
    folders: &'a Folders,
    own: ProfileFiles,
    /// The path and text of each file that has yet to be restored.
    files: Vec<(&'a str, &'a str)>,
    restored: Restored,
}

impl Restore<'_> {
    /// The days go first, or a restored score could pass for one that is older than the file of days.
    fn scores_and_days(&mut self, scores_file: &'static str, days_file: &str) {
        let mut scores = Scores::default();
        for (key, score) in self.take::<Scores>(scores_file).into_iter().flat_map(|file| file.best)
        {
            scores.apply(&NewScore { file: scores_file, key, score });
        }
        let mut days = Days::default();
        for file in self.take::<Days>(days_file) {
            days.lists_every_day |= file.lists_every_day;
            file.day.into_iter().for_each(|day| days.apply(&day));
        }
        days.list_every_day(&scores);
        if !days.day.is_empty() {
            let written = self.own.add_days(days_file, scores_file, days.day);
            self.note(days_file, written);
        }
        self.merge(&self.folders.data.join(scores_file), |own: &mut Scores| {
            for (key, score) in scores.best {
                own.apply(&NewScore { file: scores_file, key, score });
            }
        });
    }

    fn journal(&mut self) {
        for theirs in self.take::<Journal>(journal::FILE) {
            self.merge(&self.folders.data.join(journal::FILE), |own: &mut Journal| {
                for ending in House::built_in().endings().filter(|&ending| theirs.has(ending)) {
                    own.apply(&JournalEntry::Ending(ending));
                }
                own.name = own.name.take().or(theirs.name);
            });
        }
    }

    /// Settings that were chosen on this machine stay.
    fn settings(&mut self) {
        let path = self.folders.config.join(settings::FILE);
        if let Some(theirs) = self.take::<Settings>(settings::FILE).pop()
            && !self.folders.storage.exists(&path)
        {
            self.merge(&path, |own| *own = theirs);
        }
    }

    fn other_files(&mut self) {
        let mut by_folder: BTreeMap<PathBuf, Vec<(String, String)>> = BTreeMap::new();
        for (name, text) in std::mem::take(&mut self.files) {
            match self.split_path(name.as_ref()) {
                Some((folder, name)) => {
                    by_folder.entry(folder).or_default().push((name, text.into()))
                }
                None => self.fail(name, "it is not one of the game's files"),
            }
        }
        if let Some(files) = by_folder.get_mut(&self.folders.saves()) {
            saves::drop_outplayed(files, self.folders);
        }
        for (folder, files) in by_folder {
            let added = if folder.parent() == Some(&self.folders.levels()) {
                library::restore_pack(self.folders, &folder, &files)
            } else {
                library::restore_files(self.folders, &folder, &files)
            };
            match added {
                Ok(added) => added.iter().for_each(|(name, path)| self.note_added(name, path)),
                Err(error) => self.fail(&file_name(&folder), error),
            }
        }
    }

    /// The folder and the name of a file, if the game keeps files there.
    fn split_path(&self, path: &Path) -> Option<(PathBuf, String)> {
        let is_plain = path.components().all(|part| matches!(part, Component::Normal(_)));
        let name = path.file_name().filter(|_| is_plain)?.to_str()?;
        let folder = self.folders.data.join(path).parent()?.to_owned();
        let is_pack = folder.parent() == Some(&self.folders.levels());
        (is_pack || self.folders.all_data().contains(&folder)).then(|| (folder, name.to_owned()))
    }

    fn note_added(&mut self, name: &str, path: &Path) {
        self.restored.changed += 1;
        if path.starts_with(self.folders.levels()) && !path.ends_with(name) {
            let (own, theirs) = (file_name(name.as_ref()), file_name(path));
            self.restored.notices.push(format!("Your {own} stays, and the backup's is {theirs}."));
        }
    }

    /// Every version of a document in the backup.
    fn take<D: Document>(&mut self, name: &str) -> Vec<D> {
        let mut documents = Vec::new();
        for (_, text) in Vec::from_iter(self.files.extract_if(.., |(path, _)| *path == name)) {
            match D::parse(text) {
                Ok(document) => documents.push(document),
                Err(cause) => self.fail(name, cause),
            }
        }
        documents
    }

    fn merge<D: Document>(&mut self, path: &Path, change: impl FnOnce(&mut D)) {
        let written = self.own.change(path, change);
        self.note(&file_name(path), written);
    }

    fn note(&mut self, name: &str, written: std::io::Result<bool>) {
        match written {
            Ok(has_changed) => self.restored.changed += usize::from(has_changed),
            Err(error) => self.fail(name, error),
        }
    }

    fn fail(&mut self, name: &str, cause: impl fmt::Display) {
        self.restored.failures.push(format!("{name}: {cause}"));
    }
}

impl fmt::Display for Restored {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.changed == 0 && self.failures.is_empty() {
            f.write_str("Everything in that backup is here already.")?;
        } else {
            write!(f, "Restored {}.", count(self.changed, "file"))?;
        }
        self.notices.iter().try_for_each(|notice| write!(f, "\n{notice}"))?;
        self.failures.iter().try_for_each(|failure| write!(f, "\nLeft out {failure}."))
    }
}

#[cfg(test)]
mod tests;
