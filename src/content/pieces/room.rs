//! Cheese Eater's pieces.

use super::{Brush, LegendEntry, PieceSet};
use crate::content::sprites::{ROOM_SHEETS, Sprite};
use crate::rules::room::WALL;

pub const PIECES: [LegendEntry; 3] = [
    LegendEntry::MOUSE,
    LegendEntry::new(Sprite::Cheese, "cheese", "Step on it."),
    LegendEntry::new(Sprite::Wall, "wall", "Go round."),
];

pub static PIECE_SET: PieceSet = PieceSet {
    sheets: &ROOM_SHEETS,
    brushes: &[Brush::MOUSE, Brush::CHEESE, Brush::new(WALL, Sprite::Wall, "wall"), Brush::FLOOR],
    usual_size: (20, 10),
    sample: "@.#%..\n..###.\n%...#%\n##....",
    all: || PIECES.into(),
};
