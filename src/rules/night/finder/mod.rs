//! Finds candidates for the boards of the Small Hours by hill climbing. It is built only for tests
//! and for the `unstable-finder` feature. `docs/finding-boards.md` says how to use it.

mod climb;
mod cost;
mod goal;
mod lesson;
mod measure;

pub use climb::{Recipe, find};
pub use goal::Goal;
pub use lesson::{MAX_LESSON_PAR, lessons};
pub use measure::{
    MAX_PIECES, MAX_WAITS, MIN_DETOUR, MIN_FIDDLER_KEYS, counted_pieces, fewest_waits,
    fiddler_keys, is_new_cheese, routes_by_item, starts_unseen,
};
