//! A drawing, in pixels or in line art.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthChar;

use super::text::centered_rect;
use crate::content::picture::Picture;
use crate::text;
use crate::tui::terminal::capabilities::Capabilities;
use crate::tui::theme;

/// Draws from the top left corner of its area, over the background that is there.
#[derive(Clone, Copy)]
pub struct Drawing<'a> {
    picture: &'a Picture,
    has_pixels: bool,
    scale: u16,
}

/// A drawing in the middle of its area, as large as fits.
pub struct Fitted<'a>(Drawing<'a>);

impl<'a> Drawing<'a> {
    pub fn new(picture: &'a Picture, look: Capabilities) -> Self {
        Self { picture, has_pixels: look.has_pixels() && !picture.pixels.is_empty(), scale: 1 }
    }

    /// Only pixels grow.
    pub fn scale(self, scale: u16) -> Self {
        Self { scale, ..self }
    }

    pub fn fitted(self) -> Fitted<'a> {
        Fitted(self)
    }

    pub fn size(self) -> Size {
        let art = if self.has_pixels { &self.picture.pixels } else { &self.picture.lines };
        let width = art.lines().map(|row| row.chars().count()).max().unwrap_or(0);
        let [width, height] = [width, art.lines().count()].map(|side| side.min(999) as u16);
        match self.has_pixels {
            true => Size::new(width * self.scale, (height * self.scale).div_ceil(2)),
            false => Size::new(width, height),
        }
    }

    fn render_pixels(self, area: Rect, buffer: &mut Buffer) {
        let scale = usize::from(self.scale);
        let rows = self.picture.pixels.as_bytes().split(|&letter| letter == b'\n');
        let mut rows = rows.flat_map(|row| std::iter::repeat_n(row, scale));
        for row in area.rows() {
            let halves = [rows.next().unwrap_or_default(), rows.next().unwrap_or_default()];
            for (column, cells) in cells_of(row, buffer).chunks_mut(scale).enumerate() {
                let pixels =
                    halves.map(|half| half.get(column).copied().filter(u8::is_ascii_alphabetic));
                cells.iter_mut().for_each(|cell| paint(cell, pixels));
            }
        }
    }

    fn render_letters(self, letters: &str, ink: &str, area: Rect, buffer: &mut Buffer) {
        let tint = self.picture.tint.bytes().find(u8::is_ascii_alphabetic).unwrap_or(b'G');
        let mut inks = ink.as_bytes().split(|&letter| letter == b'\n');
        for (row, letters) in area.rows().zip(letters.lines()) {
            let mut inks = inks.next().unwrap_or_default().iter().copied();
            for (cell, letter) in cells_of(row, buffer).iter_mut().zip(letters.chars()) {
                let ink = inks.next().filter(u8::is_ascii_alphabetic).unwrap_or(tint);
                if letter == ' ' {
                    continue;
                }
                if cell.symbol() == "▄" {
                    cell.bg = cell.fg;
                }
                // A player's picture may hold anything.
                let fits = letter.width() == Some(1) && text::is_printable(letter);
                cell.set_char(if fits { letter } else { '?' }).set_fg(theme::paint(ink));
            }
        }
    }
}

/// One row of a buffer as a slice, which is much quicker than asking for each cell by its place.
pub fn cells_of(row: Rect, buffer: &mut Buffer) -> &mut [Cell] {
    if row.is_empty() {
        return &mut [];
    }
    let start = buffer.index_of(row.x, row.y);
    &mut buffer.content[start..][..row.width.into()]
}

/// Sets a cell's upper and lower pixel, by their palette letters.
fn paint(cell: &mut Cell, pixels: [Option<u8>; 2]) {
    match pixels {
        [None, None] => return,
        // A painted space leaves no seams, as a full block does in some fonts.
        [Some(upper), Some(lower)] if upper == lower => {
            cell.reset();
            cell.set_bg(theme::paint(lower))
        }
        [Some(upper), Some(lower)] => {
            cell.set_symbol("▀").set_fg(theme::paint(upper)).set_bg(theme::paint(lower))
        }
        [Some(upper), None] => cell.set_symbol("▀").set_fg(theme::paint(upper)),
        [None, Some(lower)] => cell.set_symbol("▄").set_fg(theme::paint(lower)),
    };
}

impl Widget for Drawing<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = area.intersection(buffer.area);
        if self.has_pixels {
            self.render_pixels(area, buffer);
            self.render_letters(&self.picture.glyphs, &self.picture.ink, area, buffer);
        } else {
            self.render_letters(&self.picture.lines, "", area, buffer);
        }
    }
}

impl Widget for Fitted<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Size { width, height } = self.0.size();
        let largest = (area.width / width.max(1)).min(area.height / height.max(1));
        // Characters laid over the pixels cannot grow with them.
        let can_grow = self.0.picture.glyphs.is_empty();
        let drawing = self.0.scale(if can_grow { largest.max(1) } else { 1 });
        let Size { width, height } = drawing.size();
        drawing.render(centered_rect(area, width, height), buffer);
    }
}
