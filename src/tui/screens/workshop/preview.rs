//! A sketch of any game, as large as its space allows.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::games::easel::{Brush, Easel};
use crate::content::sprites::Sprite;
use crate::play::games::with_kind;
use crate::rules::grid::{Direction, Position};
use crate::rules::sketch::{FLOOR, Sketch};
use crate::tui::screens::puzzle::layout::grid_in;
use crate::tui::terminal::capabilities::Capabilities;
use crate::tui::theme;
use crate::tui::widgets::text::{board_frame, centered_rect};
use crate::tui::widgets::tiles::{self, Floor, TileGrid, Tiles};

#[derive(Clone, Copy)]
pub struct Preview<'a> {
    pub sketch: &'a Sketch,
    pub frame: Rect,
    pub grid: TileGrid,
    /// How many columns and rows are in view.
    pub view: Size,
}

/// One glyph on its floor.
pub struct Tile {
    pub glyph: char,
    pub brushes: &'static [Brush],
    pub tiles: Tiles,
    pub at: Position,
}

pub fn brushes(sketch: &Sketch) -> &'static [Brush] {
    with_kind!(sketch.kind, G => G::BRUSHES)
}

impl<'a> Preview<'a> {
    /// In the largest tiles that show it all. If none does, it shows a part in the smallest.
    pub fn new(sketch: &'a Sketch, space: Rect, look: Capabilities) -> Self {
        let sheets = with_kind!(sketch.kind, G => G::SHEETS);
        let cells = Size::new(sketch.glyphs.width as u16, sketch.glyphs.height as u16);
        let tiles = Tiles::largest(sheets, cells, space.as_size(), look);
        let tiles = tiles.unwrap_or(Tiles::new(sheets[0], look));
        let view = Size::new(
            cells.width.min(space.width.saturating_sub(2) / tiles.size().width),
            cells.height.min(space.height.saturating_sub(2) / tiles.size().height),
        );
        let Size { width, height } = tiles.framed(view);
        let frame = centered_rect(space, width, height);
        Self { sketch, frame, grid: grid_in(frame, tiles), view }
    }

    /// Starts the view as near to `corner` as it can while it still shows `cell`.
    pub fn showing(mut self, cell: Position, corner: Position) -> Self {
        let start = |corner: usize, cell: usize, view: u16, all: usize| {
            let view = usize::from(view).max(1);
            corner.clamp((cell + 1).saturating_sub(view), cell).min(all - view)
        };
        let (view, glyphs) = (self.view, &self.sketch.glyphs);
        self.grid.corner = Position {
            x: start(corner.x, cell.x, view.width, glyphs.width),
            y: start(corner.y, cell.y, view.height, glyphs.height),
        };
        self
    }

    /// With `cell` as near to the middle of the view as it can be.
    pub fn around(self, cell: Position) -> Self {
        let [across, down] = [self.view.width, self.view.height].map(|side| usize::from(side / 2));
        self.showing(
            cell,
            Position { x: cell.x.saturating_sub(across), y: cell.y.saturating_sub(down) },
        )
    }

    /// Where a cell is drawn, if it is in view.
    pub fn tile(self, at: Position) -> Option<Rect> {
        let (x, y) = (at.x.checked_sub(self.grid.corner.x)?, at.y.checked_sub(self.grid.corner.y)?);
        (x < self.view.width.into() && y < self.view.height.into()).then(|| self.grid.tile(at))
    }

    /// The ways in which the level goes on, and the side of the frame that says so.
    pub fn hidden_sides(self) -> impl Iterator<Item = (Direction, Rect)> {
        let (Self { frame, view, .. }, Position { x, y }) = (self, self.grid.corner);
        let (row, column) = (Rect { height: 1, ..frame }, Rect { width: 1, ..frame });
        let (glyphs, [width, height]) =
            (&self.sketch.glyphs, [view.width, view.height].map(usize::from));
        let sides = [
            (Direction::Up, y > 0, row),
            (Direction::Left, x > 0, column),
            (Direction::Down, y + height < glyphs.height, Rect { y: frame.bottom() - 1, ..row }),
            (Direction::Right, x + width < glyphs.width, Rect { x: frame.right() - 1, ..column }),
        ];
        sides.into_iter().filter_map(|(way, is_hidden, side)| is_hidden.then_some((way, side)))
    }
}

/// It knows its own place.
impl Widget for Preview<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        let Self { sketch, frame, grid, .. } = self;
        if grid.area.is_empty() {
            return;
        }
        board_frame().render(frame, buffer);
        let is_whole = self.hidden_sides().next().is_none();
        if is_whole && with_kind!(sketch.kind, G => G::render(sketch, grid, frame, buffer)) {
            return;
        }
        for at in grid.cells() {
            Tile { glyph: sketch.glyphs[at], brushes: brushes(sketch), tiles: grid.tiles, at }
                .render(grid.tile(at), buffer);
        }
        for (way, side) in self.hidden_sides() {
            buffer[tiles::middle(side)].set_char(tiles::arrow(way)).set_style(theme::TITLE);
        }
    }
}

impl Widget for Tile {
    fn render(self, tile: Rect, buffer: &mut Buffer) {
        let Self { glyph, brushes, tiles, at } = self;
        let sprite = brushes.iter().find(|brush| brush.glyph == glyph).map(|brush| brush.sprite);
        let is_wet = sprite == Some(Some(Sprite::Wet));
        let colours = if is_wet { theme::WET_FLOOR } else { theme::FLOOR };
        Floor::chequer(colours, at, glyph == FLOOR, tiles.look).render(tile, buffer);
        match sprite {
            Some(sprite) => sprite.map(|sprite| tiles.sprite(sprite)).render(tile, buffer),
            // A room may hold any character.
            None => {
                let row = Rect { y: tiles::middle(tile).y, height: 1, ..tile };
                Line::styled(glyph.to_string(), theme::QUIET).centered().render(row, buffer);
            }
        }
    }
}
