//! CheeseWorld in play.

use std::ops::RangeInclusive;

use include_dir::include_dir;
use jiff::civil::Date;

use super::{AnyRun, AnySetup, GameId, Listed};
use crate::play::daily;
use crate::play::levels::Levels;
use crate::play::origin::{self, Origin};
use crate::play::playable::{self, Playable, StartError, StartFields};
use crate::play::puzzle::{Par, Puzzle, ShouldContinue, Solution, SolveStatus};
use crate::play::run::Run;
use crate::play::score::{self, Score};
use crate::rules::games::Kind;
use crate::rules::grid::Position;
use crate::rules::level_file::LevelFormat;
use crate::rules::world::{self, Ending, Mode, Move, World};

pub enum WorldSetup {
    Levels,
    /// Today's board or, once that is won, its result.
    Daily,
    Calendar,
    /// The mode is still open, and perhaps the seed.
    Deal(Option<u64>),
    Ready(Run<World>),
}

impl Run<World> {
    pub fn dealt(mode: Mode, seed: u64) -> Self {
        Self::new(world::deal(mode, seed), Origin::Dealt { recipe: mode, seed })
    }

    pub fn daily(date: Date) -> Self {
        Self::new(world::deal(Mode::Normal, daily::seed(date)), Origin::Daily(date))
    }
}

impl Listed for World {
    fn any_run(run: Run<Self>) -> AnyRun {
        AnyRun::World(run)
    }

    fn any_setup(setup: WorldSetup) -> AnySetup {
        AnySetup::World(setup)
    }
}

impl Playable for World {
    const ID: GameId = GameId::World;
    const LEVELS: Levels = Levels::in_folder(&include_dir!("$CARGO_MANIFEST_DIR/assets/world"));

    type Recipe = Mode;
    type Setup = WorldSetup;

    fn write_recipe(recipe: Self::Recipe) -> String {
        recipe.to_string()
    }

    fn read_recipe(stored: &str) -> Option<Self::Recipe> {
        stored.parse().ok()
    }

    fn recipe_label(recipe: Self::Recipe) -> Option<String> {
        Some(recipe.to_string())
    }

    fn recipe_options(recipe: Self::Recipe) -> String {
        format!(" --mode {recipe}")
    }

    fn write_start(&self) -> StartFields {
        StartFields { level: Some(self.write_exact()), ..StartFields::default() }
    }

    fn read_start(fields: StartFields) -> Result<Self, StartError> {
        fields.level(Self::read_exact)
    }

    fn write_moves(&self, moves: &[Move]) -> Vec<String> {
        playable::write_keys(moves.iter().map(|action| action.key()))
    }

    fn read_moves(&self, line: &str) -> Result<Vec<Move>, String> {
        playable::read_keys(line, Move::from_key)
    }
}

impl Puzzle for World {
    const KIND: Kind = Kind::World;
    const SIDES: RangeInclusive<usize> = world::SIDE..=world::SIDE;

    type Level = Self;

    fn deal(mode: Mode, seed: u64) -> Self {
        world::deal(mode, seed)
    }

    fn daily(date: Date) -> Option<Self> {
        Some(Run::daily(date).start().clone())
    }

    fn level(&self) -> &Self {
        self
    }

    fn mouse_at(&self) -> Position {
        self.mouse().position()
    }

    fn on_level(board: Self, _: usize) -> Self {
        board
    }

    fn default_run(setup: Self::Setup) -> Run<Self> {
        match setup {
            WorldSetup::Ready(run) => run,
            WorldSetup::Deal(Some(seed)) => Run::dealt(Mode::Normal, seed),
            _ => Run::dealt(Mode::Normal, origin::fresh_seed()),
        }
    }

    fn setup(board: Self, origin: Origin<Self>, _: Option<usize>) -> WorldSetup {
        WorldSetup::Ready(Run::new(board, origin))
    }

    fn title(&self) -> &str {
        self.title()
    }

    fn cheese_left(&self) -> usize {
        self.cheese_left()
    }

    fn cat_cells(&self) -> Vec<Position> {
        self.cats().iter().map(|cat| cat.cell.position()).collect()
    }

    fn has_cat_won(&self) -> bool {
        matches!(self.ending(), Some(Ending::Eaten(_)))
    }

    fn action_for(step: Move) -> Option<Move> {
        Some(step)
    }

    fn step_for(action: Move) -> Move {
        action
    }

    fn solve(&self, _: ShouldContinue) -> Solution {
        let Some(route) = world::solve(self) else {
            return Solution::none(SolveStatus::FallsShort);
        };
        let status = match route.is_best {
            true if route.cheese == self.cheese_left() => SolveStatus::Clears,
            true => SolveStatus::FallsShort,
            false => SolveStatus::Unproven,
        };
        Solution { moves: route.moves, cheese: route.cheese, status }
    }

    fn par(&self, solution: &Solution, _: ShouldContinue) -> Par {
        if world::has_cheese_out_of_reach(self) { Par::Unclearable } else { solution.par() }
    }

    fn missed_cheese(&self, _: ShouldContinue) -> Option<Vec<Position>> {
        Some(world::missed_cheese(self))
    }

    /// A star each for getting home, with every cheese, and at par.
    fn score(run: &Run<Self>, par: Option<usize>) -> Score {
        let (world, moves) = (run.now(), run.moves_made());
        let is_home = world.ending() == Some(Ending::Home);
        let stars = score::stars([is_home, world.cheese_left() == 0, par == Some(moves)]);
        Score { stars, cheese: world.points(), moves, assisted: run.assisted }
    }
}
