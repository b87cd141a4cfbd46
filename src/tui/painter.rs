//! Turns frames into escape codes.
//!
//! ratatui's own back end writes even basic colours as 256-colour codes, and under `NO_COLOR`
//! cancels bold and reverse. This sends each terminal only what it has.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::look::{self, Colours};
use super::theme::{BACKGROUND_LETTER, PALETTE, Paint, TEXT_LETTER};

pub struct Painter {
    colours: Colours,
    shown: Buffer,
    next: Buffer,
    codes: String,
}

/// The terminal's colours and attributes, as last set.
#[derive(Clone, Copy, PartialEq)]
struct Pen {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl Painter {
    pub fn new(colours: Colours) -> Self {
        Self { colours, shown: Buffer::default(), next: Buffer::default(), codes: String::new() }
    }

    pub fn forget(&mut self) {
        self.shown.resize(Rect::ZERO);
    }

    /// The codes that turn the last frame into this one.
    pub fn paint(&mut self, app: &App) -> &str {
        let area = app.area();
        if self.shown.area != area {
            // No frame holds this cell, so every cell will differ.
            let mut unknown = Cell::EMPTY;
            unknown.modifier = Modifier::HIDDEN;
            self.shown = Buffer::filled(area, unknown);
        }
        self.next.resize(area);
        self.next.reset();
        app.draw(&mut self.next);

        self.codes.clear();
        let (mut cursor, mut pen) = (None, None);
        let is_unicode = app.cx.look().unicode;
        for (x, y, cell) in self.shown.diff_iter(&self.next) {
            if cursor != Some((x, y)) {
                let _ = write!(self.codes, "\x1b[{};{}H", y + 1, x + 1);
            }
            let wanted = Pen { fg: cell.fg, bg: cell.bg, modifier: cell.modifier };
            if pen != Some(wanted) {
                set_pen(&mut self.codes, pen.replace(wanted), wanted, self.colours);
            }
            let symbol = cell.symbol();
            let is_one_narrow_char =
                symbol.len() == 1 || (symbol.chars().count() == 1 && symbol.width() == 1);
            if is_unicode || symbol.is_ascii() {
                self.codes.push_str(symbol);
            } else {
                self.codes.extend(std::iter::repeat_n(
                    symbol.chars().next().map_or('?', look::ascii),
                    symbol.width(),
                ));
            }
            // Terminals disagree on the width of emoji. Placing the next cell keeps borders aligned.
            cursor = is_one_narrow_char.then_some((x + 1, y));
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        &self.codes
    }
}

fn set_pen(codes: &mut String, old: Option<Pen>, new: Pen, colours: Colours) {
    codes.push_str("\x1b[");
    let old = old.filter(|old| old.modifier == new.modifier);
    if old.is_none() {
        codes.push_str("0;");
        for (modifier, code) in [(Modifier::BOLD, "1;"), (Modifier::REVERSED, "7;")] {
            codes.extend(new.modifier.contains(modifier).then_some(code));
        }
    }
    if old.is_none_or(|old| old.fg != new.fg) {
        set_colour(codes, 38, find(new.fg, TEXT_LETTER), colours);
    }
    if old.is_none_or(|old| old.bg != new.bg) {
        set_colour(codes, 48, find(new.bg, BACKGROUND_LETTER), colours);
    }
    match codes.pop() {
        Some(';') => codes.push('m'),
        // Nothing was set, so the opening ESC goes too.
        _ => drop(codes.pop()),
    }
}

/// `layer` is the SGR code of the foreground (38) or the background (48).
fn set_colour(codes: &mut String, layer: u8, paint: &Paint, colours: Colours) {
    let [_, red, green, blue] = paint.rgb.to_be_bytes();
    let _ = match colours {
        Colours::None => Ok(()),
        Colours::Sixteen if layer == 48 => write!(codes, "40;"),
        Colours::Sixteen => write!(codes, "{};", paint.basic),
        Colours::Indexed => write!(codes, "{layer};5;{};", paint.indexed),
        Colours::True => write!(codes, "{layer};2;{red};{green};{blue};"),
    };
}

fn find(colour: Color, fallback: u8) -> &'static Paint {
    let by_letter = |letter| PALETTE.iter().find(|paint| paint.letter == letter);
    let named = if let Color::Indexed(letter) = colour { by_letter(letter) } else { None };
    named.or_else(|| by_letter(fallback)).expect("the fallback is in the palette")
}
