//! A ratatui back end that fits colours and glyphs to the terminal.
//!
//! ratatui's own back end writes even basic colours as 256-colour codes, and under `NO_COLOR`
//! cancels bold and reverse. This sends each terminal only what it has, and a frame in one write.

use std::collections::BTreeSet;
use std::io::{self, Write};

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};

use super::ascii::ascii_fallback;
use super::colour::{ColourCodes, Layer};
use crate::tui::capabilities::{Capabilities, Charset};

/// The first is the reset. It is always sent, since every modifier contains the empty one.
const ATTRIBUTES: [(Modifier, &str); 7] = [
    (Modifier::empty(), "0;"),
    (Modifier::BOLD, "1;"),
    (Modifier::DIM, "2;"),
    (Modifier::ITALIC, "3;"),
    (Modifier::UNDERLINED, "4;"),
    (Modifier::REVERSED, "7;"),
    (Modifier::CROSSED_OUT, "9;"),
];

pub struct FittingBackend<W> {
    pub out: W,
    pub capabilities: Capabilities,
    /// Kept here, since asking the terminal on every frame is slow.
    pub size: Size,
    /// What `Color::Reset` is drawn as, for text and for background. With every cell painted, the
    /// game reads the same on a light terminal as on a dark one.
    default_colours: [Color; 2],
    colour_codes: ColourCodes,
    codes: Vec<u8>,
    /// What the terminal is set to, where that is known.
    cursor: Option<Position>,
    style: Option<(Color, Color, Modifier)>,
    /// Where the characters on screen that take two cells start.
    wide_characters: BTreeSet<Position>,
}

impl<W: Write> FittingBackend<W> {
    pub fn new(out: W, capabilities: Capabilities, default_colours: [Color; 2]) -> Self {
        let (size, colour_codes, codes) = Default::default();
        Self {
            wide_characters: BTreeSet::new(),
            out,
            capabilities,
            size,
            default_colours,
            colour_codes,
            codes,
            cursor: None,
            style: None,
        }
    }

    fn put(&mut self, at: Position, cell: &Cell) {
        let (symbol, charset) = (cell.symbol(), self.capabilities.charset);
        // Nearly every cell is one of these, and looking a width up is slow.
        let is_known_narrow =
            symbol.len() == 1 || (charset == Charset::Unicode && matches!(symbol, "▀" | "▄"));
        let width = if is_known_narrow { 1 } else { cell.cell_width() };
        if width > 1 || !self.wide_characters.is_empty() {
            self.blank_for_wide_characters(at, width);
        }
        self.move_cursor(at);
        self.set_style(cell);
        let is_one_cell = match symbol.as_bytes() {
            &[ascii] => {
                self.codes.push(ascii);
                true
            }
            bytes if is_known_narrow => {
                self.codes.extend_from_slice(bytes);
                true
            }
            _ => self.put_non_ascii(symbol, width),
        };
        // Terminals disagree on some widths, so after those the next cell is positioned explicitly.
        self.cursor = is_one_cell.then_some(Position { x: at.x + 1, y: at.y });
    }

    /// Returns whether the cursor is certain to have moved by one cell.
    fn put_non_ascii(&mut self, symbol: &str, width: u16) -> bool {
        let fallback = symbol.chars().next().and_then(ascii_fallback);
        match (self.capabilities.charset, fallback) {
            (Charset::Ascii, _) | (Charset::Ambiguous, Some(_)) => {
                self.push(&fallback.unwrap_or('?').to_string().repeat(width.into()));
                width == 1
            }
            (charset, _) => {
                self.push(symbol);
                charset == Charset::Unicode && width == 1 && symbol.chars().nth(1).is_none()
            }
        }
    }

    /// Blanks the cells that a wide character leaves or is about to take. A terminal picks its own
    /// colour for the rest of one that is half covered, and may draw an emoji in one cell only.
    fn blank_for_wide_characters(&mut self, at: Position, width: u16) {
        let next = Position { x: at.x + 1, ..at };
        let was_wide = self.wide_characters.remove(&at);
        if was_wide || width > 1 {
            self.put(next, &Cell::EMPTY);
        }
        if width > 1 {
            self.wide_characters.insert(at);
        }
    }

