//! The file in a pack's folder that holds its name and order.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::names::file_name;
use crate::rules::level_file::MAX_TITLE_WIDTH;
use crate::store::document::Document;
use crate::store::storage::{MAX_LEVEL_MIB, Storage};
use crate::text;

pub const INDEX_FILE: &str = "mousehole-pack.toml";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PackIndex {
    /// Without one, the pack has its folder's name.
    pub name: Option<String>,
    /// The names of its files. One that no file has is passed over.
    pub levels: Vec<String>,
}

impl Document for PackIndex {
    type Change = Self;

    fn apply(&mut self, new: &Self) {
        self.clone_from(new);
    }
}

impl PackIndex {
    /// A folder without one has an empty index.
    pub fn read(storage: &dyn Storage, folder: &Path) -> Result<Self, String> {
        match storage.read_text(&folder.join(INDEX_FILE), MAX_LEVEL_MIB) {
            Ok(text) => Self::parse(&text),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Self::default()),
            Err(error) => Err(error.to_string()),
        }
    }

    /// Changes a folder's index. One that cannot be read is left as it is.
    pub fn update(
        storage: &dyn Storage,
        folder: &Path,
        change: impl FnOnce(&mut Self),
    ) -> io::Result<()> {
        let unusable = |cause| io::Error::other(format!("{INDEX_FILE}: {cause}"));
        let mut index = Self::read(storage, folder).map_err(unusable)?;
        change(&mut index);
        storage.write(&folder.join(INDEX_FILE), &index.to_text())
    }

    pub fn set_order(&mut self, paths: &[PathBuf]) {
        self.levels = paths.iter().map(|path| entry(path)).collect();
    }

    /// The name of the pack, if it is in this folder.
    pub fn name_in(&self, folder: &Path) -> String {
        let name = text::one_line(self.name.as_deref().unwrap_or_default(), MAX_TITLE_WIDTH);
        if name.is_empty() { file_name(folder) } else { name }
    }

    /// A key that sorts the files that it lists into their order, and all others after them.
    pub fn place_of(&self, path: &Path) -> usize {
        let name = entry(path);
        self.levels.iter().position(|level| *level == name).unwrap_or(self.levels.len())
    }
}

fn entry(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
