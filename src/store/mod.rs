//! The player's files, one module each, and their writer. docs/files.md lists them.

pub mod days;
pub mod disk;
mod document;
pub mod drafts;
pub mod files;
pub mod journal;
pub mod profile;
pub mod recording;
pub mod saves;
pub mod scores;
pub mod settings;
pub mod shelves;
mod unfinished;
pub mod writer;
