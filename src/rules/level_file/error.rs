//! A fault in a text, with its place.

use std::fmt;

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
}
