//! What the reader had to assume about a file that it could still read.

use std::fmt;

use super::error::LevelError;
use super::line::{GRID_MARK, TITLE_MARK};
use crate::rules::item::Item;
use crate::text;

pub const NOT_TEXT: &str = "some bytes are not text: save the file as UTF-8";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notice {
    /// The first line that it applies to, from 1.
    pub line: usize,
    pub assumption: Assumption,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assumption {
    /// The first character in a room that is no glyph.
    Floor(char),
    IndentDropped,
    TopRowIsNoTitle,
    TitleIsNoRow,
    NothingCarried,
    BadBytes,
}

impl Notice {
    /// Decoding puts U+FFFD in place of bytes that are not text.
    pub fn bad_bytes(source: &str) -> Option<Self> {
        let before = text::tidy(&source[..source.find(char::REPLACEMENT_CHARACTER)?]);
        Some(Self { line: before.matches('\n').count() + 1, assumption: Assumption::BadBytes })
    }

    /// Mentions bad bytes in an error that is about something else, since they may have caused it.
    pub fn add_bad_bytes_to(error: LevelError, source: &str) -> LevelError {
        match Self::bad_bytes(source).filter(|_| error.cause != NOT_TEXT) {
            Some(notice) => LevelError { cause: format!("{} ({notice})", error.cause), ..error },
            None => error,
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: ", self.line)?;
        match self.assumption {
            Assumption::Floor(c) => {
                write!(f, "'{c}' is read as floor, as is any character other than . # % @")
            }
            Assumption::IndentDropped => {
                f.write_str("the rows are indented differently, and the indent was dropped")
            }
            Assumption::TopRowIsNoTitle => write!(
                f,
                "this is read as the top row: put `{TITLE_MARK}` before it if it is the title, or \
                 the line `{GRID_MARK}` above it if not"
            ),
            Assumption::TitleIsNoRow => write!(
                f,
                "this is read as a title: put the line `{GRID_MARK}` above it if it is the top row"
            ),
            Assumption::NothingCarried => {
                write!(f, "this is read as a comment: the mouse can carry {}", Item::list())
            }
            Assumption::BadBytes => f.write_str(NOT_TEXT),
        }
    }
}
