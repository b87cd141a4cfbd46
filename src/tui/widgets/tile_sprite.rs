//! A sprite on its tile.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::widgets::Widget;

use super::picture::Drawing;
use crate::content::sprites::{Sprite, TileSheet};
use crate::tui::capabilities::Capabilities;

/// Its area is the tile, or as much of it as there is room for.
#[derive(Clone, Copy)]
pub struct TileSprite {
    pub sprite: Sprite,
    pub sheet: &'static TileSheet,
    pub scale: u16,
    pub capabilities: Capabilities,
}

impl Widget for TileSprite {
    fn render(self, tile: Rect, buffer: &mut Buffer) {
        let Self { sprite, sheet, scale, capabilities } = self;
        let (left, top) = sheet.margin;
        let area = tile.offset(Offset::new((left * scale).into(), (top * scale).into()));
        let drawing = Drawing::new(sheet.get(sprite), capabilities).scale(scale);
        drawing.render(area.intersection(tile), buffer);
    }
}
