//! Draws a session's run and plays its sounds. The player's screen and the replay both use one.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::content::words::game::GameWords;
use crate::play::run::Run;
use crate::progress::session::Session;
use crate::rules::Game;
use crate::tui::autosave::{Outcome, SavedGame};
use crate::tui::context::{Context, Unsaved};
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::surface::Surface;

pub trait Stage: 'static {
    type Game: GameWords;

    /// The usual pause between the moves of a replay.
    const PAUSE: Duration;

    fn new(session: Session<Self::Game>, cx: &mut Context) -> Self;

    fn session(&self) -> &Session<Self::Game>;

    /// Whoever changes the run then calls [`Self::moved`].
    fn session_mut(&mut self) -> &mut Session<Self::Game>;

    /// Called after a move, or with no event after an undo or a retry.
    fn moved(&mut self, event: Option<<Self::Game as Game>::Event>, cx: &mut Context);

    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context);

    /// A few words for the header, which say that this is not a game in play.
    fn set_banner(&mut self, banner: String);

    fn help(&self, cx: &Context) -> HelpTopic;

    /// The time until the next frame, while an animation is playing.
    fn next_frame(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _elapsed: Duration) {}

    fn run(&self) -> &Run<Self::Game> {
        self.session().run()
    }

    fn play(
        &mut self,
        action: <Self::Game as Game>::Move,
        cx: &mut Context,
    ) -> Result<(), <Self::Game as Game>::Refusal> {
        let event = self.session_mut().play(action, cx)?;
        self.moved(Some(event), cx);
        cx.mark_unsaved(if self.run().is_finished() { Unsaved::Result } else { Unsaved::Move });
        Ok(())
    }

    /// Carries out an undo, a redo or a retry, or says why it cannot.
    fn undo_redo_or_retry(&mut self, input: &Input, cx: &mut Context) -> Result<(), &'static str> {
        let mut event = None;
        match input {
            Input::Undo => self.session_mut().undo(cx)?,
            Input::Redo => event = self.session_mut().redo(cx)?,
            _ => self.session_mut().retry(cx),
        }
        self.moved(event, cx);
        cx.mark_unsaved(if self.run().is_finished() { Unsaved::Result } else { Unsaved::Move });
        Ok(())
    }

    fn keep(&mut self, result: String, cx: &mut Context) {
        if self.session().is_kept() {
            cx.notify("This run is kept already.");
        }
        self.session_mut().keep(result, cx);
    }

    fn save(&self, outcome: Option<Outcome>, cx: &mut Context) -> SavedGame {
        self.session().save(cx);
        let command = Self::Game::command(self.run());
        SavedGame { command, has_begun: self.run().has_begun(), outcome }
    }
}
