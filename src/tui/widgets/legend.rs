//! The pieces by name.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, Widget};

use super::text::centered_rect;
use super::tiles::{CornerMark, TileFloor, Tiles};
use crate::content::pieces::LegendEntry;
use crate::content::sprites::{Sprite, SpriteStyle, TileSheet};
use crate::tui::surface::{Surface, SurfaceWidget};
use crate::tui::theme;

/// Each piece over its name, at the foot of its area. A heading and a dark ground set it apart from
/// the board. Unless all fit, with space between them, nothing is drawn.
#[derive(Clone)]
pub struct Legend {
    pub tiles: Tiles,
    pub pieces: Vec<LegendEntry>,
}

/// One piece on a tile by itself.
pub struct PieceTile {
    pub piece: LegendEntry,
    pub tiles: Tiles,
}

impl Legend {
    /// In tiles smaller than the board's, where its style has any.
    pub fn beside(board: Tiles, sheets: &[&'static TileSheet], pieces: Vec<LegendEntry>) -> Self {
        let rows = board.size().height;
        let least = if board.style() == SpriteStyle::Pixels { 4 } else { 2 };
        let tiles = Tiles::of_height(sheets, (rows / 2).max(least).min(rows), board.capabilities);
        Self { tiles, pieces }
    }
}

impl SurfaceWidget for &Legend {
    fn draw(self, frame: &mut Surface, area: Rect) {
        let tile = self.tiles.size();
        let longest = self.pieces.iter().map(|piece| piece.name.len() as u16).max().unwrap_or(0);
        let entry = Size::new((tile.width + 2).max(longest + 1), tile.height + 1);
        let count = self.pieces.len() as u16;
        let rows = count.div_ceil((area.width / entry.width).max(1));
        // The heading, and a blank row between each two rows of pieces.
        let height = rows * (entry.height + 1);
        if rows == 0 || height > area.height {
            return;
        }
        let columns = count.div_ceil(rows);
        let area = Rect { y: area.bottom() - height, height, ..area };
        let block = Block::new().borders(Borders::TOP).border_style(theme::BORDER);
        let block = block.title(Line::styled(" Legend ", theme::TEXT).centered());
        let inner = centered_rect(block.inner(area), columns * entry.width, height);
        frame.render_widget(block.style(theme::LEGEND), area);
        for (index, &piece) in (0..).zip(&self.pieces) {
            let x = inner.x + index % columns * entry.width;
            let y = inner.y + index / columns * (entry.height + 1);
            let picture = Rect::new(x, y, entry.width, tile.height).intersection(inner);
            frame.render_widget(PieceTile { piece, tiles: self.tiles }, picture);
            let name = Line::styled(piece.name, theme::QUIET).centered();
            frame.render_widget(name, Rect { y: picture.bottom(), height: 1, ..picture });
        }
    }
}

impl SurfaceWidget for PieceTile {
    fn draw(self, frame: &mut Surface, area: Rect) {
        let Self { piece, tiles } = self;
        let Size { width, height } = tiles.size();
        let x = area.x + area.width.saturating_sub(width) / 2;
        let tile = Rect::new(x, area.y, width, height).intersection(area);
        let floor = match piece.sprite {
            None => Some(theme::WATCHED_FLOOR[0]),
            Some(Sprite::Wet) => Some(theme::WET_FLOOR[0]),
            Some(_) => None,
        };
        floor.map(|colour| TileFloor { colour, is_dotted: false }).render(tile, frame.buffer_mut());
        match piece.sprite {
            Some(sprite) => tiles.sprite(sprite).draw(frame, tile),
            None => CornerMark::danger(tiles.capabilities).render(tile, frame.buffer_mut()),
        }
    }
}
