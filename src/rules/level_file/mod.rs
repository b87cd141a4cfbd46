//! What room and board files share: a title, comments, and rows of glyphs.
//!
//! A file from a person loses its `wrapping`, is split into `cells`, and has its `title` told from
//! its rows; any `clutter` left is named. A level in a record is read with none of that, by
//! [`LevelFormat::read_exact`].

mod cells;
mod clutter;
mod error;
mod exact;
mod file;
mod line;
mod pasted_toml;
mod read;
mod title;
mod wrapping;
mod write;

pub use error::LevelError;
pub use exact::LevelFormat;
pub use file::{GridRules, LevelFile, MAX_TITLE_WIDTH, rows};
pub use pasted_toml::PastedToml;
pub use write::{comments, text, write};
