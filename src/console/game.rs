//! What the console needs of a game, and the help that all the grid games give alike.

use color_eyre::eyre::Result;

use super::commands::Command;
use super::lines::Console;
use crate::content::words::puzzle::{self, PuzzleWords};
use crate::content::words::{describe, messages, tricks};
use crate::play::games::Listed;
use crate::play::hint::Hint;
use crate::play::nudge::Nudge;
use crate::play::puzzle::Par;
use crate::play::run::Run;

pub trait ConsoleGame: Listed {
    /// Asks for whatever `setup` leaves open, then plays.
    fn open(console: &mut Console, setup: Self::Setup) -> Result<()>;

    fn play_run(console: &mut Console, run: Run<Self>) -> Result<()>;
}

/// Carries out a command that is neither a move nor `quit`.
pub fn run_command<G: PuzzleWords>(
    console: &mut Console,
    command: Command,
    run: &mut Run<G>,
    par: Par,
    look: fn(&G) -> Vec<String>,
) -> Result<()> {
    match command {
        Command::Unknown(word) => console.say(messages::unknown_move(&word))?,
        Command::Undo => console.undo(run)?,
        Command::Redo => console.redo(run)?,
        Command::Retry => run.retry(),
        Command::Look => console.say_all(look(run.now()))?,
        Command::Hint | Command::Nudge if run.is_finished() => {
            console.say("Hint: there is nothing left to do.")?
        }
        Command::Hint => {
            run.take_hint();
            console.say(puzzle::hint(&Hint::of(&run.history, &|| true), run.start(), par))?;
        }
        Command::Nudge => nudge(console, run, par, look)?,
        Command::Play(_) | Command::Quit => {}
    }
    Ok(())
}

fn nudge<G: PuzzleWords>(
    console: &mut Console,
    run: &mut Run<G>,
    par: Par,
    look: fn(&G) -> Vec<String>,
) -> Result<()> {
    run.take_hint();
    let nudge = Nudge::of(&run.history, run.rung, &|| true);
    run.rung = nudge.next_rung().unwrap_or(run.rung);
    console.say(tricks::nudge(&nudge, run.start(), par))?;
    if let Nudge::Preview(preview) = nudge {
        let later = preview.history(&run.history);
        if console.describe {
            console.say_all(look(later.now()))?;
        } else {
            console.say_all(later.now().rows().lines().map(|row| format!("    {row}")))?;
        }
        console.say_all(later.now().raw_level().carried.map(describe::night::carrying))?;
        console.say("End of the preview. Your board has not changed.")?;
    }
    Ok(())
}
