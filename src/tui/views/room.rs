//! A Cheese Eater room, with the lines and the panel that go round it.

use std::cell::Cell;

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use crate::art::{self, Tiles};
use crate::rules::grid::{Direction, Position};
use crate::rules::room::{self, Room, RoomGame};
use crate::rules::world::Move;
use crate::tui::canvas::{Canvas, centre, fits, inset, take_left, take_top};
use crate::tui::theme;
use crate::words;

const PANEL_WIDTH: u16 = 17;
const PANEL_HEIGHT: u16 = 18;
/// Room for the longest warning and hint, however small the room itself.
const TEXT_WIDTH: u16 = 60;

/// The top left cell in view. It is remembered, so that the view holds still between jumps.
#[derive(Default)]
pub struct Camera(Cell<Position>);

pub struct RoomView<'a> {
    pub game: &'a RoomGame,
    /// The steps that the game began with, once they are chosen.
    pub steps: Option<usize>,
    pub camera: &'a Camera,
    pub hint: Option<Move>,
    pub message: Option<Span<'a>>,
}

impl RoomView<'_> {
    /// Gives the area that the room takes, for dialogs to stand in.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, facts: &[String]) -> Rect {
        let room = self.game.room();
        let below_header = Rect { y: area.y + 1, height: area.height - 1, ..area };
        let (tiles, Size { width, height }) = choose_tiles(room, below_header);
        let column = width.max(TEXT_WIDTH);
        let panel_width = if column + PANEL_WIDTH <= area.width { PANEL_WIDTH } else { 0 };
        // The status and the message lie on the frame, unless there are two rows to spare.
        let spare = u16::from(height + 2 <= below_header.height);
        let tall = (height + 2 * spare).max(PANEL_HEIGHT);
        let mut rest = centre(area, column + panel_width, 1 + tall);
        let header = take_top(&mut rest, 1);
        canvas.header(header, "Cheese Eater", room.title(), facts);
        let stage = take_left(&mut rest, column);
        let frame = centre(stage, width, height);

        let floor = canvas.frame(frame, theme::BORDER);
        self.draw_cells(canvas, floor, tiles);
        let text_row = |y| inset(Rect { y, height: 1, ..stage }, 1, 0);
        self.draw_status(canvas, text_row(stage.y));
        if let Some(message) = &self.message {
            let line = Line::from(Span::styled(format!(" {} ", message.content), message.style));
            canvas.line(centre(text_row(stage.bottom() - 1), line.width() as u16, 1), line);
        }
        if panel_width > 0 {
            take_left(&mut rest, 2);
            self.draw_panel(canvas, inset(rest, 0, 1));
        }
        inset(stage, 0, 1)
    }

    fn draw_cells(&self, canvas: &mut Canvas, floor: Rect, tiles: &Tiles) {
        let room = self.game.room();
        let (columns, rows) =
            (usize::from(floor.width / tiles.width), usize::from(floor.height / tiles.height));
        let (old, mouse) = (self.camera.0.get(), room.mouse());
        let corner = Position {
            x: follow(old.x, mouse.x, columns, room.width()),
            y: follow(old.y, mouse.y, rows, room.height()),
        };
        self.camera.0.set(corner);

        let hinted = match self.hint {
            Some(Move::Step(way)) => mouse.step(way, room.width(), room.height()),
            _ => None,
        };
        let has_shades = canvas.cx.look().has_shades();
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let at = Position { x: corner.x + x, y: corner.y + y };
            let tile = Rect::new(
                floor.x + x as u16 * tiles.width,
                floor.y + y as u16 * tiles.height,
                tiles.width,
                tiles.height,
            );
            canvas.shade(
                tile,
                if hinted == Some(at) {
                    theme::HINTED_FLOOR
                } else {
                    theme::FLOOR[(at.x + at.y) % 2]
                },
            );
            match room.glyph(at) {
                room::MOUSE if self.game.is_cleared() => {
                    canvas.sprite(tile, &tiles.sheet["cheer"], 1)
                }
                room::MOUSE => canvas.sprite(tile, &tiles.sheet["mouse"], 1),
                room::CHEESE => canvas.sprite(tile, &tiles.sheet["cheese"], 1),
                room::WALL => canvas.sprite(tile, &tiles.sheet["wall"], 1),
                room::FLOOR if has_shades => {}
                room::FLOOR => canvas.line(centre(tile, 1, 1), Span::styled(".", theme::FAINT)),
                other => canvas.line(
                    centre(tile, tile.width, 1),
                    Line::styled(other.to_string(), theme::QUIET).centered(),
                ),
            }
            if let Some(action) = self.hint.filter(|_| hinted == Some(at)) {
                super::mark_hint(canvas, tile, action);
            }
        }

        // Arrows on the frame show where the room goes on. They keep clear of the lines of text.
        let more = [
            (Direction::Up, corner.y > 0, floor.x, floor.y - 1),
            (Direction::Down, corner.y + rows < room.height(), floor.x, floor.bottom()),
            (Direction::Left, corner.x > 0, floor.x - 1, floor.y + floor.height / 2),
            (
                Direction::Right,
                corner.x + columns < room.width(),
                floor.right(),
                floor.y + floor.height / 2,
            ),
        ];
        for (way, _, x, y) in more.into_iter().filter(|&(_, goes_on, ..)| goes_on) {
            canvas.glyph(x, y, super::arrow(way), theme::TITLE);
        }
    }

    fn draw_status(&self, canvas: &mut Canvas, row: Rect) {
        let row = inset(row, 1, 0);
        canvas.line(
            row,
            Span::styled(format!(" {} ", words::cheese_count(self.game)), theme::STRONG),
        );
        if self.steps.is_some() {
            let left = self.game.steps_left();
            let style = if left <= 5 { theme::DANGER } else { theme::STRONG };
            canvas.line(
                row,
                Line::from(Span::styled(format!(" Steps left: {left} "), style)).right_aligned(),
            );
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas, mut area: Rect) {
        let room = self.game.room();
        let label = |name| Line::styled(name, theme::QUIET);
        let mut lines = vec![
            label("Cheese"),
            super::cheese_pips(self.game.eaten(), room.cheese_left(), area.width),
        ];
        if let Some(steps) = self.steps {
            let full = (self.game.steps_left() * usize::from(area.width)).div_ceil(steps);
            let gauge = Span::styled("■".repeat(full), theme::GOOD)
                + Span::styled("·".repeat(usize::from(area.width) - full), theme::FAINT);
            lines.extend([Line::default(), label("Steps"), gauge]);
        }
        if room.width() > 20 || room.height() > 10 {
            let Position { x, y } = room.mouse();
            lines.push(Line::styled(format!("at x {x}, y {y}"), theme::QUIET));
        }
        canvas.lines(area, lines);

        let tiles = &art::TILES_3X2;
        let above_legend = area.height.saturating_sub(8);
        take_top(&mut area, above_legend);
        for name in ["mouse", "cheese", "wall"] {
            let mut row = take_top(&mut area, tiles.height + 1);
            canvas.sprite(take_left(&mut row, tiles.width + 2), &tiles.sheet[name], 1);
            take_top(&mut row, 1);
            canvas.line(row, label(name));
        }
    }
}

