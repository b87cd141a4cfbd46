//! The Night: small puzzles in which each haunting of the house is a rule.
//!
//! The mouse has to eat every cheese, which opens its hole, and then get there. Here it pushes a
//! crate into the gaze of a cat that never sleeps, and walks in the shadow.
//!
//! ```
//! use mousehole::{Game, night::{self, Ending, Night}};
//!
//! let mut board: Night = "
//!     .....
//!     0@%H.
//!     ...$.
//!     .....
//!     ....."
//!     .parse()?;
//! for action in night::solve(&board)?.moves {
//!     board.play(action)?;
//! }
//! assert_eq!(board.ending(), Some(Ending::Home));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beat;
mod board;
mod daily;
mod deal;
mod event;
#[cfg(any(test, feature = "unstable-finder"))]
pub(crate) mod finder;
mod format;
mod game;
mod gaze;
mod greedy;
mod haunting;
mod marks;
mod need;
mod piece;
mod search;
mod solve;
mod suggest;
mod trick;
mod view;

pub use super::world::{Cat, Move};
pub use deal::deal;
pub use event::{Ending, Event, Refusal};
pub use game::Night;
pub use haunting::{Haunting, Hauntings, HauntingsError};
pub use search::NoRoute;
pub use solve::{par, solve};

pub(crate) use board::{Exit, Ground, Solid, Tilt};
pub(crate) use daily::{Difficulty, deal_daily, may_be_daily};
pub(crate) use event::{BeatEvent, Mover};
pub(crate) use format::{AlreadyLying, SIDES};
pub(crate) use gaze::GazeCell;
pub(crate) use greedy::TRIES;
pub(crate) use marks::{Mark, MarkStatus, Marks};
pub(crate) use need::{Need, latest_need, needed_tricks, needs};
pub(crate) use piece::{Piece, code_number, glyph_of_code_number};
pub(crate) use solve::{missed_cheese, solve_while};
pub(crate) use suggest::{Suggestion, suggest};
pub(crate) use trick::Trick;
