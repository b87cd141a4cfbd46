//! What the grid games do alike: their words, their described turns, their scores and results.

use color_eyre::eyre::Result;

use super::commands::Command;
use super::lines::Console;
use super::result::{self, Afterwards, GameOver, Onward};
use crate::content::words::describe::{self, phrases};
use crate::content::words::puzzle::{self, PuzzleWords};
use crate::content::words::{console as words, messages, sharing, tricks};
use crate::play::challenge;
use crate::play::destination::Destination;
use crate::play::games::Listed;
use crate::play::grid_key::GridKey;
use crate::play::hint::Hint;
use crate::play::nudge::Nudge;
use crate::play::origin::{self, Origin};
use crate::play::pack::Pack;
use crate::play::puzzle::{Analysis, Par};
use crate::play::run::Run;
use crate::progress::Progress;
use crate::progress::scoring::{self, OwnResult};
use crate::rules::world::Move;
use crate::store::library::LibraryFolder;
use crate::text::count;

pub trait ConsolePuzzle: PuzzleWords + Listed {
    /// How a game that began like this is played.
    fn rules(&self, describe: bool) -> Vec<String>;
}

/// Plays turns until one says to stop, and scores what they come to.
pub fn take_turns<G: ConsolePuzzle>(
    console: &mut Console,
    run: &mut Run<G>,
    analysis: &Analysis,
    plain_turn: fn(&mut Console, &mut Run<G>, &Analysis) -> Result<bool>,
) -> Result<()> {
    scoring::sync_hint_with_day(run, &mut console.player);
    let turn = if console.describe { described_turn } else { plain_turn };
    console.take_turns(run, |console, run| {
        let had_begun = run.has_begun();
        let outcome = turn(console, run, analysis);
        scoring::count_try(run, had_begun, &mut console.player);
        if console.is_interactive && run.is_finished() {
            scoring::record_score(run, G::score(run, analysis.par.moves()), &mut console.player);
        }
        outcome
    })
}

fn described_turn<G: ConsolePuzzle>(
    console: &mut Console,
    run: &mut Run<G>,
    analysis: &Analysis,
) -> Result<bool> {
    if run.is_finished() {
        return Ok(false);
    }
    match console.ask_command("Your move: ")? {
        None | Some(Command::Quit) => return Ok(false),
        Some(Command::Play(step)) => play_and_tell(console, run, step)?,
        Some(other) => run_command(console, other, run, analysis)?,
    }
    Ok(!run.is_finished())
}

/// Plays a move and those that follow it on its line, and tells what they came to.
fn play_and_tell<G: ConsolePuzzle>(
    console: &mut Console,
    run: &mut Run<G>,
    first: Move,
) -> Result<()> {
    let (before, mut events, mut warnings) = (run.now().clone(), Vec::new(), Vec::new());
    let mut next = Some(first);
    while let Some(step) = next {
        match G::action_for(step).map(|action| run.play(action)) {
            Some(Ok(event)) => events.push(event),
            Some(Err(refusal)) => warnings.push(messages::warning(refusal)),
            None => warnings.push(messages::unknown_move(&step.key().to_string())),
        }
        // A replay is told move by move.
        next = if run.is_finished() || console.is_watching { None } else { console.next_move()? };
    }
    warnings.dedup();
    console.say_all(warnings)?;
    if events.is_empty() { Ok(()) } else { console.say_all(run.now().news(&before, &events)) }
}

