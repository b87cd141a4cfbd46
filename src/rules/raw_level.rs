//! A level as a grid of glyphs, which need not be finished or even allowed.

use serde::{Deserialize, Serialize};

use super::games::Kind;
use super::grid::{Direction, Grid, Position};
use super::item::Item;
use super::level_file::{self, LevelError, LevelFile, LevelFormat};

pub const FLOOR: char = '.';

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RawLevel {
    pub kind: Kind,
    pub title: String,
    pub glyphs: Grid<char>,
    /// The item that the mouse holds at the start.
    pub carried: Option<Item>,
    /// The comment lines of its file, with any text that stood outside the level as more of them.
    pub notes: String,
}

impl RawLevel {
    pub fn blank(kind: Kind, width: usize, height: usize) -> Self {
        let glyphs = Grid::filled(width, height, FLOOR);
        Self { kind, title: String::new(), glyphs, carried: None, notes: String::new() }
    }

    /// `rows` has one row a line. Short ones are filled up with floor.
    pub fn from_rows(kind: Kind, title: &str, rows: &str) -> Self {
        let width = rows.lines().map(|row| row.chars().count()).max().unwrap_or(0);
        let mut raw_level = Self::blank(kind, width, rows.lines().count());
        for (y, row) in rows.lines().enumerate() {
            for (x, glyph) in row.chars().enumerate() {
                raw_level.glyphs[Position { x, y }] = glyph;
            }
        }
        Self { title: title.to_owned(), ..raw_level }
    }

    pub fn of(kind: Kind, level: &impl LevelFormat) -> Self {
        let (title, rows) = level.title_and_rows();
        Self { carried: level.carried(), ..Self::from_rows(kind, title, &rows) }
    }

    /// The level, if it passes the checks that its game makes of a file.
    pub fn level<L: LevelFormat>(&self) -> Result<L, LevelError> {
        let mut file = LevelFile::from_grid(&self.title, &self.glyphs, L::GRID_RULES.max_side)?;
        file.carried = self.carried;
        L::from_file(file)
    }

    pub fn rows(&self) -> String {
        level_file::rows(self.glyphs.width, self.glyphs.height, |at| self.glyphs[at])
    }

    /// The cells that hold this glyph, in reading order.
    pub fn find(&self, glyph: char) -> impl Iterator<Item = Position> {
        self.glyphs.positions().filter(move |&at| self.glyphs[at] == glyph)
    }

    /// Grows or shrinks at the right and at the bottom.
    pub fn resize(&mut self, width: usize, height: usize) {
        let mut glyphs = Grid::filled(width, height, FLOOR);
        for at in glyphs.positions().filter(|&at| self.glyphs.contains(at)) {
            glyphs[at] = self.glyphs[at];
        }
        self.glyphs = glyphs;
    }

    /// Moves every piece by one cell, and brings in floor behind. It grows rather than lose a piece.
    pub fn shift(&mut self, direction: Direction) {
        let old = &self.glyphs;
        let pieces = || old.positions().filter(|&at| old[at] != FLOOR);
        let grows = pieces().any(|at| old.step(at, direction).is_none());
        let is_across = matches!(direction, Direction::Left | Direction::Right);
        let width = old.width + usize::from(grows && is_across);
        let height = old.height + usize::from(grows && !is_across);
        // Growing at the right or the bottom is already a shift to the left or up.
        let stays = grows && matches!(direction, Direction::Left | Direction::Up);
        let mut glyphs = Grid::filled(width, height, FLOOR);
        for at in pieces() {
            let to = glyphs.step(at, direction).filter(|_| !stays).unwrap_or(at);
            glyphs[to] = old[at];
        }
        self.glyphs = glyphs;
    }
}
