//! How a room looks and sounds.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::LineGauge;

use crate::content::pieces::room::PIECES;
use crate::content::sprites::{ROOM_SHEETS, Sprite};
use crate::content::words::room as words;
use crate::play::destination::Destination;
use crate::play::games::room::{ReadyRoom, RoomRecipe, RoomSetup};
use crate::play::origin::Origin;
use crate::play::playable::Playable;
use crate::play::run::Run;
use crate::play::walk::Walk;
use crate::rules::grid;
use crate::rules::room::{Event, Room, RoomGame};
use crate::sound::Cue;
use crate::tui::context::Context;
use crate::tui::screens::puzzle::layout::PuzzleLayout;
use crate::tui::screens::puzzle::view::{PuzzleView, Scene};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::facts::cheese_pips;
use crate::tui::widgets::legend::Legend;
use crate::tui::widgets::picture::scale_to_fit;
use crate::tui::widgets::room::RoomBoard;
use crate::tui::widgets::text::{Lines, centered_rect};
use crate::tui::widgets::tiles::{TileGrid, Tiles};

const PANEL: Size = Size::new(18, 18);
const CARD: Size = Size::new(58, 12);
/// Wide enough for the longest warning, however small the room is.
const TEXT_WIDTH: u16 = 60;

#[derive(Clone, Default)]
pub struct RoomView {
    /// The top left cell in view after the last move, so that the view scrolls only when needed.
    corner: grid::Position,
    /// The steps came from the command line, so a new deal does not ask for them.
    pub reuses_steps: bool,
}

impl RoomView {
    /// The largest tiles that show the whole room. One that is too large for any scrolls instead.
    pub fn room_layout(&self, room: &Room, area: Rect, cx: &Context) -> PuzzleLayout {
        let cells = Size::new(room.width() as u16, room.height() as u16);
        let space = Size::new(area.width, area.height - 1);
        let (tiles, cells) = match Tiles::largest(&ROOM_SHEETS, cells, space, cx.capabilities()) {
            Some(tiles) => (tiles, cells),
            None => {
                let tiles = Tiles::new(ROOM_SHEETS[1], cx.capabilities());
                let width = (area.width - PANEL.width).max(TEXT_WIDTH).min(area.width);
                let columns = (width - 2) / tiles.size().width;
                let rows = (space.height - 2) / tiles.size().height;
                (tiles, Size::new(columns.min(cells.width), rows.min(cells.height)))
            }
        };
        let board = tiles.bordered(cells);
        let column = board.width.max(TEXT_WIDTH);
        let panel = if column + PANEL.width <= area.width { PANEL.width } else { 0 };
        // The count and the message lie on the border, unless there are two rows to spare.
        let rows = if board.height + 2 <= space.height { board.height + 2 } else { board.height };
        let whole = centered_rect(area, column + panel, 1 + rows.max(PANEL.height));
        let [header, body] = Layout::vertical([Length(1), Fill(1)]).areas(whole);
        let [board_area, panel] = Layout::horizontal([Length(column), Fill(1)]).areas(body);
        let [_, messages] = Layout::vertical([Fill(1), Length(1)]).areas(body);
        let whole_row = Rect { x: area.x, width: area.width, ..messages };
        let messages = if rows > board.height { whole_row } else { messages };
        let (board, mouse) = (centered_rect(board_area, board.width, board.height), room.mouse());
        let corner = grid::Position {
            x: follow(self.corner.x, mouse.x, cells.width.into(), room.width()),
            y: follow(self.corner.y, mouse.y, cells.height.into(), room.height()),
        };
        let grid = TileGrid { corner, ..TileGrid::inside(board, tiles) };
        let most = Size::new(board_area.width, board_area.height * 3 / 5);
        let scale = scale_to_fit(CARD, most, cx.capabilities()).max(1);
        let card = centered_rect(board_area, CARD.width * scale, CARD.height * scale);
        let panel = panel.inner(Margin::new(1, 1));
        PuzzleLayout { header, board, grid, panel, card, messages }
    }
}

/// Where the view starts along one axis. It recentres only when the mouse nears its edge, so most
/// moves repaint two tiles and not the whole window.
fn follow(start: usize, mouse: usize, visible: usize, total: usize) -> usize {
    let margin = visible / 5;
    let is_comfortable = (start + margin..start + visible - margin).contains(&mouse);
    let wanted = if is_comfortable { start } else { mouse.saturating_sub(visible / 2) };
    wanted.min(total - visible)
}

impl PuzzleView for RoomView {
    type Game = RoomGame;

