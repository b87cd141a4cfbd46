//! What room and board files share: a title, comments, and rows of glyphs.

mod error;
mod exact;
mod file;
#[allow(dead_code)]
mod line;

use std::fmt;

pub use error::LevelError;
pub use exact::Exact;
pub use file::{Legend, LevelFile, rows};

impl LevelFile {
    /// Reads a grid of at most `max_side` rows and columns. `alphabet` holds the game's glyphs,
    /// by which rows are told from the title.
    pub fn read(source: &str, alphabet: &str, max_side: usize) -> Result<Self, LevelError> {
        exact::read(source, Legend { alphabet, max_side, is_open: false })
    }
}

/// Writes a title above a grid so that it reads back as a title, never as a row.
pub fn write_title(
    f: &mut fmt::Formatter,
    title: &str,
    alphabet: &str,
    grid_width: usize,
) -> fmt::Result {
    match title {
        "" => Ok(()),
        _ if exact::is_row(title, alphabet, grid_width) => writeln!(f, "; {title}"),
        _ => writeln!(f, "{title}"),
    }
}
