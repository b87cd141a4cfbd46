//! What the console needs of a game, and the help that all the grid games give alike.

use color_eyre::eyre::Result;

use super::lines::Console;
use super::orders::Order;
use crate::content::words::messages;
use crate::content::words::puzzle::{self, PuzzleWords};
use crate::play::games::Listed;
use crate::play::hint::Hint;
use crate::play::puzzle::Par;
use crate::play::run::Run;

pub trait ConsoleGame: Listed {
    /// Asks for whatever `setup` leaves open, then plays.
    fn open(console: &mut Console, setup: Self::Setup) -> Result<()>;

    fn play_run(console: &mut Console, run: Run<Self>) -> Result<()>;
}

/// Carries out an order that is neither a move nor `quit`.
pub fn assist<G: PuzzleWords>(
    console: &mut Console,
    order: Order,
    run: &mut Run<G>,
    par: Par,
    look: fn(&G) -> Vec<String>,
) -> Result<()> {
    match order {
        Order::Unknown(word) => console.say(messages::unknown_move(&word))?,
        Order::Undo => console.undo(run)?,
        Order::Redo => console.redo(run)?,
        Order::Retry => run.retry(),
        Order::Look => console.say_all(look(run.now()))?,
        Order::Hint if run.is_finished() => console.say("Hint: there is nothing left to do.")?,
        Order::Hint => {
            run.take_hint();
            console.say(puzzle::hint::<G>(&Hint::of(&run.history, &|| true), par))?;
        }
        Order::Play(_) | Order::Quit => {}
    }
    Ok(())
}
