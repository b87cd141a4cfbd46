//! A game being played: where its level came from, its run, score and hints, and its record.

pub mod campaign;
pub mod challenge;
pub mod daily;
pub mod destination;
pub mod file_version;
pub mod games;
pub mod grid_key;
pub mod heading;
pub mod hint;
pub mod job;
pub mod levels;
pub mod nudge;
pub mod origin;
pub mod pack;
pub mod playable;
pub mod puzzle;
pub mod raw_levels;
pub mod received;
pub mod record;
pub mod run;
pub mod run_code;
pub mod score;
pub mod search;
pub mod tour;
pub mod walk;
