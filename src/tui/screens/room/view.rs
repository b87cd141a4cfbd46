//! How a room looks and sounds.

use std::time::Duration;

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use crate::content::sprites::{ROOM_SHEETS, Sprite};
use crate::content::words::room as words;
use crate::play::destination::Destination;
use crate::play::games::room::{ReadyRoom, RoomRecipe, RoomSetup};
use crate::play::origin::Origin;
use crate::play::playable::Playable;
use crate::play::run::Run;
use crate::play::walk::Walk;
use crate::rules::grid;
use crate::rules::room::{Event, RoomGame};
use crate::sound::Cue;
use crate::tui::context::Context;
use crate::tui::screens::puzzle::layout::PuzzleLayout;
use crate::tui::screens::puzzle::messages::usual_rows;
use crate::tui::screens::puzzle::view::{PuzzleView, Scene};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::facts::cheese_fact;
use crate::tui::widgets::room::RoomBoard;

#[derive(Clone, Default)]
pub struct RoomView {
    /// The top left cell in view after the last move, so that the view scrolls only when needed.
    corner: grid::Position,
    /// The steps came from the command line, so a new deal does not ask for them.
    pub reuses_steps: bool,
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
        view.corner =
            view.layout(run.now(), usual_rows(cx.area.width, true), cx.area, cx).grid.corner;
        view
    }

    fn lesson(run: &Run<RoomGame>, _: Option<&str>) -> Option<String> {
        match run.origin {
            Origin::Level(number) => Some(RoomGame::LEVELS.idea(number).to_owned()),
            _ => None,
        }
    }

    fn status(run: &Run<RoomGame>, width: u16) -> Vec<String> {
        let count = words::cheese_count(run.now());
        match format!("{} {count}", words::WELCOME) {
            _ if run.moves_made() > 0 => vec![count],
            both if both.len() + 2 <= width.into() => vec![both],
            _ => vec![words::WELCOME.to_owned(), count],
        }
    }

    fn moved(
        &mut self,
        run: &Run<RoomGame>,
        event: Option<Event>,
        cx: &mut Context,
    ) -> Option<String> {
        self.corner =
            self.layout(run.now(), usual_rows(cx.area.width, true), cx.area, cx).grid.corner;
        match event? {
            _ if run.is_finished() && run.now().is_cleared() => cx.sound(Cue::Hooray),
            Event::Ate => cx.sound(Cue::Cheese),
            Event::Walked => {}
        }
        None
    }

    fn layout(&self, game: &RoomGame, message_rows: u16, area: Rect, cx: &Context) -> PuzzleLayout {
        let room = game.room();
        let cells = Size::new(room.width() as u16, room.height() as u16);
        let mut layout =
            PuzzleLayout::new(&ROOM_SHEETS, cells, message_rows, area, cx.capabilities());
        let (view, mouse) = (layout.grid.view(), room.mouse());
        layout.grid.corner = grid::Position {
            x: follow(self.corner.x, mouse.x, view.width.into(), room.width()),
            y: follow(self.corner.y, mouse.y, view.height.into(), room.height()),
        };
        layout
    }

    fn draw_board(&self, frame: &mut Surface, scene: &Scene<RoomGame>, layout: &PuzzleLayout) {
        let game = scene.run.now();
        let mouse =
            if game.is_cleared() { Sprite::Cheer } else { Sprite::mouse_facing(scene.facing) };
        frame.render_widget(
            RoomBoard { room: game.room(), grid: layout.grid, mouse, hint: scene.hint },
            layout.board,
        );
    }

    fn facts(scene: &Scene<RoomGame>, width: u16) -> Vec<Line<'static>> {
        let (game, room) = (scene.run.now(), scene.run.now().room());
        let style = if game.steps_left() <= 5 { theme::DANGER } else { theme::STRONG };
        let mut facts = vec![
            Span::styled("Steps left: ", theme::QUIET)
                + Span::styled(game.steps_left().to_string(), style),
            cheese_fact(game.eaten(), room.cheese_left(), width),
        ];
        if room.width() > 20 || room.height() > 10 {
            let grid::Position { x, y } = room.mouse();
            facts.push(Line::styled(format!("at x {x}, y {y}"), theme::QUIET));
        }
        facts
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
