//! Stars, and which of two results is better.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

pub const MAX_STARS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    /// 0 for a loss.
    pub stars: usize,
    pub cheese: usize,
    pub moves: usize,
    pub assisted: bool,
}

impl Score {
    pub fn is_win(self) -> bool {
        self.stars > 0
    }

    pub fn beats(self, other: Self) -> bool {
        let rank = |score: Self| (score.stars, !score.assisted, score.cheese, Reverse(score.moves));
        rank(self) > rank(other)
    }
}

/// The most moves that are still within 10% of par.
pub fn near_par(par: usize) -> usize {
    par * 11 / 10
}

/// Each star needs the one before it.
pub fn stars(goals: [bool; MAX_STARS]) -> usize {
    goals.into_iter().take_while(|&met| met).count()
}

/// A star each for a win, within 10% of par, and at par.
pub fn stars_by_length(is_won: bool, moves: usize, par: Option<usize>) -> usize {
    stars([is_won, par.is_some_and(|par| moves <= near_par(par)), par == Some(moves)])
}
