//! The 64 cells of a board.

use std::fmt;

use crate::rules::grid::{Direction, Position};

/// A board is this many cells wide and high.
pub const SIDE: usize = 8;

/// One of a board's cells. It displays as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..64).map(Self)
    }

    /// The cell's number, from 1 to 64: 8y + x + 1.
    pub fn number(self) -> usize {
        usize::from(self.0) + 1
    }

    /// The cell's column and row.
    pub fn position(self) -> Position {
        let index = usize::from(self.0);
        Position { x: index % SIDE, y: index / SIDE }
    }

    /// The next cell in that direction, unless the board ends here.
    #[inline(always)]
    pub fn step(self, direction: Direction) -> Option<Self> {
        let Position { x, y } = self.position();
        match direction {
            Direction::Up => (y > 0).then(|| Self(self.0 - SIDE as u8)),
            Direction::Left => (x > 0).then(|| Self(self.0 - 1)),
            Direction::Down => (y < SIDE - 1).then(|| Self(self.0 + SIDE as u8)),
            Direction::Right => (x < SIDE - 1).then(|| Self(self.0 + 1)),
        }
    }

    pub(crate) fn at(position: Position) -> Self {
        Self((position.y * SIDE + position.x) as u8)
    }

    /// The cell with this many before it in reading order.
    pub(super) fn from_index(index: u32) -> Self {
        Self(index as u8)
    }

    /// The cells from here to the edge, without this one.
    pub(crate) fn ray(self, direction: Direction) -> impl Iterator<Item = Self> {
        std::iter::successors(self.step(direction), move |cell| cell.step(direction))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}
