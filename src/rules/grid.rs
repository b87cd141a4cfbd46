//! Positions, directions and rectangular grids.

use std::ops::{Index, IndexMut};

/// A cell's place, counted from the top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The column: grows to the right, from 0.
    pub x: usize,
    /// The row: grows downwards, from 0.
    pub y: usize,
}

/// A way to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        Self::ALL.into_iter().find(|way| way.key() == key)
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
    /// The next cell that way, unless it lies outside a grid of this size.
    pub(crate) fn step(self, way: Direction, width: usize, height: usize) -> Option<Self> {
        let Self { x, y } = self;
        let (x, y) = match way {
            Direction::Up => (x, y.checked_sub(1)?),
            Direction::Left => (x.checked_sub(1)?, y),
            Direction::Down => (x, y + 1),
            Direction::Right => (x + 1, y),
        };
        (x < width && y < height).then_some(Self { x, y })
    }

    /// Steps between two cells if nothing is in the way.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

/// A rectangle of cells, stored in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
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

    pub fn step(&self, from: Position, way: Direction) -> Option<Position> {
        from.step(way, self.width, self.height)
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

/// Breadth-first search over a grid. It can be run again and again, and each run costs only the
/// cells it reaches, which is what makes ten thousand searches of a large room cheap.
pub struct Flood<'a, T> {
    grid: &'a Grid<T>,
    is_open: fn(&T) -> bool,
    /// For each cell reached: its distance, and the step that led to it.
    trail: Grid<Option<(u32, Direction)>>,
    reached: Vec<Position>,
}

impl<'a, T> Flood<'a, T> {
    pub fn new(grid: &'a Grid<T>, is_open: fn(&T) -> bool) -> Self {
        let trail = Grid::filled(grid.width, grid.height, None);
        Self { grid, is_open, trail, reached: Vec::new() }
    }

    /// Spreads from `start`, nearest cells first, until it comes to a goal.
    pub fn find(
        &mut self,
        start: Position,
        mut is_goal: impl FnMut(Position) -> bool,
    ) -> Option<Position> {
        for at in self.reached.drain(..) {
            self.trail[at] = None;
        }
        self.trail[start] = Some((0, Direction::Up));
        self.reached.push(start);
        let mut next = 0;
        while let Some(&at) = self.reached.get(next) {
            next += 1;
            if is_goal(at) {
                return Some(at);
            }
            let (distance, _) = self.trail[at]?;
            for way in Direction::ALL {
                if let Some(to) = self.grid.step(at, way)
                    && self.trail[to].is_none()
                    && (self.is_open)(&self.grid[to])
                {
                    self.trail[to] = Some((distance + 1, way));
                    self.reached.push(to);
                }
            }
        }
        None
    }

    /// Every cell that can be reached from `start`, nearest first.
    pub fn fill(&mut self, start: Position) -> &[Position] {
        self.find(start, |_| false);
        &self.reached
    }

    /// How far the last search went to reach a cell.
    pub fn distance_to(&self, at: Position) -> Option<u32> {
        self.trail[at].map(|(distance, _)| distance)
    }

    /// The steps by which the last search reached a cell.
    pub fn path_to(&self, mut at: Position) -> Vec<Direction> {
        let mut path = Vec::new();
        while let Some((1.., way)) = self.trail[at] {
            path.push(way);
            at = self.grid.step(at, way.opposite()).expect("the search came from there");
        }
        path.reverse();
        path
    }
}
