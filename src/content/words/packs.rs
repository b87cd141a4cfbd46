//! What is said of a pack, and the message in which it is sent.

use std::collections::BTreeSet;

use super::sharing::CodeForm;
use crate::play::pack::{MAX_CODES, Pack};
use crate::play::received::NAME_MARK;
use crate::play::score::{MAX_STARS, Score};
use crate::rules::code::{self, Code, CodeError, TooLarge};
use crate::text::count;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NoPackCodes {
    #[error("This pack has no level to share.")]
    Empty,
    #[error("This pack has {0} levels, and {MAX_CODES} at most go as codes. Send its folder.")]
    TooMany(usize),
    #[error("Level {0} of the pack: {TooLarge}")]
    TooLarge(usize),
}

/// "2 of 5 won, 4 of 15 stars", from the best score on each level.
pub fn progress(bests: &[Option<Score>]) -> String {
    let (won, all) = (bests.iter().flatten().count(), bests.len());
    let stars: usize = bests.iter().flatten().map(|best| best.stars.min(MAX_STARS)).sum();
    format!("{won} of {all} won, {stars} of {} stars", all * MAX_STARS)
}

/// Each level's code, in order.
pub fn codes(pack: &Pack) -> Result<Vec<String>, NoPackCodes> {
    match pack.levels.len() {
        0 => return Err(NoPackCodes::Empty),
        1..=MAX_CODES => {}
        length => return Err(NoPackCodes::TooMany(length)),
    }
    let codes = pack.levels.iter().zip(1..).map(|(entry, number)| {
        let level = (*entry.level).clone().into();
        code::encode(&Code { steps: entry.steps, to_beat: entry.to_beat(), ..level })
            .map_err(|TooLarge| NoPackCodes::TooLarge(number))
    });
    codes.collect()
}

/// The pack's name, its codes one a line and, if there is a page, one link to them all.
pub fn message(pack: &Pack, form: &CodeForm) -> Result<String, NoPackCodes> {
    let codes = codes(pack)?;
    // A name that could be taken for a code is left out.
    let is_safe = code::find(&pack.name) == Err(CodeError::Missing);
    let name = if is_safe { pack.name.replace('"', "'") } else { "Pack".to_owned() };
    // A code that comes twice is taken once, so it is counted once.
    let (levels, lines) = (count(BTreeSet::from_iter(&codes).len(), "level"), codes.join("\n"));
    let link = match form {
        CodeForm::Link(page) => format!("\nOr open {page}#{}", codes.join("-")),
        _ => String::new(),
    };
    Ok(format!("{NAME_MARK}{name}\", {levels}. Paste all this into the game:\n{lines}{link}"))
}
