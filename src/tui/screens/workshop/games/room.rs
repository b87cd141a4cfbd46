//! Cheese Eater in the workshop.

use ratatui::layout::Size;

use super::easel::{Brush, Easel};
use crate::content::sprites::{ROOM_SHEETS, Sprite, TileSheet};
use crate::content::words::pieces::Piece;
use crate::content::words::room::PIECES;
use crate::rules::room::{RoomGame, WALL};

impl Easel for RoomGame {
    const BRUSHES: &[Brush] =
        &[Brush::MOUSE, Brush::CHEESE, Brush::new(WALL, Sprite::Wall, "wall"), Brush::FLOOR];
    const SHEETS: &[&TileSheet] = &ROOM_SHEETS;
    const USUAL: Size = Size::new(20, 10);
    const SAMPLE: &str = "@.#%..\n..###.\n%...#%\n##....";

    fn pieces() -> Vec<Piece> {
        PIECES.into()
    }
}
