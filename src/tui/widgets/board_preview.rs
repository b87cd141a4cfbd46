//! What the workshop needs in order to show a level as it looks in play.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::tiles::TileGrid;

pub trait BoardPreview {
    /// `area` is the border round the grid.
    fn render_preview(&self, grid: TileGrid, area: Rect, buffer: &mut Buffer);
}
