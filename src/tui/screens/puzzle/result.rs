//! A grid game's result, and what can be done next.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::keys;
use super::stage::PuzzleStage;
use super::view::{NextAction, PuzzleView};
use crate::play::origin::Origin;
use crate::progress::onward::Onward;
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Reply, Screen};
use crate::tui::screens::stage::Stage;
use crate::tui::surface::Surface;
use crate::tui::theme;

/// Pushed on top of the game's screen, to which it passes any command that changes the game.
pub struct ResultScreen<V: PuzzleView> {
    stage: PuzzleStage<V>,
}

impl<V: PuzzleView> ResultScreen<V> {
    pub fn new(stage: PuzzleStage<V>) -> Self {
        Self { stage }
    }

    fn next_actions(&self, cx: &Context) -> Vec<NextAction> {
        let Some(Onward { action, destination, .. }) = self.stage.session.onward(cx) else {
            return Vec::new();
        };
        let onward = NextAction { input: Input::Confirm, action, destination };
        [onward].into_iter().chain(V::side_trip(self.stage.run())).collect()
    }

    /// What Enter does when there is no next action.
    fn default_input(&self) -> Input {
        match self.stage.run().origin {
            _ if !self.stage.session.is_won() && !self.stage.session.is_well_fed() => Input::Retry,
            Origin::Dealt { .. } => Input::NewDeal,
            _ => Input::Back,
        }
    }
}

impl<V: PuzzleView> Screen for ResultScreen<V> {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        self.stage.draw(frame, area, cx);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let key = |input, action| KeyHint::new(input, action, cx);
        let mut next_actions = self.next_actions(cx).into_iter();
        let on_enter = match (next_actions.next(), self.default_input()) {
            (Some(next), _) => next.action,
            (None, Input::Retry) => "try again",
            (None, Input::NewDeal) => "new deal",
            (None, _) => "done",
        };
        let is_won = self.stage.session.is_won();
        let mut keys = keys::after_play::<V::Game>(on_enter, is_won, cx);
        if let Some(side_trip) = next_actions.next() {
            // It takes the place of retry, since the line has no room for both.
            let retry = keys.pop().map(KeyHint::only_in_help);
            keys.push(key(side_trip.input, side_trip.action));
            keys.extend(retry);
        }
        keys.extend(self.stage.session.has_route().then(|| key(Input::BestRoute, "solution")));
        keys.extend((!is_won).then(|| key(Input::Share, "share")));
        keys.extend([
            key(Input::Keep, "keep"),
            key(Input::NewDeal, "new deal"),
            key(Input::Edit, "edit"),
        ]);
        KeyHint::with_help_and_back(keys, cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        if let Some(next) = self.next_actions(cx).into_iter().find(|next| next.input == input) {
            return Next::Reply(Reply::Destination(next.destination));
        }
        match input {
            Input::Confirm => Next::Reply(Reply::Input(self.default_input())),
            Input::BestRoute if !self.stage.session.has_route() => Next::Stay,
            Input::Undo
            | Input::Hint
            | Input::Retry
            | Input::NewDeal
            | Input::BestRoute
            | Input::Back
            | Input::Edit
            | Input::Share
            | Input::Keep => Next::Reply(Reply::Input(input)),
            _ => Next::Stay,
        }
    }

    fn resume(&mut self, _: Option<Reply>, cx: &mut Context) -> Next {
        // A second next action is easy to miss among the keys.
        if let [_, second] = &self.next_actions(cx)[..] {
            let note = format!("You know enough now for {} too.", second.action);
            self.stage.note = Some(Span::styled(note, theme::SPOOKY));
        }
        Next::Stay
    }

    fn help(&self, cx: &Context) -> Option<HelpTopic> {
        Some(self.stage.help(cx))
    }

    fn tick(&mut self, _: Duration, cx: &mut Context) -> Next {
        self.stage.session.update(cx);
        Next::Stay
    }
}
