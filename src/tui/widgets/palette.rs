//! The brushes, each as the key that paints it, its sprite and, if there is room, its label.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Span;

use super::preview::Tile;
use super::tiles::{Tiles, highlight, middle};
use crate::content::pieces::{Brush, PieceSet};
use crate::rules::grid;
use crate::rules::raw_level::FLOOR;
use crate::store::settings::MoveKeys;
use crate::tui::capabilities::Capabilities;
use crate::tui::input::{self, Input};
use crate::tui::surface::{Surface, SurfaceWidget};
use crate::tui::theme;

/// A key and the space after it.
const KEY_WIDTH: u16 = 2;
/// An arrow that turns the page, and the space beside it.
const ARROW_WIDTH: u16 = 2;

/// The room that a palette is given.
#[derive(Clone, Copy)]
pub struct PaletteSpace {
    pub size: Size,
    /// Beside a level it is made as narrow as it can be, and below one as low.
    pub is_beside: bool,
    /// The most rows that one of its tiles may take.
    pub tallest_tile: u16,
}

/// It is filled row by row. If not every brush fits, it shows the page with the selected one.
#[derive(Clone, Copy)]
pub struct BrushPalette {
    brushes: &'static [Brush],
    tiles: Tiles,
    /// None where there is no keyboard.
    move_keys: Option<MoveKeys>,
    has_labels: bool,
    columns: u16,
    rows: u16,
    pub selected: usize,
}

impl BrushPalette {
    /// With labels if it can be, and then in the largest tiles. Its brushes never touch.
    pub fn fitting(
        pieces: &PieceSet,
        space: PaletteSpace,
        move_keys: Option<MoveKeys>,
        capabilities: Capabilities,
    ) -> Self {
        let smallest = Self {
            brushes: pieces.brushes,
            tiles: Tiles::new(pieces.sheets[0], capabilities),
            move_keys,
            has_labels: false,
            columns: 1,
            rows: 1,
            selected: 0,
        };
        for has_labels in [true, false] {
            let choices = Tiles::choices(pieces.sheets, capabilities);
            for tiles in choices.filter(|tiles| tiles.size().height <= space.tallest_tile) {
                if let Some(palette) = (Self { tiles, has_labels, ..smallest }).on_one_page(space) {
                    return palette;
                }
            }
        }
        let page = Size { width: space.size.width.saturating_sub(2 * ARROW_WIDTH), ..space.size };
        let (columns, rows) = smallest.most_that_fit(page);
        Self { columns: columns.max(1), rows: rows.max(1), ..smallest }
    }

    fn on_one_page(self, space: PaletteSpace) -> Option<Self> {
        let (count, (columns, rows)) = (self.brushes.len() as u16, self.most_that_fit(space.size));
        if columns * rows < count {
            return None;
        }
        let columns = count.div_ceil(if space.is_beside { rows } else { count.div_ceil(columns) });
        Some(Self { columns, rows: count.div_ceil(columns), ..self })
    }

    /// Columns and rows.
    fn most_that_fit(self, space: Size) -> (u16, u16) {
        let (pitch, gap) = (self.pitch(), self.gap());
        ((space.width + gap.width) / pitch.width, (space.height + gap.height) / pitch.height)
    }

    pub fn size(self) -> Size {
        let (pitch, gap) = (self.pitch(), self.gap());
        let width = self.columns * pitch.width - gap.width + 2 * self.arrow_width();
        Size::new(width, self.rows * pitch.height - gap.height)
    }

    /// Between brushes. It is wider than any space within one, so it is plain whose key is whose.
    fn gap(self) -> Size {
        Size::new(if self.move_keys.is_some() || self.has_labels { 2 } else { 1 }, 1)
    }

    /// From one brush to the next.
    fn pitch(self) -> Size {
        let labels = self.brushes.iter().map(|brush| 1 + brush.label.len() as u16);
        let label = labels.max().filter(|_| self.has_labels).unwrap_or(0);
        let (tile, gap) = (self.tiles.size(), self.gap());
        Size::new(self.key_width() + tile.width + label + gap.width, tile.height + gap.height)
    }

