//! What the grid games do alike: their words, their described turns, their scores and results.

use color_eyre::eyre::Result;

use super::commands::Command;
use super::lines::Console;
use super::result::{self, Afterwards, GameOver};
use crate::content::words::describe::{self, map, phrases};
use crate::content::words::puzzle::{self, PuzzleWords};
use crate::content::words::{console as words, messages, sharing, tricks};
use crate::play::challenge;
use crate::play::destination::Destination;
use crate::play::nudge::Nudge;
use crate::play::origin::{self, Origin};
use crate::play::run::Run;
use crate::play::score::MAX_STARS;
use crate::progress::Progress;
use crate::progress::onward::Onward;
use crate::progress::session::{OwnResult, Session};
use crate::rules::world::Move;
use crate::text::{count, one_line, plain_answer};

const NOTHING_LEFT: &str = "Hint: there is nothing left to do.";

/// Plays turns until one says to stop.
pub fn take_turns<G: PuzzleWords>(
    console: &mut Console,
    session: &mut Session<G>,
    plain_turn: fn(&mut Console, &mut Session<G>) -> Result<bool>,
) -> Result<()> {
    console.take_turns(session, if console.describe { described_turn } else { plain_turn })
}

fn described_turn<G: PuzzleWords>(console: &mut Console, session: &mut Session<G>) -> Result<bool> {
    if session.run().is_finished() {
        return Ok(false);
    }
    match console.ask_command("Your move: ")? {
        None | Some(Command::Quit) => return Ok(false),
        Some(Command::Play(step)) => play_and_tell(console, session, step)?,
        Some(other) => run_command(console, other, session)?,
    }
    Ok(!session.run().is_finished())
}

/// Plays a move and those that follow it on its line, and tells what they came to. A listener was
/// warned only about the first, so the line stops before a later one that would lose. A script
/// means each move that it spells out.
fn play_and_tell<G: PuzzleWords>(
    console: &mut Console,
    session: &mut Session<G>,
    first: Move,
) -> Result<()> {
    let (before, mut events, mut warnings) = (session.run().now().clone(), Vec::new(), Vec::new());
    let mut next = Some(first);
    while let Some(step) = next {
        match G::action_for(step).map(|action| session.play(action, &mut console.player)) {
            Some(Ok(event)) => events.push(event),
            Some(Err(refusal)) => warnings.push(messages::warning(refusal)),
            None => warnings.push(messages::unknown_move(&step.key().to_string())),
        }
        // A replay is told move by move.
        if session.run().is_finished() || console.is_watching {
            break;
        }
        let is_guarded = console.is_interactive || console.is_repeating;
        next = console.next_move()?;
        if let Some(step) =
            next.take_if(|step| is_guarded && session.run().now().culprit(*step).is_some())
        {
            console.commands.clear();
            warnings.push(words::stopped_before(step));
        }
    }
    warnings.dedup();
    console.say_all(warnings)?;
    if events.is_empty() {
        Ok(())
    } else {
        console.say_all(session.run().now().news(&before, &events))
    }
}

/// Carries out a command that is neither a move nor `quit`.
pub fn run_command<G: PuzzleWords>(
    console: &mut Console,
    command: Command,
    session: &mut Session<G>,
) -> Result<()> {
    let run = session.run();
    match command {
        Command::Unknown(word) if run.is_finished() => {
            console.say(format!("\"{}\" is not a word here.", one_line(&word, 24)))
        }
        Command::Unknown(word) => {
            console.say(messages::unknown_move(&word))?;
            console.say(words::NOTHING_PLAYED)
        }
        Command::Undo => go_back(console, session, Console::undo),
        Command::Redo => go_back(console, session, Console::redo),
        Command::Retry => go_back(console, session, |console, session| {
            session.retry(&mut console.player);
            console.say_all(console.describe.then_some("Back at the start."))
        }),
        Command::Look => console.say_all(run.now().overview()),
        Command::LookToward(direction) => console.say(map::ahead(run.now(), direction)),
        Command::Where => console.say_all(run.now().whereabouts()),
        Command::Cats => match run.now().cats_in_full() {
            cats if cats.is_empty() => console.say("There are no cats."),
            cats => console.say_all(cats),
        },
        Command::Row(number) => console.say(map::row(run.now(), number)),
        Command::Column(number) => console.say(map::column(run.now(), number)),
        Command::Again => console.say_again(),
        Command::Moves if run.is_finished() => console.say("The game is over."),
        Command::Moves => console.say_all(run.now().surroundings()),
        Command::Hint if run.is_finished() => console.say(NOTHING_LEFT),
        Command::Nudge if session.is_won() => console.say(NOTHING_LEFT),
        Command::Hint => {
            session.ask_for_move(&mut console.player);
            say_hint(console, session)
        }
        Command::Nudge => {
            session.ask_for_hint(&mut console.player);
            say_hint(console, session)
        }
        Command::Help if run.is_finished() => console.say_all(words::RESULT_HELP),
        Command::Help => {
            console.say_all(run.start().rules(console.describe))?;
            console.say_all(words::help::<G>(console.describe))
        }
        Command::Share => match sharing::level_line(&challenge::contents_of(run.start())) {
            Ok(line) => console.say(result::shared(line)),
            Err(too_large) => console.say(too_large),
        },
        Command::Best => best(console, session),
        Command::Keep | Command::Next => console.say("That word is for when the game is over."),
        Command::Play(_) | Command::Quit => Ok(()),
    }
}

