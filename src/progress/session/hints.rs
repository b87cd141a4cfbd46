//! A session's place on the ladder of hints.
//!
//! Asking gives the rung that has been reached. Asking again before anything has changed climbs to
//! the next, so a hint can be read again after a move without giving more away.

use super::Session;
use crate::play::games::Listed;
use crate::play::job::Pending;
use crate::play::nudge::{Clue, Nudge, Rung};
use crate::play::origin::Origin;
use crate::play::puzzle::Puzzle;
use crate::play::search::{Found, GameState, Search};
use crate::progress::Progress;

#[derive(Clone, Default)]
pub(super) struct Hints {
    /// No move or retry takes it back down.
    rung: Rung,
    /// The first rung's hint, once it has been given. It holds until the level is left.
    clue: Option<Clue>,
    /// The hint for this position. Cleared by the next change to the run.
    asked: Option<Pending<Found>>,
    is_received: bool,
}

impl<G: Listed> Session<G> {
    pub fn hint(&self) -> Option<&Nudge> {
        self.hints.asked.as_ref()?.answer()?.try_as_nudge_ref()
    }

    pub fn clue(&self) -> Option<Clue> {
        self.hints.clue
    }

    pub fn awaits_hint(&self) -> bool {
        self.hints.asked.is_some() && self.hint().is_none()
    }

    /// After this, asking gives the same rung again.
    pub fn dismiss_hint(&mut self) {
        self.hints.asked = None;
    }

    /// Marks the run once a hint has been found.
    pub(super) fn receive_hint(&mut self, cx: &mut impl Progress) {
        let Some(nudge) = self.hint().filter(|_| !self.hints.is_received) else { return };
        // Being told what to undo is as free as undo is.
        let is_help = G::UNDO_IS_HELP || !nudge.is_dead_end();
        if let &Nudge::Clue(clue) = nudge {
            self.hints.clue = Some(clue);
        }
        self.hints.is_received = true;
        if is_help {
            self.take_hint(cx);
            self.save(cx);
        }
    }
}

impl<G: Puzzle + Listed> Session<G> {
    /// The answer comes as [`Self::hint`].
    pub fn ask_for_hint(&mut self, cx: &mut impl Progress) {
        self.hints.rung = self.hint().and_then(Nudge::next_rung).unwrap_or(self.hints.rung);
        self.ask_for(self.hints.rung, cx);
    }

    /// Asks for the last rung, and leaves the ladder where it is.
    pub fn ask_for_move(&mut self, cx: &mut impl Progress) {
        self.ask_for(Rung::Move, cx);
    }

    fn ask_for(&mut self, rung: Rung, cx: &mut impl Progress) {
        let question = match self.run.origin {
            Origin::Level(level) => G::LEVELS.question(level).map(|_| Clue::Question(level)),
            _ => None,
        };
        let state = GameState::of(&self.run).barring(self.barred_exits.clone());
        let search = Search::Nudge(state, rung, self.hints.clue.or(question));
        self.hints.asked = Some(cx.search(search));
        self.hints.is_received = false;
        self.update(cx);
    }
}
