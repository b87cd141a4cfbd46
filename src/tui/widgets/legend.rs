//! The pieces by name, in the board's own tiles.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::tiles::{CornerMark, TileFloor, Tiles};
use crate::content::pieces::LegendEntry;
use crate::content::sprites::Sprite;
use crate::tui::theme;

/// Each piece over its name, for as many as there is room.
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
    /// The rows it takes to show every piece.
    pub fn height(&self, width: u16) -> u16 {
        let columns = (width / Self::column_width(self.tiles)).max(1);
        (self.pieces.len() as u16).div_ceil(columns) * (self.tiles.size().height + 1)
    }

    pub fn column_width(tiles: Tiles) -> u16 {
        (tiles.size().width + 1).max(9)
    }
}

impl Widget for &Legend {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (width, height) = (Legend::column_width(self.tiles), self.tiles.size().height + 1);
        let columns = usize::from(area.width / width).max(1);
        let rows = self.pieces.len().div_ceil(columns).min((area.height / height).into());
        let gap = u16::from(area.height >= (height + 1) * rows as u16);
        let whole = (rows as u16 * (height + gap)).saturating_sub(gap);
        let [area] = Layout::vertical([whole]).flex(Flex::End).areas(area);
        let rows = area.rows().step_by((height + gap).into()).map(|row| Rect { height, ..row });
        let rects = Layout::horizontal(vec![Length(width); columns]).split(area);
        for (row, pieces) in rows.zip(self.pieces.chunks(columns)) {
            for (&column, &piece) in rects.iter().zip(pieces) {
                let rect = column.intersection(row);
                PieceTile { piece, tiles: self.tiles }.render(rect, buffer);
                let name = Line::styled(piece.name, theme::QUIET).centered();
                name.render(Rect { y: row.bottom() - 1, height: 1, ..rect }, buffer);
            }
        }
    }
}

impl Widget for PieceTile {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { piece, tiles } = self;
        let Size { width, height } = tiles.size();
        let x = area.x + area.width.saturating_sub(width) / 2;
        let tile = Rect::new(x, area.y, width, height).intersection(area);
        let floor = match piece.sprite {
            None => Some(theme::WATCHED_FLOOR[0]),
            Some(Sprite::Wet) => Some(theme::WET_FLOOR[0]),
            Some(_) => None,
        };
        floor.map(|colour| TileFloor { colour, is_dotted: false }).render(tile, buffer);
        match piece.sprite {
            Some(sprite) => tiles.sprite(sprite).render(tile, buffer),
            None => CornerMark::danger(tiles.capabilities).render(tile, buffer),
        }
    }
}
