//! The Night's ladder of hints, on which each rung gives away more than the one before.

use serde::{Deserialize, Serialize};

use super::campaign::Entrance;
use super::hint::{Hint, HintStatus};
use super::puzzle::{Puzzle, ShouldContinue, SolveStatus};
use crate::rules::Game;
use crate::rules::history::History;
use crate::rules::night::{self, Need, Night};
use crate::rules::world::Move;

/// How much a hint gives away, least first.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rung {
    #[default]
    Clue,
    Preview,
    Move,
}

/// What one rung of the ladder gives.
#[derive(Serialize, Deserialize)]
pub enum Nudge {
    Clue(Clue),
    Preview(Preview),
    Move(Hint),
}

/// Something to think about, which gives no move.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Clue {
    /// The question that was written for this numbered level.
    Question(usize),
    /// Every win needs this, from the position in which it was first asked for.
    Need(Need),
}

/// A later position on a best route, and the move that is made there.
#[derive(Clone, Serialize, Deserialize)]
pub struct Preview {
    /// The moves from now to that position.
    pub lead_up: Vec<Move>,
    pub action: Move,
    pub goal: Goal,
}

/// What a preview's move achieves.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Goal {
    Use(Need),
    Cheese,
    Home,
}

impl Nudge {
    /// A rung that has nothing to give falls to the next. `clue` is the first rung's, if it is known.
    pub fn of(
        history: &History<Night>,
        rung: Rung,
        clue: Option<Clue>,
        should_continue: ShouldContinue,
    ) -> Self {
        let now = history.now();
        let solution = now.solve(should_continue);
        let route = &solution.moves;
        let has_route = solution.status == SolveStatus::Clears && !route.is_empty();
        if rung == Rung::Move || !has_route {
            let mut hint = Hint::of(history, &solution, should_continue);
            if let HintStatus::FallsShort { undos: None, .. } = hint.outlook
                && Entrance::matching(history.start()).is_some()
            {
                hint.outlook = HintStatus::NeedsAnotherItem;
            }
            return Self::Move(hint);
        }
        if let (Rung::Clue, Some(clue)) = (rung, clue) {
            return Self::Clue(clue);
        }
        let (goal, index) = match night::latest_need(now, route, should_continue) {
            Some((need, _)) if rung == Rung::Clue => return Self::Clue(Clue::Need(need)),
            Some((need, index)) => (Goal::Use(need), index),
            None => match first_cheese(now, route) {
                Some(index) => (Goal::Cheese, index),
                None => (Goal::Home, route.len() - 1),
            },
        };
        Self::Preview(Preview { lead_up: route[..index].to_vec(), action: route[index], goal })
    }

    /// The rung that follows this. A move leaves the ladder where it is, so that being told to
    /// undo on a lost board uses up no rung.
    pub fn next_rung(&self) -> Option<Rung> {
        match self {
            Self::Clue(_) => Some(Rung::Preview),
            Self::Preview(_) => Some(Rung::Move),
            Self::Move(_) => None,
        }
    }

    /// Whether it says only that there is no win from here, and what to undo.
    pub fn is_dead_end(&self) -> bool {
        matches!(self, Self::Move(Hint { action: None, .. }))
    }
}

impl Preview {
    /// Plays a copy of `history` on to the position.
    pub fn history<G: Puzzle>(&self, history: &History<G>) -> History<G> {
        let mut later = history.clone();
        for action in self.lead_up.iter().copied().filter_map(G::action_for) {
            later.play(action).expect("these moves came from the solver");
        }
        later
    }
}

/// How many moves of a route come before the first that eats.
fn first_cheese(now: &Night, route: &[Move]) -> Option<usize> {
    let mut game = now.clone();
    let mut actions = route.iter();
    actions.position(|&action| game.play(action).is_ok() && game.cheese_left() < now.cheese_left())
}
