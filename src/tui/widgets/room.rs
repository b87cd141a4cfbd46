//! A Cheese Eater room, or as much of it as is in view.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::tiles::{self, CornerMark, Letter, StillBoard, TileFloor, TileGrid};
use crate::content::sprites::Sprite;
use crate::rules::grid::{self, Direction};
use crate::rules::room::{self, Room, RoomGame};
use crate::rules::world::Move;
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

    fn render_cell(&self, at: grid::Position, is_hinted: bool, buffer: &mut Buffer) {
        let (tile, tiles, glyph) = (self.grid.tile(at), self.grid.tiles, self.room.glyph(at));
        let colours = if is_hinted { [theme::HINTED_FLOOR; 2] } else { theme::FLOOR };
        TileFloor::chequer(colours, at, glyph == room::FLOOR, tiles.capabilities)
            .render(tile, buffer);
        match glyph {
            room::FLOOR => {}
            room::MOUSE => tiles.sprite(self.mouse).render(tile, buffer),
            room::CHEESE => tiles.sprite(Sprite::Cheese).render(tile, buffer),
            room::WALL => tiles.sprite(Sprite::Wall).render(tile, buffer),
            other => Letter(other).render(tile, buffer),
        }
    }
}

/// Its area is the border round the grid, where arrows show where the room continues out of view.
impl Widget for RoomBoard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (width, height) = (self.room.width(), self.room.height());
        let hinted = match self.hint {
            Some(Move::Step(direction)) => self.room.mouse().step(direction, width, height),
            _ => None,
        };

        for at in self.grid.cells() {
            self.render_cell(at, hinted == Some(at), buffer);
            if hinted == Some(at) {
                self.hint.map(CornerMark::hint).render(self.grid.tile(at), buffer);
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
            buffer[at].set_char(tiles::arrow(direction)).set_style(theme::TITLE);
        }
    }
}

impl Widget for StillBoard<RoomGame> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        RoomBoard::new(self.game.room(), self.grid).render(area, buffer);
    }
}
