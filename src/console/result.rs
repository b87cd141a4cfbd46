//! What a person can do once a game is over.

use std::ops::ControlFlow;

use color_eyre::eyre::Result;

use super::commands::Command;
use super::game::Next;
use super::lines::Console;
use crate::content::words::sharing::CodeForm;
use crate::play::games::Listed;
use crate::progress::onward::Onward;
use crate::progress::session::Session;

pub struct GameOver {
    pub prompt: &'static str,
    pub line_to_share: String,
    /// How it went, for the list of kept runs.
    pub summary: String,
    pub onward: Option<Onward>,
}

/// The player plays on, or leaves for somewhere else.
pub type Afterwards = ControlFlow<Next>;

/// Asks until the player goes back into the game, or leaves it. `answer` has every word that is
/// not the same in all the games.
pub fn ask<G: Listed>(
    console: &mut Console,
    session: &mut Session<G>,
    GameOver { prompt, line_to_share, summary, onward }: GameOver,
    mut answer: impl FnMut(&mut Console, &mut Session<G>, Command) -> Result<()>,
) -> Result<Afterwards> {
    console.say_all(onward.as_ref().map(|onward| format!("Next: {}.", onward.name)))?;
    // Moves that were typed past the end are dropped.
    while console
        .commands
        .pop_front_if(|(command, _)| matches!(command, Command::Play(_)))
        .is_some()
    {}
    loop {
        match console.ask_command(prompt)? {
            None | Some(Command::Quit) => return Ok(Afterwards::Break(None)),
            Some(Command::Next) => return Ok(Afterwards::Break(onward.map(|to| to.destination))),
            Some(Command::Undo) => break console.undo(session)?,
            Some(Command::Retry) => break session.retry(&mut console.player),
            Some(Command::Share) => console.say(shared(line_to_share.clone()))?,
            Some(Command::Keep) => {
                session.keep(summary.clone(), &mut console.player);
                console
                    .say_all(session.is_kept().then_some("Kept. It is under Runs, in the menu."))?;
            }
            Some(Command::Play(_) | Command::Redo) => {
                console.commands.clear();
                console.say("The game is over.")?;
            }
            Some(other) => answer(console, session, other)?,
        }
    }
    console.save(session)?;
    Ok(Afterwards::Continue(()))
}

/// A line to send, with its code as a link if the game has a page.
pub fn shared(line: String) -> String {
    code_form().apply_to(line)
}

pub fn code_form() -> CodeForm {
    CodeForm::for_homepage(env!("CARGO_PKG_HOMEPAGE"))
}
