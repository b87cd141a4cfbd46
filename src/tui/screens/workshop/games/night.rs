//! The Night in the workshop.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::easel::{Brush, Critic, Easel};
use crate::content::sprites::{BOARD_SHEETS, Sprite, TileSheet};
use crate::content::words::night::PIECES;
use crate::content::words::pieces::Piece;
use crate::rules::night::{self, Marks, Night};
use crate::rules::sketch::Sketch;
use crate::tui::widgets::night::NightBoard;
use crate::tui::widgets::tiles::TileGrid;

impl Easel for Night {
    const BRUSHES: &[Brush] = &[
        Brush::MOUSE,
        Brush::new('H', Sprite::HoleShut, "hole"),
        Brush::CHEESE,
        Brush::BARREL,
        Brush::TRAP,
        Brush::new('$', Sprite::Crate, "crate"),
        Brush::new('~', Sprite::Wet, "wet floor"),
        Brush::new('/', Sprite::MirrorRising, "mirror"),
        Brush::new('\\', Sprite::MirrorFalling, "mirror"),
        Brush::new('D', Sprite::Doll, "doll"),
        Brush::new('B', Sprite::Broom, "broom"),
        Brush::new('G', Sprite::Ghost, "ghost"),
        Brush::new('0', Sprite::Sleepless, "cat, no nap"),
        Brush::CATS[0],
        Brush::CATS[1],
        Brush::CATS[2],
        Brush::CATS[3],
        Brush::FLOOR,
    ];
    const SHEETS: &[&TileSheet] = &BOARD_SHEETS;
    const SAMPLE: &str = "0..\\.G\n..$..%\n@~~.#.\n#.D.^H";
    const CRITIC: Option<Critic<Self>> = Some(Critic { judge: Marks::of, suggest: night::suggest });

    fn pieces() -> Vec<Piece> {
        PIECES.iter().map(|kind| kind.piece).collect()
    }

    fn render(sketch: &Sketch, grid: TileGrid, frame: Rect, buffer: &mut Buffer) -> bool {
        sketch.level().map(|board| NightBoard::new(&board, grid).render(frame, buffer)).is_ok()
    }
}
