//! Stars, and which of two results is better.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};

use crate::rules::code::ToBeat;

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

    /// Only an unassisted win is a score for a friend to beat.
    pub fn to_beat(self) -> Option<ToBeat> {
        let to_beat = ToBeat { moves: self.moves, cheese: self.cheese };
        (self.is_win() && !self.assisted).then_some(to_beat)
    }

    /// How a win compares with a friend's: by its cheese, and then by its length.
    pub fn compare_to(self, theirs: ToBeat) -> Ordering {
        (self.cheese, Reverse(self.moves)).cmp(&(theirs.cheese, Reverse(theirs.moves)))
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
