//! Pictures, sprites, colours, the floor map and text. Nothing here runs a solver.

pub mod art;
pub mod board_frame;
pub mod cell_image;
pub mod floor_colours;
pub mod floor_map;
pub mod gallery;
pub mod palette;
pub mod picture;
pub mod pieces;
pub mod sprites;

pub mod words;
