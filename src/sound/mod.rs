//! Cues in, samples out. A platform plays them.

mod cue;
#[cfg(has_sound)]
pub mod synth;
#[cfg(has_sound)]
pub mod tune;

pub use cue::Cue;
