//! The player's files, one module each, over whatever [`storage::Storage`] a platform supplies.
//! docs/files.md lists them.

pub mod backup;
pub mod days;
mod document;
pub mod drafts;
pub mod folders;
pub mod journal;
pub mod library;
pub mod profile;
pub mod profile_files;
pub mod recording;
pub mod report;
pub mod restore;
pub mod save_queue;
pub mod saves;
pub mod scores;
pub mod settings;
pub mod storage;
