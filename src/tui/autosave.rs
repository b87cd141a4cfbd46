//! When the game in play is saved and recorded, and what is printed about it on exit.

use std::time::Duration;

use super::context::{Context, Unsaved};

/// Moves are gathered for this long and saved together.
const DELAY: Duration = Duration::from_millis(500);

/// What is printed on exit of a game that has just been saved.
pub struct SavedGame {
    /// The command that plays its level again.
    pub command: String,
    /// This try has had a move, even if that was then undone.
    pub has_begun: bool,
    pub outcome: Option<Outcome>,
}

/// How a game ended.
pub struct Outcome {
    pub text: String,
    pub is_win: bool,
}

#[derive(Default)]
pub struct Autosave {
    unsaved_for: Duration,
    command: Option<String>,
    outcome: Option<Outcome>,
}

impl Autosave {
    pub fn due_in(&self, cx: &Context) -> Option<Duration> {
        cx.outbox.unsaved.map(|unsaved| match unsaved {
            Unsaved::Move => DELAY.saturating_sub(self.unsaved_for),
            Unsaved::Result => Duration::ZERO,
        })
    }

    pub fn tick(&mut self, elapsed: Duration, cx: &Context) {
        if cx.outbox.unsaved.is_some() {
            self.unsaved_for += elapsed;
        }
    }

    pub fn saved(&mut self, game: Option<SavedGame>, cx: &mut Context) {
        cx.outbox.unsaved = None;
        self.unsaved_for = Duration::ZERO;
        let Some(SavedGame { command, has_begun, outcome }) = game else { return };
        // A win is still the result to print until the next try has begun.
        if has_begun || !self.outcome.as_ref().is_some_and(|last| last.is_win) {
            self.command = Some(command);
            self.outcome = outcome;
        }
    }

    /// The last game's result, if it had one, and its command.
    pub fn last_game(&self) -> impl Iterator<Item = String> {
        let result =
            self.outcome.iter().flat_map(|outcome| outcome.text.lines().map(str::to_owned));
        result.chain(self.command.iter().map(|command| format!("Play it again: {command}")))
    }
}
