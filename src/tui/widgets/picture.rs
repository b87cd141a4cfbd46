//! A drawing, in pixels or in line art.

use std::borrow::Cow;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::cells::{narrow_cell, rows_of};
use super::text::centered_rect;
use crate::content::cell_image::{CellImage, ImageCell, LOWER_HALF, UPPER_HALF};
use crate::content::picture::Picture;
use crate::tui::capabilities::Capabilities;
use crate::tui::theme;

pub const POSTER: Size = Size::new(32, 14);
/// The sizes that the house's pictures are drawn to.
pub const ROOM_PICTURE: Size = Size::new(38, 11);
pub const ENDING_PICTURE: Size = Size::new(32, 10);

/// A picture that is cut to fewer rows than this cannot be made out, and is left out.
pub const LEAST_PICTURE_ROWS: u16 = 7;

/// Draws from the top left corner of its area, over the background that is there.
#[derive(Clone, Copy)]
pub struct Drawing<'a> {
    picture: &'a Picture,
    has_pixels: bool,
    scale: u16,
}

/// A drawing in the middle of its area, as large as fits. One that is too large loses its edges.
pub struct Fitted<'a>(Drawing<'a>);

impl<'a> Drawing<'a> {
    pub fn new(picture: &'a Picture, capabilities: Capabilities) -> Self {
        Self {
            picture,
            has_pixels: capabilities.has_pixels() && !picture.pixels.is_empty(),
            scale: 1,
        }
    }

    /// Enlarges pixel art. Line art stays as it is.
    pub fn scale(self, scale: u16) -> Self {
        Self { scale, ..self }
    }

    pub fn fitted(self) -> Fitted<'a> {
        Fitted(self)
    }

    pub fn size(self) -> Size {
        let CellImage { width, height, .. } = *self.cell_image();
        Size { width, height }
    }

    fn cell_image(self) -> Cow<'a, CellImage> {
        match self.has_pixels {
            true => self.picture.pixel_art(self.scale),
            false => Cow::Borrowed(self.picture.line_art()),
        }
    }
}

/// How many whole times `size` goes into `space`. Line art cannot grow, so for that it is 0 or 1.
pub fn scale_to_fit(size: Size, space: Size, capabilities: Capabilities) -> u16 {
    let times = whole_times(size, space);
    if capabilities.has_pixels() { times } else { times.min(1) }
}

fn whole_times(size: Size, space: Size) -> u16 {
    (space.width / size.width.max(1)).min(space.height / size.height.max(1))
}

impl Widget for Drawing<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        copy(&self.cell_image(), Position::ORIGIN, area, buffer);
    }
}

impl Widget for Fitted<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let largest = whole_times(self.0.size(), area.as_size());
        // Characters laid over the pixels cannot grow with them.
        let can_grow = self.0.picture.glyphs.is_empty();
        let cell_image = self.0.scale(if can_grow { largest.max(1) } else { 1 }).cell_image();
        let shown = centered_rect(area, cell_image.width, cell_image.height);
        let (x, y) = ((cell_image.width - shown.width) / 2, (cell_image.height - shown.height) / 2);
        copy(&cell_image, Position { x, y }, shown, buffer);
    }
}

/// Draws the part of an image that starts at `from`.
fn copy(image: &CellImage, from: Position, area: Rect, buffer: &mut Buffer) {
    for (cells, image_cells) in rows_of(area, buffer).zip(image.rows.iter().skip(from.y.into())) {
        for (cell, image_cell) in cells.iter_mut().zip(image_cells.iter().skip(from.x.into())) {
            let Some(ImageCell { glyph, fg, bg }) = *image_cell else { continue };
            let beneath = cell.bg;
            *cell = match glyph {
                ' ' => Cell::EMPTY,
                UPPER_HALF => const { narrow_cell("▀") },
                LOWER_HALF => const { narrow_cell("▄") },
                letter => letter.into(),
            };
            cell.fg = fg.map_or(Color::Reset, theme::colour);
            cell.bg = bg.map_or(beneath, theme::colour);
        }
    }
}
