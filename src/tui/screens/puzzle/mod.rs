//! The screens that every game on a grid shares. A game supplies its own `PuzzleView`.

mod dance;
mod keys;
pub mod layout;
pub mod messages;
mod panel;
pub mod play;
mod preview;
mod result;
mod share_or_keep;
pub mod stage;
pub mod view;
mod walking;
