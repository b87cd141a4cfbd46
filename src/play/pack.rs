//! Levels that are played in order: the files of a folder, or the codes of one message.

use std::cmp::Ordering;
use std::path::PathBuf;
use std::sync::Arc;

use super::grid_key::GridKey;
use super::score::Score;
use crate::rules::code::ToBeat;
use crate::rules::raw_level::RawLevel;

/// The most codes that are sent or taken as one pack. Twice as many of the longest fit in a paste.
pub const MAX_CODES: usize = 50;

#[derive(Clone)]
pub struct Pack {
    pub name: String,
    /// False for codes that came with no heading. Their name is only made up.
    pub is_named: bool,
    pub levels: Vec<PackLevel>,
    /// What is wrong with a file of its own that had to be left out. It is not shared without that.
    pub fault: Option<String>,
}

/// A level that is known to be playable.
#[derive(Clone)]
pub struct PackLevel {
    pub level: Arc<RawLevel>,
    pub score_key: GridKey,
    /// The steps allowed in a room.
    pub steps: Option<usize>,
    pub source: PackSource,
    /// None for a level that has just come as a code.
    pub file: Option<PathBuf>,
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

/// The player's best score on a level, and a friend's.
#[derive(Clone, Copy)]
pub struct LevelResult {
    pub own: Option<Score>,
    pub friend: Option<ToBeat>,
}

impl Pack {
    /// It is called after its first level.
    pub fn unnamed(levels: Vec<PackLevel>) -> Self {
        let title = levels.first().map_or("", |first| &first.level.title);
        let name = if title.is_empty() { "Pack" } else { title }.to_owned();
        Self { name, is_named: false, levels, fault: None }
    }

    pub fn has_scores(&self) -> bool {
        self.levels.iter().any(|entry| entry.to_beat().is_some())
    }

    pub fn places(self: &Arc<Self>) -> impl Iterator<Item = PackPlace> {
        (0..self.levels.len()).map(|index| PackPlace { pack: self.clone(), index })
    }
}

impl PackLevel {
    /// Whether the two are the same to play, whatever their titles and scores. A room that was
    /// drawn without steps is played with any number, so it is the same as one that has them.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let steps_differ = self.steps.zip(other.steps).is_some_and(|(own, other)| own != other);
        self.score_key == other.score_key && self.level.has_grid_of(&other.level) && !steps_differ
    }

    pub fn to_beat(&self) -> Option<ToBeat> {
        if let PackSource::Code { to_beat, .. } = self.source { to_beat } else { None }
    }
}

impl LevelResult {
    /// How the player stands to the friend, once both have won. An assisted win never leads.
    pub fn outcome(self) -> Option<Ordering> {
        let (own, friend) = (self.own?, self.friend?);
        Some(if own.assisted { Ordering::Less } else { own.compare_to(friend) })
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