/// Carries out a command that is neither a move nor `quit`.
pub fn run_command<G: ConsolePuzzle>(
    console: &mut Console,
    command: Command,
    run: &mut Run<G>,
    analysis: &Analysis,
) -> Result<()> {
    match command {
        Command::Unknown(word) => {
            console.say(messages::unknown_move(&word))?;
            console.say(words::NOTHING_PLAYED)
        }
        Command::Undo => go_back(console, run, Console::undo),
        Command::Redo => go_back(console, run, Console::redo),
        Command::Retry => go_back(console, run, |console, run| {
            run.retry();
            console.say_all(console.describe.then_some("Back at the start."))
        }),
        Command::Look => look(console, run.now()),
        Command::Moves if run.is_finished() => console.say("The game is over."),
        Command::Moves => console.say_all(run.now().surroundings()),
        Command::Hint | Command::Nudge if run.is_finished() => {
            console.say("Hint: there is nothing left to do.")
        }
        Command::Hint => {
            take_hint(console, run);
            console.say(puzzle::hint(&Hint::of(&run.history, &|| true), run.start(), analysis.par))
        }
        Command::Nudge => nudge(console, run, analysis.par),
        Command::Help if run.is_finished() => console.say_all(words::RESULT_HELP),
        Command::Help => {
            console.say_all(run.start().rules(console.describe))?;
            console.say_all(words::help::<G>(console.describe))
        }
        Command::Share => match sharing::level_line(challenge::contents_of(run.start())) {
            Ok(line) => console.say(result::shared(line)),
            Err(too_large) => console.say(too_large),
        },
        Command::Best => best(console, run, analysis),
        Command::Keep | Command::Next => console.say("That word is for when the game is over."),
        Command::Play(_) | Command::Quit => Ok(()),
    }
}

/// An undo, a redo or a retry. A listener is told where it has left them.
fn go_back<G: ConsolePuzzle>(
    console: &mut Console,
    run: &mut Run<G>,
    change: fn(&mut Console, &mut Run<G>) -> Result<()>,
) -> Result<()> {
    let (before, moves) = (console.describe.then(|| run.now().clone()), run.moves_made());
    change(console, run)?;
    let before = before.filter(|_| run.moves_made() != moves);
    console.say_all(before.iter().flat_map(|before| run.now().news(before, &[])))
}

/// `--plain` shows the rest with every board.
pub fn look<G: ConsolePuzzle>(console: &mut Console, game: &G) -> Result<()> {
    console.say_all(game.overview())?;
    if console.describe {
        console.say_all(game.status())?;
        if !game.is_over() {
            console.say_all(game.surroundings())?;
        }
    }
    Ok(())
}

fn take_hint<G: ConsolePuzzle>(console: &mut Console, run: &mut Run<G>) {
    scoring::take_hint(run, console.player.night_daily.clone(), &mut console.player);
}

fn nudge<G: ConsolePuzzle>(console: &mut Console, run: &mut Run<G>, par: Par) -> Result<()> {
    take_hint(console, run);
    let nudge = Nudge::of(&run.history, run.rung, &|| true);
    run.rung = nudge.next_rung().unwrap_or(run.rung);
    console.say(tricks::nudge(&nudge, run.start(), par))?;
    if let Nudge::Preview(preview) = nudge {
        let later = preview.history(&run.history);
        if console.describe {
            console.say_all(later.now().overview())?;
        } else {
            console.say_all(later.now().rows().lines().map(|row| format!("    {row}")))?;
        }
        console.say_all(later.now().raw_level().carried.map(describe::night::carrying))?;
        console.say("End of the preview. Your board has not changed.")?;
    }
    Ok(())
}

/// The player's best score and, once the game is over, a best route.
fn best<G: ConsolePuzzle>(
    console: &mut Console,
    run: &mut Run<G>,
    analysis: &Analysis,
) -> Result<()> {
    console.say_all(console.player.profile().best_for(run).map(puzzle::your_best::<G>))?;
    let moves = &analysis.solution.moves;
    if !run.is_finished() {
        return console.say("The best route is told once the game is over.");
    }
    if moves.is_empty() {
        return console.say("There is no route to tell.");
    }
    take_hint(console, run);
    let route = match console.describe {
        true => phrases::legs(moves).join(", "),
        false => moves.iter().map(|step| step.key()).collect(),
    };
    let name = if analysis.solution.is_proven() { "The best route" } else { "One route" };
    console.say(format!("{name} takes {}: {route}", count(moves.len(), G::MOVE)))
}

