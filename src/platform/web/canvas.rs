//! A ratatui back end that paints cells and sprites on a 2D canvas, a changed row at a time.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::mem;

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};
use web_sys::HtmlCanvasElement;

use super::painter::Painter;
use crate::tui::sprite_layer::PlacedSprite;
use crate::tui::theme;

pub struct CanvasBackend {
    painter: Painter,
    cells: Buffer,
    sprites: Vec<PlacedSprite>,
    changed_rows: BTreeSet<u16>,
}

impl CanvasBackend {
    pub fn new(canvas: HtmlCanvasElement, font: String) -> Self {
        let (cells, sprites, changed_rows) = Default::default();
        Self { painter: Painter::new(canvas, font), cells, sprites, changed_rows }
    }

    /// A cell is `cell_width` of the canvas's pixels wide.
    pub fn resize(&mut self, size: Size, cell_width: u16) {
        self.cells = Buffer::empty(size.into());
        self.painter.resize(size, cell_width);
    }

    pub fn cells(&self) -> &Buffer {
        &self.cells
    }

    /// Whether neither a sprite nor a word is at this cell.
    pub fn is_blank(&self, at: Position) -> bool {
        let mut around = Rect::new(at.x.saturating_sub(1), at.y, 3, 1).positions();
        around.all(|at| self.cells.cell(at).is_none_or(|cell| cell.symbol() == " "))
            && !self.sprites.iter().any(|placed| placed.tile.contains(at))
    }

    /// In the canvas's pixels.
    pub fn cell_size(&self) -> Size {
        self.painter.cell_size()
    }

    /// Shows the frame that has been drawn, with these sprites in it.
    pub fn paint(&mut self, sprites: Vec<PlacedSprite>) {
        let gone = self.sprites.iter().filter(|placed| !sprites.contains(placed));
        let new = sprites.iter().filter(|placed| !self.sprites.contains(placed));
        for placed in gone.chain(new) {
            self.changed_rows.extend(placed.visible.top()..placed.visible.bottom());
        }
        self.sprites = sprites;
        for y in mem::take(&mut self.changed_rows).range(..self.cells.area.height) {
            self.paint_row(Rect { y: *y, height: 1, ..self.cells.area });
        }
    }

    fn paint_row(&mut self, row: Rect) {
        let characters = characters(&self.cells, row.y);
        self.painter.start_row(row);
        for run in characters.chunk_by(|(_, one), (_, next)| paper(one) == paper(next)) {
            let ((first, cell), (last, _)) = (run[0], run[run.len() - 1]);
            self.painter.fill(first.union(last), paper(cell));
        }
        for &placed in self.sprites.iter().filter(|placed| placed.visible.intersects(row)) {
            self.painter.sprite(placed);
        }
        for (area, cell) in characters.into_iter().filter(|(_, cell)| cell.symbol() != " ") {
            let is_bold = cell.modifier.contains(Modifier::BOLD);
            self.painter.character(cell.symbol(), area, ink(cell), is_bold);
        }
        self.painter.end_row();
    }
}

/// The characters of a row, each with the cells that it takes.
pub fn characters(cells: &Buffer, y: u16) -> Vec<(Rect, &Cell)> {
    let (mut characters, mut x) = (Vec::new(), 0);
    while let Some(cell) = cells.cell((x, y)) {
        let width = cell.cell_width().max(1);
        characters.push((Rect::new(x, y, width, 1), cell));
        x += width;
    }
    characters
}

fn ink(cell: &Cell) -> Color {
    colours(cell)[0]
}

fn paper(cell: &Cell) -> Color {
    colours(cell)[1]
}

fn colours(cell: &Cell) -> [Color; 2] {
    let or = |colour, default| if colour == Color::Reset { default } else { colour };
    let [text, background] = theme::DEFAULT_COLOURS;
    let (text, background) = (or(cell.fg, text), or(cell.bg, background));
    if cell.modifier.contains(Modifier::REVERSED) { [background, text] } else { [text, background] }
}

/// There is no cursor: a `TextField` draws its own.
impl Backend for CanvasBackend {
    type Error = Infallible;

    fn draw<'a, I>(&mut self, changes: I) -> Result<(), Infallible>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        for (x, y, cell) in changes {
            self.cells[(x, y)] = cell.clone();
            self.changed_rows.insert(y);
        }
        Ok(())
    }

    fn clear(&mut self) -> Result<(), Infallible> {
        self.cells.reset();
        self.changed_rows.extend(0..self.cells.area.height);
        Ok(())
    }

    /// A full-screen `Terminal` only ever clears it all.
    fn clear_region(&mut self, _: ClearType) -> Result<(), Infallible> {
        self.clear()
    }

    fn size(&self) -> Result<Size, Infallible> {
        Ok(self.cells.area.as_size())
    }

    fn window_size(&mut self) -> Result<WindowSize, Infallible> {
        let pixels = self.painter.in_pixels(self.cells.area).as_size();
        Ok(WindowSize { columns_rows: self.size()?, pixels })
    }

    fn hide_cursor(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn show_cursor(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn get_cursor_position(&mut self) -> Result<Position, Infallible> {
        Ok(Position::ORIGIN)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, _: P) -> Result<(), Infallible> {
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}
