//! The turns of a game that is played in beats, on a board with cats.

use std::str::FromStr;

use color_eyre::eyre::Result;
use strum::VariantArray;

use super::commands::{Command, EXTRA_WORDS};
use super::game::{self, ConsoleGame};
use super::lines::Console;
use crate::content::art::Pose;
use crate::content::words::puzzle::{self, PuzzleWords};
use crate::content::words::{messages, origin, sharing};
use crate::play::games::Listed;
use crate::play::puzzle::{Analysis, Par};
use crate::play::run::Run;
use crate::rules::level_file::LevelError;
use crate::rules::world::Move;

pub trait ConsoleBoard: PuzzleWords<Move = Move> + Listed + FromStr<Err = LevelError> {
    /// Whether a line of moves prints the board after each of them, and not only at its end.
    const SHOWS_EVERY_MOVE: bool;

    /// Asks for whatever `setup` leaves open. Gives nothing if the input ends first.
    fn choose_run(console: &mut Console, setup: Self::Setup) -> Result<Option<Run<Self>>>;

    /// What is said before the first turn, after the title.
    fn introduction(run: &Run<Self>, describe: bool) -> Vec<String>;

    /// What the rows cannot show. It is said with every board, the last one too.
    fn under_board(&self) -> Option<String> {
        None
    }

    /// What is said before a move, and the prompt for it.
    fn situation(&self, describe: bool) -> (Vec<String>, String);

    /// Where everything is.
    fn overview(&self) -> Vec<String>;

    fn describe_event(event: &Self::Event, describe: bool) -> Vec<String>;

    /// What is said after the stars.
    fn epilogue(run: &Run<Self>, par: Par) -> Vec<String>;
}

impl<G: ConsoleBoard> ConsoleGame for G {
    fn open(console: &mut Console, setup: G::Setup) -> Result<()> {
        G::choose_run(console, setup)?.map_or(Ok(()), |run| play(console, run))
    }

    fn play_run(console: &mut Console, run: Run<G>) -> Result<()> {
        play(console, run)
    }
}

pub fn choose_level<G: ConsoleBoard>(console: &mut Console) -> Result<Option<Run<G>>> {
    for number in G::LEVELS.numbers() {
        console.say(format!("  {number}. {}", G::LEVELS.board::<G>(number).title()))?;
    }
    let number = console.ask("Which level? ", |typed| G::LEVELS.parse_number(typed))?;
    Ok(number.map(Run::level))
}

fn play<G: ConsoleBoard>(console: &mut Console, mut run: Run<G>) -> Result<()> {
    let analysis = Analysis::of(run.start(), &|| true);
    let (label, par) = (origin::label(&run.origin), puzzle::par_clause(analysis.par));
    console.say(format!("{}: {label}{par}.", G::TITLE))?;
    console.say_all(Some(run.now().title()).filter(|title| !title.is_empty()))?;
    console.say_all(G::introduction(&run, console.describe))?;
    console.say(EXTRA_WORDS)?;
    console.say_all(G::caveat(run.start(), &analysis))?;
    console.say_all(sharing::to_beat(&run, analysis.par))?;
    loop {
        console.take_turns(&mut run, |console, run| turn(console, run, analysis.par))?;
        conclude(console, &run, &analysis)?;
        let is_lost = run.is_finished() && !G::score(&run, None).is_win();
        if !is_lost || !ask_to_play_on(console, &mut run)? {
            return Ok(());
        }
    }
}

fn turn<G: ConsoleBoard>(console: &mut Console, run: &mut Run<G>, par: Par) -> Result<bool> {
    let is_typed = console.commands.is_empty();
    let asks = is_typed || (G::SHOWS_EVERY_MOVE && !console.describe);
    if asks || run.is_finished() {
        if !console.describe {
            console.say("")?;
            console.prompt(&run.now().rows())?;
        }
        console.say_all(run.now().under_board())?;
    }
    if run.is_finished() {
        return Ok(false);
    }
    if asks {
        let (situation, prompt) = run.now().situation(console.describe);
        console.say_all(situation)?;
        console.prompt(&prompt)?;
    }
    let command = console.next_command()?;
    if asks {
        console.end_prompt(is_typed && command.is_some())?;
    }
    match command {
        None | Some(Command::Quit) => return Ok(false),
        Some(Command::Play(action)) => match run.play(action) {
            Ok(event) => console.say_all(G::describe_event(&event, console.describe))?,
            Err(refusal) => console.say(messages::warning(refusal))?,
        },
        Some(other) => game::run_command(console, other, run, par, G::overview)?,
    }
    Ok(true)
}

fn conclude<G: ConsoleBoard>(
    console: &mut Console,
    run: &Run<G>,
    analysis: &Analysis,
) -> Result<()> {
    if run.now().has_cat_won() {
        dance(console)?;
    }
    console.say_all(run.now().speech())?;
    console.say(G::summary(run, analysis))?;
    if run.is_finished() {
        console.say(puzzle::grade(run, analysis.par))?;
        console.say_all(sharing::who_won(run))?;
        console.say_all(G::epilogue(run, analysis.par))?;
    }
    Ok(())
}

/// After a loss: whether the player undoes or retries. A script must not be left at a prompt, so
/// only `--describe` at a terminal asks. Otherwise the word has to follow the losing move on its line.
fn ask_to_play_on<G: ConsoleBoard>(console: &mut Console, run: &mut Run<G>) -> Result<bool> {
    let mut rest_of_line =
        std::iter::from_fn(|| console.commands.pop_front()).map(|(command, _)| command);
    let mut command =
        rest_of_line.find(|command| matches!(command, Command::Undo | Command::Retry));
    if command.is_none() && console.describe && console.is_interactive {
        console.prompt("Type undo or retry to play on, or quit: ")?;
        command = console.next_command()?;
    }
    match command {
        Some(Command::Undo) => console.undo(run)?,
        Some(Command::Retry) => run.retry(),
        _ => return Ok(false),
    }
    Ok(true)
}

fn dance(console: &mut Console) -> Result<()> {
    let round: Vec<_> = Pose::VARIANTS.iter().map(|pose| format!("{pose}.")).collect();
    let (round, times) = (round.join(" "), Pose::ROUNDS);
    if console.describe {
        return console
            .say(format!("The cat eats the mouse and dances, {times} times over. {round}"));
    }
    console.say_all(Pose::Hands.picture().lines.lines().map(str::trim_end))?;
    console.say_all(std::iter::repeat_n(round, times))
}
