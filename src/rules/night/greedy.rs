//! Two players who never look ahead. A board that they can win takes no thought.

use super::beat;
use super::board::{State, Terrain};
use super::event::Ending;
use super::game::Night;
use crate::rules::dice::Dice;
use crate::rules::world::{Cell, Cells, Move, SIDE};

/// How often each player tries a board.
pub const TRIES: usize = 200;

const MAX_BEATS_PER_TRY: usize = 100;

/// Further than any walk on a board.
const OUT_OF_REACH: usize = 1000;

/// Takes any safe move that ends nearest to its goal.
#[derive(Clone, Copy)]
pub struct Player {
    /// The steps that it adds to a cell for each beat spent there since the last cheese.
    revisit_penalty: usize,
}

pub const PLAYERS: [Player; 2] = [Player { revisit_penalty: 0 }, Player { revisit_penalty: 2 }];

/// How one try went.
pub struct Attempt {
    pub is_won: bool,
    pub beats: usize,
}

/// A number for each cell, at [`Cell::number`].
type PerCell = [usize; SIDE * SIDE + 1];

impl Player {
    /// All its tries at a board, which are the same every time.
    pub fn tries(self, night: &Night) -> impl Iterator<Item = Attempt> {
        let mut dice = Dice::new(0);
        (0..TRIES).map(move |_| self.try_once(night, MAX_BEATS_PER_TRY, &mut dice))
    }

    fn try_once(self, night: &Night, max_beats: usize, dice: &mut Dice) -> Attempt {
        let (terrain, mut state) = (&night.terrain, night.state);
        let mut costs = steps_to_goal(terrain, &state);
        let mut best = Vec::new();
        for beats in 1..=max_beats {
            let mut least = usize::MAX;
            best.clear();
            for action in Move::ALL {
                let Ok((next, ending @ (None | Some(Ending::Home)))) =
                    beat::after(terrain, state, action)
                else {
                    continue;
                };
                let cost = costs[next.mouse.number()];
                if cost < least {
                    least = cost;
                    best.clear();
                }
                if cost == least {
                    best.push((next, ending));
                }
            }
            if best.is_empty() {
                return Attempt { is_won: false, beats };
            }
            let (next, ending) = dice.draw(&mut best);
            if ending.is_some() {
                return Attempt { is_won: true, beats };
            }
            if next.cheese != state.cheese {
                costs = steps_to_goal(terrain, &next);
            }
            costs[next.mouse.number()] += self.revisit_penalty;
            state = next;
        }
        Attempt { is_won: false, beats: max_beats }
    }
}

/// Whether one try wins within these beats. That proves a short win far sooner than a search.
pub fn stumbles_home(night: &Night, beats: usize) -> bool {
    PLAYERS[1].try_once(night, beats, &mut Dice::new(0)).is_won
}

/// The steps to the nearest cheese, or to the hole if none is left, avoiding only barrels and cats.
fn steps_to_goal(terrain: &Terrain, state: &State) -> PerCell {
    let passable = (terrain.inside - terrain.fixtures) | terrain.mirrors;
    let mut steps = [OUT_OF_REACH; _];
    let mut frontier = if state.cheese.is_empty() { terrain.hole.into() } else { state.cheese };
    let mut reached = Cells::EMPTY;
    let mut distance = 0;
    while !frontier.is_empty() {
        for number in frontier.iter().map(Cell::number) {
            steps[number] = distance;
        }
        reached |= frontier;
        frontier = (frontier.spread() & passable) - reached;
        distance += 1;
    }
    steps
}
