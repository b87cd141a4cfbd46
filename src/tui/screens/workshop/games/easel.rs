//! A game's pieces as brushes, and its levels as pictures.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use crate::content::sprites::{Sprite, TileSheet};
use crate::content::words::pieces::Piece;
use crate::content::words::puzzle::PuzzleWords;
use crate::play::puzzle::IsWanted;
use crate::rules::night::{Marks, Suggestion};
use crate::rules::sketch::{FLOOR, Sketch};
use crate::tui::widgets::tiles::TileGrid;

pub trait Easel: PuzzleWords {
    const BRUSHES: &[Brush];
    /// The tiles that have all of those.
    const SHEETS: &[&TileSheet];
    /// The columns and rows that the editor leaves room for.
    const USUAL: Size = Size::new(8, 8);
    /// A small level that shows what the game is like, with one row a line.
    const SAMPLE: &str;
    const CRITIC: Option<Critic<Self>> = None;

    /// For the help.
    fn pieces() -> Vec<Piece>;

    /// Draws the level as it looks in play, if that shows more than its pieces, and says so.
    fn render(_sketch: &Sketch, _grid: TileGrid, _frame: Rect, _buffer: &mut Buffer) -> bool {
        false
    }
}

/// For a game whose levels can be judged by the marks.
pub struct Critic<G> {
    pub judge: fn(&G, IsWanted) -> Marks,
    /// Better levels, the best first.
    pub suggest: fn(&G, IsWanted) -> Vec<Suggestion>,
}

#[derive(Clone, Copy)]
pub struct Brush {
    pub glyph: char,
    /// The floor has none.
    pub sprite: Option<Sprite>,
    pub name: &'static str,
}

impl Brush {
    pub const FLOOR: Self = Self { glyph: FLOOR, sprite: None, name: "floor" };
    pub const MOUSE: Self = Self::new('@', Sprite::Mouse, "mouse");
    pub const CHEESE: Self = Self::new('%', Sprite::Cheese, "cheese");
    pub const BARREL: Self = Self::new('#', Sprite::Barrel, "barrel");
    pub const TRAP: Self = Self::new('^', Sprite::Trap, "trap");
    pub const CATS: [Self; 4] = [
        Self::new('1', Sprite::Stirring, "cat, nap 1"),
        Self::new('2', Sprite::Asleep, "cat, nap 2"),
        Self::new('3', Sprite::Asleep, "cat, nap 3"),
        Self::new('4', Sprite::Asleep, "cat, nap 4"),
    ];

    pub const fn new(glyph: char, sprite: Sprite, name: &'static str) -> Self {
        Self { glyph, sprite: Some(sprite), name }
    }
}
