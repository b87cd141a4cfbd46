//! The Night in play.

use std::ops::RangeInclusive;

use include_dir::include_dir;
use jiff::civil::Date;

use super::{AnyRun, AnySetup, GameId, Listed};
use crate::play::campaign::{Entrance, Tale};
use crate::play::daily;
use crate::play::levels::Levels;
use crate::play::origin::{self, Origin};
use crate::play::playable::{self, Playable, StartError, StartFields};
use crate::play::puzzle::{Puzzle, ShouldContinue, Solution, SolveStatus};
use crate::play::run::Run;
use crate::play::score::{self, Score};
use crate::rules::games::Kind;
use crate::rules::grid::{Direction, Position};
use crate::rules::level_file::LevelFormat;
use crate::rules::night::{self, Ending, Hauntings, Move, Night, NoRoute};

pub enum NightSetup {
    /// The floor plan, and the level that the player has just left.
    FloorPlan(Option<usize>),
    /// The floor plan after this level of the Way Home, with an entrance selected.
    Doorway(usize, Entrance),
    /// These tales, and then the floor plan after this level.
    Tales(Vec<Tale>, usize),
    /// The hauntings and the seed are still open.
    Endless,
    Deal(Option<Hauntings>, u64),
    /// Today's board or, once that is won, its result.
    Daily,
    Day(Date),
    Calendar,
    Ready(Run<Night>),
}

impl Run<Night> {
    /// With no hauntings named, the seed chooses.
    pub fn dealt_night(with: Option<Hauntings>, seed: u64) -> Self {
        Self::new(night::deal(with, seed), Origin::Dealt { recipe: with, seed })
    }
}

impl Listed for Night {
    fn any_run(run: Run<Self>) -> AnyRun {
        AnyRun::Night(run)
    }

    fn any_setup(setup: NightSetup) -> AnySetup {
        AnySetup::Night(setup)
    }
}

impl Playable for Night {
    const ID: GameId = GameId::Night;
    const LEVELS: Levels = Levels::in_folder(&include_dir!("$CARGO_MANIFEST_DIR/assets/night"));

    type Recipe = Option<Hauntings>;
    type Setup = NightSetup;

    fn write_recipe(recipe: Self::Recipe) -> String {
        Self::recipe_label(recipe).unwrap_or("any".to_owned())
    }

    fn read_recipe(stored: &str) -> Option<Self::Recipe> {
        if stored == "any" { Some(None) } else { stored.parse().ok().map(Some) }
    }

    fn recipe_label(recipe: Self::Recipe) -> Option<String> {
        recipe.map(|with| with.to_string())
    }

    fn recipe_options(recipe: Self::Recipe) -> String {
        recipe.map(|with| format!(" --with {with}")).unwrap_or_default()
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

impl Puzzle for Night {
    const KIND: Kind = Kind::Night;
    const SIDES: RangeInclusive<usize> = night::SIDES;

    type Level = Self;

    fn deal(with: Option<Hauntings>, seed: u64) -> Self {
        night::deal(with, seed)
    }

    fn daily(date: Date) -> Option<Self> {
        Some(daily::night_board(date))
    }

    fn level(&self) -> &Self {
        self
    }

    fn mouse_at(&self) -> Position {
        self.mouse()
    }

    fn cell_ahead(&self, direction: Direction) -> Option<Position> {
        self.next_cell(direction)
    }

    fn on_level(board: Self, _: usize) -> Self {
        board
    }

    fn default_run(setup: Self::Setup) -> Run<Self> {
        match setup {
            NightSetup::Ready(run) => run,
            NightSetup::Deal(with, seed) => Run::dealt_night(with, seed),
            _ => Run::dealt_night(None, origin::fresh_seed()),
        }
    }

    fn setup(board: Self, origin: Origin<Self>, _: Option<usize>) -> NightSetup {
        NightSetup::Ready(Run::new(board, origin))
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

    fn solve(&self, should_continue: ShouldContinue) -> Solution {
        match night::solve_while(self, should_continue) {
            Ok(route) => {
                Solution { moves: route.moves, cheese: route.cheese, status: SolveStatus::Clears }
            }
            Err(NoRoute::Unwinnable) => Solution::none(SolveStatus::FallsShort),
            Err(NoRoute::GaveUp) => Solution::none(SolveStatus::GaveUp),
        }
    }

    fn missed_cheese(&self, should_continue: ShouldContinue) -> Option<Vec<Position>> {
        night::missed_cheese(self, should_continue)
    }

    fn score(run: &Run<Self>, par: Option<usize>) -> Score {
        let (board, moves) = (run.now(), run.moves_made());
        let stars = score::stars_by_length(board.ending() == Some(Ending::Home), moves, par);
        Score {
            stars,
            cheese: run.start().cheese_left() - board.cheese_left(),
            moves,
            assisted: run.assisted,
        }
    }
}
