//! One line of a level file, and the comments that say how to read the file.

use super::error::LevelError;
use crate::rules::item::Item;

/// Starts a comment that holds the title.
pub const TITLE_MARK: &str = "; [title]";
/// Stands just above the top row.
pub const GRID_MARK: &str = "; [grid]";
/// The same, and every character below it is a cell.
pub const AS_DRAWN_MARK: &str = "; [as drawn]";
/// Starts a comment that names the item held at the start.
pub const CARRY_MARK: &str = "; [carry]";

/// What chat and word processors make of three dots.
pub const ELLIPSIS: char = '…';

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

    /// What stands before and after this part in the whole line.
    pub fn surroundings(self, whole: &str) -> (&str, &str) {
        let start: usize = whole.chars().take(self.column - 1).map(char::len_utf8).sum();
        (&whole[..start], &whole[start + self.text.len()..])
    }

    /// Each character, with its column.
    pub fn characters(self) -> impl Iterator<Item = (usize, char)> + use<'a> {
        (self.column..).zip(self.text.chars())
    }

    pub fn error(self, cause: impl std::fmt::Display) -> LevelError {
        LevelError::new(self.number, self.column, cause)
    }
}

pub fn is_mark(text: &str) -> bool {
    [TITLE_MARK, GRID_MARK, AS_DRAWN_MARK].iter().any(|mark| text.starts_with(mark))
}

/// The item that a line says is carried. If it names none, it is an ordinary comment.
pub fn carried_item(text: &str) -> Option<Item> {
    text.strip_prefix(CARRY_MARK)?.parse().ok()
}

/// The line that says so, if an item is carried.
pub fn carry_line(carried: Option<Item>) -> String {
    carried.map(|item| format!("{CARRY_MARK} {item}\n")).unwrap_or_default()
}

pub fn is_dashes(text: &str) -> bool {
    text.chars().all(|c| matches!(c, '=' | '-'))
}

/// The lines that hold words, as one title.
pub fn join_title<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let words = lines.filter(|line| line.chars().any(char::is_alphanumeric));
    words.flat_map(|line| [line, " "]).collect()
}
