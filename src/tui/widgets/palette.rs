//! The brushes, each as the key that paints it, its sprite and, if there is room, its label.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::preview::Tile;
use super::tiles::{Tiles, highlight, middle};
use crate::content::pieces::{Brush, PieceSet};
use crate::rules::grid;
use crate::store::settings::MoveKeys;
use crate::tui::capabilities::Capabilities;
use crate::tui::input;
use crate::tui::surface::{Surface, SurfaceWidget};
use crate::tui::theme;

/// It is filled column by column.
#[derive(Clone, Copy)]
pub struct BrushPalette {
    brushes: &'static [Brush],
    tiles: Tiles,
    rows: u16,
    has_labels: bool,
    /// The space after each label and under each row.
    gap: Size,
    pub selected: usize,
    pub move_keys: MoveKeys,
}

impl BrushPalette {
    /// With labels if it can be, and then in the largest tiles that are no taller than `tallest`.
    pub fn fitting(
        pieces: &PieceSet,
        space: Size,
        tallest: u16,
        capabilities: Capabilities,
    ) -> Self {
        let (brushes, count) = (pieces.brushes, pieces.brushes.len() as u16);
        let arranged = |tiles: Tiles, has_labels, gap: Size| {
            let most_rows = (space.height / (tiles.size().height + gap.height)).max(1);
            let rows = count.div_ceil(count.div_ceil(most_rows));
            Self { brushes, tiles, rows, has_labels, gap, selected: 0, move_keys: MoveKeys::Wasd }
        };
        let gaps = [Size::new(2, 1), Size::new(2, 0), Size::new(1, 0)];
        let choices = Tiles::choices(pieces.sheets, capabilities);
        let labelled = choices.flat_map(|tiles| gaps.map(|gap| arranged(tiles, true, gap)));
        labelled
            .filter(|palette| palette.tiles.size().height <= tallest)
            // Smaller tiles are better than crowded labels.
            .filter(|palette| palette.padding() > 0 || palette.tiles.size().height == 1)
            .find(|palette| palette.size().width <= space.width)
            .unwrap_or_else(|| {
                arranged(Tiles::new(pieces.sheets[0], capabilities), false, Size::ZERO)
            })
    }

    pub fn size(self) -> Size {
        let width = self.column_widths().map(|width| width + self.gap.width).sum::<u16>();
        Size::new(width - self.gap.width, self.rows * self.row_height())
    }

    fn row_height(self) -> u16 {
        self.tiles.size().height + self.gap.height
    }

    /// Between a tile and its label.
    fn padding(self) -> u16 {
        self.gap.width / 2
    }

    fn column_widths(self) -> impl Iterator<Item = u16> {
        self.brushes.chunks(self.rows.into()).map(move |column| {
            let labels = column.iter().map(|brush| brush.label.len() as u16);
            let longest = labels.max().filter(|_| self.has_labels).unwrap_or(0);
            1 + self.tiles.size().width + self.padding() + longest
        })
    }

    /// Where each brush is drawn.
    pub fn rects(self, area: Rect) -> impl Iterator<Item = Rect> {
        let columns = Layout::horizontal(self.column_widths()).spacing(self.gap.width).split(area);
        (0..self.brushes.len() as u16).map(move |index| {
            let (y, height) =
                (area.y + index % self.rows * self.row_height(), self.tiles.size().height);
            Rect { y, height, ..columns[usize::from(index / self.rows)] }.intersection(area)
        })
    }
}

impl SurfaceWidget for BrushPalette {
    fn draw(self, frame: &mut Surface, area: Rect) {
        let Self { brushes, tiles, .. } = self;
        let parts = [Length(1), Length(tiles.size().width), Length(self.padding()), Fill(1)];
        for (index, (&Brush { glyph, label, .. }, rect)) in
            brushes.iter().zip(self.rects(area)).enumerate()
        {
            let [key, tile, _, name] = Layout::horizontal(parts).areas(rect);
            let rows = usize::from(self.rows);
            let at = grid::Position { x: index / rows, y: index % rows };
            Tile { glyph, brushes, tiles, at }.draw(frame, tile);
            let is_selected = index == self.selected;
            if is_selected {
                highlight(tile, frame.buffer_mut());
            }
            let [key_style, label_style] = match is_selected {
                true => [theme::SELECTED, theme::STRONG],
                false => [theme::KEY, theme::QUIET],
            };
            let in_line = |rect| Rect { y: middle(tile).y, height: 1, ..rect };
            Span::styled(input::brush_key(glyph, self.move_keys).to_string(), key_style)
                .render(in_line(key), frame.buffer_mut());
            Span::styled(label, label_style).render(in_line(name), frame.buffer_mut());
        }
    }
}
