//! Result lines to send to a friend, and who won when the friend has played.

use std::cmp::Ordering;

use super::puzzle::{self, PuzzleWords};
use super::{house, origin};
use crate::play::challenge;
use crate::play::games::AnyRun;
use crate::play::origin::Origin;
use crate::play::puzzle::{Par, Puzzle};
use crate::play::run::Run;
use crate::play::run_code::{self, NoRunCode};
use crate::play::score::{MAX_STARS, Score};
use crate::rules::code::{self, Code, CodeError, ToBeat, TooLarge};
use crate::rules::house::Visit;
use crate::text::count;

/// How a shared line gives its code.
pub enum CodeForm {
    /// `mousehole play CODE`
    Command,
    /// `PAGE#CODE`, for the page at this address.
    Link(String),
    #[allow(dead_code, reason = "only a page that was opened from disk shares a bare code")]
    Bare,
}

impl CodeForm {
    /// `homepage` is empty if the package names none.
    pub fn for_homepage(homepage: &str) -> Self {
        if homepage.is_empty() { Self::Command } else { Self::Link(homepage.to_owned()) }
    }

    /// Rewrites the command at the end of a line, if there is one.
    pub fn apply_to(&self, line: String) -> String {
        let Some((_, code)) = line.rsplit_once(' ') else { return line };
        match (self, line.strip_suffix(&origin::play_command(code))) {
            (Self::Link(page), Some(words)) => format!("{words}{page}#{code}"),
            (Self::Bare, Some(words)) => format!("{words}{code}"),
            _ => line,
        }
    }
}

/// "The Night, level 3 [**-] 2/2 cheese, 14 beats (par 12)". Its own words are ASCII.
pub fn result<G: PuzzleWords>(run: &Run<G>, par: Par, is_well_fed: bool) -> String {
    let score = G::score(run, par.moves());
    let stars = puzzle::starred(run, par)
        .filter(|_| !is_well_fed)
        .map(|score| puzzle::star_bar(score.stars));
    let stars = stars.map(|bar| format!(" [{}]", bar.replace('★', "*").replace('☆', "-")));
    let moves = count(score.moves, G::MOVE);
    let length = match par.moves() {
        _ if is_well_fed => format!("well fed in {moves}"),
        _ if !score.is_win() => format!("lost after {moves}"),
        Some(par) => format!("{moves} (par {par})"),
        None => moves,
    };
    let place = match run.origin {
        Origin::Dealt { .. } | Origin::Level(_) | Origin::Daily(_) => {
            format!(", {}", origin::label(&run.origin))
        }
        _ => quoted(run.start().title()),
    };
    let (stars, assisted) = (stars.unwrap_or_default(), puzzle::assisted_clause(score.assisted));
    let (cheese, all) = (score.cheese, run.start().cheese_left());
    format!("{}{place}{stars} {cheese}/{all} cheese, {length}{assisted}", G::TITLE)
}

/// The result, in the game's `own` words if it has any, and the level's code.
pub fn result_line<G: PuzzleWords>(
    run: &Run<G>,
    par: Par,
    is_well_fed: bool,
    own: Option<String>,
) -> String {
    let result = own.unwrap_or_else(|| format!("Mousehole: {}", result(run, par, is_well_fed)));
    with_code(result, run.start(), G::score(run, par.moves()))
}

pub fn with_code(result: String, start: &impl Puzzle, score: Score) -> String {
    let challenge = match score.stars {
        _ if !score.is_win() || score.assisted => "Try it",
        MAX_STARS => "Match it",
        _ => "Beat it",
    };
    match challenge::code_of(start, Some(score)) {
        Ok(word) => format!("{result}. {challenge}: {}", origin::play_command(&word)),
        Err(too_large) => format!("{result}. {too_large}"),
    }
}

/// How a visit to the house ended.
pub fn ending(visit: &Visit) -> String {
    let (title, room) = (&visit.house.title, visit.room_name());
    format!("{title}, {room}. {} {}", house::backpack(visit), house::game_over(visit))
}

