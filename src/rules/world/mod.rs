//! CheeseWorld: get the mouse home across an 8 x 8 board, past traps and napping cats.
//!
//! ```
//! use mousehole::{Game, world::{self, Mode, Move}};
//!
//! let mut board = world::deal(Mode::Easy, 7);
//! board.play(Move::Wait).unwrap();
//! assert_eq!(board.beat(), 1);
//! assert_eq!(board.cats()[0].countdown(board.beat()), 3);
//! ```

mod cat;
mod cell;
mod cells;
mod deal;
mod format;
mod game;
mod solve;

pub use cat::Cat;
pub use cell::{Cell, SIDE};
pub(crate) use cells::Cells;
pub use deal::{Mode, UnknownMode, deal};
pub use game::{Ending, Event, Move, Refusal, Thing, World};
pub use solve::{MAX_EXACT_CHEESES, par, solve};
pub(crate) use solve::{has_cheese_out_of_reach, missed_cheese};
