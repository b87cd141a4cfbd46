//! What differs on screen from one grid game to the next.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::layout::PuzzleLayout;
use crate::content::words::puzzle::PuzzleWords;
use crate::play::destination::Destination;
use crate::play::run::Run;
use crate::play::walk::Walk;
use crate::rules::Game;
use crate::rules::grid::{self, Direction};
use crate::rules::world::Move;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::surface::Surface;
use crate::tui::widgets::cat_strips::CatStrips;

pub trait PuzzleView: Clone + 'static {
    type Game: PuzzleWords;

    /// The usual pause between the moves of a replay.
    const PAUSE: Duration;

    fn new(run: &Run<Self::Game>, cx: &Context) -> Self;

    /// The one line to teach with, given the first rule that the player has yet to win with.
    fn lesson(_run: &Run<Self::Game>, new_rule: Option<&str>) -> Option<String> {
        new_rule.map(str::to_owned)
    }

    /// What always stands under the board, in a window of this width.
    fn status(_run: &Run<Self::Game>, _width: u16) -> Vec<String> {
        Vec::new()
    }

    /// Called after a move, or with no event after an undo or a retry. Plays the move's sounds,
    /// and may return a message about it.
    fn moved(
        &mut self,
        run: &Run<Self::Game>,
        event: Option<<Self::Game as Game>::Event>,
        cx: &mut Context,
    ) -> Option<String>;

    /// The timing of the last move's animation.
    fn animation(&self, _game: &Self::Game, _has_motion: bool) -> Animation {
        Animation { frame_time: Duration::MAX, frames: 0 }
    }

    fn layout(
        &self,
        game: &Self::Game,
        message_rows: u16,
        area: Rect,
        cx: &Context,
    ) -> PuzzleLayout;

    fn draw_board(&self, frame: &mut Surface, scene: &Scene<Self::Game>, layout: &PuzzleLayout);

    /// The first lines of a panel of this width.
    fn facts(scene: &Scene<Self::Game>, width: u16) -> Vec<Line<'static>>;

    fn cat_strips<'a>(_scene: &Scene<'a, Self::Game>) -> CatStrips<'a> {
        CatStrips::default()
    }

    /// What a click on a far cell does. Where finding the way is the puzzle, it finds none.
    fn walk(run: &Run<Self::Game>, goal: grid::Position) -> Walk {
        Walk::straight(run, goal)
    }

    fn new_deal(&self, run: &Run<Self::Game>, cx: &Context) -> Destination;

    /// A second way on from a win, besides the session's.
    fn side_trip(_run: &Run<Self::Game>) -> Option<NextAction> {
        None
    }

    /// A line to go under the speech bubble of a finished game.
    fn afterword(_run: &Run<Self::Game>) -> Option<String> {
        None
    }
}

/// What there is to draw at one moment.
pub struct Scene<'a, G: PuzzleWords> {
    pub run: &'a Run<G>,
    pub facing: Option<Direction>,
    pub hint: Option<Move>,
    pub selected_cat: Option<usize>,
    /// Which frame of the last move's animation to draw, while that is playing.
    pub animation_frame: Option<usize>,
    pub is_clock_running: bool,
}

pub struct Animation {
    pub frame_time: Duration,
    pub frames: u32,
}

/// A key that leads on from a won game.
pub struct NextAction {
    pub input: Input,
    pub action: &'static str,
    pub destination: Destination,
}