/// A level that has not been played, in a line with its code.
pub fn level_line(code: &Code) -> Result<String, TooLarge> {
    let (game, title) = (code.kind.title(), quoted(&code.title));
    let command = origin::play_command(&code::encode(code)?);
    Ok(format!("Mousehole: {game}{title}. Try it: {command}"))
}

/// A kept run, in a line with its code. `result` is how it went.
pub fn run_line(run: &AnyRun, result: &str) -> Result<String, NoRunCode> {
    let command = origin::play_command(&run_code::code_of(run)?);
    let is_safe = code::find(result) == Err(CodeError::Missing);
    let result = if is_safe { result.trim_end_matches('.') } else { "A run" };
    Ok(format!("Mousehole: {result}. Watch it: {command}"))
}

/// A title that could be taken for the code is left out.
fn quoted(title: &str) -> String {
    let is_safe = !title.is_empty() && code::find(title) == Err(CodeError::Missing);
    if is_safe { format!(", \"{title}\"") } else { String::new() }
}

/// "3 cheese in 14 beats"
pub fn haul<G: PuzzleWords>(ToBeat { moves, cheese }: ToBeat) -> String {
    format!("{cheese} cheese in {}", count(moves, G::MOVE))
}

/// Whether the sender's score is par, so that nobody can do better.
fn is_par<G: PuzzleWords>(theirs: ToBeat, start: &G, par: Par) -> bool {
    theirs.cheese == start.cheese_left() && par == Par::Is(theirs.moves)
}

/// For the offer of a code's level.
pub fn to_beat_line<G: PuzzleWords>(code: &Code, par: Par) -> String {
    let Some(theirs) = code.to_beat else { return "Play it?".to_owned() };
    let is_par = code.raw_level().game::<G>().is_some_and(|start| is_par(theirs, &start, par));
    format!("Can you {} {}?", if is_par { "match" } else { "beat" }, haul::<G>(theirs))
}

/// For the start of play, if the level came with a score.
pub fn to_beat<G: PuzzleWords>(run: &Run<G>, par: Par) -> Option<String> {
    let theirs = run.to_beat?;
    Some(if is_par(theirs, run.start(), par) {
        format!("The score to match is {}, which is par.", haul::<G>(theirs))
    } else {
        format!("The score to beat is {}.", haul::<G>(theirs))
    })
}

/// For the result, if the level came with a score.
pub fn who_won<G: PuzzleWords>(run: &Run<G>) -> Option<String> {
    let (theirs, score) = (run.to_beat?, G::score(run, None));
    let verdict = match score.compare_to(theirs) {
        _ if !score.is_win() => "The sender wins",
        Ordering::Less => "The sender wins",
        _ if score.assisted => "You had help, so the sender wins",
        Ordering::Equal => "It is a tie",
        Ordering::Greater => "You win",
    };
    Some(format!("{verdict}: the score to beat was {}.", haul::<G>(theirs)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::games::Kind;
    use crate::rules::raw_level::RawLevel;

    #[test]
    fn a_code_is_shared_as_a_link_only_if_there_is_a_page_and_is_found_in_every_form() {
        let level = RawLevel::from_rows(Kind::Night, "mousehole play on", "@%H\n...\n...");
        let code = code::encode(&level.clone().into()).unwrap();
        for (form, start) in [
            (CodeForm::for_homepage(""), "mousehole play "),
            (CodeForm::for_homepage("https://example.org/m/"), "https://example.org/m/#"),
            (CodeForm::Bare, ""),
        ] {
            let line = form.apply_to(level_line(&level.clone().into()).unwrap());
            assert_eq!(
                line,
                format!("Mousehole: The Night, \"mousehole play on\". Try it: {start}{code}")
            );
            assert_eq!(code::find(&line), code::find(&code));
        }
    }

    #[test]
    fn a_line_with_no_code_is_shared_as_it_is() {
        let line = format!("Mousehole: The Night, \"mousehole play on\". {TooLarge}");
        assert_eq!(CodeForm::Bare.apply_to(line.clone()), line);
    }
}
