//! A picture converted to terminal cells once, so that each frame has only to copy them.

use unicode_width::UnicodeWidthChar;

use crate::text;

pub const UPPER_HALF: char = '▀';
pub const LOWER_HALF: char = '▄';
const SILVER: u8 = b'G';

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
        let [width, height] = [width, lines.lines().count()].map(|side| side.min(999) as u16);
        Self { width, height, rows: Vec::new() }
    }

    /// A cell holds two pixels, one over the other.
    pub fn of_pixels(pixels: &str, scale: u16) -> Self {
        let (Self { width, height, .. }, times) = (Self::blank(pixels), usize::from(scale));
        let (width, height) = (width * scale, (height * scale).div_ceil(2));
        let source: Vec<_> = pixels.lines().map(str::as_bytes).collect();
        let pixel = |x: usize, y: usize| colour(source.get(y / times)?.get(x / times));
        let row = |y: usize| {
            (0..width.into()).map(move |x| from_pixels(pixel(x, 2 * y), pixel(x, 2 * y + 1)))
        };
        Self { width, height, rows: (0..height.into()).map(|y| row(y).collect()).collect() }
    }

    /// Lays characters on top, each in its letter of `inks` or else in `tint`.
    pub fn with_letters(mut self, letters: &str, inks: &str, tint: &str) -> Self {
        let tint = tint.bytes().find(u8::is_ascii_alphabetic).unwrap_or(SILVER);
        let mut inks = inks.lines().map(str::as_bytes);
        self.rows.resize(self.rows.len().max(letters.lines().count()), Vec::new());
        for (row, letters) in self.rows.iter_mut().zip(letters.lines()) {
            let inks = inks.next().unwrap_or_default();
            for (x, letter) in letters.chars().enumerate().filter(|&(_, letter)| letter != ' ') {
                row.resize(row.len().max(x + 1), None);
                // A player's picture may hold anything.
                let fits = letter.width() == Some(1) && text::is_printable(letter);
                row[x] = Some(ImageCell {
                    glyph: if fits { letter } else { '?' },
                    fg: colour(inks.get(x)).or(Some(tint)),
                    bg: row[x].and_then(ImageCell::lower_pixel),
                });
            }
        }
        self
    }
}

impl ImageCell {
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
        // A painted space leaves no seams, as a full block does in some fonts.
        (fg, bg) if fg == bg => Some(ImageCell { glyph: ' ', fg: None, bg }),
        (fg, bg) => Some(ImageCell { glyph: UPPER_HALF, fg, bg }),
    }
}
