//! CheeseWorld's pieces.

use super::{Brush, Piece, PieceSet};
use crate::content::sprites::{BOARD_SHEETS, Sprite};

pub const PIECES: [Piece; 9] = [
    Piece::MOUSE,
    Piece::new(Sprite::Cheese, "cheese", "A point."),
    Piece::new(Sprite::Home, "home", "Wins."),
    Piece::new(Sprite::Barrel, "barrel", "Hides you."),
    Piece::new(Sprite::Trap, "trap", "Snaps."),
    Piece { sprite: None, name: "watched", rule: "Keep off.", small_print: "" },
    Piece::new(Sprite::Asleep, "asleep", "Sees nothing."),
    Piece::new(Sprite::Stirring, "stirring", "Wakes next."),
    Piece::new(Sprite::Awake, "awake", "Looks four ways."),
];

pub static PIECE_SET: PieceSet = PieceSet {
    sheets: &BOARD_SHEETS,
    brushes: &[
        Brush::MOUSE,
        Brush::new('H', Sprite::Home, "home"),
        Brush::CHEESE,
        Brush::BARREL,
        Brush::TRAP,
        Brush::CATS[0],
        Brush::CATS[1],
        Brush::CATS[2],
        Brush::CATS[3],
        Brush::FLOOR,
    ],
    usual_size: (8, 8),
    sample: "@..%#.\n.#...%\n..3.#.\n%^...H",
    all: || PIECES.into(),
};