/// The largest tiles that show the whole room, and the size of the frame round them. A room that
/// is too large even for the smallest scrolls instead.
fn choose_tiles(room: &Room, area: Rect) -> (&'static Tiles, Size) {
    let framed = |tiles: &Tiles, columns: u16, rows: u16| {
        Size::new(columns * tiles.width + 2, rows * tiles.height + 2)
    };
    let (columns, rows) = (room.width() as u16, room.height() as u16);
    let sizes =
        [&art::TILES_12X5, &art::TILES_10X4, &art::TILES_5X3, &art::TILES_3X2, &art::TILES_2X1];
    if let Some(tiles) = sizes.into_iter().find(|tiles| fits(framed(tiles, columns, rows), area)) {
        return (tiles, framed(tiles, columns, rows));
    }
    let tiles = &art::TILES_3X2;
    let width =
        if area.width >= TEXT_WIDTH + PANEL_WIDTH { area.width - PANEL_WIDTH } else { area.width };
    (
        tiles,
        framed(
            tiles,
            columns.min((width - 2) / tiles.width),
            rows.min((area.height - 2) / tiles.height),
        ),
    )
}

/// Where the view starts along one axis. It recentres only when the mouse nears its edge, so most
/// moves repaint two tiles and not the whole window.
fn follow(start: usize, mouse: usize, visible: usize, total: usize) -> usize {
    let margin = visible / 5;
    let is_comfortable = (start + margin..start + visible - margin).contains(&mouse);
    let wanted = if is_comfortable { start } else { mouse.saturating_sub(visible / 2) };
    wanted.min(total - visible)
}
