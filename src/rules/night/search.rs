//! Breadth-first search through the states of a board. The first win it finds is the quickest.

use std::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use serde::{Deserialize, Serialize};

use super::beat;
use super::board::State;
use super::event::Ending;
use super::game::Night;
use crate::rules::item::Item;
use crate::rules::world::{Cell, Cells, Move};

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
    state: Packed,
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
        self.route_by(night, beats, |state, action| beat::after(&night.terrain, state, action).ok())
    }

    /// The same, where `play` gives what comes of a move, or nothing for one that is not allowed.
    pub fn route_by(
        &mut self,
        night: &Night,
        beats: usize,
        play: impl Fn(State, Move) -> Option<(State, Option<Ending>)>,
    ) -> Result<Vec<Move>, NoRoute> {
        match night.ending() {
            Some(Ending::Home) => Ok(Vec::new()),
            Some(_) => Err(NoRoute::Unwinnable),
            None => {
                self.nodes.clear();
                self.seen.clear();
                let found = self.breadth_first(night, beats, play);
                self.work_done += self.nodes.len();
                found
            }
        }
    }

    /// On a board that is proven unwinnable, the least cheese that a living mouse can leave.
    pub fn missed_cheese(&mut self, night: &Night) -> Option<Cells> {
        if self.route(night) != Err(NoRoute::Unwinnable) {
            return None;
        }
        let left = self.nodes.iter().map(|node| node.state.unpack(night).cheese);
        left.min_by_key(|cheese| cheese.len())
    }

    fn breadth_first(
        &mut self,
        night: &Night,
        beats: usize,
        play: impl Fn(State, Move) -> Option<(State, Option<Ending>)>,
    ) -> Result<Vec<Move>, NoRoute> {
        let barred = &night.terrain.barred_exits;
        // Beats that the cats and the ghost cannot tell apart are one state.
        let period = night.terrain.period(&night.state);
        let normalize = |state: State| Packed::new(&State { phase: state.phase % period, ..state });
        self.enqueue(Node { state: normalize(night.state), parent: 0, action: Move::Wait });
        let mut layer = 0..self.nodes.len();
        for _ in 0..beats {
            for index in layer.clone() {
                let is_cancelled =
                    index.is_multiple_of(STATES_BETWEEN_CHECKS) && !(self.should_continue)();
                if is_cancelled || self.nodes.len() > self.max_states {
                    return Err(NoRoute::GaveUp);
                }
                let before = self.nodes[index].state.unpack(night);
                // The wait is tried first, so that a route stands still rather than paces.
                for action in Move::ALL.iter().copied().rev() {
                    match play(before, action) {
                        Some((state, None)) => {
                            self.enqueue(Node {
                                state: normalize(state),
                                parent: index as u32,
                                action,
                            });
                        }
                        Some((state, Some(Ending::Home))) if !barred.contains(&state.carried) => {
                            return Ok(self.retrace(index, action));
                        }
                        Some((_, Some(_))) | None => {}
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
    #[inline(always)]
    fn enqueue(&mut self, node: Node) {
        if self.seen.len() == self.seen.capacity() {
            self.grow_seen();
        }
        let state_at = |&index: &u32| &self.nodes[index as usize].state;
        let hash = |state: &Packed| self.hasher.hash_one(state.words());
        let is_same = |index: &u32| *state_at(index) == node.state;
        let entry = self.seen.entry(hash(&node.state), is_same, |index| hash(state_at(index)));
        if let Entry::Vacant(place) = entry {
            place.insert(self.nodes.len() as u32);
            self.nodes.push(node);
        }
    }

    /// Left to itself, the table would grow by reading the nodes in random order, which is slow,
    /// and would hold its old memory meanwhile.
    fn grow_seen(&mut self) {
        let hash = |&index: &u32| self.hasher.hash_one(self.nodes[index as usize].state.words());
        self.seen = HashTable::new();
        self.seen.reserve(2 * self.nodes.len(), hash);
        for index in 0..self.nodes.len() as u32 {
            self.seen.insert_unique(hash(&index), index, hash);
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

/// A state in 32 bytes, since a search holds millions.
#[derive(PartialEq)]
struct Packed {
    crates: Cells,
    /// Traps, cheese, backslashes and items. No cell ever holds more than one of these kinds, so
    /// the position that the search started from tells which is which.
    merged: Cells,
    item_places: [u8; Item::COUNT],
    carried: Option<Item>,
    mouse: Cell,
    doll: Option<Cell>,
    broom: Option<Cell>,
    ghost: Option<Cell>,
    phase: u8,
}

impl Packed {
    #[inline]
    fn new(state: &State) -> Self {
        let State { crates, item_places, carried, mouse, doll, broom, ghost, phase, .. } = *state;
        let merged = state.traps | state.cheese | state.backslashes | state.item_cells;
        Self { crates, merged, item_places, carried, mouse, doll, broom, ghost, phase }
    }

    fn unpack(&self, start: &Night) -> State {
        let Self { crates, merged, item_places, carried, mouse, doll, broom, ghost, phase } = *self;
        State {
            traps: merged & start.state.traps,
            cheese: merged & start.state.cheese,
            backslashes: merged & start.terrain.mirrors,
            item_cells: merged & start.state.item_cells,
            crates,
            item_places,
            carried,
            mouse,
            doll,
            broom,
            ghost,
            phase,
        }
    }

    /// Whole words are quicker to hash. Where the other items lie tells which is carried.
    #[inline]
    fn words(&self) -> impl std::hash::Hash {
        let number = |mover: Option<Cell>| mover.map_or(0, |cell| cell.number() as u8);
        let movers =
            [number(Some(self.mouse)), number(self.doll), number(self.broom), number(self.ghost)];
        let mut rest = [self.phase; 8];
        rest[..Item::COUNT].copy_from_slice(&self.item_places);
        (self.crates, self.merged, u32::from_le_bytes(movers), u64::from_le_bytes(rest))
    }
}

#[cfg(test)]
mod tests {
    use include_dir::include_dir;

    use super::*;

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
