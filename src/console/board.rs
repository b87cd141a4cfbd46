//! The turns of a game that is played in beats, on a board with cats.

use std::str::FromStr;

use color_eyre::eyre::Result;
use strum::VariantArray;

use super::commands::Command;
use super::game::{ConsoleGame, Next};
use super::lines::Console;
use super::puzzle;
use super::result::Afterwards;
use crate::content::art::Pose;
use crate::content::words::puzzle::{PuzzleWords, par_clause};
use crate::content::words::{describe, messages, origin, sharing};
use crate::play::run::Run;
use crate::progress::Progress;
use crate::progress::rules::new_rules;
use crate::progress::session::{Opening, Session};
use crate::rules::level_file::{LevelError, LevelFormat};
use crate::rules::world::Move;

pub trait ConsoleBoard: PuzzleWords<Move = Move> + FromStr<Err = LevelError> {
    /// Whether a line of moves prints the board after each of them, and not only at its end.
    const SHOWS_EVERY_MOVE: bool;

    /// Asks for whatever `setup` leaves open. There is no run if the player leaves.
    fn set_up(console: &mut Console, setup: Self::Setup) -> Result<Option<Run<Self>>>;

    /// What is said after the title, and before the rules.
    fn introduce(console: &mut Console, run: &Run<Self>) -> Result<()>;

    /// What `--plain` says under a board that is in play, and its prompt.
    fn situation(&self) -> (Vec<String>, String);

    /// What `--plain` says of a move.
    fn event_line(_event: &Self::Event) -> Option<&'static str> {
        None
    }

    /// Says what follows the stars of a win.
    fn after_win(_console: &mut Console, _session: &Session<Self>) -> Result<()> {
        Ok(())
    }
}

impl<G: ConsoleBoard> ConsoleGame for G {
    fn open(console: &mut Console, setup: G::Setup) -> Result<Next> {
        let Some(run) = G::set_up(console, setup)? else { return Ok(None) };
        let session = console.open(run, Opening::Resume);
        G::play_session(console, session)
    }

    fn play_session(console: &mut Console, mut session: Session<G>) -> Result<Next> {
        introduce(console, &session)?;
        loop {
            puzzle::take_turns(console, &mut session, plain_turn)?;
            if let Afterwards::Break(next) = conclude(console, &mut session)? {
                return Ok(next);
            }
        }
    }
}

fn introduce<G: ConsoleBoard>(console: &mut Console, session: &Session<G>) -> Result<()> {
    let (run, analysis) = (session.run(), session.analysis());
    let (label, par) = (origin::label(&run.origin), par_clause(analysis.par));
    console.say(format!("{}: {label}{par}.", G::TITLE))?;
    console.say_all(Some(run.now().title()).filter(|title| !title.is_empty()))?;
    G::introduce(console, run)?;
    // A plain replay is the transcript that its player saw.
    if !console.is_watching || !console.describe {
        if console.describe {
            console.say_once(new_rules(run.start(), console.player.profile()))?;
        } else {
            console.say_once(run.start().rules(false))?;
        }
        puzzle::say_words::<G>(console)?;
    }
    console.say_all(G::caveat(run.start(), analysis))?;
    console.say_all(sharing::to_beat(run, analysis.par))?;
    puzzle::say_standing(console, session)?;
    if console.describe { console.say_all(run.now().overview()) } else { Ok(()) }
}

fn plain_turn<G: ConsoleBoard>(console: &mut Console, session: &mut Session<G>) -> Result<bool> {
    let run = session.run();
    let is_typed = console.commands.is_empty();
    let asks = is_typed || G::SHOWS_EVERY_MOVE;
    if asks || run.is_finished() {
        console.say("")?;
        console.say_all(run.now().rows().lines())?;
        console.say_all(run.now().level().carried().map(describe::night::carrying))?;
    }
    if run.is_finished() {
        return Ok(false);
    }
    if asks {
        let (situation, prompt) = run.now().situation();
        console.say_all(situation)?;
        console.prompt(&prompt)?;
    }
    let command = console.next_command()?;
    if asks {
        console.end_prompt(is_typed && command.is_some())?;
    }
    match command {
        None | Some(Command::Quit) => return Ok(false),
        Some(Command::Play(action)) => match session.play(action, &mut console.player) {
            Ok(event) => console.say_all(G::event_line(&event))?,
            Err(refusal) => console.say(messages::warning(refusal))?,
        },
        Some(other) => puzzle::run_command(console, other, session)?,
    }
    Ok(true)
}

fn conclude<G: ConsoleBoard>(
    console: &mut Console,
    session: &mut Session<G>,
) -> Result<Afterwards> {
    let (run, analysis) = (session.run(), session.analysis());
    if run.now().has_cat_won() {
        dance(console)?;
    }
    console.say_all(run.now().speech())?;
    if !puzzle::hears_every_star(console, session) {
        console.say(G::summary(run, analysis))?;
    }
    if !run.is_finished() {
        return Ok(Afterwards::Break(None));
    }
    let own = session.result(&console.player);
    console.say(session.grade())?;
    console.say_all(sharing::who_won(run))?;
    console.say_all(&own.line)?;
    puzzle::say_advice(console, session, &own)?;
    let is_won = session.is_won();
    if is_won {
        G::after_win(console, session)?;
    }
    if console.is_interactive {
        return puzzle::ask_what_next(console, session, own);
    }
    // A script must not be left at a prompt, so the word has to follow the losing move on its line.
    let goes_back = |(command, _): &(Command, _)| matches!(command, Command::Undo | Command::Retry);
    let wanted = console.commands.iter().position(goes_back).filter(|_| !is_won);
    console.commands.drain(..wanted.unwrap_or(console.commands.len()));
    if wanted.is_some()
        && let Some(command) = console.next_command()?
    {
        return puzzle::run_command(console, command, session).map(|()| Afterwards::Continue(()));
    }
    Ok(Afterwards::Break(None))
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
