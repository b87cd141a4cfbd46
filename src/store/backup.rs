//! All of a player's files as one text. Work that cannot be saved is handed over in this form too.

use std::collections::HashSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::folders::{Folders, with_slashes};
use super::profile::Profile;
use super::storage::MAX_RECORD_MIB;
use super::{journal, settings};
use crate::rules::level_file::PastedToml;

pub const MAX_BACKUP_MIB: u64 = 32;
pub const FIRST_LINE: &str = "# A Mousehole backup.";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Backup {
    /// How many files it was written with. Older backups do not say.
    count: Option<usize>,
    /// Oldest first, so that restoring them keeps their order. A path may come twice.
    #[serde(rename = "file")]
    pub(super) files: Vec<File>,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    /// From the data folder, with `/` on every system. The settings count as being there too.
    pub(super) path: String,
    pub(super) text: String,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BackupError {
    #[error("That file is no backup.")]
    NoBackup,
    #[error("That backup is cut short: it has {found} of its {count} files.")]
    Cut { found: usize, count: usize },
    #[error("That backup cannot be read, and may be cut short ({0}).")]
    Unreadable(String),
}

impl Document for Backup {
    type Change = File;

    fn apply(&mut self, file: &File) {
        self.files.push(file.clone());
    }
}

impl Backup {
    /// Also gives each file that could not be read, and why.
    pub fn of(folders: &Folders) -> (Self, Vec<String>) {
        let (mut backup, mut failures) = (Self::default(), Vec::new());
        let storage = &folders.storage;
        let mut paths = vec![folders.config.join(settings::FILE)];
        paths.retain(|path| storage.exists(path));
        let packs = storage.folders(&folders.levels());
        for inner in packs.iter().flat_map(|pack| storage.folders(pack)) {
            let name = inner.strip_prefix(&folders.data).unwrap_or(&inner).display();
            failures.push(format!("{name}: a folder inside a pack is not read"));
        }
        for folder in folders.all_data().into_iter().chain(packs) {
            paths.extend(storage.list(&folder).into_iter().rev().filter(|path| !is_hidden(path)));
        }
        for path in paths {
            let name = path.strip_prefix(&folders.data).unwrap_or(settings::FILE.as_ref());
            match storage.read_text(&path, MAX_RECORD_MIB) {
                Ok(text) if !text.contains('\0') => backup.add(name, text),
                Ok(_) => failures.push(format!("{}: it is not text", name.display())),
                Err(error) => failures.push(format!("{}: {error}", name.display())),
            }
        }
        (backup, failures)
    }

    /// Adds what a running copy knows, which may be more than is stored.
    pub fn add_profile(&mut self, profile: &Profile, folders: &Folders) {
        self.add_document(settings::FILE, &profile.settings);
        self.add_document(journal::FILE, &profile.journal);
        profile.scores.iter().for_each(|(file, scores)| self.add_document(file, scores));
        profile.days.iter().for_each(|(file, days)| self.add_document(file, days));
        let saves = profile.saves.iter().rev();
        let saves = saves.map(|save| (format!("saves/{}.toml", save.name), save.text()));
        let drafts = profile.drafts.iter().rev();
        let drafts = drafts
            .map(|draft| (format!("drafts/{}.toml", draft.name), draft.to_text(&folders.levels())));
        let newer = Vec::from_iter(saves.chain(drafts).map(|(path, text)| File { path, text }));
        // Two versions of the scores are merged, but a save replaces its stored version.
        let replaced: HashSet<_> = newer.iter().map(|file| &file.path).collect();
        self.files.retain(|file| !replaced.contains(&file.path));
        self.files.extend(newer);
    }

    fn add_document<D: Document>(&mut self, file: &str, document: &D) {
        if *document != D::default() {
            self.add(file.as_ref(), document.to_text());
        }
    }

    pub fn add(&mut self, path: &Path, text: String) {
        self.files.push(File { path: with_slashes(path), text });
    }

    pub fn join(mut self, other: Self) -> Self {
        self.files.extend(other.files);
        self
    }

    /// What is printed at exit, if this holds work that could not be saved.
    pub fn rescue_lines(self) -> Vec<String> {
        if self.files.is_empty() {
            return Vec::new();
        }
        let heading = "# This could not be saved. To keep it, copy it into a file:";
        [heading].into_iter().chain(self.write().lines()).map(str::to_owned).collect()
    }

    pub fn write(mut self) -> String {
        let mut seen = HashSet::new();
        self.files.retain(|file| !file.text.is_empty() && seen.insert(file.clone()));
        self.count = Some(self.files.len());
        format!(
            "{FIRST_LINE} To merge it with your progress: mousehole restore FILE\n{}",
            self.to_text()
        )
    }

    pub fn read(source: &str) -> Result<Self, BackupError> {
        let source = PastedToml::new(source).text;
        // Copied from a terminal, it may come after other lines.
        let start = source.find(FIRST_LINE).ok_or(BackupError::NoBackup)?;
        let mut backup = Self::parse(&source[start..]).map_err(BackupError::Unreadable)?;
        // A cut inside the opening quotes leaves an empty text.
        backup.files.retain(|file| !file.text.is_empty());
        let found = backup.files.len();
        match backup.count {
            Some(count) if found < count => Err(BackupError::Cut { found, count }),
            None if found == 0 => Err(BackupError::Unreadable("it lists no files".to_owned())),
            _ => Ok(backup),
        }
    }
}

/// Locks and half-written files are.
fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
