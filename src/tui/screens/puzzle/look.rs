//! Shows the board as one move would leave it, without making the move.

use std::cmp::Ordering;

use ratatui::layout::Rect;

use super::stage::PuzzleStage;
use super::view::PuzzleView;
use crate::play::puzzle::Puzzle;
use crate::rules::grid::{self, Direction};
use crate::rules::world::Move;
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Reply, Screen};
use crate::tui::screens::stage::Stage;
use crate::tui::surface::Surface;

pub struct LookScreen<V: PuzzleView> {
    real: PuzzleStage<V>,
    step: Move,
    /// `real` after `step`.
    shown: PuzzleStage<V>,
}

impl<V: PuzzleView> LookScreen<V> {
    /// It starts with a wait, which every board allows.
    pub fn new(real: PuzzleStage<V>) -> Self {
        Self { shown: real.looking_at(Move::Wait), step: Move::Wait, real }
    }

    /// The move that a click means: the step that most nearly heads for its cell.
    fn step_towards(&self, cell: grid::Position) -> Move {
        let game = self.real.run().now();
        let mouse = game.mouse_at();
        let adjacent = Direction::ALL.into_iter().find(|&way| game.cell_ahead(way) == Some(cell));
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

impl<V: PuzzleView> Screen for LookScreen<V> {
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
        self.shown = self.real.looking_at(self.step);
        Next::Stay
    }

    fn help(&self, cx: &Context) -> Option<HelpTopic> {
        Some(self.real.help(cx))
    }
}
