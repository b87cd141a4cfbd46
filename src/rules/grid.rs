//! Positions, directions and rectangular grids.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A cell's place, counted from the top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    /// The column: grows to the right, from 0.
    pub x: usize,
    /// The row: grows downwards, from 0.
    pub y: usize,
}

/// One of the four directions of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Towards column 0.
    Left,
    /// Away from row 0.
    Down,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// All four, in the order of their keys: W, A, S, D.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// The letter that stands for this direction in routes and records.
    pub fn key(self) -> char {
        match self {
            Self::Up => 'w',
            Self::Left => 'a',
            Self::Down => 's',
            Self::Right => 'd',
        }
    }

    /// The direction that W, A, S or D stands for, in either case.
    pub fn from_key(key: char) -> Option<Self> {
        let key = key.to_ascii_lowercase();
        Self::ALL.into_iter().find(|direction| direction.key() == key)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Left => "left",
            Self::Down => "down",
            Self::Right => "right",
        }
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Left => Self::Right,
            Self::Down => Self::Up,
            Self::Right => Self::Left,
        }
    }
}

impl Position {
    /// The next cell in that direction, unless it lies outside a grid of this size.
    pub(crate) fn step(self, direction: Direction, width: usize, height: usize) -> Option<Self> {
        let Self { x, y } = self;
        let (x, y) = match direction {
            Direction::Up => (x, y.checked_sub(1)?),
            Direction::Left => (x.checked_sub(1)?, y),
            Direction::Down => (x, y + 1),
            Direction::Right => (x + 1, y),
        };
        (x < width && y < height).then_some(Self { x, y })
    }

    /// The cells of a straight line from here to `end`, with both ends.
    pub(crate) fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let length = self.x.abs_diff(end.x).max(self.y.abs_diff(end.y)).max(1);
        let between =
            move |from, to, step| (from * (length - step) + to * step + length / 2) / length;
        (0..=length).map(move |step| Self {
            x: between(self.x, end.x, step),
            y: between(self.y, end.y, step),
        })
    }

    /// A direction that leads nearer to another cell.
    pub(crate) fn direction_to(self, other: Self) -> Option<Direction> {
        let is_nearer = |at: Self| at.distance(other) < self.distance(other);
        Direction::ALL
            .into_iter()
            .find(|&direction| self.step(direction, usize::MAX, usize::MAX).is_some_and(is_nearer))
    }

    /// The Manhattan distance.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

/// A rectangle of cells, stored in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid<T> {
    pub width: usize,
    pub height: usize,
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(width: usize, height: usize, value: T) -> Self {
        let cells = vec![value; width * height];
        Self { width, height, cells }
    }
}

impl<T> Grid<T> {
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn index_of(&self, at: Position) -> usize {
        at.y * self.width + at.x
    }

    pub fn position_of(&self, index: usize) -> Position {
        Position { x: index % self.width, y: index / self.width }
    }

    pub fn contains(&self, at: Position) -> bool {
        at.x < self.width && at.y < self.height
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Position { x, y }))
    }

    pub fn step(&self, from: Position, direction: Direction) -> Option<Position> {
        from.step(direction, self.width, self.height)
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    fn index(&self, at: Position) -> &T {
        &self.cells[self.index_of(at)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    fn index_mut(&mut self, at: Position) -> &mut T {
        let index = self.index_of(at);
        &mut self.cells[index]
    }
}
