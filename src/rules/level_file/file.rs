//! A title and a rectangle of glyphs, however they were written down.

use std::collections::HashMap;
use std::fmt;

use unicode_width::UnicodeWidthChar;

use super::error::LevelError;
use crate::rules::grid::{Grid, Position};
use crate::text;

pub const MAX_TITLE_WIDTH: usize = 60;

/// What a game's grids may hold.
#[derive(Clone, Copy)]
pub struct GridRules<'a> {
    pub alphabet: &'a str,
    pub max_side: usize,
    /// Whether other characters are cells too, as they are in a room.
    pub takes_any_glyph: bool,
}

impl GridRules<'_> {
    pub fn has(self, glyph: char) -> bool {
        self.alphabet.chars().any(|own| own.eq_ignore_ascii_case(&glyph))
    }
}

/// A level file taken apart, which still knows where each glyph stood.
pub struct LevelFile {
    pub title: String,
    pub glyphs: Grid<char>,
    rows: Vec<Row>,
}

/// A row's cells, each with its column in the text.
pub struct Row {
    pub line: usize,
    pub width: usize,
    /// Cut short in a row that is too long to be used.
    cells: Vec<(usize, char)>,
}

impl LevelFile {
    /// Checks that the rows make a rectangle of visible cells.
    pub(super) fn new(
        title: &str,
        rows: impl Iterator<Item = Row>,
        max_side: usize,
    ) -> Result<Self, LevelError> {
        let kept: Vec<Row> = rows.take(max_side + 1).collect();
        let width = commonest(kept.iter().map(|row| row.width)).ok_or_else(no_grid)?;
        for (y, row) in kept.iter().enumerate() {
            row.check(y, width, max_side)?;
        }
        let mut glyphs = Grid::filled(width, kept.len(), '.');
        for at in glyphs.positions() {
            glyphs[at] = kept[at.y].cells[at.x].1;
        }
        Ok(Self { title: text::one_line(title, MAX_TITLE_WIDTH), glyphs, rows: kept })
    }

    /// A grid that comes from no text. It must still be one that a text could hold.
    pub fn from_grid(
        title: &str,
        glyphs: &Grid<char>,
        max_side: usize,
    ) -> Result<Self, LevelError> {
        let cells = |y| (0..glyphs.width).map(move |x| (x + 1, glyphs[Position { x, y }]));
        let rows = (0..glyphs.height).map(|y| Row::new(y + 1, cells(y), max_side));
        let file = Self::new(title, rows, max_side)?;
        let is_lost = |at: &Position| {
            let is_at_end = at.x == 0 || at.x == glyphs.width - 1;
            (is_at_end && glyphs[*at].is_whitespace()) || (at.x == 0 && glyphs[*at] == ';')
        };
        match glyphs.positions().find(is_lost) {
            Some(at) => {
                Err(file.error(at, "a row cannot start or end with a space, or start with ;"))
            }
            None => Ok(file),
        }
    }

    /// The number of the line that holds the top row.
    pub(super) fn top_line(&self) -> usize {
        self.rows[0].line
    }

    pub fn error(&self, at: Position, cause: impl fmt::Display) -> LevelError {
        self.rows[at.y].error(at.x, cause)
    }

    /// Where the one and only `thing` is.
    pub fn find_one(&self, glyph: char, thing: &str) -> Result<Position, LevelError> {
        let mut found =
            self.glyphs.positions().filter(|&at| self.glyphs[at].eq_ignore_ascii_case(&glyph));
        match (found.next(), found.next()) {
            (Some(only), None) => Ok(only),
            (_, Some(second)) => {
                Err(self.error(second, format!("a second {thing}: a level has one {glyph}")))
            }
            (None, _) => Err(self.error(
                Position::default(),
                format!("no {thing}: the grid that starts here needs one {glyph}"),
            )),
        }
    }
}

fn no_grid() -> LevelError {
    LevelError::new(1, 1, "there is no grid: draw one row a line, with @ for the mouse")
}

/// The width most rows have, so that the odd row is blamed even when it comes first.
fn commonest(widths: impl DoubleEndedIterator<Item = usize> + Clone) -> Option<usize> {
    let mut counts = HashMap::new();
    for width in widths.clone() {
        *counts.entry(width).or_insert(0_usize) += 1;
    }
    widths.rev().max_by_key(|width| counts[width])
}

impl Row {
    pub fn new(
        line: usize,
        mut cells: impl Iterator<Item = (usize, char)>,
        max_side: usize,
    ) -> Self {
        let kept: Vec<_> = cells.by_ref().take(max_side + 1).collect();
        Self { line, width: kept.len() + cells.count(), cells: kept }
    }

    pub fn starts_with(&self, glyph: char) -> bool {
        self.cells.first().is_some_and(|&(_, first)| first == glyph)
    }

    /// An error at a cell, or just after the last one.
    pub fn error(&self, x: usize, cause: impl fmt::Display) -> LevelError {
        let after_last = || self.cells.last().map_or(1, |&(column, _)| column + 1);
        let column = self.cells.get(x).map_or_else(after_last, |&(column, _)| column);
        LevelError::new(self.line, column, cause)
    }

    fn check(&self, y: usize, width: usize, max_side: usize) -> Result<(), LevelError> {
        let error = |x, cause: String| Err(self.error(x, cause));
        let is_invisible = |c: char| !matches!(c.width(), Some(1 | 2)) || !text::is_printable(c);
        if let Some(x) = self.cells.iter().position(|&(_, c)| is_invisible(c)) {
            let code = u32::from(self.cells[x].1);
            error(x, format!("the invisible character U+{code:04X} cannot be a cell"))
        } else if y >= max_side {
            error(0, format!("too many rows: the most is {max_side}"))
        } else if self.width > max_side {
            error(max_side, format!("this row has {} cells: the most is {max_side}", self.width))
        } else if self.width != width {
            error(
                self.width.min(width),
                format!("this row has {} cells, but the others have {width}", self.width),
            )
        } else {
            Ok(())
        }
    }
}

/// A grid as text, one row a line.
pub fn rows(width: usize, height: usize, glyph: impl Fn(Position) -> char) -> String {
    let mut text = String::with_capacity((width + 1) * height);
    for y in 0..height {
        text.extend((0..width).map(|x| glyph(Position { x, y })));
        text.push('\n');
    }
    text
}
