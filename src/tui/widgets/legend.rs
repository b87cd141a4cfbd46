//! The pieces by name.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Widget};

use super::text::centered_rect;
use super::tiles::{CornerMark, TileFloor, Tiles};
use crate::content::pieces::LegendEntry;
use crate::content::sprites::{Sprite, SpriteStyle, TileSheet};
use crate::tui::surface::{Surface, SurfaceWidget};
use crate::tui::theme;

/// Each piece with its name, at the foot of its area. A heading and a dark ground set it apart
/// from the board.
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
    /// In tiles smaller than the board's where its style has any, and smaller still if that is
    /// what it takes to show every piece in `space`.
    pub fn fitting(
        pieces: Vec<LegendEntry>,
        sheets: &[&'static TileSheet],
        board: Tiles,
        space: Size,
    ) -> Self {
        let rows = board.size().height;
        let least = if board.style() == SpriteStyle::Pixels { 4 } else { 2 };
        let tallest = (rows / 2).max(least).min(rows);
        let mut legend = Self { tiles: board, pieces };
        for tiles in Tiles::choices(sheets, board.capabilities) {
            legend.tiles = tiles;
            if tiles.size().height <= tallest && legend.height(space.width) <= space.height {
                break;
            }
        }
        legend
    }

    /// The rows it takes to show every piece, and the heading.
    pub fn height(&self, width: u16) -> u16 {
        1 + self.rows(width).len() as u16 * self.row_height()
    }

    /// A name goes beside a tile of one row, and under any other.
    fn is_inline(&self) -> bool {
        self.tiles.size().height == 1
    }

    fn row_height(&self) -> u16 {
        self.tiles.size().height + u16::from(!self.is_inline())
    }

    /// With the gap after it. Short names are padded, so that most entries stand in columns.
    fn entry_width(&self, piece: &LegendEntry, width: u16) -> u16 {
        let name = piece.name.len() as u16 + 1;
        match self.is_inline() {
            true => (self.tiles.size().width + name).max(width / (width / 12).max(2)),
            false => (self.tiles.size().width + 1).max(name).max(9),
        }
    }

    /// The pieces, wrapped like words.
    fn rows(&self, width: u16) -> Vec<Vec<LegendEntry>> {
        let (mut rows, mut used) = (Vec::<Vec<_>>::new(), 0);
        for &piece in &self.pieces {
            let needed = self.entry_width(&piece, width);
            match rows.last_mut() {
                Some(row) if used + needed <= width + 1 => {
                    row.push(piece);
                    used += needed;
                }
                _ => {
                    rows.push(vec![piece]);
                    used = needed;
                }
            }
        }
        rows
    }

    fn draw_entry(&self, frame: &mut Surface, piece: LegendEntry, area: Rect) {
        let (tile, name) = (PieceTile { piece, tiles: self.tiles }, piece.name);
        if self.is_inline() {
            let width = self.tiles.size().width.min(area.width);
            tile.draw(frame, Rect { width, ..area });
            let rest = Rect { x: area.x + width, width: area.width - width, ..area };
            Span::styled(name, theme::QUIET).render(rest, frame.buffer_mut());
        } else {
            tile.draw(frame, area);
            let last_row = Rect { y: area.bottom() - 1, height: 1, ..area };
            Line::styled(name, theme::QUIET).centered().render(last_row, frame.buffer_mut());
        }
    }
}

impl SurfaceWidget for &Legend {
    fn draw(self, frame: &mut Surface, area: Rect) {
        let (mut rows, row_height) = (self.rows(area.width), self.row_height());
        let is_whole = self.height(area.width) <= area.height;
        rows.truncate((area.height.saturating_sub(1) / row_height).into());
        if rows.is_empty() {
            return;
        }
        let height = 1 + rows.len() as u16 * row_height;
        let area = Rect { y: area.bottom() - height, height, ..area };
        let title = if is_whole { " Legend " } else { " Legend: ? has all " };
        let block = Block::new().borders(Borders::TOP).border_style(theme::BORDER);
        let block = block.title(Line::styled(title, theme::TEXT).centered()).style(theme::LEGEND);
        let width_of = |piece: &LegendEntry| self.entry_width(piece, area.width);
        let widest = rows.iter().map(|row| row.iter().map(width_of).sum()).max().unwrap_or(0);
        let inner = centered_rect(block.inner(area), widest, area.height);
        block.render(area, frame.buffer_mut());
        for (row, pieces) in inner.rows().step_by(row_height.into()).zip(rows) {
            let mut x = row.x;
            for piece in pieces {
                let entry = Rect::new(x, row.y, width_of(&piece), row_height);
                self.draw_entry(frame, piece, entry.intersection(inner));
                x = entry.right();
            }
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
