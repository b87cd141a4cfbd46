//! A Cheese Eater room, or as much of it as is in view.

use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::tiles::{self, CornerMark, Letter, StillBoard, TileFloor, TileGrid};
use crate::content::sprites::Sprite;
use crate::rules::grid::{self, Direction};
use crate::rules::room::{self, Room, RoomGame};
use crate::rules::world::Move;
use crate::tui::surface::{Surface, SurfaceWidget};
use crate::tui::theme;

pub struct RoomBoard<'a> {
    pub room: &'a Room,
    pub grid: TileGrid,
    pub mouse: Sprite,
    pub hint: Option<Move>,
}

impl<'a> RoomBoard<'a> {
    pub fn new(room: &'a Room, grid: TileGrid) -> Self {
        Self { room, grid, mouse: Sprite::Mouse, hint: None }
    }

    fn draw_cell(&self, frame: &mut Surface, at: grid::Position, is_hinted: bool) {
        let (tile, tiles, glyph) = (self.grid.tile(at), self.grid.tiles, self.room.glyph(at));
        let colours = if is_hinted { [theme::HINTED_FLOOR; 2] } else { theme::FLOOR };
        TileFloor::chequer(colours, at, glyph == room::FLOOR, tiles.capabilities)
            .render(tile, frame.buffer_mut());
        match glyph {
            room::FLOOR => {}
            room::MOUSE => tiles.sprite(self.mouse).draw(frame, tile),
            room::CHEESE => tiles.sprite(Sprite::Cheese).draw(frame, tile),
            room::WALL => tiles.sprite(Sprite::Wall).draw(frame, tile),
            other => Letter(other).render(tile, frame.buffer_mut()),
        }
    }
}

/// Its area is the border round the grid, where arrows show where the room continues out of view.
impl SurfaceWidget for RoomBoard<'_> {
    fn draw(self, frame: &mut Surface, area: Rect) {
        let (width, height) = (self.room.width(), self.room.height());
        let hinted = match self.hint {
            Some(Move::Step(direction)) => self.room.mouse().step(direction, width, height),
            _ => None,
        };

        for at in self.grid.cells() {
            self.draw_cell(frame, at, hinted == Some(at));
            if hinted == Some(at) {
                self.hint.map(CornerMark::hint).render(self.grid.tile(at), frame.buffer_mut());
            }
        }
        let halfway = area.y + area.height / 2;
        for direction in self.grid.hidden_directions(width, height) {
            let at = match direction {
                Direction::Up => (area.x + 1, area.y),
                Direction::Down => (area.x + 1, area.bottom() - 1),
                Direction::Left => (area.x, halfway),
                Direction::Right => (area.right() - 1, halfway),
            };
            frame.buffer_mut()[at].set_char(tiles::arrow(direction)).set_style(theme::TITLE);
        }
    }
}

impl SurfaceWidget for StillBoard<RoomGame> {
    fn draw(self, frame: &mut Surface, area: Rect) {
        RoomBoard::new(self.game.room(), self.grid).draw(frame, area);
    }
}
