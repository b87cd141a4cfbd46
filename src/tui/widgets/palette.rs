//! The brushes, each as its sprite beside the key that paints it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::preview::Tile;
use super::tiles::{Tiles, highlight};
use crate::content::pieces::Brush;
use crate::content::words::puzzle::piece_set;
use crate::rules::grid;
use crate::rules::raw_level::RawLevel;
use crate::store::settings::MoveKeys;
use crate::tui::capabilities::Capabilities;
use crate::tui::input;
use crate::tui::theme;

#[derive(Clone, Copy)]
pub struct BrushPalette {
    brushes: &'static [Brush],
    pub tiles: Tiles,
    columns: u16,
    /// The distance from one brush to the next, across and down.
    pitch: Size,
    pub selected: usize,
    pub move_keys: MoveKeys,
}

impl BrushPalette {
    /// In the largest tiles that fit and are no taller than `tallest`.
    pub fn fitting(
        raw_level: &RawLevel,
        space: Size,
        tallest: u16,
        capabilities: Capabilities,
    ) -> Self {
        let (brushes, sheets) =
            (piece_set(raw_level.kind).brushes, piece_set(raw_level.kind).sheets);
        let count = brushes.len() as u16;
        let in_tiles = |sheet| {
            let tiles = Tiles::new(sheet, capabilities);
            let Size { width, height } = tiles.size();
            // The gap between columns is given up in the smallest tiles, and to fit more rows in.
            let (spaced, packed) = (space.width / (width + 2), space.width / (width + 1));
            let needed = count.div_ceil((space.height / height).max(1));
            let columns = if height == 1 { packed } else { needed.clamp(spaced, packed) };
            let columns = columns.clamp(1, (count - 1).isqrt() + 1);
            let pitch = Size::new(
                (width + 3).min(space.width / columns),
                height + u16::from((height + 1) * count.div_ceil(columns) <= space.height),
            );
            Self { brushes, tiles, columns, pitch, selected: 0, move_keys: MoveKeys::Wasd }
        };
        let fits = |palette: &Self| {
            palette.tiles.size().height <= tallest && palette.size().height <= space.height
        };
        sheets.iter().rev().copied().map(in_tiles).find(fits).unwrap_or_else(|| in_tiles(sheets[0]))
    }

    pub fn size(self) -> Size {
        let rows = (self.brushes.len() as u16).div_ceil(self.columns);
        Size::new(self.columns * self.pitch.width, rows * self.pitch.height)
    }

    pub fn index_at(self, at: Position, area: Rect) -> Option<usize> {
        self.rects(area).position(|rect| rect.contains(at))
    }

    fn rects(self, area: Rect) -> impl Iterator<Item = Rect> {
        let (Size { width, height }, tile) = (self.pitch, self.tiles.size());
        (0..self.brushes.len() as u16).map(move |index| {
            let (x, y) = (index % self.columns * width, index / self.columns * height);
            Rect::new(area.x + x, area.y + y, tile.width + 1, tile.height).intersection(area)
        })
    }
}

impl Widget for BrushPalette {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { brushes, tiles, .. } = self;
        for (index, (&Brush { glyph, .. }, rect)) in
            brushes.iter().zip(self.rects(area)).enumerate()
        {
            let [label, tile] = Layout::horizontal([Length(1), Fill(1)]).areas(rect);
            let columns = usize::from(self.columns);
            let at = grid::Position { x: index % columns, y: index / columns };
            Tile { glyph, brushes, tiles, at }.render(tile, buffer);
            let is_selected = index == self.selected;
            if is_selected {
                highlight(tile, buffer);
            }
            let style = if is_selected { theme::SELECTED } else { theme::KEY };
            Span::styled(input::brush_key(glyph, self.move_keys).to_string(), style)
                .render(label, buffer);
        }
    }
}
