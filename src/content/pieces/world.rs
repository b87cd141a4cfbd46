//! CheeseWorld's pieces.

use super::{Brush, LegendEntry, PieceSet};
use crate::content::sprites::{BOARD_SHEETS, Sprite};
use crate::rules::world::{Cell, Thing, World};

pub const PIECES: [LegendEntry; 9] = [
    LegendEntry::MOUSE,
    LegendEntry::new(Sprite::Cheese, "cheese", "A point."),
    LegendEntry::new(Sprite::Home, "home", "Wins."),
    LegendEntry::new(Sprite::Barrel, "barrel", "Hides you."),
    LegendEntry::new(Sprite::Trap, "trap", "Snaps."),
    LegendEntry { sprite: None, name: "watched", rule: "Keep off.", details: "" },
    LegendEntry::new(Sprite::Asleep, "asleep", "Dots: its gaze."),
    LegendEntry::new(Sprite::Stirring, "stirring", "Wakes next."),
    LegendEntry::new(Sprite::Awake, "awake", "Looks four ways."),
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

/// Those that are on this board.
pub fn on(world: &World) -> Vec<LegendEntry> {
    let has = |thing| Cell::all().any(|cell| world.thing(cell) == thing);
    let is_on_board = |piece: &LegendEntry| match piece.sprite {
        Some(Sprite::Mouse | Sprite::Home) => true,
        Some(Sprite::Cheese) => has(Thing::Cheese),
        Some(Sprite::Barrel) => has(Thing::Barrel),
        Some(Sprite::Trap) => has(Thing::Trap),
        _ => !world.cats().is_empty(),
    };
    PIECES.into_iter().filter(is_on_board).collect()
}
