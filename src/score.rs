//! Stars, and which of two results is better.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::rules::room::RoomGame;
use crate::rules::world::{Ending, World};
use crate::run::Run;

pub const MAX_STARS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    /// None for a loss.
    pub stars: usize,
    pub cheese: usize,
    pub moves: usize,
    pub assisted: bool,
}

impl Score {
    /// A star each for clearing the room, within 10% of par, and at par.
    pub fn of_room(run: &Run<RoomGame>, par: Option<usize>) -> Self {
        let moves = run.steps_taken();
        let is_near_par = par.is_some_and(|par| moves <= near_par(par));
        let stars = stars([run.now().is_cleared(), is_near_par, par == Some(moves)]);
        Self { stars, cheese: run.now().eaten(), moves, assisted: run.assisted }
    }

    /// A star each for getting home, with every cheese, and at par.
    pub fn of_world(run: &Run<World>, par: Option<usize>) -> Self {
        let (world, moves) = (run.now(), run.history.moves().len());
        let is_home = world.ending() == Some(Ending::Home);
        let stars = stars([is_home, world.cheese_left() == 0, par == Some(moves)]);
        Self { stars, cheese: world.points(), moves, assisted: run.assisted }
    }

    pub fn beats(self, other: Self) -> bool {
        let rank = |score: Self| (score.stars, !score.assisted, score.cheese, Reverse(score.moves));
        rank(self) > rank(other)
    }

    /// "★★☆"
    pub fn star_bar(self) -> String {
        (0..MAX_STARS).map(|star| if star < self.stars { '★' } else { '☆' }).collect()
    }
}

/// The most steps that are still within 10% of par.
pub fn near_par(par: usize) -> usize {
    par * 11 / 10
}

/// Each star needs the one before it.
fn stars(goals: [bool; MAX_STARS]) -> usize {
    goals.into_iter().take_while(|&met| met).count()
}
