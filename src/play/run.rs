//! One play of one level, as both front ends hold it and as records store it.

use std::mem;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::origin::Origin;
use super::playable::Playable;
use crate::rules::code::ToBeat;
use crate::rules::history::History;
use crate::rules::level_file::LevelError;

/// Undo goes back through this many retries.
const MAX_EARLIER_TRIES: usize = 16;

#[derive(Clone)]
pub struct Run<G: Playable> {
    pub history: History<G>,
    pub origin: Origin<G>,
    pub pace: Pace,
    /// This try has had help.
    pub assisted: bool,
    /// A hint or the best route has been seen, which no retry can take back.
    pub hinted: bool,
    /// There has been an undo since the last retry.
    pub has_undone: bool,
    /// The score of the friend who sent the level.
    pub to_beat: Option<ToBeat>,
    /// Each try as it stood when a retry ended it, oldest first.
    pub earlier_tries: Vec<History<G>>,
    /// The tries that undo has left, for redo. Cleared by the next move or retry.
    pub later_tries: Vec<History<G>>,
}

/// What a redo did again.
pub enum Redone<Event> {
    Move(Event),
    Walk,
    Retry,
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
    pub fn new(start: G, origin: Origin<G>) -> Self {
        Self {
            history: History::new(start),
            to_beat: origin.to_beat(),
            origin,
            pace: Pace::Turns,
            assisted: false,
            hinted: false,
            has_undone: false,
            earlier_tries: Vec::new(),
            later_tries: Vec::new(),
        }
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

    /// Whether this try has had a move, even if that was then undone.
    pub fn has_begun(&self) -> bool {
        self.has_undone || self.moves_made() > 0
    }

    /// Whether the next undo would take back a retry.
    pub fn is_after_retry(&self) -> bool {
        self.moves_made() == 0 && !self.earlier_tries.is_empty()
    }

    pub fn is_finished(&self) -> bool {
        G::is_finished(&self.history)
    }

    /// Whether this try has moves and is unfinished. Straight after a retry, the try before counts.
    pub fn is_in_progress(&self) -> bool {
        let latest = match self.earlier_tries.last() {
            Some(earlier) if self.moves_made() == 0 => earlier,
            _ => &self.history,
        };
        !latest.moves().is_empty() && !G::is_finished(latest)
    }

    pub fn play(&mut self, action: G::Move) -> Result<G::Event, G::Refusal> {
        let event = self.history.play(action)?;
        self.later_tries.clear();
        Ok(event)
    }

    /// Takes back the last move, walk or retry, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let stop = self.history.undo_stops().next();
        if let Some(moves) = stop {
            self.history.rewind(moves);
        } else {
            let Some(earlier) = self.earlier_tries.pop() else { return false };
            self.later_tries.push(mem::replace(&mut self.history, earlier));
        }
        self.assisted |= self.is_undo_help();
        self.has_undone = true;
        true
    }

    /// Counts as undo does, since it can bring back moves from before a retry.
    pub fn redo(&mut self) -> Option<Redone<G::Event>> {
        let mut redone = match self.history.redo() {
            Some(event) => Redone::Move(event),
            None => {
                let later = self.later_tries.pop()?;
                self.earlier_tries.push(mem::replace(&mut self.history, later));
                Redone::Retry
            }
        };
        while self.history.continues_walk(self.moves_made()) {
            self.history.redo();
            redone = Redone::Walk;
        }
        self.assisted |= self.is_undo_help();
        Some(redone)
    }

    /// Restarts the level. Undo brings the last try back whole, and redo move by move.
    pub fn retry(&mut self) {
        if self.moves_made() > 0 {
            self.later_tries.clear();
            self.earlier_tries.push(self.history.clone());
            if self.earlier_tries.len() > MAX_EARLIER_TRIES {
                self.earlier_tries.remove(0);
            }
        }
        self.history.rewind(0);
        self.has_undone = false;
        self.assisted = self.hinted;
    }

    /// Notes that the player has seen a hint or a route. A finished try keeps its result.
    pub fn take_hint(&mut self) {
        self.hinted = true;
        self.assisted |= !self.is_finished();
    }

    /// A run of the same level with other moves, from a solver or an earlier run.
    pub fn with_moves(&self, moves: impl IntoIterator<Item = G::Move>) -> Self {
        let mut run = Self::new(self.start().clone(), self.origin.clone());
        run.to_beat = self.to_beat;
        for action in moves {
            run.history.play(action).expect("these moves came from the rules");
        }
        run
    }

    fn is_undo_help(&self) -> bool {
        G::UNDO_IS_HELP || self.hinted
    }
}
