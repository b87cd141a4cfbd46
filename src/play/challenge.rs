//! Levels that are sent and received as codes, and who wins on them.

use std::cmp::{Ordering, Reverse};

use super::games::room::MAX_STEPS;
use super::games::with_kind;
use super::grid_key::GridKey;
use super::pack::{PackLevel, PackSource};
use super::puzzle::Puzzle;
use super::score::Score;
use crate::rules::code::{self, Code, CodeError, ToBeat, TooLarge};
use crate::rules::raw_level::RawLevel;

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
        RawLevel { notes: format!("; Received as {}\n", self.word), ..self.code.raw_level() }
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
        Self { score_key: GridKey::of(&level), level: level.into(), steps: code.steps, source }
    }
}

/// The code of a level before its first move. Only an unassisted win is a score to beat.
pub fn code_of(start: &impl Puzzle, score: Option<Score>) -> Result<String, TooLarge> {
    let score = score.filter(|score| score.is_win() && !score.assisted);
    let to_beat = score.map(|Score { moves, cheese, .. }| ToBeat { moves, cheese });
    code::encode(&Code { to_beat, ..contents_of(start) })
}

/// What a code holds of a game before its first move.
pub fn contents_of(start: &impl Puzzle) -> Code {
    Code { steps: start.steps().filter(|&steps| steps <= MAX_STEPS), ..start.raw_level().into() }
}

/// How a win compares with the sender's: by its cheese, and then by its length.
pub fn compare(score: Score, theirs: ToBeat) -> Ordering {
    (score.cheese, Reverse(score.moves)).cmp(&(theirs.cheese, Reverse(theirs.moves)))
}
