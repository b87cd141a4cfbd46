//! The games that are played on a grid, and have a solver, a par and stars.

use std::cell::Cell;
use std::ops::RangeInclusive;
use std::str::FromStr;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::campaign::Entrance;
use super::grid_key::GridKey;
use super::origin::Origin;
use super::playable::Playable;
use super::run::Run;
use super::score::Score;
use crate::rules::code;
use crate::rules::games::Kind;
use crate::rules::grid::{Direction, Position};
use crate::rules::level_file::{LevelError, LevelFormat};
use crate::rules::raw_level::RawLevel;
use crate::rules::world::Move;

/// A long search calls this about once per millisecond of work, and stops once it is false.
pub type ShouldContinue<'a> = &'a dyn Fn() -> bool;

pub trait Puzzle: Playable {
    const KIND: Kind;
    /// The lengths that a side may have.
    const SIDES: RangeInclusive<usize>;

    /// What a level file holds.
    type Level: LevelFormat + Clone + FromStr<Err = LevelError>;

    fn deal(recipe: Self::Recipe, seed: u64) -> Self::Level;

    /// That day's level, in a game that has a daily.
    fn daily(_date: Date) -> Option<Self::Level> {
        None
    }

    fn level(&self) -> &Self::Level;

    fn mouse_at(&self) -> Position;

    /// The cell that a step in this direction heads for.
    fn cell_ahead(&self, direction: Direction) -> Option<Position> {
        self.mouse_at().step(direction, usize::MAX, usize::MAX)
    }

    /// The moves that are left, in a game that counts them.
    fn steps(&self) -> Option<usize> {
        None
    }

    /// Games that do not count their moves ignore `steps`.
    fn on_level(level: Self::Level, steps: usize) -> Self;

    /// The run that a setup leads to, with the default for whatever it leaves open.
    fn default_run(setup: Self::Setup) -> Run<Self>;

    fn setup(level: Self::Level, origin: Origin<Self>, steps: Option<usize>) -> Self::Setup;

    fn raw_level(&self) -> RawLevel {
        RawLevel::of(Self::KIND, self.level())
    }

    /// The text above the grid in its file, or nothing.
    fn title(&self) -> &str;

    fn cheese_left(&self) -> usize;

    /// Where its cats lie, in reading order.
    fn cat_cells(&self) -> Vec<Position> {
        Vec::new()
    }

    fn has_cat_won(&self) -> bool {
        false
    }

    /// The grid as it stands, one row a line.
    fn rows(&self) -> String {
        self.level().title_and_rows().1
    }

    /// This game's form of a step or a wait, if it has that move.
    fn action_for(step: Move) -> Option<Self::Move>;

    fn step_for(action: Self::Move) -> Move;

    /// The best that can be done from here.
    fn solve(&self, should_continue: ShouldContinue) -> Solution;

    /// `solution` comes from [`Self::solve`], and is usually enough to tell par.
    fn par(&self, solution: &Solution, _: ShouldContinue) -> Par {
        solution.par()
    }

    /// On a level that cannot be cleared, the cheese that even the best attempt misses. `None` if
    /// the search gave up.
    fn missed_cheese(&self, should_continue: ShouldContinue) -> Option<Vec<Position>>;

    fn score(run: &Run<Self>, par: Option<usize>) -> Score;
}

impl<G: Puzzle> Run<G> {
    /// The key of its best score.
    pub fn score_key(&self) -> String {
        if self.origin.is_players_own() {
            GridKey::of(&self.start().raw_level()).to_string()
        } else {
            Entrance::of(self).map_or(self.origin.to_string(), |entrance| entrance.to_string())
        }
    }

