//! The screens that every game on a grid shares. A game supplies its own `PuzzleView`.

mod dance;
pub mod layout;
pub mod panel;
mod pass_on;
pub mod play;
mod result;
pub mod scoring;
pub mod stage;
pub mod view;
