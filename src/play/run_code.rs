//! From a run to a code, and back.

use std::fmt::Display;

use super::challenge::{self, Challenge};
use super::games::house::VisitSetup;
use super::games::room::MAX_STEPS;
use super::games::{AnyRun, Listed, with_kind, with_run};
use super::origin::Origin;
use super::playable::Playable;
use super::puzzle::Puzzle;
use super::run::Run;
use crate::rules::code::{self, CodeError, Played, RunCode};
use crate::rules::house::{MAX_NAME_WIDTH, Visit};
use crate::rules::world::Move;
use crate::text;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NoRunCode {
    #[error("This run is too large for a code of 2,000 characters. Share it as a file instead.")]
    TooLarge,
    #[error("A house of your own does not fit in a code. Share this run as a file instead.")]
    OwnHouse,
}

pub fn code_of(run: &AnyRun) -> Result<String, NoRunCode> {
    let played = match run {
        AnyRun::World(run) => on_level(run),
        AnyRun::Night(run) => on_level(run),
        AnyRun::Room(run) => on_level(run),
        AnyRun::House(run) if run.start().house.is_built_in() => Played::House {
            name: run.start().name().to_owned(),
            choices: run.start().write_moves(run.history.moves()),
        },
        AnyRun::House(_) => return Err(NoRunCode::OwnHouse),
    };
    let assisted = with_run!(run, run => run.assisted);
    code::encode_run(&RunCode { assisted, played }).map_err(|_| NoRunCode::TooLarge)
}

fn on_level<G: Puzzle>(run: &Run<G>) -> Played {
    let moves = run.history.moves().iter().map(|&action| G::step_for(action)).collect();
    Played::Level { level: challenge::contents_of(run.start()), moves }
}

/// The run, if the rules allow its level and every move.
pub fn open(RunCode { assisted, played }: &RunCode) -> Result<AnyRun, CodeError> {
    let mut run = match played {
        Played::Level { level, moves } => {
            let challenge = Challenge::new(level.clone())?;
            with_kind!(level.kind, G => G::any_run(play_level(challenge, moves)?))
        }
        Played::House { name, choices } => Visit::any_run(walk_house(name, choices)?),
    };
    with_run!(&mut run, run => run.assisted = *assisted);
    Ok(run)
}

fn play_level<G: Puzzle>(
    Challenge { code, word }: Challenge,
    moves: &[Move],
) -> Result<Run<G>, CodeError> {
    let start = G::on_level(code.level()?, code.steps.unwrap_or(MAX_STEPS));
    let mut run = Run::new(start, Origin::Code { word, to_beat: code.to_beat });
    for (&step, number) in moves.iter().zip(1..) {
        let action = G::action_for(step).ok_or_else(|| refused(number, "there is no waiting"))?;
        run.play(action).map_err(|refusal| refused(number, refusal))?;
    }
    Ok(run)
}

fn walk_house(name: &str, choices: &[String]) -> Result<Run<Visit>, CodeError> {
    let mut run = VisitSetup::built_in(None).run(&text::one_line(name, MAX_NAME_WIDTH));
    if run.start().name().is_empty() {
        return Err(CodeError::Unplayable("its walker has no name".into()));
    }
    for (line, number) in choices.iter().zip(1..) {
        for choice in run.now().read_moves(line).map_err(|cause| refused(number, cause))? {
            run.play(choice).map_err(|refusal| refused(number, refusal))?;
        }
    }
    Ok(run)
}

fn refused(number: usize, cause: impl Display) -> CodeError {
    let cause = text::printable(&cause.to_string());
    CodeError::Unplayable(format!(
        "the rules refuse move {number}: {}",
        cause.trim_end_matches('.')
    ))
}
