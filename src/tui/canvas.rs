//! The few ways in which screens put text and pictures on a frame. All of them clip.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthChar;

use super::screen::Context;
use super::theme;
use crate::picture::Picture;

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub cx: &'a Context,
}

impl Canvas<'_> {
    /// Writes on the first row of `area`.
    pub fn line<'a>(&mut self, area: Rect, line: impl Into<Line<'a>>) {
        let (line, area) = (line.into(), area.intersection(self.buffer.area));
        if area.is_empty() {
            return;
        }
        let spare = || area.width.saturating_sub(line.width() as u16);
        let mut x = match line.alignment {
            Some(Alignment::Center) => area.x + spare() / 2,
            Some(Alignment::Right) => area.x + spare(),
            _ => area.x,
        };
        for span in &line {
            let style = line.style.patch(span.style);
            // Nearly all text is ASCII, which needs no costly splitting into graphemes.
            if span.content.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
                for glyph in span.content.chars().take(usize::from(area.right() - x)) {
                    self.glyph(x, area.y, glyph, style);
                    x += 1;
                }
            } else {
                (x, _) = self.buffer.set_stringn(
                    x,
                    area.y,
                    &span.content,
                    usize::from(area.right() - x),
                    style,
                );
            }
        }
    }

    pub fn lines<'a>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
        area.rows().zip(lines).for_each(|(row, line)| self.line(row, line));
    }

    pub fn glyph(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(glyph).set_style(style);
        }
    }

    pub fn shade(&mut self, area: Rect, colour: Color) {
        let area = area.intersection(self.buffer.area);
        area.positions().for_each(|at| self.buffer[at].bg = colour);
    }

    pub fn clear(&mut self, area: Rect) {
        Clear.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// Draws a border and gives the area inside it.
    pub fn frame(&mut self, area: Rect, style: Style) -> Rect {
        // Not ratatui's Block, which restyles every cell inside it twice: a cost on each key.
        for (y, [first, middle, last]) in
            [(area.y, ['╭', '─', '╮']), (area.bottom().saturating_sub(1), ['╰', '─', '╯'])]
        {
            (area.left()..area.right()).for_each(|x| self.glyph(x, y, middle, style));
            self.glyph(area.x, y, first, style);
            self.glyph(area.right().saturating_sub(1), y, last, style);
        }
        let inner = inset(area, 1, 1);
        for y in inner.top()..inner.bottom() {
            self.glyph(area.x, y, '│', style);
            self.glyph(inner.right(), y, '│', style);
        }
        inner
    }

    /// Draws a titled box over whatever is there, and gives the area for its text.
    pub fn dialog(&mut self, area: Rect, title: &str) -> Rect {
        self.clear(area);
        let inner = inset(self.frame(area, theme::KEY), 1, 0);
        self.line(inset(area, 2, 0), Span::styled(format!(" {title} "), theme::TITLE));
        inner
    }

    /// The top row of a screen: its name and what is being played, and some facts on the right.
    pub fn header(&mut self, area: Rect, title: &str, subject: &str, facts: &[String]) {
        let area = inset(Rect { height: 1, ..area }, 1, 0);
        let facts = Line::styled(facts.join("   "), theme::QUIET).right_aligned();
        let left = Rect { width: area.width.saturating_sub(facts.width() as u16 + 2), ..area };
        let subject = if subject.is_empty() { String::new() } else { format!(" · {subject}") };
        self.line(left, Span::styled(title, theme::TITLE) + Span::styled(subject, theme::TEXT));
        self.line(Rect { x: left.right(), width: area.width - left.width, ..area }, facts);
    }

    /// The cells that a picture takes on this terminal. Only pixels can be scaled.
    pub fn size_of(&self, picture: &Picture, scale: u16) -> Size {
        let measure = |art: &str| {
            let width = art.lines().map(|row| row.chars().count()).max().unwrap_or(0);
            (width.min(999) as u16, art.lines().count().min(999) as u16)
        };
        if self.shows_pixels(picture) {
            let (width, height) = measure(&picture.pixels);
            Size::new(width * scale, (height * scale).div_ceil(2))
        } else {
            measure(&picture.lines).into()
        }
    }

    /// Draws a picture in the middle of `area`, as large as fits.
    pub fn picture(&mut self, area: Rect, picture: &Picture) {
        let fits = |&scale: &u16| fits(self.size_of(picture, scale), area);
        let scale = (2..=3).rev().find(fits).unwrap_or(1);
        let size = self.size_of(picture, scale);
        self.sprite(centre(area, size.width, size.height), picture, scale);
    }

    /// Draws a picture from the top left corner of `area`, over the background that is there.
    pub fn sprite(&mut self, area: Rect, picture: &Picture, scale: u16) {
        let area = area.intersection(self.buffer.area);
        let tint = picture.tint.bytes().find(u8::is_ascii_alphabetic).unwrap_or(theme::TEXT_LETTER);
        if self.shows_pixels(picture) {
            self.pixels(area, &picture.pixels, usize::from(scale));
            self.letters(area, &picture.glyphs, &picture.ink, tint);
        } else {
            self.letters(area, &picture.lines, "", tint);
        }
    }

    fn shows_pixels(&self, picture: &Picture) -> bool {
        self.cx.look().has_pixels() && !picture.pixels.is_empty()
    }

    fn pixels(&mut self, area: Rect, pixels: &str, scale: usize) {
        let mut rows = pixels.lines().flat_map(|row| std::iter::repeat_n(row.as_bytes(), scale));
        for y in area.top()..area.bottom() {
            let (upper, lower) = (rows.next().unwrap_or_default(), rows.next().unwrap_or_default());
            for (column, x) in (area.left()..area.right()).enumerate() {
                let pixel = |row: &[u8]| {
                    row.get(column / scale)
                        .filter(|letter| letter.is_ascii_alphabetic())
                        .copied()
                        .map(theme::paint)
                };
                let cell = &mut self.buffer[(x, y)];
                match (pixel(upper), pixel(lower)) {
                    (None, None) => continue,
                    // A painted space leaves no seams, as a full block does in some fonts.
                    (Some(upper), Some(lower)) if upper == lower => {
                        cell.set_char(' ').set_bg(lower)
                    }
                    (Some(upper), Some(lower)) => cell.set_char('▀').set_fg(upper).set_bg(lower),
                    (Some(upper), None) => cell.set_char('▀').set_fg(upper),
                    (None, Some(lower)) => cell.set_char('▄').set_fg(lower),
                };
            }
        }
    }

    fn letters(&mut self, area: Rect, glyphs: &str, ink: &str, tint: u8) {
        let mut inks = ink.lines();
        for (y, row) in (area.top()..area.bottom()).zip(glyphs.lines()) {
            let mut inks = inks.next().unwrap_or_default().bytes();
            for (x, glyph) in (area.left()..area.right()).zip(row.chars()) {
                let ink = inks.next().filter(u8::is_ascii_alphabetic).unwrap_or(tint);
                if glyph != ' ' {
                    let cell = &mut self.buffer[Position { x, y }];
                    if cell.symbol() == "▄" {
                        cell.bg = cell.fg;
                    }
                    // A player's picture may hold anything.
                    cell.set_char(
                        if glyph.width() == Some(1) && crate::text::is_printable(glyph) {
                            glyph
                        } else {
                            '?'
                        },
                    );
                    cell.set_fg(theme::paint(ink));
                }
            }
        }
    }
}

pub fn fits(size: Size, area: Rect) -> bool {
    size.width <= area.width && size.height <= area.height
}

/// A rectangle of that size in the middle of `area`, cut down to it if need be.
pub fn centre(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

pub fn inset(area: Rect, horizontal: u16, vertical: u16) -> Rect {
    area.inner(ratatui::layout::Margin { horizontal, vertical })
}

/// Cuts rows off the top of `area`, and gives them.
pub fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: top.bottom(), height: area.height - top.height, ..*area };
    top
}

/// Cuts columns off the left of `area`, and gives them.
pub fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let left = Rect { width: columns.min(area.width), ..*area };
    *area = Rect { x: left.right(), width: area.width - left.width, ..*area };
    left
}

pub fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let rows = textwrap::wrap(text, usize::from(width.max(1)));
    rows.into_iter().map(|row| Line::from(Span::styled(row.into_owned(), style))).collect()
}

/// One entry of a list, marked by a glyph as well as by colour when it is the chosen one.
pub fn entry(label: &str, is_selected: bool) -> Line<'static> {
    let (mark, style) = if is_selected { ("►", theme::SELECTED) } else { (" ", theme::STRONG) };
    Span::styled(mark, theme::KEY) + Span::styled(format!(" {label} "), style)
}
