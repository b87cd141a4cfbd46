//! CheeseWorld in the workshop.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::easel::{Brush, Easel};
use crate::content::sprites::{BOARD_SHEETS, Sprite, TileSheet};
use crate::content::words::pieces::Piece;
use crate::content::words::world::PIECES;
use crate::rules::sketch::Sketch;
use crate::rules::world::World;
use crate::tui::widgets::tiles::TileGrid;
use crate::tui::widgets::world::WorldBoard;

impl Easel for World {
    const BRUSHES: &[Brush] = &[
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
    ];
    const SHEETS: &[&TileSheet] = &BOARD_SHEETS;
    const SAMPLE: &str = "@..%#.\n.#...%\n..3.#.\n%^...H";

    fn pieces() -> Vec<Piece> {
        PIECES.into()
    }

    fn render(sketch: &Sketch, grid: TileGrid, frame: Rect, buffer: &mut Buffer) -> bool {
        sketch.level().map(|world| WorldBoard::new(&world, grid).render(frame, buffer)).is_ok()
    }
}
