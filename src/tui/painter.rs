//! Turns frames into escape codes.
//!
//! ratatui's own back end writes even basic colours as 256-colour codes, and under `NO_COLOR`
//! cancels bold and reverse. This sends each terminal only what it has.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::look::{self, Colours};
use super::theme::{BACKGROUND_LETTER, PALETTE, Paint, TEXT_LETTER};

pub struct Painter {
    /// Blank between frames.
    buffer: Buffer,
    /// What the terminal shows in each cell, where that is known.
    shown: Vec<Option<Mark>>,
    pen: Pen,
    codes: String,
}

/// A cell in a few bytes, which compare much faster than the cell itself.
#[derive(Clone, Copy, PartialEq)]
struct Mark {
    symbol: u64,
    style: Ink,
}

/// Colours by palette letter, and attributes.
#[derive(Clone, Copy, PartialEq)]
struct Ink {
    fg: u8,
    bg: u8,
    modifier: Modifier,
}

/// Sets the terminal's colours with as few codes as it can.
struct Pen {
    /// The SGR parameters of each letter, as text colour and as background.
    colours: Vec<[String; 2]>,
    ink: Option<Ink>,
}

impl Painter {
    pub fn new(colours: Colours) -> Self {
        Self {
            buffer: Buffer::default(),
            shown: Vec::new(),
            pen: Pen::new(colours),
            codes: String::new(),
        }
    }

    pub fn forget(&mut self) {
        self.shown.fill(None);
    }

    /// The codes that turn the last frame into this one.
    pub fn paint(&mut self, app: &App) -> &str {
        let area = app.area();
        if self.buffer.area != area {
            self.buffer = Buffer::empty(area);
            self.shown = vec![None; self.buffer.content.len()];
        }
        app.draw(&mut self.buffer);

        self.codes.clear();
        self.pen.ink = None;
        let (columns, is_unicode) = (usize::from(area.width), app.cx.look().unicode);
        let (mut cursor, mut covered) = (None, 0..0);
        for (index, (cell, shown)) in
            self.buffer.content.iter_mut().zip(&mut self.shown).enumerate()
        {
            let symbol = cell.symbol();
            // The second half of a wide character is unknown, so it is repainted once that goes.
            let mark = (!covered.contains(&index)).then(|| Mark::of(cell));
            let width = if symbol.len() == 1 || mark.is_none() { 1 } else { symbol.width() };
            if width > 1 {
                covered = index + 1..index + width;
            }
            if let Some(mark) = mark.filter(|_| mark != *shown) {
                if cursor != Some(index) || index % columns == 0 {
                    let _ =
                        write!(self.codes, "\x1b[{};{}H", index / columns + 1, index % columns + 1);
                }
                self.pen.dip(mark.style, symbol == " ", &mut self.codes);
                if is_unicode || symbol.is_ascii() {
                    self.codes.push_str(symbol);
                } else {
                    self.codes.extend(
                        symbol
                            .chars()
                            .take(1)
                            .flat_map(|first| std::iter::repeat_n(look::ascii(first), width)),
                    );
                }
                // Terminals disagree on the width of emoji. Placing the next cell keeps borders aligned.
                cursor = (width == 1 && symbol.chars().nth(1).is_none()).then_some(index + 1);
            }
            *shown = mark;
            cell.reset();
        }
        &self.codes
    }
}

impl Mark {
    fn of(cell: &Cell) -> Self {
        let letter =
            |colour, usual| if let Color::Indexed(letter) = colour { letter } else { usual };
        Self {
            // Exact up to eight bytes, and a hash of anything longer.
            symbol: cell
                .symbol()
                .bytes()
                .fold(0, |bytes: u64, byte| bytes.rotate_left(8) ^ u64::from(byte)),
            style: Ink {
                fg: letter(cell.fg, TEXT_LETTER),
                bg: letter(cell.bg, BACKGROUND_LETTER),
                modifier: cell.modifier,
            },
        }
    }
}

impl Pen {
    fn new(colours: Colours) -> Self {
        // A player's picture may name a letter that the palette lacks.
        let paint = |letter| {
            [letter, TEXT_LETTER]
                .into_iter()
                .find_map(|letter| PALETTE.iter().find(|paint| paint.letter == letter))
        };
        let parameters = |letter| {
            paint(letter).map(|paint| [38, 48].map(|layer| parameter(layer, paint, colours)))
        };
        Self { colours: (0..=b'z').filter_map(parameters).collect(), ink: None }
    }

    fn dip(&mut self, mut new: Ink, is_blank: bool, codes: &mut String) {
        // A blank shows no text colour, so it can keep the last one.
        if let Some(old) = self.ink.filter(|_| is_blank && new.modifier.is_empty()) {
            new.fg = old.fg;
        }
        if self.ink == Some(new) {
            return;
        }
        let old = self.ink.replace(new).filter(|old| old.modifier == new.modifier);
        let parameters = [
            ("0;", old.is_none()),
            ("1;", old.is_none() && new.modifier.contains(Modifier::BOLD)),
            ("7;", old.is_none() && new.modifier.contains(Modifier::REVERSED)),
            (&self.colours[usize::from(new.fg)][0], old.is_none_or(|old| old.fg != new.fg)),
            (&self.colours[usize::from(new.bg)][1], old.is_none_or(|old| old.bg != new.bg)),
        ];
        let mut needed = parameters
            .into_iter()
            .filter(|(text, is_needed)| *is_needed && !text.is_empty())
            .peekable();
        if needed.peek().is_some() {
            codes.push_str("\x1b[");
            codes.extend(needed.map(|(text, _)| text));
            codes.pop();
            codes.push('m');
        }
    }
}

/// `layer` is the SGR code of the text colour (38) or the background (48).
fn parameter(layer: u8, paint: &Paint, colours: Colours) -> String {
    let [_, red, green, blue] = paint.rgb.to_be_bytes();
    match colours {
        Colours::None => String::new(),
        Colours::Sixteen if layer == 48 => "40;".to_owned(),
        Colours::Sixteen => format!("{};", paint.basic),
        Colours::Indexed => format!("{layer};5;{};", paint.indexed),
        Colours::True => format!("{layer};2;{red};{green};{blue};"),
    }
}
