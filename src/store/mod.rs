//! The player's files. docs/files.md lists them.

pub mod profile;
mod scribe;

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;

pub use scribe::{Scribe, Task};

use crate::{files, record};
use profile::{Change, Document, Journal, Profile, Scores, Settings};

const FORMAT: i64 = 1;
/// The menu offers this many unfinished games. Older ones wait on disk for a later start.
const SAVES_OFFERED: usize = 12;

pub struct Store {
    config: PathBuf,
    data: PathBuf,
    /// False while the last attempt to write a save has failed.
    can_save: bool,
    /// What the player should be told about files that were kept aside.
    pub notices: Vec<String>,
}

impl Store {
    pub fn in_usual_folders() -> io::Result<Self> {
        let base = etcetera::base_strategy::choose_native_strategy().map_err(io::Error::other)?;
        let (config, data) =
            (base.config_dir().join("mousehole"), base.data_dir().join("mousehole"));
        Ok(Self { config, data, can_save: true, notices: Vec::new() })
    }

    /// Reads the settings for a replay or the demo, which must leave every file as it is.
    pub fn peek_settings(&self) -> Option<Settings> {
        parse_document(
            &files::read_text(&self.config.join(Settings::FILE), files::MAX_RECORD_MIB).ok()?,
        )
        .ok()
    }

    /// Reads what it can. A file that cannot be read now cannot be updated either, and that is
    /// when the player hears of it.
    pub fn load(&mut self) -> Profile {
        let (config, data) = (self.config.clone(), self.data.clone());
        let mut saves = Vec::new();
        for path in self.save_files().into_iter().take(SAVES_OFFERED) {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let run =
                self.read(&path, |text| record::read(text).map_err(|error| error.to_string()));
            saves.extend(run.ok().flatten().map(|run| (name, run)));
        }
        Profile {
            settings: self.load_document(&config),
            scores: self.load_document(&data),
            journal: self.load_document(&data),
            saves,
        }
    }

    /// Writes a batch of changes, each file once. One file's failure does not stop the others.
    pub fn apply(&mut self, changes: &[Change]) -> io::Result<()> {
        let mut saves = BTreeMap::new();
        let mut touches_documents = false;
        for change in changes {
            match change {
                Change::Save(name, run) => {
                    _ = saves.insert(self.data.join("saves").join(format!("{name}.toml")), run)
                }
                _ => touches_documents = true,
            }
        }
        let mut results = Vec::new();
        for (path, run) in &saves {
            results.extend(run.as_ref().map(|run| write(path, &record::write(run))));
        }
        if !results.is_empty() {
            self.can_save = results.iter().all(Result::is_ok);
        }
        // A continued game moves to a new name, so the old one goes only if saving works.
        for (path, _) in
            saves.iter().filter(|(path, run)| run.is_none() && self.can_save && path.exists())
        {
            results.push(fs::remove_file(path));
        }
        if touches_documents {
            let (config, data) = (self.config.clone(), self.data.clone());
            let _lock = self.lock();
            results.push(self.update::<Settings>(&config, changes));
            results.push(self.update::<Scores>(&data, changes));
            results.push(self.update::<Journal>(&data, changes));
        }
        results.into_iter().collect()
    }

    /// Newest first.
    fn save_files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.data.join("saves")).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
        paths.sort_by_cached_key(|path| {
            std::cmp::Reverse(path.metadata().and_then(|file| file.modified()).ok())
        });
        paths
    }

    fn load_document<D: Document>(&mut self, folder: &Path) -> D {
        self.read(&folder.join(D::FILE), parse_document).ok().flatten().unwrap_or_default()
    }

    fn update<D: Document>(&mut self, folder: &Path, changes: &[Change]) -> io::Result<()> {
        let path = folder.join(D::FILE);
        let old: D = self.read(&path, parse_document)?.unwrap_or_default();
        let mut new = old.clone();
        changes.iter().for_each(|change| new.apply(change));
        if new == old {
            return Ok(());
        }
        write(
            &path,
            &format!(
                "format = {FORMAT}\n{}",
                toml::to_string_pretty(&new).map_err(io::Error::other)?
            ),
        )
    }

    /// Gives nothing for a file that is missing, or that was unusable and has been kept aside.
    fn read<T>(
        &mut self,
        path: &Path,
        parse: fn(&str) -> Result<T, String>,
    ) -> io::Result<Option<T>> {
        let cause = match files::read_text(path, files::MAX_RECORD_MIB).map(|text| parse(&text)) {
            Ok(Ok(value)) => return Ok(Some(value)),
            Ok(Err(cause)) => cause,
            Err(error) if error.kind() == ErrorKind::FileTooLarge => error.to_string(),
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(error),
        };
        let mut names = (1..).map(|number| path.with_extension(format!("toml.kept-{number}")));
        let aside = names.find(|name| !name.exists()).expect("there is no end to the names");
        fs::rename(path, &aside)?;
        self.notices.push(format!(
            "A file could not be used and is kept aside as {} ({cause}).",
            aside.display()
        ));
        Ok(None)
    }

    /// Keeps other copies of the game out until it is dropped. A copy that was stopped while it
    /// held the lock must not hang this one, so the wait has an end.
    fn lock(&self) -> Option<File> {
        fs::create_dir_all(&self.data).ok()?;
        let file = File::create(self.data.join(".lock")).ok()?;
        for _ in 0..500 {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(10)),
                _ => break,
            }
        }
        Some(file)
    }
}

fn parse_document<D: Document>(text: &str) -> Result<D, String> {
    let damaged = |error: toml::de::Error| format!("it is damaged: {}", error.message());
    let mut table: toml::Table = text.parse().map_err(damaged)?;
    match table.remove("format").and_then(|format| format.as_integer()) {
        Some(FORMAT) => table.try_into().map_err(damaged),
        Some(format) if format > FORMAT => Err(format!("format {format} needs a newer Mousehole")),
        _ => Err("it is damaged: it names no format".to_owned()),
    }
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    files::write_atomically(path, text)
}
