//! A Cheese Eater room, or as much of it as is in view.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::tiles::{self, CornerMark, Floor, TileGrid};
use crate::content::sprites::Sprite;
use crate::rules::grid::{Direction, Position};
use crate::rules::room::{self, Room};
use crate::rules::world::Move;
use crate::tui::theme;

pub struct RoomBoard<'a> {
    pub room: &'a Room,
    pub grid: TileGrid,
    pub mouse: Sprite,
    pub hint: Option<Move>,
}

impl RoomBoard<'_> {
    fn render_cell(&self, at: Position, is_hinted: bool, buffer: &mut Buffer) {
        let (tile, tiles, glyph) = (self.grid.tile(at), self.grid.tiles, self.room.glyph(at));
        let colours = if is_hinted { [theme::HINTED_FLOOR; 2] } else { theme::FLOOR };
        Floor::chequer(colours, at, glyph == room::FLOOR, tiles.look).render(tile, buffer);
        match glyph {
            room::FLOOR => {}
            room::MOUSE => tiles.sprite(self.mouse).render(tile, buffer),
            room::CHEESE => tiles.sprite(Sprite::Cheese).render(tile, buffer),
            room::WALL => tiles.sprite(Sprite::Wall).render(tile, buffer),
            other => {
                let row = Rect { y: tiles::middle(tile).y, height: 1, ..tile };
                Line::styled(other.to_string(), theme::QUIET).centered().render(row, buffer);
            }
        }
    }
}

/// Its area is the frame round the grid, where arrows show which ways the room goes on.
impl Widget for RoomBoard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (width, height, first) = (self.room.width(), self.room.height(), self.grid.corner);
        let hinted = match self.hint {
            Some(Move::Step(way)) => self.room.mouse().step(way, width, height),
            _ => None,
        };
        let mut last = first;
        for at in self.grid.cells() {
            self.render_cell(at, hinted == Some(at), buffer);
            if hinted == Some(at) {
                self.hint.map(CornerMark::hint).render(self.grid.tile(at), buffer);
            }
            last = at;
        }
        let halfway = area.y + area.height / 2;
        let more = [
            (Direction::Up, first.y > 0, (area.x + 1, area.y)),
            (Direction::Down, last.y + 1 < height, (area.x + 1, area.bottom() - 1)),
            (Direction::Left, first.x > 0, (area.x, halfway)),
            (Direction::Right, last.x + 1 < width, (area.right() - 1, halfway)),
        ];
        for (way, _, at) in more.into_iter().filter(|&(_, goes_on, _)| goes_on) {
            buffer[at].set_char(tiles::arrow(way)).set_style(theme::TITLE);
        }
    }
}