    fn key_width(self) -> u16 {
        if self.move_keys.is_some() { KEY_WIDTH } else { 0 }
    }

    fn page_length(self) -> usize {
        (self.columns * self.rows).into()
    }

    fn arrow_width(self) -> u16 {
        if self.page_length() < self.brushes.len() { ARROW_WIDTH } else { 0 }
    }

    /// An arrow at each side, which picks the first brush of the page that way.
    fn draw_arrows(self, frame: &mut Surface, area: Rect) {
        let pages = self.brushes.len().div_ceil(self.page_length());
        let page = self.selected / self.page_length();
        let sides = [("◄ ", area.x, pages - 1), (" ►", area.right() - ARROW_WIDTH, 1)];
        for (arrow, x, ahead) in sides {
            let side = Rect { x, width: ARROW_WIDTH, ..area };
            let row = Rect { y: middle(side).y, height: 1, ..side };
            frame.render_widget(Span::styled(arrow, theme::KEY), row);
            frame.on_click(side, Input::Pick((page + ahead) % pages * self.page_length()));
        }
    }

    fn draw_brush(self, index: usize, frame: &mut Surface, area: Rect) {
        let Self { brushes, tiles, .. } = self;
        let (Brush { glyph, label, .. }, Size { width, height }) = (brushes[index], tiles.size());
        let tile = Rect::new(area.x + self.key_width(), area.y, width, height);
        Tile { glyph, brushes, tiles, at: grid::Position::default() }.draw(frame, tile);
        let is_selected = index == self.selected;
        if is_selected {
            highlight(tile, frame.buffer_mut());
        }
        let in_line = |x, width| Rect::new(x, tile.y + (height - 1) / 2, width, 1);
        if let Some(move_keys) = self.move_keys {
            let key = input::brush_key(glyph, move_keys).to_string();
            let style = if is_selected { theme::SELECTED } else { theme::KEY };
            frame.render_widget(Span::styled(key, style), in_line(area.x, 1));
        } else {
            // With no keys, the row under a brush shows the selection, and names those that a
            // picture does not tell apart: the cats by their naps, and the bare floor.
            let is_unclear = !self.has_labels && (glyph.is_ascii_digit() || glyph == FLOOR);
            let caption = if is_unclear && label.len() <= width.into() { label } else { "" };
            let width = usize::from(width);
            let line = match is_selected {
                true => Span::styled(format!("{caption:─^width$}"), theme::TITLE),
                false => Span::styled(format!("{caption:^width$}"), theme::QUIET),
            };
            frame.render_widget(line, Rect { y: tile.bottom(), height: 1, ..tile });
        }
        if self.has_labels {
            let style = if is_selected { theme::STRONG } else { theme::QUIET };
            let rect = in_line(tile.right() + 1, label.len() as u16);
            frame.render_widget(Span::styled(label, style), rect);
        }
    }
}

impl SurfaceWidget for BrushPalette {
    /// A click on a brush, or on the gap after it, gives [`Input::Pick`].
    fn draw(self, frame: &mut Surface, area: Rect) {
        let (inside, pitch) = (area.inner(Margin::new(self.arrow_width(), 0)), self.pitch());
        let first = self.selected / self.page_length() * self.page_length();
        let places = Rect::new(0, 0, self.columns, self.rows).positions();
        for (index, place) in (first..self.brushes.len()).zip(places) {
            let (x, y) = (inside.x + place.x * pitch.width, inside.y + place.y * pitch.height);
            let rect = Rect::new(x, y, pitch.width, pitch.height);
            self.draw_brush(index, frame, rect);
            frame.on_click(rect.intersection(inside), Input::Pick(index));
        }
        if self.arrow_width() > 0 {
            self.draw_arrows(frame, area);
        }
    }
}
