//! Boards as short sentences, for screen readers and for console play.

mod phrases;
pub mod room;
pub mod world;