pub fn say_words<G: ConsolePuzzle>(console: &mut Console) -> Result<()> {
    let how_to_move = console.describe.then(|| words::how_to_move::<G>(true).to_owned());
    console.say_once(how_to_move.into_iter().chain([words::other_words::<G>(console.describe)]))
}

/// What a person is told before the first turn about their own play of this level.
pub fn say_standing<G: ConsolePuzzle>(console: &mut Console, run: &Run<G>) -> Result<()> {
    console.say_all(console.player.profile().best_for(run).map(puzzle::your_best::<G>))?;
    let moves = count(run.moves_made(), G::MOVE);
    console.say_all((run.moves_made() > 0).then(|| format!("You go on after {moves}.")))
}

/// Tells a person how their result stands: against the streak, their best, or the next star.
pub fn say_advice<G: ConsolePuzzle>(
    console: &mut Console,
    run: &Run<G>,
    par: Par,
    own: &OwnResult,
) -> Result<()> {
    let score = G::score(run, par.moves());
    let best = own.best.filter(|best| score.is_win() && best.beats(score));
    let advice = par.moves().and_then(|par| G::advice(run, score, par));
    let line = own.streak_note.map(str::to_owned).or(best.map(puzzle::your_best::<G>)).or(advice);
    line.map_or(Ok(()), |line| console.say_to_person(line))
}

pub fn ask_what_next<G: ConsolePuzzle>(
    console: &mut Console,
    run: &mut Run<G>,
    analysis: &Analysis,
    own: OwnResult,
    onward: Option<Onward>,
) -> Result<Afterwards> {
    let (par, is_won) = (analysis.par, G::score(run, None).is_win());
    let onward = match is_won {
        true => onward.or_else(|| next_in_pack(console, run)).or_else(|| new_deal(run)),
        false => None,
    };
    let prompt = match (&onward, is_won) {
        (Some(_), _) => "Type next, retry, best, share, help or quit: ",
        (None, true) => "Type retry, best, share, help or quit: ",
        (None, false) => "Type undo or retry to play on, or best, help or quit: ",
    };
    let game_over = GameOver {
        prompt,
        line_to_share: sharing::result_line(run, par, own.line),
        summary: sharing::result(run, par),
        onward,
    };
    let before = run.now().clone();
    let answer = |console: &mut Console, run: &mut Run<G>, command| {
        run_command(console, command, run, analysis)
    };
    let afterwards = result::ask(console, run, game_over, answer)?;
    if console.describe && matches!(afterwards, Afterwards::PlayOn) {
        console.say_all(run.now().news(&before, &[]))?;
    }
    Ok(afterwards)
}

fn next_in_pack<G: ConsolePuzzle>(console: &Console, run: &Run<G>) -> Option<Onward> {
    let place = match &run.origin {
        // A save does not name its pack.
        Origin::File(_) | Origin::Code { .. } => {
            let library = console.player.list_library(&LibraryFolder::Levels)?;
            library.place_of(GridKey::of(&run.start().raw_level()))?
        }
        Origin::Pack(place) => place.clone(),
        _ => return None,
    };
    let Pack { name, levels, .. } = &*place.pack;
    let name = match place.next() {
        Some(next) => format!("level {} of {} in {name}", next.number(), levels.len()),
        None => format!("the results of {name}"),
    };
    Some(Onward { name, destination: Destination::after(&place) })
}

fn new_deal<G: ConsolePuzzle>(run: &Run<G>) -> Option<Onward> {
    let Origin::Dealt { recipe, .. } = run.origin else { return None };
    let seed = origin::fresh_seed();
    let setup = G::setup(G::deal(recipe, seed), Origin::Dealt { recipe, seed }, None);
    Some(Onward { name: "a new deal".to_owned(), destination: Destination::game::<G>(setup) })
}
