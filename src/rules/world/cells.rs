//! Sets of cells, as bitboards: a `u64` with a bit for each cell in reading order. The Night's
//! smaller boards lie in the top left corner of the 8 x 8.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::cell::{Cell, SIDE};
use crate::rules::grid::{Direction, Position};

const TOP_ROW: u64 = 0xff;
const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells(u64);

impl Cells {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    pub fn rectangle(width: usize, height: usize) -> Self {
        let row = TOP_ROW >> (SIDE - width);
        Self((0..height).fold(0, |set, y| set | row << (y * SIDE)))
    }

    pub fn has(self, cell: Cell) -> bool {
        self.0 & bit(cell) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0 |= bit(cell);
    }

    /// Returns whether the cell was in the set.
    pub fn remove(&mut self, cell: Cell) -> bool {
        let was_there = self.has(cell);
        self.0 &= !bit(cell);
        was_there
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.0 ^= bit(cell);
    }

    /// The cells in reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let first = (!rest.is_empty()).then(|| Cell::from_index(rest.0.trailing_zeros()))?;
            rest.remove(first);
            Some(first)
        })
    }

    /// The nearest of these cells in a straight line from `from`.
    // The release is built for size, and the search needs this inlined all the same.
    #[inline(always)]
    pub fn first_along(self, from: Cell, direction: Direction) -> Option<Cell> {
        let Position { x, y } = from.position();
        let (row, column) = (TOP_ROW << (y * SIDE), LEFT_COLUMN << x);
        let before = self.0 & (bit(from) - 1);
        let after = self.0 & !before & !bit(from);
        let lowest = |set: u64| (set != 0).then(|| set.trailing_zeros());
        let index = match direction {
            Direction::Up => (before & column).checked_ilog2(),
            Direction::Left => (before & row).checked_ilog2(),
            Direction::Down => lowest(after & column),
            Direction::Right => lowest(after & row),
        };
        index.map(Cell::from_index)
    }

    /// These cells together with every cell next to one of them.
    pub fn spread(self) -> Self {
        let (set, right_column) = (self.0, LEFT_COLUMN << (SIDE - 1));
        let sideways = ((set & !right_column) << 1) | ((set & !LEFT_COLUMN) >> 1);
        Self(set | sideways | (set << SIDE) | (set >> SIDE))
    }
}

fn bit(cell: Cell) -> u64 {
    1 << (cell.number() - 1)
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(bit(cell))
    }
}

impl From<Option<Cell>> for Cells {
    fn from(cell: Option<Cell>) -> Self {
        Self(cell.map_or(0, bit))
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self(cells.into_iter().fold(0, |set, cell| set | bit(cell)))
    }
}

impl<T: Into<Cells>> BitOr<T> for Cells {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<Cells>> Sub<T> for Cells {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}
