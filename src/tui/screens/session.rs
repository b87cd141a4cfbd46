//! A run that the player is playing: its moves, its undo, and its save.

use super::stage::Stage;
use crate::content::words::game::GameWords;
use crate::content::words::messages;
use crate::play::games::Listed;
use crate::play::playable::Playable;
use crate::play::run::Run;
use crate::rules::Game;
use crate::store::profile::Change;
use crate::store::saves::Save;
use crate::tui::autosave::{Outcome, Progress};
use crate::tui::context::{Context, Unsaved};
use crate::tui::input::Input;

pub struct Session<S> {
    pub stage: S,
    /// Each sitting has a name of its own, so that it cannot clash with another copy's.
    save_name: String,
    /// This try has had a move, even if that was then undone.
    pub has_begun: bool,
    /// The run, as it stands, is among the kept runs.
    is_kept: bool,
}

impl<S: Stage> Session<S> {
    pub fn new(run: Run<S::Game>, cx: &mut Context) -> Self {
        let has_begun = run.moves_made() > 0;
        let session =
            Self { stage: S::new(run, cx), save_name: cx.fresh_name(), has_begun, is_kept: false };
        if has_begun {
            cx.store(Change::Save(session.save()));
        }
        session
    }

    pub fn run(&self) -> &Run<S::Game> {
        self.stage.run()
    }

    pub fn play(
        &mut self,
        action: <S::Game as Game>::Move,
        cx: &mut Context,
    ) -> Result<(), <S::Game as Game>::Refusal> {
        let event = self.stage.run_mut().history.play(action)?;
        self.moved(Some(event), cx);
        Ok(())
    }

    /// Carries out an undo, a redo or a retry, or says why it cannot.
    pub fn revise(&mut self, input: &Input, cx: &mut Context) -> Result<(), &'static str> {
        let run = self.stage.run_mut();
        let event = match input {
            Input::Undo => run.undo().then_some(None).ok_or(messages::NOTHING_TO_UNDO)?,
            Input::Redo => Some(run.redo().ok_or(messages::NOTHING_TO_REDO)?),
            _ => {
                run.retry();
                self.has_begun = false;
                None
            }
        };
        self.moved(event, cx);
        Ok(())
    }

    /// Adds the run to the player's kept runs, with a line on how it went.
    pub fn keep(&mut self, result: String, cx: &mut Context) {
        if std::mem::replace(&mut self.is_kept, true) {
            return cx.remarks.push("This run is kept already.".to_owned());
        }
        let (name, run) = (format!("{} {}", cx.today(), S::Game::NAME), self.save().run);
        cx.change_shelves("keep the run", move |shelves| {
            shelves.add_run(&name, &run, &result)?;
            Ok(Some("Kept. Watch it from the menu: Workshop, Runs.".to_owned()))
        });
    }

    pub fn progress(&self, outcome: Option<Outcome>) -> Progress {
        let command = S::Game::command(self.run());
        Progress { save: self.save(), command, has_begun: self.has_begun, outcome }
    }

    fn moved(&mut self, event: Option<<S::Game as Game>::Event>, cx: &mut Context) {
        self.has_begun |= event.is_some();
        self.is_kept = false;
        self.stage.moved(event, cx);
        cx.unsaved = Some(if self.run().is_finished() { Unsaved::Result } else { Unsaved::Move });
    }

    fn save(&self) -> Save {
        Save { name: self.save_name.clone(), run: S::Game::any_run(self.run().clone()) }
    }
}
