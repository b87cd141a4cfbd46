//! Boards as short sentences, for screen readers and for console play.

pub mod night;
pub mod phrases;
pub mod room;
pub mod world;
