//! Cheese Eater: a mouse in a walled room, with only so many steps.
//!
//! ```
//! use mousehole::{Direction, room::Room};
//!
//! let mut room: Room = "@%\n#.".parse()?;
//! room.move_mouse(Direction::Right).unwrap();
//! assert!(room.try_to_eat_cheese());
//! assert_eq!(room.print_room(), ".@\n#.\n");
//! # Ok::<(), mousehole::LevelError>(())
//! ```

mod board;
mod deal;
mod game;
mod maze;
mod solve;

pub(crate) use board::{CHEESE, FLOOR, MOUSE, WALL};
pub use board::{MAX_SIDE, Refusal, Room};
pub use deal::{Plan, PlanError, deal};
pub use game::{Event, RoomGame};
pub(crate) use maze::deal_maze;
pub(crate) use solve::{Cancelled, Solver};
pub use solve::{MAX_EXACT_CHEESES, par, solve};
