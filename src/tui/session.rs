//! What the three game screens share: undo, hints, and knowing when to save.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::keys::Input;
use super::screen::{Context, Effect, Progress};
use crate::rules::Game;
use crate::run::{AnyRun, Run};
use crate::words::{self, Hint};

pub struct Session<G: Game> {
    pub run: Run<G>,
    save_name: String,
    /// Filled in by another thread, and dropped with the next move.
    hint: Option<Arc<OnceLock<Hint>>>,
    /// Time on screen since the game last changed.
    pub since_move: Duration,
}

/// What came of an undo, redo, retry or seek.
pub enum Travel<Event> {
    Forward(Event),
    Back,
    Stuck(&'static str),
}

impl<G: Game> Session<G> {
    pub fn new(run: Run<G>, cx: &mut Context) -> Self {
        Self::resume(run, cx.fresh_save_name())
    }

    pub fn resume(run: Run<G>, save_name: String) -> Self {
        Self { run, save_name, hint: None, since_move: Duration::ZERO }
    }

    pub fn now(&self) -> &G {
        self.run.now()
    }

    pub fn play(&mut self, action: G::Move, cx: &mut Context) -> Result<G::Event, G::Refusal> {
        self.run.history.play(action).inspect(|_| self.changed(cx))
    }

    /// Moves through the history, if that is what the input asks for.
    pub fn travel(&mut self, input: &Input, cx: &mut Context) -> Option<Travel<G::Event>> {
        let played = self.run.history.moves().len();
        let forward =
            |event: Option<_>| event.map_or(Travel::Stuck(words::NOTHING_TO_REDO), Travel::Forward);
        let travel = match *input {
            Input::Undo if self.run.undo() => Travel::Back,
            Input::Undo => Travel::Stuck(words::NOTHING_TO_UNDO),
            Input::Redo => forward(self.run.redo()),
            Input::Retry => {
                self.run.retry();
                Travel::Back
            }
            Input::Seek(target) if target > played => forward(self.run.history.redo()),
            Input::Seek(target) => {
                self.run.history.rewind(target);
                Travel::Back
            }
            _ => return None,
        };
        if !matches!(travel, Travel::Stuck(_)) {
            self.changed(cx);
        }
        Some(travel)
    }

    fn changed(&mut self, cx: &mut Context) {
        self.hint = None;
        self.since_move = Duration::ZERO;
        cx.is_unsaved = true;
    }

    pub fn ask_for_hint(&mut self, think: fn(&G) -> Hint, cx: &mut Context)
    where
        G: Send + 'static,
    {
        if self.hint.is_some() {
            return;
        }
        self.run.assisted = true;
        cx.is_unsaved = true;
        let (game, answer) = (self.now().clone(), Arc::downgrade(self.hint.insert(Arc::default())));
        cx.effects.push(Effect::Think(Box::new(move || {
            // If the player has moved on, nobody is waiting for this one.
            if let Some(answer) = answer.upgrade() {
                answer.get_or_init(|| think(&game));
            }
        })));
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()?.get()
    }

    pub fn hint_sentence(&self) -> Option<&str> {
        self.hint.as_ref().map(|answer| answer.get().map_or("Thinking...", |hint| &hint.sentence))
    }

    /// What the header says on its right.
    pub fn facts(&self, par: Option<usize>) -> Vec<String> {
        let assisted = self.run.assisted.then(|| "assisted".to_owned());
        let facts = [assisted, Some(self.run.origin.label()), par.map(|par| format!("par {par}"))];
        facts.into_iter().flatten().collect()
    }

    pub fn progress(&self, any: impl FnOnce(Run<G>) -> AnyRun, result: Option<String>) -> Progress {
        Progress { save_name: self.save_name.clone(), run: any(self.run.clone()), result }
    }
}
