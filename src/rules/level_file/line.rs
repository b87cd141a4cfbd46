//! One line of a level file, and the comments that say how to read the file.

use super::error::LevelError;
use super::file::Row;

/// Starts a comment that holds the title.
pub const TITLE_MARK: &str = "; [title]";
/// Stands just above the top row.
pub const GRID_MARK: &str = "; [grid]";
/// The same, and every character below it is a cell.
pub const AS_DRAWN_MARK: &str = "; [as drawn]";

/// A part of a line that knows where it stood. Lines and columns count from 1.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub column: usize,
    pub text: &'a str,
}

pub fn lines(source: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    source.lines().zip(1..).map(|(text, number)| Line { number, column: 1, text })
}

impl<'a> Line<'a> {
    /// The line without its first `bytes`.
    pub fn skip(self, bytes: usize) -> Self {
        let (gone, text) = self.text.split_at(bytes);
        Self { column: self.column + gone.chars().count(), text, ..self }
    }

    pub fn trim(self) -> Self {
        let line = self.skip(self.text.len() - self.text.trim_start().len());
        Self { text: line.text.trim_end(), ..line }
    }

    pub fn width(self) -> usize {
        self.text.chars().count()
    }

    /// False for a blank line and a comment.
    pub fn is_content(self) -> bool {
        !self.text.is_empty() && !self.text.starts_with(';')
    }

    pub fn is_dashes(self) -> bool {
        self.text.chars().all(|c| matches!(c, '=' | '-'))
    }

    /// Each character, with its column.
    pub fn characters(self) -> impl Iterator<Item = (usize, char)> + use<'a> {
        (self.column..).zip(self.text.chars())
    }

    pub fn error(self, cause: impl std::fmt::Display) -> LevelError {
        LevelError::new(self.number, self.column, cause)
    }

    pub fn as_drawn(self, max_side: usize) -> Row {
        Row::new(self.number, self.characters(), max_side)
    }
}

/// The lines that hold words, as one title.
pub fn join_title<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let words = lines.filter(|line| line.chars().any(char::is_alphanumeric));
    words.flat_map(|line| [line, " "]).collect()
}
