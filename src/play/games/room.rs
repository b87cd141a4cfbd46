//! Cheese Eater in play.

use std::ops::RangeInclusive;

use include_dir::include_dir;

use super::{AnyRun, AnySetup, GameId, Listed};
use crate::play::levels::Levels;
use crate::play::origin::{self, Origin};
use crate::play::playable::{self, Playable, StartError, StartFields};
use crate::play::puzzle::{Par, Puzzle, ShouldContinue, Solution, SolveStatus};
use crate::play::run::Run;
use crate::play::score::{self, Score};
use crate::rules::Game;
use crate::rules::games::Kind;
use crate::rules::grid::{Direction, Position};
use crate::rules::history::History;
use crate::rules::level_file::LevelFormat;
use crate::rules::room::{self, Cancelled, Plan, Room, RoomGame, Solver};
use crate::rules::world::Move;
use crate::text;

pub const MAX_STEPS: usize = 1_000_000;
/// The player is offered this many steps more than par.
pub const SPARE_STEPS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomRecipe {
    Scattered(Plan),
    Maze,
}

pub enum RoomSetup {
    /// The room has yet to be dealt.
    Deal,
    /// The list of numbered rooms.
    Levels,
    Ready(ReadyRoom),
}

pub struct ReadyRoom {
    pub room: Room,
    pub origin: Origin<RoomGame>,
    pub steps: Option<usize>,
}

impl RoomSetup {
    /// The room that it names, or else a usual one from a fresh seed.
    pub fn or_deal(self) -> ReadyRoom {
        match self {
            Self::Ready(ready) => ready,
            _ => ReadyRoom::dealt(RoomRecipe::default(), origin::fresh_seed()),
        }
    }
}

impl ReadyRoom {
    pub fn level(number: usize, steps: Option<usize>) -> Self {
        Self { room: RoomGame::LEVELS.board(number), origin: Origin::Level(number), steps }
    }

    /// The steps that need no asking for: those given, a save's, or a numbered room's usual offer.
    pub fn steps_or(&self, saved: Option<usize>) -> Option<usize> {
        let is_numbered = matches!(self.origin, Origin::Level(_));
        self.steps.or(saved).or_else(|| is_numbered.then(|| offered_steps(&self.room)))
    }

    pub fn dealt(recipe: RoomRecipe, seed: u64) -> Self {
        let room = RoomGame::deal(recipe, seed);
        Self { room, origin: Origin::Dealt { recipe, seed }, steps: None }
    }

    pub fn run(&self, steps: usize) -> Run<RoomGame> {
        Run::new(RoomGame::new(self.room.clone(), steps), self.origin.clone())
    }
}

/// Enough steps to eat every cheese that can be reached, and some to spare.
pub fn offered_steps(room: &Room) -> usize {
    offer_for(room::solve(room, usize::MAX).moves.len())
}

pub fn offer_for(fewest_steps: usize) -> usize {
    (fewest_steps + SPARE_STEPS).min(MAX_STEPS)
}

/// Reads a number of steps, as typed at a prompt or on the command line.
pub fn parse_steps(typed: &str, fewest: usize) -> Result<usize, String> {
    let steps = typed.trim().parse().ok().filter(|steps| (fewest..=MAX_STEPS).contains(steps));
    let typed = text::one_line(typed, 24);
    steps.ok_or_else(|| format!("\"{typed}\" is not a whole number from {fewest} to {MAX_STEPS}."))
}

/// The steps that count. Console play walks on after the last cheese, and those do not.
pub fn steps_taken(run: &Run<RoomGame>) -> usize {
    let now = run.now();
    let steps_left =
        if now.is_cleared() { now.steps_left_at_last_cheese } else { now.steps_left() };
    run.start().steps_left() - steps_left
}

