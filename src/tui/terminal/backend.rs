//! A ratatui back end that fits colours and glyphs to the terminal.
//!
//! ratatui's own writes even basic colours as 256-colour codes, and under `NO_COLOR` cancels bold
//! and reverse. This sends each terminal only what it has, and a frame in one write.

use std::collections::BTreeSet;
use std::io::{self, Write};

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};

use super::capabilities::{self, Capabilities, Charset};
use super::colour::{ColourCodes, Layer};

/// Each starts from a reset, which is the first.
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
    codes: String,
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
        let is_plain =
            symbol.len() == 1 || (charset == Charset::Unicode && matches!(symbol, "▀" | "▄"));
        let width = if is_plain { 1 } else { cell.cell_width() };
        if !self.wide_characters.is_empty() {
            self.wide_characters.remove(&at);
        }
        if width > 1 {
            self.make_way_for_wide_character(at);
        }
        self.go_to(at);
        self.set_style(cell);
        let stand_in = symbol.chars().next().filter(|_| !is_plain).and_then(capabilities::stand_in);
        let is_one_cell = match (charset, stand_in) {
            _ if is_plain => {
                self.codes.push_str(symbol);
                true
            }
            (Charset::Ascii, _) | (Charset::Ambiguous, Some(_)) => {
                self.codes.extend(std::iter::repeat_n(stand_in.unwrap_or('?'), width.into()));
                width == 1
            }
            _ => {
                self.codes.push_str(symbol);
                charset == Charset::Unicode && width == 1 && symbol.chars().nth(1).is_none()
            }
        };
        // Terminals disagree on the width of emoji, and more. Placing the next cell keeps the line.
        self.cursor = is_one_cell.then_some(Position { x: at.x + 1, y: at.y });
    }

    /// One that covers half of another leaves the other half in a colour of the terminal's choosing,
    /// and ratatui takes that cell for a blank that needs no painting.
    fn make_way_for_wide_character(&mut self, at: Position) {
        let beside = |cells| Position { x: at.x + cells, ..at };
        if self.wide_characters.contains(&beside(1)) {
            self.put(beside(1), &Cell::EMPTY);
            self.put(beside(2), &Cell::EMPTY);
        }
        self.wide_characters.insert(at);
    }

    fn go_to(&mut self, at: Position) {
        if self.cursor != Some(at) {
            let (mut row, mut column) = (itoa::Buffer::new(), itoa::Buffer::new());
            self.codes.extend(["\x1b[", row.format(at.y + 1), ";", column.format(at.x + 1), "H"]);
        }
    }

    /// Sends as few codes as it can.
    fn set_style(&mut self, cell: &Cell) {
        let or_default = |colour, default| if colour == Color::Reset { default } else { colour };
        let [text, page] = self.default_colours;
        let (mut fg, bg) = (or_default(cell.fg, text), or_default(cell.bg, page));
        // A blank shows no text colour, so it can keep the last one.
        if let Some((old, ..)) =
            self.style.filter(|_| cell.symbol() == " " && cell.modifier.is_empty())
        {
            fg = old;
        }
        let colours = self.capabilities.colours;
        let old = self.style.replace((fg, bg, cell.modifier)).filter(|&(old_fg, _, modifier)| {
            // The Linux console makes a bright colour with bold, and only a reset ends that.
            modifier == cell.modifier && (old_fg == fg || self.capabilities.has_shades())
        });
        let start = self.codes.len();
        self.codes.push_str("\x1b[");
        if old.is_none() {
            let set = ATTRIBUTES.into_iter().filter(|&(one, _)| cell.modifier.contains(one));
            self.codes.extend(set.map(|(_, code)| code));
        }
        if old.is_none_or(|(old, ..)| old != fg) {
            self.codes.push_str(self.colour_codes.get(fg, Layer::Text, colours));
        }
        if old.is_none_or(|(_, old, _)| old != bg) {
            self.codes.push_str(self.colour_codes.get(bg, Layer::Background, colours));
        }
        match self.codes.pop() {
            Some(';') => self.codes.push('m'),
            _ => self.codes.truncate(start),
        }
    }
}

impl<W: Write> Backend for FittingBackend<W> {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, cells: I) -> io::Result<()> {
        cells.for_each(|(x, y, cell)| self.put(Position { x, y }, cell));
        Ok(())
    }

    /// Paints the blanks itself, since not every terminal clears to the colour that is set.
    fn clear(&mut self) -> io::Result<()> {
        (self.cursor, self.style) = (None, None);
        self.wide_characters.clear();
        self.codes.clear();
        self.set_style(&Cell::EMPTY);
        for row in Rect::from(self.size).rows() {
            self.go_to(row.as_position());
            self.codes.extend(std::iter::repeat_n(' ', row.width.into()));
        }
        Ok(())
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        if region == ClearType::All { self.clear() } else { Err(io::ErrorKind::Unsupported.into()) }
    }

    // The guard hides the cursor for as long as the terminal is the game's, and a `TextField` draws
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
        self.go_to(at);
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
        self.out.write_all(self.codes.as_bytes())?;
        self.codes.clear();
        self.out.flush()
    }
}
