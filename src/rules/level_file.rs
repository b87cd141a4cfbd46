//! What room and board files share: a title, comments, and rows of glyphs.

use std::fmt;

use unicode_width::UnicodeWidthChar;

use super::grid::{Grid, Position};
use crate::text;

/// What is wrong with a level, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
#[non_exhaustive]
pub struct LevelError {
    /// The line of the text, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// The fault, in words.
    pub cause: String,
}

impl LevelError {
    pub(crate) fn new(line: usize, column: usize, cause: impl fmt::Display) -> Self {
        Self { line, column, cause: text::printable(&cause.to_string()) }
    }

    /// An error at a byte offset of `source`.
    pub(crate) fn at_offset(source: &str, offset: usize, cause: impl fmt::Display) -> Self {
        let before = &source[..source.floor_char_boundary(offset)];
        let line_so_far = before.rsplit('\n').next().unwrap_or_default();
        Self::new(before.matches('\n').count() + 1, line_so_far.chars().count() + 1, cause)
    }

    pub(crate) fn from_toml(source: &str, error: &toml::de::Error) -> Self {
        Self::at_offset(source, error.span().map_or(0, |span| span.start), error.message())
    }
}

const MAX_TITLE_WIDTH: usize = 60;

/// A level file taken apart, which still knows where each glyph stood.
pub struct LevelFile {
    pub title: String,
    pub glyphs: Grid<char>,
    /// The line and column at which each row starts.
    origins: Vec<(usize, usize)>,
}

struct Line<'a> {
    number: usize,
    column: usize,
    text: &'a str,
    width: usize,
}

impl LevelFile {
    /// Reads a grid of at most `max_side` rows and columns. `alphabet` holds the game's glyphs,
    /// by which rows are told from the title.
    pub fn read(source: &str, alphabet: &str, max_side: usize) -> Result<Self, LevelError> {
        let source = text::tidy(source);
        let lines: Vec<Line> = source.lines().zip(1..).filter_map(Line::new).collect();
        let last_width = lines.last().map_or(0, |line| line.width);
        let is_underline =
            |index: usize| index > 0 && lines[index].text.chars().all(|c| matches!(c, '=' | '-'));
        let Some(top) = (0..lines.len())
            .find(|&index| !is_underline(index) && lines[index].is_row(alphabet, last_width))
        else {
            return Err(LevelError::new(
                1,
                1,
                "there is no grid: draw one row a line, with @ for the mouse",
            ));
        };
        let (title, rows) = lines.split_at(top);
        let width = commonest_width(rows);
        for (y, row) in rows.iter().enumerate() {
            row.check(y, width, max_side)?;
        }
        let mut glyphs = Grid::filled(width, rows.len(), '.');
        for (at, glyph) in glyphs.positions().zip(rows.iter().flat_map(|row| row.text.chars())) {
            glyphs[at] = glyph;
        }
        let words = title.iter().filter(|line| line.text.chars().any(char::is_alphanumeric));
        let title = words.map(|line| line.text).collect::<Vec<_>>().join(" ");
        Ok(Self {
            title: text::one_line(&title, MAX_TITLE_WIDTH),
            glyphs,
            origins: rows.iter().map(|row| (row.number, row.column)).collect(),
        })
    }

    pub fn error(&self, at: Position, cause: impl fmt::Display) -> LevelError {
        let (line, column) = self.origins[at.y];
        LevelError::new(line, column + at.x, cause)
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

/// The width most rows have, so that the odd row is blamed even when it comes first.
fn commonest_width(rows: &[Line]) -> usize {
    let mut counts = std::collections::HashMap::new();
    for row in rows {
        *counts.entry(row.width).or_insert(0_usize) += 1;
    }
    rows.iter().rev().map(|row| row.width).max_by_key(|width| counts[width]).unwrap_or(0)
}

impl<'a> Line<'a> {
    fn new((raw, number): (&'a str, usize)) -> Option<Self> {
        let text = raw.trim();
        let column = raw.chars().take_while(|c| c.is_whitespace()).count() + 1;
        let width = text.chars().count();
        (width > 0 && !text.starts_with(';')).then_some(Self { number, column, text, width })
    }

    /// A room may hold any character and a title may hold glyphs, so this has to weigh the line.
    fn is_row(&self, alphabet: &str, grid_width: usize) -> bool {
        let text = self.text;
        let has_scenery = text.contains(['.', '#', '%', '@', '^']);
        let has_letters = text.chars().any(char::is_alphanumeric);
        let mostly_glyphs = 2 * text.chars().filter(|&c| alphabet.contains(c)).count() > self.width;
        // As in "Hmm...".
        let word = text.trim_end_matches('.');
        let is_word_and_dots = word.len() > 1 && word.chars().all(char::is_alphabetic);
        match (has_letters, self.width == grid_width) {
            (false, fits) => fits || has_scenery,
            (true, true) => mostly_glyphs || (has_scenery && !text.contains(' ')),
            (true, false) => mostly_glyphs && !is_word_and_dots && 2 * self.width > grid_width,
        }
    }

    fn check(&self, y: usize, width: usize, max_side: usize) -> Result<(), LevelError> {
        let error = |x, cause: String| Err(LevelError::new(self.number, self.column + x, cause));
        let is_invisible = |c: char| !matches!(c.width(), Some(1 | 2)) || !text::is_printable(c);
        if let Some((x, c)) = self.text.chars().enumerate().find(|&(_, c)| is_invisible(c)) {
            error(x, format!("the invisible character U+{:04X} cannot be a cell", u32::from(c)))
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

/// Writes a title above a grid so that it reads back as a title, never as a row.
pub fn write_title(
    f: &mut fmt::Formatter,
    title: &str,
    alphabet: &str,
    grid_width: usize,
) -> fmt::Result {
    match Line::new((title, 1)) {
        None => Ok(()),
        Some(line) if line.is_row(alphabet, grid_width) => writeln!(f, "; {title}"),
        Some(_) => writeln!(f, "{title}"),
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
