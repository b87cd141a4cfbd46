//! A sprite on its tile: in real pixels where the platform has them, and otherwise in cells.

use ratatui::layout::{Offset, Rect};
use ratatui::widgets::Widget;

use super::picture::Drawing;
use crate::content::sprites::{Sprite, TileSheet};
use crate::tui::capabilities::Capabilities;
use crate::tui::sprite_layer::PlacedSprite;
use crate::tui::surface::{Surface, SurfaceWidget};

/// Its area is the tile, or as much of it as there is room for.
#[derive(Clone, Copy)]
pub struct TileSprite {
    pub sprite: Sprite,
    pub sheet: &'static TileSheet,
    pub scale: u16,
    pub capabilities: Capabilities,
}

impl SurfaceWidget for TileSprite {
    fn draw(self, frame: &mut Surface, area: Rect) {
        let Self { sprite, sheet, scale, capabilities } = self;
        // Walls must meet, which sprites that are enlarged by a whole number cannot.
        if capabilities.has_graphics() && sprite != Sprite::Wall {
            let tile = Rect { width: sheet.width * scale, height: sheet.height * scale, ..area };
            let visible = tile.intersection(area).intersection(frame.buffer_mut().area);
            return frame.place_sprite(PlacedSprite { sprite, tile, visible });
        }
        let (left, top) = sheet.margin;
        let inner = area.offset(Offset::new((left * scale).into(), (top * scale).into()));
        let drawing = Drawing::new(sheet.get(sprite), capabilities).scale(scale);
        drawing.render(inner.intersection(area), frame.buffer_mut());
    }
}
