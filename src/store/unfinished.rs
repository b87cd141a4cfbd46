//! A folder of unfinished work, which every running copy of the game writes to.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::files;

pub struct Unfinished {
    pub path: PathBuf,
    /// A checksum of each file as this copy of the game last read or wrote it.
    seen: HashMap<String, u32>,
}

impl Unfinished {
    pub fn new(path: PathBuf) -> Self {
        Self { path, seen: HashMap::new() }
    }

    /// Newest first.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut paths = files::list(&self.path);
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
        paths
    }

    /// Notes what a file held when it was read, and gives its name.
    pub fn see(&mut self, path: &Path, text: &str) -> String {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        self.seen.insert(name.clone(), crc32fast::hash(text.as_bytes()));
        name
    }

    pub fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        files::write(&self.file(name), text)?;
        self.see(&self.file(name), text);
        Ok(())
    }

    /// A file that another copy has gone on with since is that copy's now, and stays.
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