    /// A record may name any origin. One that is not this level's is dropped, so that it earns no
    /// other level's score. Dealing can be slow, so a seed or a day is left to a search.
    pub fn check_origin(&mut self) {
        let raw = |level: G::Level| RawLevel::of(G::KIND, &level);
        let named = match &self.origin {
            &Origin::Level(number) if Entrance::takes_item(number) => {
                let carried = self.start().raw_level().carried;
                Some(RawLevel { carried, ..raw(G::LEVELS.board(number)) })
            }
            Origin::Level(number) => Some(raw(G::LEVELS.board(*number))),
            Origin::Code { word, .. } => code::find(word).ok().map(|code| code.raw_level()),
            Origin::BuiltIn => None,
            Origin::Dealt { .. } | Origin::Daily(_) => return,
            Origin::File(_) | Origin::Pack(_) | Origin::Editor | Origin::Record => return,
        };
        if !named.is_some_and(|named| named.has_grid_of(&self.start().raw_level())) {
            (self.origin, self.to_beat) = (Origin::Record, None);
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Solution {
    /// Empty when there is nothing worth doing.
    pub moves: Vec<Move>,
    /// How much cheese they eat.
    pub cheese: usize,
    pub status: SolveStatus,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum SolveStatus {
    /// The moves clear the level, and no fewer can.
    Clears,
    /// Nothing clears it. The moves do as much as can be done.
    FallsShort,
    /// There is too much cheese to prove anything. The moves are good ones.
    Unproven,
    GaveUp,
}

/// A level's par, or why it has none.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Par {
    Is(usize),
    NoCheese,
    Unclearable,
    TooMuchCheese,
    GaveUp,
}

/// What the solver knows of a level before its first move.
#[derive(Clone, Serialize, Deserialize)]
pub struct Analysis {
    pub solution: Solution,
    pub par: Par,
}

impl Solution {
    pub fn none(status: SolveStatus) -> Self {
        Self { moves: Vec::new(), cheese: 0, status }
    }

    pub fn par(&self) -> Par {
        match self.status {
            SolveStatus::Clears => Par::Is(self.moves.len()),
            SolveStatus::FallsShort => Par::Unclearable,
            SolveStatus::Unproven => Par::TooMuchCheese,
            SolveStatus::GaveUp => Par::GaveUp,
        }
    }

    pub fn is_proven(&self) -> bool {
        matches!(self.status, SolveStatus::Clears | SolveStatus::FallsShort)
    }

    /// Where the mouse stands before each move, and after the last.
    pub fn positions<G: Puzzle>(&self, mut game: G) -> Vec<Position> {
        let mut positions = vec![game.mouse_at()];
        for action in self.moves.iter().copied().filter_map(G::action_for) {
            if game.play(action).is_ok() {
                positions.push(game.mouse_at());
            }
        }
        positions
    }

    /// The level of `run`, played with these moves.
    pub fn played<G: Puzzle>(&self, run: &Run<G>) -> Run<G> {
        run.with_moves(self.moves.iter().copied().filter_map(G::action_for))
    }
}

impl Par {
    pub fn moves(self) -> Option<usize> {
        if let Self::Is(moves) = self { Some(moves) } else { None }
    }
}

impl Analysis {
    pub const UNKNOWN: &Self = &Self {
        solution: Solution { moves: Vec::new(), cheese: 0, status: SolveStatus::GaveUp },
        par: Par::GaveUp,
    };

    pub fn if_quick(start: &impl Puzzle) -> Option<Self> {
        if_quick(|should_continue| Self::of(start, should_continue))
    }

    pub fn of(start: &impl Puzzle, should_continue: ShouldContinue) -> Self {
        let solution = start.solve(should_continue);
        Self { par: start.par(&solution, should_continue), solution }
    }
}

/// What `search` finds, unless it would hold up a frame.
pub fn if_quick<T>(search: impl FnOnce(ShouldContinue) -> T) -> Option<T> {
    const MAX_CHECKS: usize = 3;
    let checks = Cell::new(0);
    let found = search(&|| {
        checks.set(checks.get() + 1);
        checks.get() <= MAX_CHECKS
    });
    (checks.get() <= MAX_CHECKS).then_some(found)
}
