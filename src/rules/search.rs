//! Shortest paths across a grid.

use super::grid::{Direction, Grid, Position};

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
            for direction in Direction::ALL {
                if let Some(to) = self.grid.step(at, direction)
                    && self.trail[to].is_none()
                    && (self.is_open)(&self.grid[to])
                {
                    self.trail[to] = Some((distance + 1, direction));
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
        while let Some((1.., direction)) = self.trail[at] {
            path.push(direction);
            at = self.grid.step(at, direction.opposite()).expect("the search came from there");
        }
        path.reverse();
        path
    }
}
