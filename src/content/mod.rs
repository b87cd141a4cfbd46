//! What is shown and said: pictures, sprites, the floor map and words. Nothing here solves anything.

pub mod art;
pub mod board_frame;
pub mod floor_map;
pub mod gallery;
pub mod palette;
pub mod picture;
pub mod pieces;
pub mod sprites;
pub mod stencil;
pub mod words;
