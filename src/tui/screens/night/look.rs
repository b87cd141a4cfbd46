//! Shows the board as one move would leave it, without making the move.

use std::cmp::Ordering;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::view::NightView;
use crate::content::words::{look, messages};
use crate::rules::grid::{self, Direction};
use crate::rules::world::Move;
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Reply, Screen};
use crate::tui::screens::puzzle::stage::PuzzleStage;
use crate::tui::screens::stage::Stage;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::trail::Footprint;

pub struct LookScreen {
    real: PuzzleStage<NightView>,
    step: Move,
    /// `real` after `step`.
    shown: PuzzleStage<NightView>,
}

impl LookScreen {
    /// It starts with a wait, which every board allows.
    pub fn new(real: PuzzleStage<NightView>) -> Self {
        Self { shown: looking_at(&real, Move::Wait), step: Move::Wait, real }
    }

    /// The move that a click means: the step that most nearly heads for its cell.
    fn step_towards(&self, cell: grid::Position) -> Move {
        let game = self.real.run().now();
        let mouse = game.mouse();
        let adjacent = Direction::ALL.into_iter().find(|&way| game.next_cell(way) == Some(cell));
        let is_across = cell.x.abs_diff(mouse.x) >= cell.y.abs_diff(mouse.y);
        let general = match (is_across, cell.x.cmp(&mouse.x)) {
            (true, Ordering::Equal) => return Move::Wait,
            (true, Ordering::Less) => Direction::Left,
            (true, Ordering::Greater) => Direction::Right,
            (false, _) if cell.y < mouse.y => Direction::Up,
            (false, _) => Direction::Down,
        };
        Move::Step(adjacent.unwrap_or(general))
    }
}

/// A copy of the stage after one more move, or with the reason why that is refused.
fn looking_at(real: &PuzzleStage<NightView>, step: Move) -> PuzzleStage<NightView> {
    let mut history = real.run().history.clone();
    let played = history.play(step);
    let mut stage = real.showing(history, "ONLY LOOKING");
    stage.note = Some(match played {
        Ok(event) => {
            stage.view.trail = Footprint::all_of(&event.beat_events);
            Span::styled(look::forecast(step, &event, stage.run().now()), theme::GOOD)
        }
        Err(refusal) => Span::styled(messages::warning(refusal), theme::DANGER),
    });
    stage
}

impl Screen for LookScreen {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        self.shown.draw(frame, area, cx);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let keys = [
            KeyHint::new(Input::Confirm, "do it", cx),
            KeyHint::group(KeyHint::ARROWS, "try"),
            KeyHint::new(Input::Wait, "try a wait", cx),
        ];
        KeyHint::with_help_and_back(keys, cx)
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        self.step = match (input.grid_move(), input) {
            (Some(step), _) => step,
            (_, Input::Cell(cell)) => self.step_towards(cell),
            (_, Input::Confirm) => {
                return Next::Reply(Reply::Input(match self.step {
                    Move::Step(direction) => Input::Move(direction),
                    Move::Wait => Input::Wait,
                }));
            }
            (_, Input::Back | Input::Look | Input::Undo) => return Next::Pop,
            _ => return Next::Stay,
        };
        self.shown = looking_at(&self.real, self.step);
        Next::Stay
    }

    fn help(&self, cx: &Context) -> Option<HelpTopic> {
        Some(self.real.help(cx))
    }
}