fn par_of(room: &Room, should_continue: ShouldContinue) -> Result<Par, Cancelled> {
    if room.cheese_left() == 0 {
        return Ok(Par::NoCheese);
    }
    let mut solver = Solver::new(should_continue);
    if !solver.cheese_out_of_reach(room)?.is_empty() {
        return Ok(Par::Unclearable);
    }
    Ok(solver.par(room)?.map_or(Par::TooMuchCheese, Par::Is))
}

impl Default for RoomRecipe {
    fn default() -> Self {
        Self::Scattered(Plan::default())
    }
}

impl Listed for RoomGame {
    fn any_run(run: Run<Self>) -> AnyRun {
        AnyRun::Room(run)
    }

    fn any_setup(setup: RoomSetup) -> AnySetup {
        AnySetup::Room(setup)
    }
}

impl Playable for RoomGame {
    const ID: GameId = GameId::Room;
    const LEVELS: Levels =
        Levels::in_folder(&include_dir!("$CARGO_MANIFEST_DIR/assets/room")).called("room");

    type Recipe = RoomRecipe;
    type Setup = RoomSetup;

    fn write_recipe(recipe: Self::Recipe) -> String {
        let RoomRecipe::Scattered(Plan { width, height, walls, cheeses }) = recipe else {
            return "maze".to_owned();
        };
        format!("room {width} by {height} with {walls} walls {cheeses} cheeses")
    }

    fn read_recipe(stored: &str) -> Option<Self::Recipe> {
        let numbers: Vec<_> = stored.split(' ').filter_map(|word| word.parse().ok()).collect();
        let recipe = match numbers[..] {
            [width, height, walls, cheeses] => {
                RoomRecipe::Scattered(Plan::new(width, height, walls, cheeses).ok()?)
            }
            _ => RoomRecipe::Maze,
        };
        (Self::write_recipe(recipe) == stored).then_some(recipe)
    }

    fn recipe_label(recipe: Self::Recipe) -> Option<String> {
        (recipe == RoomRecipe::Maze).then(|| Self::write_recipe(recipe))
    }

    fn recipe_options(recipe: Self::Recipe) -> String {
        match recipe {
            _ if recipe == RoomRecipe::default() => String::new(),
            RoomRecipe::Maze => " --maze".to_owned(),
            RoomRecipe::Scattered(Plan { width, height, walls, cheeses }) => {
                format!(" --width {width} --height {height} --walls {walls} --cheeses {cheeses}")
            }
        }
    }

    fn write_start(&self) -> StartFields {
        let (level, steps) = (Some(self.room().write_exact()), Some(self.steps_left()));
        StartFields { level, steps, name: None }
    }

    fn read_start(fields: StartFields) -> Result<Self, StartError> {
        let steps = fields.steps.ok_or(StartError::Missing("steps"))?;
        let steps = parse_steps(&steps.to_string(), 0).map_err(StartError::Steps)?;
        Ok(Self::new(fields.level(Room::read_exact)?, steps))
    }

    fn write_moves(&self, moves: &[Direction]) -> Vec<String> {
        playable::write_keys(moves.iter().map(|direction| direction.key()))
    }

    fn read_moves(&self, line: &str) -> Result<Vec<Direction>, String> {
        playable::read_keys(line, Direction::from_key)
    }

    /// A console game walks on after the last cheese, and so does its replay.
    fn is_finished(history: &History<Self>) -> bool {
        history.now().is_over() || (history.now().is_cleared() && history.undone().is_empty())
    }
}

impl Puzzle for RoomGame {
    const KIND: Kind = Kind::Room;
    const SIDES: RangeInclusive<usize> = 1..=room::MAX_SIDE;

    type Level = Room;

    fn deal(recipe: RoomRecipe, seed: u64) -> Room {
        match recipe {
            RoomRecipe::Scattered(plan) => room::deal(plan, seed),
            RoomRecipe::Maze => room::deal_maze(seed),
        }
    }

    fn level(&self) -> &Room {
        self.room()
    }

    fn steps(&self) -> Option<usize> {
        Some(self.steps_left())
    }

