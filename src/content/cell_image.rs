//! A picture converted to terminal cells once, so that each frame has only to copy them.
//!
//! Art names each colour by an ASCII letter, which `palette.rs` looks up.

use unicode_width::UnicodeWidthChar;

use crate::text;

pub const UPPER_HALF: char = '▀';
pub const LOWER_HALF: char = '▄';
/// Silver, for text that names no colour.
const DEFAULT_TINT: u8 = b'G';
/// A player's picture may be any size. This keeps a scaled side within `u16`.
const MAX_SIDE: usize = 999;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellImage {
    pub width: u16,
    pub height: u16,
    /// What lies beneath shows wherever a cell is `None`.
    pub rows: Vec<Vec<Option<ImageCell>>>,
}

/// One cell. Its colours are letters of the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImageCell {
    pub glyph: char,
    pub fg: Option<u8>,
    pub bg: Option<u8>,
}

impl CellImage {
    /// A blank one of the size of this line art.
    pub fn blank(lines: &str) -> Self {
        let width = lines.lines().map(|row| row.chars().count()).max().unwrap_or(0);
        let [width, height] = [width, lines.lines().count()].map(|side| side.min(MAX_SIDE) as u16);
        Self { width, height, rows: Vec::new() }
    }

    /// Pixel art, enlarged `scale` times. A cell holds two pixels, one over the other.
    pub fn of_pixels(pixels: &str, scale: u16) -> Self {
        let unscaled = Self::blank(pixels);
        let (width, height) = (unscaled.width * scale, (unscaled.height * scale).div_ceil(2));
        let scale = usize::from(scale);
        let source: Vec<_> = pixels.lines().map(str::as_bytes).collect();
        let pixel = |x: usize, y: usize| colour(source.get(y / scale)?.get(x / scale));
        let row = |y: usize| {
            (0..width.into()).map(move |x| from_pixels(pixel(x, 2 * y), pixel(x, 2 * y + 1)))
        };
        Self { width, height, rows: (0..height.into()).map(|y| row(y).collect()).collect() }
    }

    /// Lays `text` on top. Each character takes the colour at its place in `inks`, or else `tint`.
    pub fn with_text(mut self, text: &str, inks: &str, tint: &str) -> Self {
        let tint = tint.bytes().find(u8::is_ascii_alphabetic).unwrap_or(DEFAULT_TINT);
        let mut inks = inks.lines().map(str::as_bytes);
        self.rows.resize(self.rows.len().max(text.lines().count()), Vec::new());
        for (row, line) in self.rows.iter_mut().zip(text.lines()) {
            let inks = inks.next().unwrap_or_default();
            for (x, glyph) in line.chars().enumerate().filter(|&(_, glyph)| glyph != ' ') {
                row.resize(row.len().max(x + 1), None);
                // A player's picture may hold anything.
                let fits = glyph.width() == Some(1) && text::is_printable(glyph);
                row[x] = Some(ImageCell {
                    glyph: if fits { glyph } else { '?' },
                    fg: colour(inks.get(x)).or(Some(tint)),
                    bg: row[x].and_then(ImageCell::lower_pixel),
                });
            }
        }
        self
    }
}

impl ImageCell {
    /// A character has room for one colour behind it, and takes this one.
    fn lower_pixel(self) -> Option<u8> {
        if self.glyph == LOWER_HALF { self.fg } else { self.bg }
    }
}

fn colour(letter: Option<&u8>) -> Option<u8> {
    letter.copied().filter(u8::is_ascii_alphabetic)
}

fn from_pixels(upper: Option<u8>, lower: Option<u8>) -> Option<ImageCell> {
    match (upper, lower) {
        (None, None) => None,
        (None, fg) => Some(ImageCell { glyph: LOWER_HALF, fg, bg: None }),
        // Not a full block, which some fonts draw with gaps between the cells.
        (fg, bg) if fg == bg => Some(ImageCell { glyph: ' ', fg: None, bg }),
        (fg, bg) => Some(ImageCell { glyph: UPPER_HALF, fg, bg }),
    }
}
