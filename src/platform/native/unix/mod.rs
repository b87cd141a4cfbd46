//! Input, signals and job control on Unix.

pub mod events;
pub mod signals;
