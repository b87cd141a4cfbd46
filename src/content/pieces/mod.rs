//! Each grid game's pieces: as the legend and the help explain them, and as the editor paints them.

pub mod night;
pub mod room;
pub mod world;

use super::sprites::{Sprite, TileSheet};
use crate::rules::raw_level::FLOOR;

pub struct PieceSet {
    /// The tiles that have all its sprites.
    pub sheets: &'static [&'static TileSheet],
    pub brushes: &'static [Brush],
    /// The columns and rows that the editor leaves room for.
    pub usual_size: (u16, u16),
    /// A small level that shows what the game is like, with one row a line.
    pub sample: &'static str,
    pub all: fn() -> Vec<LegendEntry>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LegendEntry {
    /// None for the mark on a cell where the mouse would lose.
    pub sprite: Option<Sprite>,
    pub name: &'static str,
    /// Its rule, in one sentence.
    pub rule: &'static str,
    /// The rest of the rule, for the help.
    pub details: &'static str,
}

impl LegendEntry {
    pub const MOUSE: Self = Self::new(Sprite::Mouse, "mouse", "You.");

    pub const fn new(sprite: Sprite, name: &'static str, rule: &'static str) -> Self {
        Self { sprite: Some(sprite), name, rule, details: "" }
    }
}

#[derive(Clone, Copy)]
pub struct Brush {
    pub glyph: char,
    /// The floor has none.
    pub sprite: Option<Sprite>,
    pub name: &'static str,
    /// What the palette has room to call it.
    pub label: &'static str,
}

impl Brush {
    pub const FLOOR: Self = Self { glyph: FLOOR, sprite: None, name: "floor", label: "floor" };
    pub const MOUSE: Self = Self::new('@', Sprite::Mouse, "mouse");
    pub const CHEESE: Self = Self::new('%', Sprite::Cheese, "cheese");
    pub const BARREL: Self = Self::new('#', Sprite::Barrel, "barrel");
    pub const TRAP: Self = Self::new('^', Sprite::Trap, "trap");
    pub const CATS: [Self; 4] = [
        Self { label: "nap 1", ..Self::new('1', Sprite::Stirring, "cat, nap 1") },
        Self { label: "nap 2", ..Self::new('2', Sprite::Asleep, "cat, nap 2") },
        Self { label: "nap 3", ..Self::new('3', Sprite::Asleep, "cat, nap 3") },
        Self { label: "nap 4", ..Self::new('4', Sprite::Asleep, "cat, nap 4") },
    ];

    pub const fn new(glyph: char, sprite: Sprite, name: &'static str) -> Self {
        Self { glyph, sprite: Some(sprite), name, label: name }
    }
}
