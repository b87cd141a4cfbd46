//! A run that the player is playing: its moves, its undo, and its save.

use super::stage::Stage;
use crate::content::words::game::GameWords;
use crate::content::words::messages;
use crate::play::games::Listed;
use crate::play::run::{Redone, Run};
use crate::progress::saves;
use crate::rules::Game;
use crate::store::library::Edited;
use crate::store::saves::Save;
use crate::tui::autosave::{GameToSave, Outcome};
use crate::tui::context::{Context, Unsaved};
use crate::tui::input::Input;
use crate::tui::job::Pending;

pub struct Session<S> {
    pub stage: S,
    /// Unique to this session, so that it cannot clash with another running copy's save.
    save_name: String,
    /// The request to add the run, as it stands, to the library.
    kept: Option<Pending<Edited>>,
}

impl<S: Stage> Session<S> {
    pub fn new(run: Run<S::Game>, cx: &mut Context) -> Self {
        let session = Self { stage: S::new(run, cx), save_name: cx.fresh_name(), kept: None };
        saves::update(session.save(), cx);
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
        let event = self.stage.run_mut().play(action)?;
        self.moved(Some(event), cx);
        Ok(())
    }

    /// Carries out an undo, a redo or a retry, or says why it cannot.
    pub fn undo_redo_or_retry(
        &mut self,
        input: &Input,
        cx: &mut Context,
    ) -> Result<(), &'static str> {
        let run = self.stage.run_mut();
        let event = match input {
            Input::Undo => {
                if !run.undo() {
                    return Err(messages::NOTHING_TO_UNDO);
                }
                None
            }
            Input::Redo => match run.redo().ok_or(messages::NOTHING_TO_REDO)? {
                Redone::Move(event) => Some(event),
                Redone::Walk | Redone::Retry => None,
            },
            _ => {
                run.retry();
                None
            }
        };
        self.moved(event, cx);
        Ok(())
    }

    /// Adds the run to the player's kept runs, with a line on how it went.
    pub fn keep(&mut self, result: String, cx: &mut Context) {
        if let Some(request) = &self.kept {
            match request.answer() {
                // The outcome is reported once the write is over.
                None => return,
                Some(Ok(_)) => return cx.notify("This run is kept already."),
                Some(Err(_)) => {}
            }
        }
        self.kept = Some(cx.edit_library(saves::keep_run(self.save().run, result, cx)));
    }

    pub fn game_to_save(&self, outcome: Option<Outcome>) -> GameToSave {
        let command = S::Game::command(self.run());
        GameToSave { save: self.save(), command, has_begun: self.run().has_begun(), outcome }
    }

    fn moved(&mut self, event: Option<<S::Game as Game>::Event>, cx: &mut Context) {
        self.kept = None;
        self.stage.moved(event, cx);
        cx.mark_unsaved(if self.run().is_finished() { Unsaved::Result } else { Unsaved::Move });
    }

    fn save(&self) -> Save {
        Save { name: self.save_name.clone(), run: S::Game::any_run(self.run().clone()) }
    }
}
