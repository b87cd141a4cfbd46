//! A grid game's result, and what can be done next.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::stage::PuzzleStage;
use super::view::{NextAction, PuzzleView};
use crate::play::destination::Destination;
use crate::play::grid_key::GridKey;
use crate::play::origin::Origin;
use crate::play::pack::PackPlace;
use crate::play::puzzle::Puzzle;
use crate::progress::scoring;
use crate::store::library::{LibraryFolder, Listing};
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::job::Pending;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Reply, Screen};
use crate::tui::screens::stage::Stage;
use crate::tui::surface::Surface;
use crate::tui::theme;

/// Pushed on top of the game's screen, to which it passes any command that changes the game.
pub struct ResultScreen<V: PuzzleView> {
    stage: PuzzleStage<V>,
    /// The game ended before its par was known, so its stars may yet rise.
    awaits_par: bool,
    /// My levels, for a level that may be in a pack though its run does not say so.
    library: Option<Pending<Listing>>,
    place: Option<PackPlace>,
}

impl<V: PuzzleView> ResultScreen<V> {
    pub fn new(stage: PuzzleStage<V>) -> Self {
        let place =
            if let Origin::Pack(place) = &stage.run.origin { Some(place.clone()) } else { None };
        Self { awaits_par: stage.analysis().is_none(), stage, library: None, place }
    }

    fn next_actions(&self, cx: &Context) -> Vec<NextAction> {
        match &self.place {
            _ if !self.stage.score().is_win() => Vec::new(),
            Some(place) => {
                let action = if place.next().is_some() { "next level" } else { "results" };
                vec![NextAction {
                    input: Input::Confirm,
                    action,
                    destination: Destination::after(place),
                }]
            }
            None => self.stage.view.next_actions(&self.stage.run, cx),
        }
    }

    fn has_route(&self) -> bool {
        self.stage.analysis().is_some_and(|analysis| !analysis.solution.moves.is_empty())
    }

    /// What Enter does when there is no next action.
    fn default_input(&self) -> Input {
        match self.stage.run.origin {
            _ if !self.stage.score().is_win() => Input::Retry,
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
        let mut keys: Vec<_> =
            self.next_actions(cx).into_iter().map(|next| key(next.input, next.action)).collect();
        let has_next_action = !keys.is_empty();
        let (undo, deal) = (key(Input::Undo, "undo"), key(Input::NewDeal, "new deal"));
        let (retry, edit) = (key(Input::Retry, "retry"), key(Input::Edit, "edit"));
        // Keys that go last, where a narrow window leaves them out.
        let mut rare = Vec::new();
        let on_enter = match self.default_input() {
            Input::Retry => {
                keys.push(undo);
                rare.push(deal);
                "retry"
            }
            Input::NewDeal => {
                keys.push(deal);
                rare.push(undo);
                "new deal"
            }
            _ => {
                rare.extend([undo, deal]);
                "back"
            }
        };
        keys.push(retry);
        if self.has_route() {
            keys.push(key(Input::BestRoute, "best route"));
        }
        keys.extend([key(Input::Share, "share"), key(Input::Keep, "keep")]);
        if !has_next_action {
            rare.push(key(Input::Confirm, on_enter));
        }
        match self.stage.run.origin {
            Origin::Editor => keys.insert(0, edit),
            _ => rare.push(edit),
        }
        KeyHint::with_help_and_back(keys.into_iter().chain(rare), cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        if let Some(next) = self.next_actions(cx).into_iter().find(|next| next.input == input) {
            return Next::Reply(Reply::Destination(next.destination));
        }
        match input {
            Input::Confirm => Next::Reply(Reply::Input(self.default_input())),
            Input::BestRoute if !self.has_route() => Next::Stay,
            Input::Undo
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
        let is_alone = matches!(self.stage.run.origin, Origin::File(_) | Origin::Code { .. });
        if is_alone && self.stage.score().is_win() {
            self.library = Some(cx.list_library(LibraryFolder::Levels));
        }
        // A second next action is easy to miss among the keys.
        if let [first, second] = &self.keys(cx)[..self.next_actions(cx).len()] {
            let [first, second] =
                [first, second].map(|hint| format!("{} for {}", hint.label.key, hint.label.action));
            self.stage.note =
                Some(Span::styled(format!("Press {first}, or {second}."), theme::SPOOKY));
        }
        Next::Stay
    }

    fn help(&self, cx: &Context) -> Option<HelpTopic> {
        Some(self.stage.help(cx))
    }

    fn tick(&mut self, _: Duration, cx: &mut Context) -> Next {
        if let Some(library) = self.library.take_if(|library| library.answer().is_some()) {
            let key = GridKey::of(&self.stage.run.start().raw_level());
            self.place = library.answer().and_then(|listing| listing.place_of(key));
        }
        if self.awaits_par && self.stage.analysis().is_some() {
            self.awaits_par = false;
            scoring::record_score(&self.stage.run, self.stage.score(), cx);
        }
        Next::Stay
    }
}
