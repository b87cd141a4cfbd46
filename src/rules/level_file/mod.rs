//! What room and board files share: a title, comments, and rows of glyphs.
//!
//! A file from a person loses its `wrapping`, is split into `cells`, and has its `title` told from
//! its rows. Whatever that had to assume is a `notice`. A level in a record is read with none of
//! that, by [`LevelFormat::read_exact`].

mod cells;
mod error;
mod exact;
mod file;
mod line;
mod notice;
mod pasted_level;
mod pasted_toml;
mod read;
mod retitle;
mod title;
mod wrapping;
mod write;

pub use error::LevelError;
pub use exact::LevelFormat;
pub use file::{GridRules, LevelFile, MAX_TITLE_WIDTH, rows};
pub use line::{CARRY_MARK, is_mark};
pub use notice::Notice;
pub use pasted_toml::PastedToml;
pub use retitle::retitle;
pub use write::{text, write};
