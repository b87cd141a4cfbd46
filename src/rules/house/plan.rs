//! A floor's plan: a drawing in which `+-|` are walls, `:` a doorway and `=` stairs.

use crate::rules::grid::{Grid, Position};
use crate::rules::search::Flood;

pub const DOOR: char = ':';
pub const STAIRS: char = '=';

/// The largest plan that the smallest window can show.
pub const MAX_WIDTH: usize = 56;
pub const MAX_HEIGHT: usize = 11;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Floor {
    pub name: String,
    pub plan: Grid<char>,
}

pub fn is_wall(glyph: char) -> bool {
    matches!(glyph, '+' | '-' | '|')
}

fn is_walkable(glyph: char) -> bool {
    matches!(glyph, ' ' | DOOR | STAIRS)
}

impl Floor {
    /// The cells of the room around `spot`, up to its walls and doorways.
    pub fn area(&self, spot: Position) -> Vec<Position> {
        Flood::new(&self.plan, |&glyph| !is_wall(glyph) && glyph != DOOR).fill(spot).to_vec()
    }

    /// The cells on the path from one spot to another or, without one, to the nearest stairs.
    pub fn path(&self, from: Position, to: Option<Position>) -> Vec<Position> {
        let is_goal = |at| to.map_or(self.plan[at] == STAIRS, |to| at == to);
        let search = |is_open| {
            let mut flood = Flood::new(&self.plan, is_open);
            flood.find(from, is_goal).map(|goal| flood.path_to(goal))
        };
        // It goes round the rooms' names if it can, and otherwise passes under them.
        let steps =
            search(|&glyph| is_walkable(glyph)).or_else(|| search(|&glyph| !is_wall(glyph)));
        let mut cells = vec![from];
        for direction in steps.unwrap_or_default() {
            cells.extend(self.plan.step(cells[cells.len() - 1], direction));
        }
        cells.retain(|&at| is_walkable(self.plan[at]));
        cells
    }
}
