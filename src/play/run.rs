//! One play of one level, as both front ends hold it and as records store it.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::origin::Origin;
use super::playable::Playable;
use crate::rules::history::History;
use crate::rules::level_file::LevelError;

#[derive(Clone)]
pub struct Run<G: Playable> {
    pub history: History<G>,
    pub origin: Origin<G::Recipe>,
    pub pace: Pace,
    /// This try has had help.
    pub assisted: bool,
    /// A hint or the best route has been seen, which no retry can take back.
    pub hinted: bool,
}

/// Whether the clock runs by itself.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Pace {
    Live,
    Turns,
}

impl Pace {
    pub fn other(self) -> Self {
        match self {
            Self::Live => Self::Turns,
            Self::Turns => Self::Live,
        }
    }
}

impl<G: Playable + FromStr<Err = LevelError>> Run<G> {
    pub fn level(number: usize) -> Self {
        Self::new(G::LEVELS.board(number), Origin::Level(number))
    }
}

impl<G: Playable> Run<G> {
    pub fn new(start: G, origin: Origin<G::Recipe>) -> Self {
        let history = History::new(start);
        Self { history, origin, pace: Pace::Turns, assisted: false, hinted: false }
    }

    pub fn start(&self) -> &G {
        self.history.start()
    }

    pub fn now(&self) -> &G {
        self.history.now()
    }

    pub fn moves_made(&self) -> usize {
        self.history.moves().len()
    }

    pub fn is_finished(&self) -> bool {
        G::is_finished(&self.history)
    }

    pub fn undo(&mut self) -> bool {
        let undid = self.history.undo();
        self.assisted |= undid && self.is_undo_help();
        undid
    }

    /// Counts as undo does, since it can bring back moves from before a retry.
    pub fn redo(&mut self) -> Option<G::Event> {
        self.history.redo().inspect(|_| self.assisted |= self.is_undo_help())
    }

    /// Starts afresh, but leaves the moves to redo in case the key was a slip.
    pub fn retry(&mut self) {
        self.history.rewind(0);
        self.assisted = self.hinted;
    }

    /// Notes that the player has been shown the way. A try that is already over keeps its result.
    pub fn take_hint(&mut self) {
        self.hinted = true;
        self.assisted |= !self.is_finished();
    }

    /// A run of the same level with other moves, from a solver or an earlier run.
    pub fn with_moves(&self, moves: impl IntoIterator<Item = G::Move>) -> Self {
        let mut run = Self::new(self.start().clone(), self.origin.clone());
        for action in moves {
            run.history.play(action).expect("these moves came from the rules");
        }
        run
    }

    fn is_undo_help(&self) -> bool {
        G::UNDO_IS_HELP || self.hinted
    }
}
