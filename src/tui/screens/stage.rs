//! Draws a run and plays its sounds. The player's screen and the replay both use one.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::content::words::game::GameWords;
use crate::play::games::Listed;
use crate::play::run::Run;
use crate::rules::Game;
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::surface::Surface;

pub trait Stage: 'static {
    type Game: GameWords + Listed;

    /// The usual pause between the moves of a replay.
    const PAUSE: Duration;

    fn new(run: Run<Self::Game>, cx: &mut Context) -> Self;

    fn run(&self) -> &Run<Self::Game>;

    /// Whoever changes the run's history then calls [`Self::moved`].
    fn run_mut(&mut self) -> &mut Run<Self::Game>;

    /// Called after a move, or with no event after an undo or a retry.
    fn moved(&mut self, event: Option<<Self::Game as Game>::Event>, cx: &mut Context);

    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context);

    fn help(&self, cx: &Context) -> HelpTopic;

    /// The time until the next frame, while an animation is playing.
    fn next_frame(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _elapsed: Duration) {}
}
