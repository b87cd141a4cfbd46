//! Breadth-first search through the states of a board. The first win it finds is the quickest.

use std::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use serde::{Deserialize, Serialize};

use super::beat;
use super::board::State;
use super::event::Ending;
use super::game::Night;
use crate::rules::world::Move;

/// No search stores more states than this.
pub const MAX_STATES: usize = 2_000_000;

/// About a millisecond's work.
const STATES_BETWEEN_CHECKS: usize = 2048;

/// Why a search has no route to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum NoRoute {
    /// It is proven that the board cannot be won.
    #[error("There is no way to win.")]
    Unwinnable,
    /// The search stopped early, so the board may or may not be winnable.
    #[error("The search gave up after two million states, so there may still be a way to win.")]
    GaveUp,
}

struct Node {
    state: State,
    parent: u32,
    /// The move that led here from the parent.
    action: Move,
}

/// Runs one search after another in the same memory. Its work is counted in states and never in
/// seconds, so that it gives the same answers on every machine.
pub struct Search<'a> {
    max_states: usize,
    should_continue: &'a dyn Fn() -> bool,
    /// The states visited by all its searches so far, and the beats played by greedy players.
    pub work_done: usize,
    /// In the order they were found, which makes this the queue as well.
    nodes: Vec<Node>,
    /// Indexes into `nodes`, by their state.
    seen: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl<'a> Search<'a> {
    /// Each search gives up after `max_states`, or once `should_continue` says no.
    pub fn new(max_states: usize, should_continue: &'a dyn Fn() -> bool) -> Self {
        let (nodes, seen, hasher) = Default::default();
        Self { max_states, should_continue, work_done: 0, nodes, seen, hasher }
    }

    /// The quickest win.
    pub fn route(&mut self, night: &Night) -> Result<Vec<Move>, NoRoute> {
        self.route_within(night, usize::MAX)
    }

    /// The quickest win, where any that takes more than `beats` counts as none.
    pub fn route_within(&mut self, night: &Night, beats: usize) -> Result<Vec<Move>, NoRoute> {
        match night.ending() {
            Some(Ending::Home) => Ok(Vec::new()),
            Some(_) => Err(NoRoute::Unwinnable),
            None => {
                self.nodes.clear();
                self.seen.clear();
                let found = self.breadth_first(night, beats);
                self.work_done += self.nodes.len();
                found
            }
        }
    }

    fn breadth_first(&mut self, night: &Night, beats: usize) -> Result<Vec<Move>, NoRoute> {
        // Beats that the cats and the ghost cannot tell apart are one state.
        let period = night.terrain.period(&night.state);
        let normalize = |state: State| State { phase: state.phase % period, ..state };
        self.enqueue(Node { state: normalize(night.state), parent: 0, action: Move::Wait });
        let mut layer = 0..self.nodes.len();
        for _ in 0..beats {
            for index in layer.clone() {
                let is_cancelled =
                    index.is_multiple_of(STATES_BETWEEN_CHECKS) && !(self.should_continue)();
                if is_cancelled || self.nodes.len() > self.max_states {
                    return Err(NoRoute::GaveUp);
                }
                // The wait is tried first, so that a route stands still rather than paces.
                for action in Move::ALL.into_iter().rev() {
                    match beat::after(&night.terrain, self.nodes[index].state, action) {
                        Ok((state, None)) => {
                            self.enqueue(Node {
                                state: normalize(state),
                                parent: index as u32,
                                action,
                            });
                        }
                        Ok((_, Some(Ending::Home))) => return Ok(self.retrace(index, action)),
                        Ok((_, Some(_))) | Err(_) => {}
                    }
                }
            }
            layer = layer.end..self.nodes.len();
            if layer.is_empty() {
                break;
            }
        }
        Err(NoRoute::Unwinnable)
    }

    /// Queues a node, unless its state has been seen before.
    fn enqueue(&mut self, node: Node) {
        let state_at = |&index: &u32| &self.nodes[index as usize].state;
        let hash = |state| self.hasher.hash_one(hash_key(state));
        let is_same = |index: &u32| *state_at(index) == node.state;
        let entry = self.seen.entry(hash(&node.state), is_same, |index| hash(state_at(index)));
        if let Entry::Vacant(place) = entry {
            place.insert(self.nodes.len() as u32);
            self.nodes.push(node);
        }
    }

    fn retrace(&self, mut index: usize, last: Move) -> Vec<Move> {
        let mut moves = vec![last];
        while index > 0 {
            moves.push(self.nodes[index].action);
            index = self.nodes[index].parent as usize;
        }
        moves.reverse();
        moves
    }
}

/// A state in three words, which are quicker to hash. Traps, cheese and mirrors share no cell.
fn hash_key(state: &State) -> impl std::hash::Hash {
    let movers = [Some(state.mouse), state.doll, state.broom, state.ghost];
    let numbers = movers.map(|mover| mover.map_or(0, |cell| cell.number() as u8));
    let small = (u32::from_le_bytes(numbers), state.phase);
    (state.crates, state.traps | state.cheese | state.backslashes, small)
}

#[cfg(test)]
mod tests {
    use include_dir::include_dir;

    use super::*;
    use crate::rules::world::Cell;

    /// So few that a hint from any position takes well under a frame.
    const MAX_POSITIONS: usize = 30_000;

    #[test]
    fn every_level_has_few_positions() {
        let folder = include_dir!("$CARGO_MANIFEST_DIR/assets/night");
        for file in (1..).map_while(|level| folder.get_file(format!("{level:02}.night"))) {
            let mut night: Night = file.contents_utf8().unwrap().parse().unwrap();
            // A cheese that cannot be reached keeps the hole shut, so every position is visited.
            night.state.cheese.insert(Cell::all().last().unwrap());
            let found = Search::new(MAX_POSITIONS, &|| true).route(&night);
            assert_eq!(found, Err(NoRoute::Unwinnable), "{:?}", file.path());
        }
    }
}
