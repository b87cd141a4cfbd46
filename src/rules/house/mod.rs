//! Haunted House: a walk from room to room that ends with the first item explored.
//!
//! ```
//! use mousehole::{Game, house::{House, Visit}};
//!
//! let mut visit = Visit::new(House::built_in(), "Quinn");
//! for typed in ["Living", "\"chest\""] {
//!     visit.play(visit.choose(typed).unwrap()).unwrap();
//! }
//! assert_eq!(visit.backpack(), Some("chest"));
//! assert!(visit.story().contains("ghost"));
//! ```

mod answer;
mod check;
mod choose;
mod entries;
mod format;
mod line;
mod mention;
mod model;
mod phrase;
pub(crate) mod plan;
mod visit;

pub(crate) use answer::Answer;
pub(crate) use line::Request;
pub(crate) use model::BUILT_IN;
pub use model::House;
pub(crate) use model::ItemId;
pub(crate) use visit::MAX_NAME_WIDTH;
pub use visit::{Choice, Event, Refusal, Visit};
