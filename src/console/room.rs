//! Cheese Eater in the console. Scripts match the plain transcript to the byte.

use std::io::{self, IsTerminal, Write};

use color_eyre::eyre::Result;

use super::commands::{Command, EXTRA_WORDS};
use super::game::{self, ConsoleGame};
use super::lines::Console;
use crate::content::words::describe::room as describe;
use crate::content::words::puzzle::{self, PuzzleWords};
use crate::content::words::{self, messages, sharing};
use crate::play::games::room::{self, RoomSetup};

use crate::play::puzzle::{Analysis, Par};
use crate::play::run::Run;
use crate::rules::Game;
use crate::rules::room::{Event, RoomGame};
use crate::rules::world::Move;

impl ConsoleGame for RoomGame {
    fn open(console: &mut Console, setup: RoomSetup) -> Result<()> {
        let ready = setup.or_deal();
        let label = words::origin::label(&ready.origin);
        note_on_stderr(console, &label)?;
        welcome(console)?;
        if console.describe {
            let par = Analysis::of(ready.run(0).start(), &|| true).par;
            console.say(format!("This is {label}{}.", puzzle::par_clause(par)))?;
        }
        match if ready.steps.is_some() { ready.steps } else { ask_steps(console)? } {
            Some(steps) => play(console, ready.run(steps)),
            None => say_goodbye(console),
        }
    }

    fn play_run(console: &mut Console, run: Run<Self>) -> Result<()> {
        welcome(console)?;
        play(console, run)
    }
}

/// Tells a person what the plain transcript has no place for.
fn note_on_stderr(console: &Console, words: &str) -> Result<()> {
    if !console.describe && console.is_interactive && io::stderr().is_terminal() {
        writeln!(io::stderr(), "({words})")?;
    }
    Ok(())
}

fn welcome(console: &mut Console) -> Result<()> {
    console.say("Welcome to the Cheese Eater simulation.")?;
    if console.describe {
        let moves = "Move with up, down, left and right. A number after one repeats it.";
        return console.say_all([moves, EXTRA_WORDS]);
    }
    console.say("=".repeat(39))
}

fn ask_steps(console: &mut Console) -> Result<Option<usize>> {
    loop {
        console.prompt("Enter the number of steps for this simulation to run: ")?;
        match console.read_line()?.map(|typed| room::parse_steps(&typed, 0)).transpose() {
            Ok(Some(steps)) => return Ok(Some(steps)),
            Ok(None) => return console.say("").map(|()| None),
            Err(complaint) => console.say(messages::warning(complaint))?,
        }
    }
}

fn play(console: &mut Console, mut run: Run<RoomGame>) -> Result<()> {
    let analysis = Analysis::of(run.start(), &|| true);
    match RoomGame::caveat(run.start(), &analysis) {
        Some(caveat) if console.describe => console.say(caveat)?,
        Some(caveat) => note_on_stderr(console, &caveat)?,
        None => {}
    }
    console.say_all(sharing::to_beat(&run, analysis.par))?;
    console.take_turns(&mut run, |console, run| turn(console, run, analysis.par))?;
    if console.describe {
        console.say(RoomGame::summary(&run, &analysis))?;
    }
    if run.is_finished() {
        console.say_all(sharing::who_won(&run))?;
    }
    say_goodbye(console)
}

fn say_goodbye(console: &mut Console) -> Result<()> {
    if !console.describe {
        console.say("=".repeat(50))?;
    }
    console.say("Thank you for running the Cheese Eater simulation.")
}

fn turn(console: &mut Console, run: &mut Run<RoomGame>, par: Par) -> Result<bool> {
    // Nobody wants to hear an empty room described until the steps run out.
    let is_over = run.now().is_over() || (console.describe && run.now().is_cleared());
    if is_over || console.wants_board() {
        show(console, run.now(), is_over)?;
    }
    if is_over {
        return Ok(false);
    }
    match console.next_command()? {
        None | Some(Command::Quit) => return console.say("").map(|()| false),
        Some(Command::Play(Move::Step(direction))) => match run.play(direction) {
            Ok(Event::Ate) if console.describe => console.say("You eat cheese.")?,
            Ok(_) => {}
            Err(refusal) => console.say(messages::warning(refusal))?,
        },
        Some(Command::Play(wait)) => {
            console.say(messages::unknown_move(&wait.key().to_string()))?
        }
        Some(other) => game::run_command(console, other, run, par, describe::overview)?,
    }
    Ok(true)
}

fn show(console: &mut Console, game: &RoomGame, is_over: bool) -> Result<()> {
    console.say_all(["", &words::room::cheese_count(game)])?;
    match (console.describe, is_over) {
        (false, _) => console.prompt(&game.room().print_room())?,
        (true, false) => console.say_all(describe::surroundings(game))?,
        (true, true) => {}
    }
    match (console.describe, is_over) {
        (_, true) => Ok(()),
        (true, _) => console.prompt("Your move: "),
        (false, _) => console.prompt("Enter the next step you'd like the mouse to take (WASD): "),
    }
}
