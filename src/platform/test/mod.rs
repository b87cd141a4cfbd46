//! The platform that tests run the app on: no terminal, files in memory, and a clock that the
//! test winds.

pub mod memory;
pub mod player;
