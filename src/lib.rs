//! Four small terminal games, and the rules, solvers and history beneath them.
//!
//! Each game is a value that implements [`Game`]: [`room::RoomGame`], [`world::World`],
//! [`house::Visit`] and [`night::Night`]. [`History`] adds undo to any of them.

// The browser has no command line or line mode, so what only those use is dead there.
#![cfg_attr(target_family = "wasm", allow(dead_code))]

#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(not(target_family = "wasm"))]
mod console;
mod content;
mod platform;
mod play;
mod progress;
mod rules;
mod sound;
mod store;
#[cfg(test)]
mod tests;
mod text;
mod tui;

/// Runs the manual's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;

#[cfg(not(target_family = "wasm"))]
pub use cli::main;
pub use rules::grid::{Direction, Position};
pub use rules::history::History;
pub use rules::level_file::LevelError;
pub use rules::{Game, Route, house, night, room, world};