    const PAUSE: Duration = Duration::from_millis(200);

    fn new(run: &Run<RoomGame>, cx: &Context) -> Self {
        let mut view = Self::default();
        view.corner = view.layout(run.now(), cx.area, cx).grid.corner;
        view
    }

    fn introduction(&self, run: &Run<RoomGame>, _: &Context) -> Vec<String> {
        match run.origin {
            _ if run.moves_made() > 0 => Vec::new(),
            Origin::Level(number) => vec![RoomGame::LEVELS.idea(number).to_owned()],
            _ => vec![words::WELCOME.to_owned()],
        }
    }

    fn moved(
        &mut self,
        run: &Run<RoomGame>,
        event: Option<Event>,
        cx: &mut Context,
    ) -> Option<String> {
        self.corner = self.layout(run.now(), cx.area, cx).grid.corner;
        match event? {
            _ if run.is_finished() && run.now().is_cleared() => cx.sound(Cue::Hooray),
            Event::Ate => cx.sound(Cue::Cheese),
            Event::Walked => {}
        }
        None
    }

    fn layout(&self, game: &RoomGame, area: Rect, cx: &Context) -> PuzzleLayout {
        self.room_layout(game.room(), area, cx)
    }

    fn draw_board(&self, frame: &mut Surface, scene: &Scene<RoomGame>, layout: &PuzzleLayout) {
        let game = scene.run.now();
        let mouse =
            if game.is_cleared() { Sprite::Cheer } else { Sprite::mouse_facing(scene.facing) };
        frame.render_widget(
            RoomBoard { room: game.room(), grid: layout.grid, mouse, hint: scene.hint },
            layout.board,
        );

        let across = centered_rect(layout.board, layout.board.width, 1)
            .union(centered_rect(layout.card, TEXT_WIDTH, 1))
            .union(layout.card);
        let row = Rect { y: layout.header.bottom(), height: 1, ..across }.inner(Margin::new(2, 0));
        let count = Span::styled(format!(" {} ", words::cheese_count(game)), theme::STRONG);
        let style = if game.steps_left() <= 5 { theme::DANGER } else { theme::STRONG };
        frame.render_widget(count, row);
        frame.render_widget(
            Span::styled(format!(" Steps left: {} ", game.steps_left()), style)
                .into_right_aligned_line(),
            row,
        );
    }

    fn draw_panel(&self, frame: &mut Surface, scene: &Scene<RoomGame>, layout: &PuzzleLayout) {
        let (game, room) = (scene.run.now(), scene.run.now().room());
        let label = |name| Line::styled(name, theme::QUIET);
        let rows = Layout::vertical([Length(4), Length(1), Length(1), Fill(1)]);
        let [cheese, steps, rect, legend] = rows.areas(layout.panel);
        let pips = cheese_pips(game.eaten(), room.cheese_left(), cheese.width);
        frame.render_widget(
            Lines(vec![label("Cheese"), pips, Line::default(), label("Steps")]),
            cheese,
        );
        let left = game.steps_left() as f64 / scene.run.start().steps_left().max(1) as f64;
        let gauge =
            LineGauge::default().ratio(left).label("").filled_symbol("■").unfilled_symbol("·");
        frame.render_widget(gauge.filled_style(theme::GOOD).unfilled_style(theme::FAINT), steps);
        if room.width() > 20 || room.height() > 10 {
            let grid::Position { x, y } = room.mouse();
            frame.render_widget(Line::styled(format!("at x {x}, y {y}"), theme::QUIET), rect);
        }
        let (pieces, tiles) = (PIECES.into(), layout.grid.tiles);
        frame
            .render_widget(&Legend::fitting(pieces, &ROOM_SHEETS, tiles, legend.as_size()), legend);
    }

    fn walk(run: &Run<RoomGame>, goal: grid::Position) -> Walk {
        Walk::shortest(run.now(), goal)
    }

    fn new_deal(&self, run: &Run<RoomGame>, cx: &Context) -> Destination {
        let recipe = match run.origin {
            Origin::Dealt { recipe, .. } => recipe,
            Origin::Level(_) => return Destination::game::<RoomGame>(RoomSetup::Deal),
            _ => RoomRecipe::default(),
        };
        let steps = self.reuses_steps.then(|| run.start().steps_left());
        let ready = ReadyRoom { steps, ..ReadyRoom::dealt(recipe, cx.fresh_seed()) };
        Destination::game::<RoomGame>(RoomSetup::Ready(ready))
    }

    fn afterword(_: &Run<RoomGame>) -> Option<String> {
        Some(words::THANKS.to_owned())
    }
}