    fn mouse_at(&self) -> Position {
        self.room().mouse()
    }

    fn on_level(room: Room, steps: usize) -> Self {
        Self::new(room, steps)
    }

    fn default_run(setup: Self::Setup) -> Run<Self> {
        let ready = setup.or_deal();
        ready.run(ready.steps_or(None).unwrap_or(usize::MAX))
    }

    fn setup(room: Room, origin: Origin<RoomGame>, steps: Option<usize>) -> RoomSetup {
        RoomSetup::Ready(ReadyRoom { room, origin, steps })
    }

    fn title(&self) -> &str {
        self.room().title()
    }

    fn cheese_left(&self) -> usize {
        self.room().cheese_left()
    }

    fn action_for(step: Move) -> Option<Direction> {
        if let Move::Step(direction) = step { Some(direction) } else { None }
    }

    fn step_for(direction: Direction) -> Move {
        Move::Step(direction)
    }

    fn solve(&self, should_continue: ShouldContinue) -> Solution {
        let Ok(route) = Solver::new(should_continue).solve(self.room(), self.steps_left()) else {
            return Solution::none(SolveStatus::GaveUp);
        };
        let status = match route.is_best {
            true if route.cheese == self.cheese_left() && route.cheese > 0 => SolveStatus::Clears,
            true => SolveStatus::FallsShort,
            false => SolveStatus::Unproven,
        };
        let moves = route.moves.into_iter().map(Move::Step).collect();
        Solution { moves, cheese: route.cheese, status }
    }

    /// Par ignores how many steps the player chose.
    fn par(&self, solution: &Solution, should_continue: ShouldContinue) -> Par {
        match solution.status {
            SolveStatus::Clears => Par::Is(solution.moves.len()),
            SolveStatus::GaveUp => Par::GaveUp,
            _ => par_of(self.room(), should_continue).unwrap_or(Par::GaveUp),
        }
    }

    fn missed_cheese(&self, should_continue: ShouldContinue) -> Option<Vec<Position>> {
        Solver::new(should_continue).cheese_out_of_reach(self.room()).ok()
    }

    fn score(run: &Run<Self>, par: Option<usize>) -> Score {
        let moves = steps_taken(run);
        let stars = score::stars_by_length(run.now().is_cleared(), moves, par);
        Score { stars, cheese: run.now().eaten(), moves, assisted: run.assisted }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::play::puzzle::Analysis;

    fn game(side: usize, cheeses: usize, steps: usize) -> RoomGame {
        RoomGame::new(room::deal(Plan::new(side, side, 0, cheeses).unwrap(), 1), steps)
    }

    #[test]
    fn the_solver_stops_at_the_first_no() {
        // Most of the work is in the table, in the distances, and in the walk to the nearest cheese.
        for game in [game(10, 16, MAX_STEPS), game(200, 2, MAX_STEPS), game(170, 500, MAX_STEPS)] {
            let checks = Cell::new(0);
            let analysis = Analysis::of(&game, &|| {
                checks.set(checks.get() + 1);
                false
            });
            assert!(analysis.solution.status == SolveStatus::GaveUp && analysis.par == Par::GaveUp);
            assert_eq!(checks.get(), 1);
        }
    }

    #[test]
    fn par_stops_too_when_it_needs_a_search_of_its_own() {
        let analysis = Analysis::of(&game(10, 16, 1), &|| false);
        assert!(analysis.solution.status == SolveStatus::FallsShort && analysis.par == Par::GaveUp);
    }

    #[test]
    fn the_usual_room_is_quick_and_the_hardest_is_not() {
        let room = room::deal(Plan::default(), 1);
        for steps in [5, MAX_STEPS] {
            let analysis = Analysis::if_quick(&RoomGame::new(room.clone(), steps)).unwrap();
            assert_eq!(analysis.par.moves(), room::par(&room));
        }
        assert!(Analysis::if_quick(&game(10, 16, MAX_STEPS)).is_none());
    }
}
