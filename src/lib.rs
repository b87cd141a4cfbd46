//! Three small terminal games, and the rules, solvers and history beneath them.
//!
//! Each game is a value that implements [`Game`]: [`room::RoomGame`], [`world::World`] and
//! [`house::Visit`]. [`History`] adds undo to any of them.

mod history;
mod rules;
mod text;

pub use history::History;
pub use rules::grid::{Direction, Position};
pub use rules::level::LevelError;
pub use rules::{Game, Route, house, room, world};
