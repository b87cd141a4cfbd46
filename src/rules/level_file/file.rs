//! A title and a rectangle of glyphs, however they were written down.

use std::collections::HashMap;
use std::fmt;

use unicode_width::UnicodeWidthChar;

use super::error::LevelError;
use super::notice::{Assumption, Notice};
use crate::rules::grid::{Grid, Position};
use crate::rules::item::Item;
use crate::text;

pub const MAX_TITLE_WIDTH: usize = 60;

/// What a game's grids may hold.
#[derive(Clone, Copy)]
pub struct GridRules<'a> {
    /// The glyphs by which a row is told from a title.
    pub alphabet: &'a str,
    /// Further glyphs, which are common in titles and so are no sign of a row.
    pub item_glyphs: &'a str,
    pub max_side: usize,
    /// Whether other characters are cells too, as they are in a room.
    pub takes_any_glyph: bool,
}

impl GridRules<'_> {
    pub fn has(self, glyph: char) -> bool {
        self.alphabet.chars().any(|own| own.eq_ignore_ascii_case(&glyph))
    }

    /// Whether a cell may hold this character.
    pub fn allows(self, glyph: char) -> bool {
        self.takes_any_glyph || self.has(glyph) || self.item_glyphs.contains(glyph)
    }

    pub fn has_items(self) -> bool {
        !self.item_glyphs.is_empty()
    }
}

/// A level file taken apart, which still knows where each glyph stood.
pub struct LevelFile {
    pub title: String,
    pub glyphs: Grid<char>,
    /// The item that the mouse holds at the start.
    pub carried: Option<Item>,
    /// The comments, and any text outside the level as further comments.
    pub notes: String,
    pub notices: Vec<Notice>,
    /// The numbers of the lines that hold the title and its underline.
    pub(super) title_lines: Vec<usize>,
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
        let rows: Vec<Row> = rows.take(max_side + 1).collect();
        let width = most_common(rows.iter().map(|row| row.width)).ok_or_else(no_grid)?;
        for (y, row) in rows.iter().enumerate() {
            row.check(y, width, max_side)?;
        }
        let mut glyphs = Grid::filled(width, rows.len(), '.');
        for at in glyphs.positions() {
            glyphs[at] = rows[at.y].cells[at.x].1;
        }
        let title = text::one_line(title, MAX_TITLE_WIDTH);
        let (notes, notices, title_lines) = Default::default();
        Ok(Self { title, glyphs, carried: None, notes, notices, title_lines, rows })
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
        let is_unwritable = |at: &Position| {
            let is_at_end = at.x == 0 || at.x == glyphs.width - 1;
            (is_at_end && glyphs[*at].is_whitespace()) || (at.x == 0 && glyphs[*at] == ';')
        };
        match glyphs.positions().find(is_unwritable) {
            Some(at) => {
                Err(file.error(at, "a row cannot start or end with a space, or start with ;"))
            }
            None => Ok(file),
        }
    }

    /// Whether it has this title, with no notice that it might be a row, or the top row a title.
    pub(super) fn has_clear_title(&self, title: &str) -> bool {
        let is_doubt = |notice: &Notice| {
            matches!(notice.assumption, Assumption::TopRowIsNoTitle | Assumption::TitleIsNoRow)
        };
        self.title == title && !self.notices.iter().any(is_doubt)
    }

    pub(super) fn line_of(&self, at: Position) -> usize {
        self.rows[at.y].line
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
fn most_common(widths: impl DoubleEndedIterator<Item = usize> + Clone) -> Option<usize> {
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
        let stored: Vec<_> = cells.by_ref().take(max_side + 1).collect();
        Self { line, width: stored.len() + cells.count(), cells: stored }
    }

    /// An error at a cell, or just after the last one.
    fn error(&self, x: usize, cause: impl fmt::Display) -> LevelError {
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
