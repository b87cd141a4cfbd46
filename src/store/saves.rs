//! `saves/`: one record for each unfinished game.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::files;
use crate::play::games::AnyRun;
use crate::play::record;

#[derive(Clone)]
pub struct Save {
    /// The name of its file.
    pub name: String,
    pub run: AnyRun,
}

pub struct SaveFolder {
    pub path: PathBuf,
    /// A checksum of each save as this copy of the game last read or wrote it.
    seen: HashMap<String, u32>,
}

impl SaveFolder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, seen: HashMap::new() }
    }

    /// Newest first.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut paths = files::list(&self.path);
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
        paths
    }

    pub fn parse(&mut self, path: &Path, text: &str) -> Result<Save, String> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let run = record::read(text).map_err(|error| error.to_string())?;
        self.seen.insert(name.clone(), crc32fast::hash(text.as_bytes()));
        Ok(Save { name, run })
    }

    pub fn write(&mut self, Save { name, run }: &Save) -> io::Result<()> {
        let text = record::write(run);
        files::write(&self.file(name), &text)?;
        self.seen.insert(name.clone(), crc32fast::hash(text.as_bytes()));
        Ok(())
    }

    /// A save that another copy has played on with since is that copy's game now, and stays.
    pub fn remove(&mut self, name: &str) -> io::Result<()> {
        let text = files::read_text(&self.file(name), files::MAX_RECORD_MIB);
        match text.map(|text| crc32fast::hash(text.as_bytes())) {
            Ok(checksum) if self.seen.get(name) == Some(&checksum) => {
                fs::remove_file(self.file(name))
            }
            _ => Ok(()),
        }
    }

    fn file(&self, name: &str) -> PathBuf {
        self.path.join(format!("{name}.toml"))
    }
}
