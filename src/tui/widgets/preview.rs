//! A level of any game, playable or not, as large as its space allows.

use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::text::{board_border, centered_rect};
use super::tiles::{self, Letter, StillBoard, TileFloor, TileGrid, Tiles};
use crate::content::pieces::Brush;
use crate::content::sprites::Sprite;
use crate::content::words::puzzle::piece_set;
use crate::play::games::with_kind;
use crate::rules::grid::{self, Direction};
use crate::rules::raw_level::{FLOOR, RawLevel};
use crate::tui::capabilities::Capabilities;
use crate::tui::surface::{Surface, SurfaceWidget};
use crate::tui::theme;

#[derive(Clone, Copy)]
pub struct Preview<'a> {
    pub raw_level: &'a RawLevel,
    pub border: Rect,
    pub grid: TileGrid,
}

/// One glyph on its floor.
pub struct Tile {
    pub glyph: char,
    pub brushes: &'static [Brush],
    pub tiles: Tiles,
    pub at: grid::Position,
}

impl<'a> Preview<'a> {
    /// In the largest tiles that show it all. If none does, it shows a part in the smallest.
    pub fn new(raw_level: &'a RawLevel, space: Rect, capabilities: Capabilities) -> Self {
        let sheets = piece_set(raw_level.kind).sheets;
        let cells = Size::new(raw_level.glyphs.width as u16, raw_level.glyphs.height as u16);
        let tiles = Tiles::largest(sheets, cells, space.as_size(), capabilities);
        let tiles = tiles.unwrap_or(Tiles::new(sheets[0], capabilities));
        let view = Size::new(
            cells.width.min(space.width.saturating_sub(2) / tiles.size().width),
            cells.height.min(space.height.saturating_sub(2) / tiles.size().height),
        );
        let Size { width, height } = tiles.bordered(view);
        let border = centered_rect(space, width, height);
        Self { raw_level, border, grid: TileGrid::inside(border, tiles) }
    }

    /// Starts the view as near to `corner` as it can while it still shows `cell`.
    pub fn showing(mut self, cell: grid::Position, corner: grid::Position) -> Self {
        let start = |corner: usize, cell: usize, view: u16, all: usize| {
            let view = usize::from(view).max(1);
            corner.clamp((cell + 1).saturating_sub(view), cell).min(all - view)
        };
        let (view, glyphs) = (self.grid.view(), &self.raw_level.glyphs);
        self.grid.corner = grid::Position {
            x: start(corner.x, cell.x, view.width, glyphs.width),
            y: start(corner.y, cell.y, view.height, glyphs.height),
        };
        self
    }

    /// With `cell` as near to the middle of the view as it can be.
    pub fn around(self, cell: grid::Position) -> Self {
        let view = self.grid.view();
        let [across, down] = [view.width, view.height].map(|side| usize::from(side / 2));
        self.showing(
            cell,
            grid::Position { x: cell.x.saturating_sub(across), y: cell.y.saturating_sub(down) },
        )
    }

    /// Where a cell is drawn, if it is in view.
    pub fn tile(self, at: grid::Position) -> Option<Rect> {
        let (x, y) = (at.x.checked_sub(self.grid.corner.x)?, at.y.checked_sub(self.grid.corner.y)?);
        let view = self.grid.view();
        (x < view.width.into() && y < view.height.into()).then(|| self.grid.tile(at))
    }

    /// Each direction in which the level continues out of view, with that side of the border.
    pub fn hidden_sides(self) -> impl Iterator<Item = (Direction, Rect)> {
        let (border, glyphs) = (self.border, &self.raw_level.glyphs);
        let (row, column) = (Rect { height: 1, ..border }, Rect { width: 1, ..border });
        let side = move |direction| match direction {
            Direction::Up => row,
            Direction::Left => column,
            Direction::Down => Rect { y: border.bottom() - 1, ..row },
            Direction::Right => Rect { x: border.right() - 1, ..column },
        };
        self.grid
            .hidden_directions(glyphs.width, glyphs.height)
            .map(move |direction| (direction, side(direction)))
    }
}

/// It ignores the area, and draws in the `border` that [`Preview::new`] chose.
impl SurfaceWidget for Preview<'_> {
    fn draw(self, frame: &mut Surface, _: Rect) {
        let Self { raw_level, border, grid, .. } = self;
        if grid.area.is_empty() {
            return;
        }
        board_border().render(border, frame.buffer_mut());
        let is_whole = self.hidden_sides().next().is_none();
        let mut draw_game = || {
            with_kind!(raw_level.kind, G => {
                raw_level.game::<G>().map(|game| StillBoard { game, grid }.draw(frame, border))
            })
        };
        if is_whole && draw_game().is_some() {
            return;
        }
        for at in grid.cells() {
            Tile {
                glyph: raw_level.glyphs[at],
                brushes: piece_set(raw_level.kind).brushes,
                tiles: grid.tiles,
                at,
            }
            .draw(frame, grid.tile(at));
        }
        for (direction, side) in self.hidden_sides() {
            frame.buffer_mut()[tiles::middle(side)]
                .set_char(tiles::arrow(direction))
                .set_style(theme::TITLE);
        }
    }
}

impl SurfaceWidget for Tile {
    fn draw(self, frame: &mut Surface, tile: Rect) {
        let Self { glyph, brushes, tiles, at } = self;
        let brush = brushes.iter().find(|brush| brush.glyph == glyph);
        let is_wet = brush.is_some_and(|brush| brush.sprite == Some(Sprite::Wet));
        let colours = if is_wet { theme::WET_FLOOR } else { theme::FLOOR };
        TileFloor::chequer(colours, at, glyph == FLOOR, tiles.capabilities)
            .render(tile, frame.buffer_mut());
        match brush.map(|brush| brush.sprite) {
            Some(Some(sprite)) => tiles.sprite(sprite).draw(frame, tile),
            Some(None) => {}
            None => Letter(glyph).render(tile, frame.buffer_mut()),
        }
    }
}