/// An undo, a redo or a retry. A listener is told where it has left them.
fn go_back<G: PuzzleWords>(
    console: &mut Console,
    session: &mut Session<G>,
    change: fn(&mut Console, &mut Session<G>) -> Result<()>,
) -> Result<()> {
    let run = session.run();
    let (before, moves) = (console.describe.then(|| run.now().clone()), run.moves_made());
    change(console, session)?;
    let run = session.run();
    let before = before.filter(|_| run.moves_made() != moves);
    console.say_all(before.iter().flat_map(|before| run.now().news(before, &[])))
}

fn say_hint<G: PuzzleWords>(console: &mut Console, session: &Session<G>) -> Result<()> {
    let Some(nudge) = session.hint() else { return Ok(()) };
    console.say(tricks::nudge::<G>(nudge, session.par()))?;
    if let Nudge::Preview(preview) = nudge {
        let later = preview.history(&session.run().history);
        if console.describe {
            console.say_all(later.now().news(session.run().now(), &[]))?;
        } else {
            console.say_all(later.now().rows().lines().map(|row| format!("    {row}")))?;
            console.say_all(later.now().raw_level().carried.map(describe::night::carrying))?;
        }
        console.say("End of the preview. Your board has not changed.")?;
    }
    Ok(())
}

/// The player's best score and, once the game is over, a best route.
fn best<G: PuzzleWords>(console: &mut Console, session: &mut Session<G>) -> Result<()> {
    console
        .say_all(console.player.profile().best_for(session.run()).map(puzzle::your_best::<G>))?;
    if !session.run().is_finished() {
        return console.say("The best route is told once the game is over.");
    }
    if !session.has_route() {
        return console.say("There is no route to tell.");
    }
    if session.would_route_spoil(&console.player) {
        console.say(messages::SHOW_ROUTE)?;
        let is_yes = |typed: &str| Ok::<_, String>(matches!(&*plain_answer(typed), "yes" | "y"));
        if console.ask("Type yes or no: ", is_yes)? != Some(true) {
            return Ok(());
        }
    }
    session.show_route(&mut console.player);
    let (analysis, moves) = (session.analysis(), &session.analysis().solution.moves);
    let route = match console.describe {
        true => phrases::legs(moves).join(", "),
        false => moves.iter().map(|step| step.key()).collect(),
    };
    let name = if analysis.solution.is_proven() { "The best route" } else { "One route" };
    console.say(format!("{name} takes {}: {route}", count(moves.len(), G::MOVE)))
}

pub fn say_words<G: PuzzleWords>(console: &mut Console) -> Result<()> {
    let line = if console.describe { words::first_words::<G>() } else { words::other_words::<G>() };
    console.say_once([line])
}

/// What a person is told before the first turn about their own play of this level.
pub fn say_standing<G: PuzzleWords>(console: &mut Console, session: &Session<G>) -> Result<()> {
    let run = session.run();
    console.say_all(console.player.profile().best_for(run).map(puzzle::your_best::<G>))?;
    console.say_all(session.is_resumed().then(|| messages::resumed(run.moves_made(), G::MOVE)))
}

/// Tells a person how their result stands: against the streak, their best, or the next star.
pub fn say_advice<G: PuzzleWords>(
    console: &mut Console,
    session: &Session<G>,
    own: &OwnResult,
) -> Result<()> {
    let (run, par, score) = (session.run(), session.par(), session.score());
    let best = own.best.filter(|best| score.is_win() && best.beats(score));
    let advice = par
        .moves()
        .filter(|_| !hears_every_star(console, session))
        .and_then(|par| G::advice(run, score, par));
    let line = own.streak_note.map(str::to_owned).or(best.map(puzzle::your_best::<G>)).or(advice);
    line.map_or(Ok(()), |line| console.say_to_person(line))
}

/// Whether a person who listens has every star, which says all that there is to say of a result.
pub fn hears_every_star<G: PuzzleWords>(console: &Console, session: &Session<G>) -> bool {
    let score = puzzle::starred(session.run(), session.par());
    console.describe
        && console.is_interactive
        && score.is_some_and(|score| score.stars == MAX_STARS)
}

pub fn ask_what_next<G: PuzzleWords>(
    console: &mut Console,
    session: &mut Session<G>,
    own: OwnResult,
) -> Result<Afterwards> {
    let (run, par, is_won) = (session.run(), session.par(), session.is_won());
    let onward = session.onward(&console.player).or_else(|| new_deal(run).filter(|_| is_won));
    let prompt = match (&onward, is_won) {
        (Some(_), _) if console.describe => "Type next, help or quit: ",
        (Some(_), _) => "Type next, retry, best, share, help or quit: ",
        (None, true) => "Type retry, best, share, help or quit: ",
        (None, false) => "Type undo or retry to play on, or best, help or quit: ",
    };
    let game_over = GameOver {
        prompt,
        line_to_share: sharing::result_line(run, par, session.is_well_fed(), own.line),
        summary: sharing::result(run, par, session.is_well_fed()),
        onward,
    };
    let before = run.now().clone();
    let afterwards = result::ask(console, session, game_over, |console, session, command| {
        run_command(console, command, session)
    })?;
    if console.describe && matches!(afterwards, Afterwards::Continue(())) {
        console.say_all(session.run().now().news(&before, &[]))?;
    }
    Ok(afterwards)
}

fn new_deal<G: PuzzleWords>(run: &Run<G>) -> Option<Onward> {
    let Origin::Dealt { recipe, .. } = run.origin else { return None };
    let seed = origin::fresh_seed();
    let setup = G::setup(G::deal(recipe, seed), Origin::Dealt { recipe, seed }, None);
    let destination = Destination::game::<G>(setup);
    Some(Onward { action: "new deal", name: "a new deal".to_owned(), destination })
}
