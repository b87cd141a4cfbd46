//! Work that can take longer than a frame. A search is plain data, so that a platform can run it
//! wherever it likes.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::campaign::Entrance;
use super::games::with_kind;
use super::hint::{Hint, HintStatus};
use super::nudge::{Clue, Nudge, Rung};
use super::origin::Origin;
use super::puzzle::{self, Analysis, Par, Puzzle, ShouldContinue, SolveStatus};
use super::run::Run;
use super::{challenge, daily};
use crate::rules::code::Code;
use crate::rules::games::Kind;
use crate::rules::grid::Position;
use crate::rules::history::History;
use crate::rules::night::{self, Exit, Hauntings, Marks, Need, Night, NoRoute, Suggestion, Trick};
use crate::rules::raw_level::RawLevel;
use crate::rules::room::Solver;
use crate::rules::world::Move;

#[derive(Serialize, Deserialize)]
pub enum Search {
    /// Par and a best route, from the start of the level.
    Analysis(GameState),
    Nudge(GameState, Rung, Option<Clue>),
    /// These four are the editor's. Its level may not be playable yet.
    BestRoute(RawLevel),
    Marks(RawLevel),
    Needs(RawLevel),
    Suggestions(RawLevel),
    DealNight(Option<Hauntings>, u64),
    /// The tricks that each of these starts of the Night needs.
    Tricks(Vec<Entrance>),
    Daily(Kind, Date),
    /// Which of these seeds or days, written as origins are stored, deals this level.
    Origin(RawLevel, Vec<String>),
    /// These levels, each room with the steps that its code is to hold.
    Steps(Vec<Code>),
}

/// The answer to the [`Search`] of the same name.
#[derive(strum::EnumTryAs, Serialize, Deserialize)]
pub enum Found {
    Analysis(Analysis),
    Nudge(Nudge),
    BestRoute(BestRoute),
    Marks(Marks),
    Needs(Result<Vec<Need>, NoRoute>),
    Suggestions(Vec<Suggestion>),
    DealNight(RawLevel),
    Tricks(Vec<(usize, Vec<Trick>)>),
    Daily(RawLevel),
    Origin(Option<String>),
    Steps(Vec<Code>),
    Unplayable,
}

/// A game on a grid, whichever game it is.
#[derive(Serialize, Deserialize)]
pub struct GameState {
    level: RawLevel,
    steps: Option<usize>,
    /// Each move, and whether it continues a walk, since a hint counts undos.
    moves: Vec<(Move, bool)>,
    /// On the Way Home, the exits that are not aimed at.
    barred_exits: Vec<Exit>,
}

#[derive(Serialize, Deserialize)]
pub struct BestRoute {
    pub par: Par,
    /// Where the mouse stands before each move, and after the last.
    pub positions: Vec<Position>,
    /// Why it cannot be cleared: the cheese that is missed or, if none is, the mouse's home.
    pub missed: Vec<Position>,
}

impl Search {
    /// Whether a level is the daily of a day around `today`.
    pub fn which_daily(level: RawLevel, today: Date) -> Self {
        let may_be_daily = match level.kind {
            Kind::Night => level.game().is_some_and(|board| night::may_be_daily(&board)),
            kind => kind == Kind::World,
        };
        let days = daily::days_around(today).filter(|_| may_be_daily);
        Self::Origin(level, days.map(|date| format!("daily {date}")).collect())
    }

    /// The answer, if finding it holds up no frame.
    pub fn if_quick(&self) -> Option<Found> {
        let may_be_quick = match self {
            Self::Steps(_) => true,
            // Dealing cannot be stopped, and only CheeseWorld's is quick.
            Self::Daily(kind, _) => *kind == Kind::World,
            Self::Origin(level, candidates) => level.kind == Kind::World || candidates.is_empty(),
            _ => false,
        };
        may_be_quick.then(|| puzzle::if_quick(|should_continue| self.run(should_continue)))?
    }

    pub fn run(&self, should_continue: ShouldContinue) -> Found {
        self.try_to_run(should_continue).unwrap_or(Found::Unplayable)
    }

