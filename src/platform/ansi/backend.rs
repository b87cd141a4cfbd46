//! A ratatui back end that fits colours and glyphs to the terminal.
//!
//! ratatui's own back end writes even basic colours as 256-colour codes, and under `NO_COLOR`
//! cancels bold and reverse. This sends each terminal only what it has, and a frame in one write.
//! Colour codes are most of a frame, so cells go out grouped by colour and not in reading order.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::ops::Range;

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;

use super::ascii::ascii_fallback;
use super::pen::{Pen, PenWriter};
use crate::tui::capabilities::{Capabilities, Charset};

/// No more than this are put in order at once, so a whole screen still fills from the top down.
const MAX_RUNS: usize = 200;

/// Cells side by side that one pen can write.
struct Run {
    pen: Pen,
    start: Position,
    /// Where it leaves the cursor, if that is certain.
    end: Option<Position>,
    /// Its part of [`FittingBackend::text`].
    bytes: Range<usize>,
}

pub struct FittingBackend<W> {
    pub out: W,
    pub capabilities: Capabilities,
    /// Kept here, since asking the terminal on every frame is slow.
    pub size: Size,
    /// What `Color::Reset` is drawn as, for text and for background. With every cell painted, the
    /// game reads the same on a light terminal as on a dark one.
    default_colours: [Color; 2],
    /// The runs that are not yet in `codes`, and their characters.
    runs: Vec<Run>,
    text: Vec<u8>,
    codes: Vec<u8>,
    /// Where the terminal's cursor is, if that is known.
    cursor: Option<Position>,
    pens: PenWriter,
    /// Where the characters on screen that take two cells start.
    wide_characters: BTreeSet<Position>,
}

impl<W: Write> FittingBackend<W> {
    pub fn new(out: W, capabilities: Capabilities, default_colours: [Color; 2]) -> Self {
        Self {
            out,
            capabilities,
            size: Size::ZERO,
            default_colours,
            runs: Vec::new(),
            text: Vec::new(),
            codes: Vec::new(),
            cursor: None,
            pens: PenWriter::default(),
            wide_characters: BTreeSet::new(),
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
        let first_byte = self.text.len();
        let is_one_cell = if is_known_narrow {
            self.text.extend_from_slice(symbol.as_bytes());
            true
        } else {
            self.put_non_ascii(symbol, width)
        };
        // Terminals disagree on some widths, and on where the last column leaves the cursor.
        let next = Position { x: at.x + 1, ..at };
        let end = (is_one_cell && next.x < self.size.width).then_some(next);
        let pen = Pen::of(cell, self.default_colours);
        self.add_run(Run { pen, start: at, end, bytes: first_byte..self.text.len() });
    }

    /// Joins it to the last run if it can.
    fn add_run(&mut self, run: Run) {
        if let Some(last) = self.runs.last_mut().filter(|last| last.end == Some(run.start)) {
            if run.pen.serves_for(last.pen) {
                last.pen = run.pen;
            }
            if last.pen.serves_for(run.pen) {
                (last.end, last.bytes.end) = (run.end, run.bytes.end);
                return;
            }
        }
        self.runs.push(run);
        if self.runs.len() == MAX_RUNS {
            self.write_runs();
        }
    }

    /// Takes the pen that is cheapest to change to, writes all that it can, and so on.
    fn write_runs(&mut self) {
        let mut runs = std::mem::take(&mut self.runs);
        loop {
            let cost = |pen: &Pen| self.pens.current.map(|current| current.distance_to(*pen));
            let Some(pen) = runs.iter().map(|run| run.pen).min_by_key(cost) else { break };
            self.pens.change_to(pen, self.capabilities.colours, &mut self.codes);
            for run in runs.extract_if(.., |run| pen.serves_for(run.pen)) {
                self.move_cursor(run.start);
                self.codes.extend_from_slice(&self.text[run.bytes]);
                self.cursor = run.end;
            }
        }
        self.runs = runs;
        self.text.clear();
    }

    /// Returns whether the cursor is certain to have moved by one cell.
    fn put_non_ascii(&mut self, symbol: &str, width: u16) -> bool {
        let fallback = symbol.chars().next().and_then(ascii_fallback);
        match (self.capabilities.charset, fallback) {
            (Charset::Ascii, _) | (Charset::Ambiguous, Some(_)) => {
                self.text.extend(std::iter::repeat_n(fallback.unwrap_or('?') as u8, width.into()));
                width == 1
            }
            (charset, _) => {
                self.text.extend_from_slice(symbol.as_bytes());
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
            // The blank must reach the terminal before whatever is drawn over it.
            self.write_runs();
        }
        if width > 1 {
            self.wide_characters.insert(at);
        }
    }

    fn push(&mut self, codes: &str) {
        self.codes.extend_from_slice(codes.as_bytes());
    }

    fn move_cursor(&mut self, at: Position) {
        let mut number = itoa::Buffer::new();
        match self.cursor {
            Some(cursor) if cursor == at => {}
            Some(cursor) if cursor.y == at.y && cursor.x + 1 == at.x => self.push("\x1b[C"),
            Some(cursor) if cursor.y == at.y => {
                self.push("\x1b[");
                self.push(number.format(cursor.x.abs_diff(at.x)));
                self.push(if at.x > cursor.x { "C" } else { "D" });
            }
            _ => {
                self.push("\x1b[");
                self.push(number.format(at.y + 1));
                self.push(";");
                self.push(number.format(at.x + 1));
                self.push("H");
            }
        }
    }
}

impl<W: Write> Backend for FittingBackend<W> {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, cells: I) -> io::Result<()> {
        // Placing an image between two frames moves the cursor.
        self.cursor = None;
        for (x, y, cell) in cells {
            // ratatui also sends a blank for the second half of some emoji, which would erase them.
            let is_second_half = x > 0 && self.wide_characters.contains(&Position { x: x - 1, y });
            if !is_second_half {
                self.put(Position { x, y }, cell);
            }
        }
        self.write_runs();
        Ok(())
    }

    /// Paints the blanks itself, since not every terminal clears to the colour that is set.
    fn clear(&mut self) -> io::Result<()> {
        (self.cursor, self.pens.current) = (None, None);
        self.wide_characters.clear();
        self.codes.clear();
        let plain = Pen::plain(self.default_colours);
        self.pens.change_to(plain, self.capabilities.colours, &mut self.codes);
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
