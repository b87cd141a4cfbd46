//! Where a front end is asked to go, by the command line or by one of its own screens.

use std::path::PathBuf;
use std::sync::Arc;

use super::challenge::Challenge;
use super::games::{AnyRun, AnySetup, Listed, with_kind};
use super::origin::Origin;
use super::pack::{Pack, PackLevel, PackPlace};
use super::puzzle::Puzzle;
use super::raw_levels::LevelSource;
use super::run::Run;
use crate::rules::level_file::LevelError;
use crate::rules::raw_level::RawLevel;

pub enum Destination {
    Menu,
    Game(AnySetup),
    /// Plays this run, or its level's save if there is one.
    Play(AnyRun),
    /// Plays on from the save that has this name and this run.
    Continue(String, AnyRun),
    /// Plays on from where a replay stands.
    TakeOver(AnyRun),
    /// Plays a level that came as a code.
    Code(Challenge),
    /// Plays a pack that has a level, from the first that is not won.
    Pack(Arc<Pack>),
    /// The same for a pack that came as codes.
    Codes(Arc<Pack>),
    Replay(AnyRun),
    Demo,
    Workshop(WorkshopPlace),
}

/// The places in the workshop, which only the full screen has.
pub enum WorkshopPlace {
    /// Asks which game to make a level for.
    NewLevel,
    Editor(RawLevel, LevelSource),
    Levels,
    /// The pack in this folder.
    Pack(PathBuf),
    /// Every result in this pack, beside a friend's.
    Results(Arc<Pack>),
    Runs,
    /// Takes a code, of which this much has been pasted already.
    Code(String),
}

impl Destination {
    pub fn game<G: Listed>(setup: G::Setup) -> Self {
        Self::Game(G::any_setup(setup))
    }

    /// The game on one of its numbered levels.
    pub fn level<G: Listed + Puzzle>(number: usize) -> Self {
        Self::game::<G>(G::setup(G::LEVELS.board(number), Origin::Level(number), None))
    }

    pub fn play<G: Listed>(run: Run<G>) -> Self {
        Self::Play(G::any_run(run))
    }

    pub fn edit(raw_level: RawLevel, source: LevelSource) -> Self {
        Self::Workshop(WorkshopPlace::Editor(raw_level, source))
    }

    /// The game on the level that was read from this file.
    pub fn on_file(raw_level: &RawLevel, path: String) -> Result<Self, LevelError> {
        with_kind!(raw_level.kind, G => {
            Ok(Self::game::<G>(G::setup(raw_level.level()?, Origin::File(path), None)))
        })
    }

    /// The game on a code's level.
    pub fn on_code(Challenge { code, word }: Challenge) -> Self {
        with_kind!(code.kind, G => {
            let level = code.level().expect("a challenge has been checked");
            let origin = Origin::Code { word, to_beat: code.to_beat };
            Self::game::<G>(G::setup(level, origin, code.steps))
        })
    }

    /// The game on one level of a pack.
    pub fn in_pack(place: PackPlace) -> Self {
        let PackLevel { level, steps, .. } = place.level().clone();
        with_kind!(level.kind, G => {
            let level = level.level().expect("a pack's levels have been checked");
            Self::game::<G>(G::setup(level, Origin::Pack(place), steps))
        })
    }

    /// What follows a win in a pack: its next level or, after the last, its results.
    pub fn after(place: &PackPlace) -> Self {
        let results = || Self::Workshop(WorkshopPlace::Results(place.pack.clone()));
        place.next().map_or_else(results, Self::in_pack)
    }

    /// Whether the player only watches, in which case no file is written.
    pub fn is_watching(&self) -> bool {
        matches!(self, Self::Replay(_) | Self::Demo)
    }
}
