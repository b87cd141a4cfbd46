//! A file as it was when the game read it, so that a later change to it is noticed.

use std::path::PathBuf;

use super::origin::{Origin, STDIN};
use super::playable::Playable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileVersion {
    pub path: PathBuf,
    /// None if its text is not known. Such a file is never replaced or deleted.
    pub checksum: Option<u32>,
}

impl FileVersion {
    pub fn of(path: PathBuf, text: &str) -> Self {
        Self { path, checksum: Some(crc32fast::hash(text.as_bytes())) }
    }

    pub fn unknown(path: PathBuf) -> Self {
        Self { path, checksum: None }
    }

    pub fn has_text(&self, text: &str) -> bool {
        self.checksum == Some(crc32fast::hash(text.as_bytes()))
    }
}

/// Where the file of a level in play is to be looked for.
#[derive(Clone, PartialEq, Eq)]
pub enum Whereabouts {
    File(PathBuf),
    /// Anywhere in My levels, and first in the pack of this name.
    MyLevels(Option<String>),
}

impl Whereabouts {
    /// None for a level that is not one of the player's own.
    pub fn of<G: Playable>(origin: &Origin<G>) -> Option<Self> {
        match origin {
            Origin::File(path) if path != STDIN => Some(Self::File(path.into())),
            Origin::Code { .. } => Some(Self::MyLevels(None)),
            Origin::Pack(place) => Some(match &place.level().file {
                Some(path) => Self::File(path.clone()),
                None => Self::MyLevels(Some(place.pack.name.clone())),
            }),
            _ => None,
        }
    }
}
