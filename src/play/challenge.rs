//! Levels that are sent and received as codes, and who wins on them.

use super::games::room::{MAX_STEPS, offer_for};
use super::games::with_kind;
use super::grid_key::GridKey;
use super::pack::{PackLevel, PackSource};
use super::puzzle::Puzzle;
use super::score::Score;
use crate::rules::code::{self, Code, CodeError, TooLarge};
use crate::rules::games::Kind;
use crate::rules::raw_level::RawLevel;
use crate::rules::room::{Cancelled, Solver};

/// Starts the comment that holds the code which a level came as.
pub const RECEIVED_MARK: &str = "; Received as ";

/// A code that is known to hold a level that can be played.
#[derive(Clone)]
pub struct Challenge {
    pub code: Code,
    /// The code in its canonical form: lower case, with no breaks.
    pub word: String,
}

impl Challenge {
    pub fn find(message: &str) -> Result<Self, CodeError> {
        Self::new(code::find(message)?)
    }

    pub fn new(code: Code) -> Result<Self, CodeError> {
        with_kind!(code.kind, G => code.level::<<G as Puzzle>::Level>().map(drop))?;
        if let Some(steps) = code.steps.filter(|&steps| steps > MAX_STEPS) {
            return Err(CodeError::Unplayable(format!("{steps} steps are more than {MAX_STEPS}")));
        }
        let word =
            code::encode(&code).map_err(|_| CodeError::Unplayable("it is too large".into()))?;
        Ok(Self { code, word })
    }

    /// Its level, with the code in a comment so that the steps and the score are not lost.
    pub fn raw_level(&self) -> RawLevel {
        RawLevel { notes: format!("{RECEIVED_MARK}{}\n", self.word), ..self.code.raw_level() }
    }

    /// The code that a level came as, unless the level has been changed since.
    pub fn from_notes(raw_level: &RawLevel) -> Option<Self> {
        let Self { code, word } = Self::find(&raw_level.notes).ok()?;
        let code = Code { title: raw_level.title.clone(), ..code };
        code.raw_level().has_grid_of(raw_level).then_some(Self { code, word })
    }
}

impl From<Challenge> for PackLevel {
    fn from(challenge: Challenge) -> Self {
        let (level, Challenge { code, word }) = (challenge.raw_level(), challenge);
        let source = PackSource::Code { word, to_beat: code.to_beat };
        let score_key = GridKey::of(&level);
        Self { score_key, level: level.into(), steps: code.steps, source, file: None }
    }
}

/// The code of a level before its first move.
pub fn code_of(start: &impl Puzzle, score: Option<Score>) -> Result<String, TooLarge> {
    let code = Code { to_beat: score.and_then(Score::to_beat), ..contents_of(start) };
    code::encode(&with_steps(code))
}

/// Gives a room that has no steps the usual offer, so that a friend is never asked for a number.
pub fn with_steps(code: Code) -> Code {
    try_with_steps(code, &mut Solver::new(&|| true)).expect("nothing cancels it")
}

/// A room that is too large for a code is not solved.
pub fn try_with_steps(mut code: Code, solver: &mut Solver) -> Result<Code, Cancelled> {
    if code.kind == Kind::Room
        && code.steps.is_none()
        && code::encode(&code).is_ok()
        && let Ok(room) = code.level()
    {
        code.steps = Some(offer_for(solver.solve(&room, usize::MAX)?.moves.len()));
    }
    Ok(code)
}

pub fn all_with_steps(codes: Vec<Code>) -> Vec<Code> {
    codes.into_iter().map(with_steps).collect()
}

/// What a code holds of a level's file, with the steps and the score that it came with.
pub fn contents_of_file(level: &RawLevel) -> Code {
    Challenge::from_notes(level).map_or_else(|| level.clone().into(), |challenge| challenge.code)
}

/// What a code holds of a game before its first move.
pub fn contents_of(start: &impl Puzzle) -> Code {
    Code { steps: start.steps().filter(|&steps| steps <= MAX_STEPS), ..start.raw_level().into() }
}