    fn try_to_run(&self, should_continue: ShouldContinue) -> Option<Found> {
        Some(match self {
            Self::Analysis(state) if state.is_aimed() => {
                Found::Analysis(Analysis::of(&state.aimed_start(should_continue)?, should_continue))
            }
            Self::Nudge(state, rung, clue) if state.is_aimed() => {
                Found::Nudge(state.aimed_nudge(*rung, *clue, should_continue)?)
            }
            Self::Analysis(state) => with_kind!(state.level.kind, G => {
                Found::Analysis(Analysis::of(state.history::<G>()?.start(), should_continue))
            }),
            Self::Nudge(state, rung, clue) if state.level.kind == Kind::Night => {
                Found::Nudge(Nudge::of(&state.history()?, *rung, *clue, should_continue))
            }
            // The other games have only the ladder's last rung.
            Self::Nudge(state, ..) => with_kind!(state.level.kind, G => {
                let history = state.history::<G>()?;
                let solution = history.now().solve(should_continue);
                Found::Nudge(Nudge::Move(Hint::of(&history, &solution, should_continue)))
            }),
            Self::BestRoute(level) => with_kind!(level.kind, G => {
                let game = level.game::<G>()?;
                let Analysis { solution, par } = Analysis::of(&game, should_continue);
                let missed = (par == Par::Unclearable).then(|| game.missed_cheese(should_continue));
                let missed = match missed.flatten() {
                    Some(cheese) if cheese.is_empty() => level.find('H').collect(),
                    cheese => cheese.unwrap_or_default(),
                };
                Found::BestRoute(BestRoute { par, positions: solution.positions(game), missed })
            }),
            Self::Marks(level) => Found::Marks(Marks::of(&level.game()?, should_continue)),
            Self::Needs(level) => Found::Needs(night::needs(&level.game()?, should_continue)),
            Self::Suggestions(level) => {
                Found::Suggestions(night::suggest(&level.game()?, should_continue))
            }
            Self::DealNight(with, seed) => Found::DealNight(night::deal(*with, *seed).raw_level()),
            Self::Tricks(entrances) => {
                let tricks_of = |entrance: &Entrance| {
                    let tricks =
                        night::needed_tricks(entrance.run().ok()?.start(), should_continue);
                    Some((entrance.level, tricks.ok()?))
                };
                Found::Tricks(entrances.iter().filter_map(tricks_of).collect())
            }
            Self::Daily(kind, date) => with_kind!(kind, G => {
                Found::Daily(RawLevel::of(*kind, &G::daily(*date)?))
            }),
            Self::Origin(level, candidates) => with_kind!(level.kind, G => {
                let mut candidates = candidates.iter().take_while(|_| should_continue());
                Found::Origin(candidates.find(|origin| deals::<G>(origin, level)).cloned())
            }),
            Self::Steps(codes) => {
                // One solver counts the work of them all.
                let mut solver = Solver::new(should_continue);
                let with_steps = |code: &Code| challenge::try_with_steps(code.clone(), &mut solver);
                Found::Steps(codes.iter().map(with_steps).collect::<Result<_, _>>().ok()?)
            }
        })
    }
}

fn deals<G: Puzzle>(origin: &str, level: &RawLevel) -> bool {
    let dealt = match Origin::<G>::from_stored(origin) {
        Ok(Origin::Daily(date)) => G::daily(date),
        Ok(Origin::Dealt { recipe, seed }) => Some(G::deal(recipe, seed)),
        _ => None,
    };
    dealt.is_some_and(|dealt| RawLevel::of(G::KIND, &dealt).has_grid_of(level))
}

impl GameState {
    pub fn of<G: Puzzle>(run: &Run<G>) -> Self {
        let entry = |(index, &action)| (G::step_for(action), run.history.continues_walk(index));
        let moves = run.history.moves().iter().enumerate().map(entry).collect();
        Self { moves, ..Self::start_of(run) }
    }

    pub fn start_of<G: Puzzle>(run: &Run<G>) -> Self {
        let (level, steps) = (run.start().raw_level(), run.start().steps());
        Self { level, steps, moves: Vec::new(), barred_exits: Vec::new() }
    }

    pub fn barring(self, barred_exits: Vec<Exit>) -> Self {
        Self { barred_exits, ..self }
    }

    fn is_aimed(&self) -> bool {
        !self.barred_exits.is_empty()
    }

    /// The board with its exits barred, unless that leaves none.
    fn aimed_start(&self, should_continue: ShouldContinue) -> Option<Night> {
        let start: Night = self.level.game()?;
        let aimed = start.clone().barring(self.barred_exits.clone());
        let has_exit = aimed.solve(should_continue).status != SolveStatus::FallsShort;
        Some(if has_exit { aimed } else { start })
    }

    fn aimed_nudge(
        &self,
        rung: Rung,
        clue: Option<Clue>,
        should_continue: ShouldContinue,
    ) -> Option<Nudge> {
        let history = self.played_on(self.aimed_start(should_continue)?)?;
        let mut nudge = Nudge::of(&history, rung, clue, should_continue);
        let by_any_exit = history.now().clone().barring(Vec::new());
        if let Nudge::Move(Hint { outlook, .. }) = &mut nudge
            && let HintStatus::FallsShort { undos: Some(undos), .. } = *outlook
            && by_any_exit.solve(should_continue).status == SolveStatus::Clears
        {
            *outlook = HintStatus::MissesExit { undos };
        }
        Some(nudge)
    }

    fn history<G: Puzzle>(&self) -> Option<History<G>> {
        self.played_on(G::on_level(self.level.level().ok()?, self.steps.unwrap_or(0)))
    }

    fn played_on<G: Puzzle>(&self, start: G) -> Option<History<G>> {
        let mut history = History::new(start);
        for &(step, continues_walk) in &self.moves {
            history.play(G::action_for(step)?).ok()?;
            if continues_walk {
                history.join(2);
            }
        }
        Some(history)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_rooms_that_are_each_quick_are_not_quick_together() {
        let room = Code::from(RawLevel::from_rows(Kind::Room, "", "@%%%%%%%%%%%%"));
        let is_quick = |rooms| Search::Steps(vec![room.clone(); rooms]).if_quick().is_some();
        assert_eq!([is_quick(1), is_quick(50)], [true, false]);
    }
}
