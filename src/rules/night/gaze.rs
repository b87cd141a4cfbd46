//! What the cats see.

use super::board::{State, Terrain};
use crate::rules::grid::Direction::{self, Down, Left, Right, Up};
use crate::rules::grid::Position;
use crate::rules::world::{Cat, Cell, Cells};

/// One cell of a gaze. The two directions differ only at a mirror.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GazeCell {
    pub at: Position,
    /// The gaze's direction as it enters the cell.
    pub entering: Direction,
    /// Its direction as it leaves.
    pub leaving: Direction,
}

/// The cells that a cat looks through in one direction, in order, mirrors included.
pub fn beam(terrain: &Terrain, state: &State, cat: Cat, direction: Direction) -> Vec<GazeCell> {
    let clear = terrain.open(state) | terrain.mirrors;
    let gaze_cell = |from: Cell, entering| {
        let cell = from.step(entering).filter(|&cell| clear.has(cell))?;
        let is_mirror = terrain.mirrors.has(cell);
        let leaving = if is_mirror { state.tilt(cell).bend(entering) } else { entering };
        Some(GazeCell { at: cell.position(), entering, leaving })
    };
    // A gaze cannot circle for ever: any loop would lead back through the cat.
    std::iter::successors(gaze_cell(cat.cell, direction), |last| {
        gaze_cell(Cell::at(last.at), last.leaving)
    })
    .collect()
}

/// The first cat that is awake and sees the mouse. Gazes are reversible, so four rays from the
/// mouse find it, however many cats there are.
#[inline(always)]
pub fn watcher(terrain: &Terrain, state: &State) -> Option<Cat> {
    // With no mirror, only a cat in the mouse's row or column could see it.
    let mouse = state.mouse.position();
    let could_see = |cat: &Cat| {
        let at = cat.cell.position();
        (!terrain.mirrors.is_empty() || at.x == mouse.x || at.y == mouse.y)
            && cat.is_awake(state.phase.into())
    };
    if !terrain.cats.iter().any(could_see) {
        return None;
    }
    // The mouse stops its own ray, which four mirrors could otherwise send in a loop.
    let stops = terrain.solids(state) | terrain.still_ghost(state) | state.mouse;
    let in_sight = |direction| first_in_sight(terrain, state, stops, direction);
    let seen = Cells::from(in_sight(Up)) | in_sight(Left) | in_sight(Down) | in_sight(Right);
    terrain.cats.iter().copied().find(|cat| seen.has(cat.cell) && cat.is_awake(state.phase.into()))
}

/// The first of `stops` that the mouse sees in a direction, past any mirrors.
#[inline(always)]
fn first_in_sight(
    terrain: &Terrain,
    state: &State,
    stops: Cells,
    mut direction: Direction,
) -> Option<Cell> {
    let mut cell = stops.first_along(state.mouse, direction)?;
    while terrain.mirrors.has(cell) {
        direction = state.tilt(cell).bend(direction);
        cell = stops.first_along(cell, direction)?;
    }
    Some(cell)
}
