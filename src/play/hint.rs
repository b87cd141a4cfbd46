//! The next move of a best route, and what is still possible.

use super::puzzle::{IsWanted, Puzzle, Verdict};
use crate::rules::history::History;
use crate::rules::world::Move;

pub struct Hint {
    pub action: Option<Move>,
    pub outlook: Outlook,
}

pub enum Outlook {
    /// The level can be cleared in this many moves, with those already made.
    Clears {
        total: usize,
    },
    /// It cannot be from here, though it could `undos` moves ago. `cheese` more can still be had.
    FallsShort {
        cheese: usize,
        undos: Option<usize>,
    },
    Unproven,
    GaveUp,
}

impl Hint {
    pub fn of<G: Puzzle>(history: &History<G>, is_wanted: IsWanted) -> Self {
        let solution = history.now().solve(is_wanted);
        let outlook = match solution.verdict {
            Verdict::Clears => {
                Outlook::Clears { total: history.moves().len() + solution.moves.len() }
            }
            Verdict::FallsShort => Outlook::FallsShort {
                cheese: solution.cheese,
                undos: undos_to_recover(history, is_wanted),
            },
            Verdict::Unproven => Outlook::Unproven,
            Verdict::GaveUp => Outlook::GaveUp,
        };
        Self { action: solution.moves.first().copied(), outlook }
    }
}

/// A game that is lost stays lost, so the move that lost it can be found by halving.
fn undos_to_recover<G: Puzzle>(history: &History<G>, is_wanted: IsWanted) -> Option<usize> {
    let can_be_cleared = |&played: &usize| {
        let mut earlier = history.clone();
        earlier.rewind(played);
        earlier.now().solve(is_wanted).verdict == Verdict::Clears
    };
    let earlier: Vec<_> = (0..history.moves().len()).collect();
    let clearable = earlier.partition_point(can_be_cleared);
    (clearable > 0).then(|| earlier.len() - (clearable - 1))
}
