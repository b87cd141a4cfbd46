//! Cheese Eater's pieces.

use super::{Brush, Piece, PieceSet};
use crate::content::sprites::{ROOM_SHEETS, Sprite, TileSheet};
use crate::rules::room::{RoomGame, WALL};

pub const PIECES: [Piece; 3] = [
    Piece::MOUSE,
    Piece::new(Sprite::Cheese, "cheese", "Step on it."),
    Piece::new(Sprite::Wall, "wall", "Go round."),
];

impl PieceSet for RoomGame {
    const BRUSHES: &[Brush] =
        &[Brush::MOUSE, Brush::CHEESE, Brush::new(WALL, Sprite::Wall, "wall"), Brush::FLOOR];
    const SHEETS: &[&TileSheet] = &ROOM_SHEETS;
    const USUAL: (u16, u16) = (20, 10);
    const SAMPLE: &str = "@.#%..\n..###.\n%...#%\n##....";

    fn all_pieces() -> Vec<Piece> {
        PIECES.into()
    }
}
