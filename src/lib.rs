//! Three small terminal games, and the rules, solvers and history beneath them.
//!
//! Each game is a value that implements [`Game`]: [`room::RoomGame`], [`world::World`] and
//! [`house::Visit`]. [`History`] adds undo to any of them.

mod art;
mod cli;
mod console;
mod files;
mod gallery;
mod levels;
mod map;
mod origin;
mod outside;
mod picture;
mod record;
mod rules;
mod run;
mod score;
mod sound;
mod start;
mod store;
mod text;
mod tour;
mod tui;
mod words;

pub use cli::main;
pub use rules::grid::{Direction, Position};
pub use rules::history::History;
pub use rules::level_file::LevelError;
pub use rules::{Game, Route, house, night, room, world};