    fn push(&mut self, codes: &str) {
        self.codes.extend_from_slice(codes.as_bytes());
    }

    fn move_cursor(&mut self, at: Position) {
        if self.cursor == Some(at) {
            return;
        }
        let mut number = itoa::Buffer::new();
        self.push("\x1b[");
        self.push(number.format(at.y + 1));
        self.push(";");
        self.push(number.format(at.x + 1));
        self.push("H");
    }

    /// Sends as few codes as it can.
    fn set_style(&mut self, cell: &Cell) {
        let Cell { mut fg, bg, modifier, .. } = *cell;
        let (mut is_new_fg, mut is_new_bg, mut needs_reset) = (true, true, true);
        if let Some((old_fg, old_bg, old_modifier)) = self.style {
            // A blank shows no text colour, so it can keep the last one.
            let is_blank = modifier.is_empty() && cell.symbol() == " ";
            if is_blank {
                fg = old_fg;
            }
            (is_new_fg, is_new_bg) = (!is_blank && fg != old_fg, bg != old_bg);
            // The Linux console makes a bright colour with bold, and only a reset ends that.
            needs_reset =
                modifier != old_modifier || (is_new_fg && !self.capabilities.has_shades());
            if !(is_new_fg || is_new_bg || needs_reset) {
                return;
            }
        }
        self.style = Some((fg, bg, modifier));
        let start = self.codes.len();
        self.push("\x1b[");
        if needs_reset {
            let set = ATTRIBUTES.iter().filter(|&&(one, _)| modifier.contains(one));
            set.for_each(|(_, code)| self.push(code));
        }
        let [text, background] = self.default_colours;
        if is_new_fg || needs_reset {
            self.set_colour(fg, text, Layer::Text);
        }
        if is_new_bg || needs_reset {
            self.set_colour(bg, background, Layer::Background);
        }
        match self.codes.pop() {
            Some(b';') => self.codes.push(b'm'),
            _ => self.codes.truncate(start),
        }
    }

    fn set_colour(&mut self, colour: Color, default: Color, layer: Layer) {
        let colour = if let Color::Reset = colour { default } else { colour };
        let codes = self.colour_codes.get(colour, layer, self.capabilities.colours);
        self.codes.extend_from_slice(codes.as_bytes());
    }
}

impl<W: Write> Backend for FittingBackend<W> {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, cells: I) -> io::Result<()> {
        for (x, y, cell) in cells {
            // ratatui also sends a blank for the second half of some emoji, which would erase them.
            let is_second_half = x > 0 && self.wide_characters.contains(&Position { x: x - 1, y });
            if !is_second_half {
                self.put(Position { x, y }, cell);
            }
        }
        Ok(())
    }

    /// Paints the blanks itself, since not every terminal clears to the colour that is set.
    fn clear(&mut self) -> io::Result<()> {
        (self.cursor, self.style) = (None, None);
        self.wide_characters.clear();
        self.codes.clear();
        self.set_style(&Cell::EMPTY);
        for row in Rect::from(self.size).rows() {
            self.move_cursor(row.as_position());
            self.codes.extend(std::iter::repeat_n(b' ', row.width.into()));
        }
        Ok(())
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        if region == ClearType::All { self.clear() } else { Err(io::ErrorKind::Unsupported.into()) }
    }

    // The guard hides the cursor while the game is on screen, and a `TextField` draws
    // its own. ratatui would show it again on a drop, and print if the terminal had gone.
    fn hide_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.cursor.unwrap_or_default())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, at: P) -> io::Result<()> {
        let at = at.into();
        self.move_cursor(at);
        self.cursor = Some(at);
        Ok(())
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.codes)?;
        self.codes.clear();
        self.out.flush()
    }
}
