//! Levels that are played in order: the files of a folder, or the codes of one message.

use std::sync::Arc;

use super::grid_key::GridKey;
use crate::rules::code::ToBeat;
use crate::rules::raw_level::RawLevel;

/// The most codes that are sent or taken as one pack. Twice as many of the longest fit in a paste.
pub const MAX_CODES: usize = 50;

pub struct Pack {
    pub name: String,
    pub levels: Vec<PackLevel>,
}

/// A level that is known to be playable.
#[derive(Clone)]
pub struct PackLevel {
    pub level: Arc<RawLevel>,
    pub score_key: GridKey,
    /// The steps allowed in a room.
    pub steps: Option<usize>,
    pub source: PackSource,
}

#[derive(Clone)]
pub enum PackSource {
    File(String),
    Code { word: String, to_beat: Option<ToBeat> },
}

/// One level of a pack.
#[derive(Clone)]
pub struct PackPlace {
    pub pack: Arc<Pack>,
    index: usize,
}

impl Pack {
    pub fn places(self: &Arc<Self>) -> impl Iterator<Item = PackPlace> {
        (0..self.levels.len()).map(|index| PackPlace { pack: self.clone(), index })
    }

    /// The codes that its levels came as.
    pub fn words(&self) -> Vec<&str> {
        self.levels.iter().filter_map(PackLevel::word).collect()
    }
}

impl PackLevel {
    /// The code that it came as.
    pub fn word(&self) -> Option<&str> {
        if let PackSource::Code { word, .. } = &self.source { Some(word) } else { None }
    }

    pub fn to_beat(&self) -> Option<ToBeat> {
        if let PackSource::Code { to_beat, .. } = self.source { to_beat } else { None }
    }
}

impl PackPlace {
    pub fn level(&self) -> &PackLevel {
        &self.pack.levels[self.index]
    }

    /// Counted from 1.
    pub fn number(&self) -> usize {
        self.index + 1
    }

    pub fn next(&self) -> Option<Self> {
        self.pack.places().nth(self.index + 1)
    }
}
