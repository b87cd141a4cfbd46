//! What the workshop needs of each grid game.

pub mod easel;
mod night;
mod room;
mod world;
