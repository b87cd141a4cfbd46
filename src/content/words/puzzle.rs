//! Pars, stars, hints and results, for any game on a grid.

use super::campaign::GO_BACK;
use super::describe::Describe;
use super::game::GameWords;
use super::speech::Speech;
use crate::content::art::Vignette;
use crate::content::pieces::{LegendEntry, PieceSet};
use crate::play::campaign::Entrance;
use crate::play::games::with_kind;
use crate::play::hint::{Hint, HintStatus};
use crate::play::puzzle::{Analysis, Par, Puzzle, Solution};
use crate::play::run::Run;
use crate::play::score::{MAX_STARS, Score, near_par};
use crate::rules::games::Kind;
use crate::rules::world::Move;
use crate::text::count;

pub trait PuzzleWords: Puzzle + GameWords + Describe {
    const PIECES: &PieceSet;
    /// What this game calls a move.
    const MOVE: &str;
    /// What it calls a level.
    const PLACE: &str;
    /// What it calls a level that is done.
    const CLEARED: &str;
    /// What its par is, in a few words.
    const PAR: &str;
    /// How a hint begins when it has no move to offer.
    const NO_MOVE: &str = "";

    /// The pieces that are on a level which starts like this, each with its rule.
    fn pieces(&self) -> Vec<LegendEntry> {
        (Self::PIECES.all)()
    }

    /// The error of `solve`, unless `solution`, which had no limit on its steps, clears the level.
    fn why_not_solved(&self, solution: &Solution) -> Option<String>;

    /// The picture and the word or two that head a result.
    fn headline(&self) -> (Vignette, &'static str);

    /// What the characters say once the game is over.
    fn speech(&self) -> Vec<Speech>;

    /// How the run went, in a sentence.
    fn summary(run: &Run<Self>, analysis: &Analysis) -> String;

    /// What the next star takes, or some other word on what to try.
    fn advice(_run: &Run<Self>, score: Score, par: usize) -> Option<String> {
        next_star(score, par, Self::MOVE)
    }

    /// Why the level cannot be cleared or has no par, for the start of play.
    fn caveat(_start: &Self, analysis: &Analysis) -> Option<String> {
        why_no_par::<Self>(analysis.par)
    }
}

pub fn piece_set(kind: Kind) -> &'static PieceSet {
    with_kind!(kind, G => G::PIECES)
}

/// For games whose stars go by length alone.
pub fn next_star(score: Score, par: usize, unit: &str) -> Option<String> {
    match score.stars {
        0 => None,
        1 => Some(format!("Next star: {} or fewer.", count(near_par(par), unit))),
        2 => Some(format!("Next star: {}.", count(par, unit))),
        _ => Some("It cannot be done in fewer.".to_owned()),
    }
}

pub fn why_no_par<G: PuzzleWords>(par: Par) -> Option<String> {
    let why = match par {
        Par::Is(_) => return None,
        Par::NoCheese => "has no cheese, so there is nothing to clear",
        Par::Unclearable => &format!("cannot be {}, so it has no par", G::CLEARED),
        Par::TooMuchCheese => "has too much cheese to solve exactly, so it has no par",
        Par::GaveUp => "is too big to solve in two million states, so it has no par",
    };
    Some(format!("This {} {why}.", G::PLACE))
}

pub fn par_clause(par: Par) -> String {
    par.moves().map(|par| format!("; par is {par}")).unwrap_or_default()
}

/// "★★☆"
pub fn star_bar(stars: usize) -> String {
    (0..MAX_STARS).map(|star| if star < stars { '★' } else { '☆' }).collect()
}

pub fn has_stars<G: Puzzle>(run: &Run<G>) -> bool {
    Entrance::of(run).is_none()
}

/// The score, unless the level has no stars, or no par to measure a clearance by.
pub fn starred<G: Puzzle>(run: &Run<G>, par: Par) -> Option<Score> {
    let score = G::score(run, par.moves());
    let is_cleared = score.is_win() && run.now().cheese_left() == 0;
    (has_stars(run) && (par.moves().is_some() || !is_cleared)).then_some(score)
}

/// "2 of 3 stars, assisted."
pub fn grade<G: Puzzle>(run: &Run<G>, par: Par) -> String {
    let stars = starred(run, par).map(|score| format!("{} of {MAX_STARS} stars", score.stars));
    let plain = if G::score(run, None).is_win() { "Cleared" } else { "Not cleared" };
    format!("{}{}.", stars.unwrap_or(plain.to_owned()), assisted_clause(run.assisted))
}

/// "2 of 3 stars, assisted", or "not won"
pub fn standing(best: Option<Score>) -> String {
    let words = |best: Score| {
        format!("{} of {MAX_STARS} stars{}", best.stars, assisted_clause(best.assisted))
    };
    best.map_or("not won".to_owned(), words)
}

pub fn your_best<G: PuzzleWords>(Score { cheese, moves, assisted, .. }: Score) -> String {
    format!("Your best: {cheese} cheese in {}{}.", count(moves, G::MOVE), assisted_clause(assisted))
}

pub fn assisted_clause(assisted: bool) -> &'static str {
    if assisted { ", assisted" } else { "" }
}

pub fn hint<G: PuzzleWords>(hint: &Hint, par: Par) -> String {
    let (place, cleared) = (G::PLACE, G::CLEARED);
    let outlook = match (&hint.outlook, par) {
        (&HintStatus::Clears { total }, Par::Is(par)) if total == par => {
            format!("par, {}, is still on", count(par, G::MOVE))
        }
        (&HintStatus::Clears { total }, Par::Is(_)) => {
            format!("par is gone; {} is now the best", count(total, G::MOVE))
        }
        (&HintStatus::Clears { total }, _) => format!("{} is now the best", count(total, G::MOVE)),
        (HintStatus::FallsShort { undos: Some(undos), .. }, _) => {
            format!("this {place} can no longer be {cleared}; undo {undos}")
        }
        (HintStatus::FallsShort { cheese: 0, .. }, _) => {
            format!("this {place} cannot be {cleared}")
        }
        (HintStatus::FallsShort { cheese, .. }, _) => {
            format!("this {place} cannot be {cleared}; {cheese} more cheese is the most")
        }
        (HintStatus::MissesExit { undos }, _) => {
            format!("you can still get out, but not the way that par goes; undo {undos}")
        }
        (HintStatus::NeedsAnotherItem, _) => GO_BACK.to_owned(),
        (HintStatus::Unproven, _) => "a good move, not proven best".to_owned(),
        (HintStatus::GaveUp, _) => format!("this {place} is too big to solve from here"),
    };
    match hint.action {
        Some(Move::Step(direction)) => format!("Hint: go {} ({outlook}).", direction.name()),
        Some(Move::Wait) => format!("Hint: wait ({outlook})."),
        None => format!("Hint: {}{outlook}.", G::NO_MOVE),
    }
}
