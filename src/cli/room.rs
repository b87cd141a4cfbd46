//! Cheese Eater's options.

use std::path::{Path, PathBuf};

use clap::Args;
use color_eyre::eyre::{Result, ensure};

use super::game::CliGame;
use super::level::{self, LevelArgs};
use crate::play::games::room::{self, ReadyRoom, RoomRecipe, RoomSetup};
use crate::play::origin;
use crate::play::puzzle::{Solution, Verdict};
use crate::play::run::Run;
use crate::rules::room::{Plan, RoomGame};

/// Play Cheese Eater: eat all the cheese before the steps run out
#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct RoomArgs {
    /// How many steps the mouse gets
    #[arg(long, value_name = "N", value_parser = |typed: &str| room::parse_steps(typed, 0))]
    steps: Option<usize>,
    /// Deal this particular room
    #[arg(long, value_name = "N", value_parser = origin::parse_seed)]
    seed: Option<u64>,
    /// Columns, from 1 to 500 [default: 20]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    width: Option<usize>,
    /// Rows, from 1 to 500 [default: 10]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    height: Option<usize>,
    /// How many walls [default: 20]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    walls: Option<usize>,
    /// How many cheeses [default: 10]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    cheeses: Option<usize>,
    /// Deal a maze, which has a size of its own
    #[arg(long, conflicts_with_all = ["width", "height", "walls", "cheeses"])]
    maze: bool,
    /// Use the room in this file
    #[arg(long, conflicts_with_all = ["seed", "width", "height", "walls", "cheeses", "maze"])]
    file: Option<PathBuf>,
}

impl CliGame for RoomGame {
    type Args = RoomArgs;

    fn setup_from(args: RoomArgs, notices: &mut Vec<String>) -> Result<RoomSetup> {
        args.room(notices).map(RoomSetup::Ready)
    }
}

impl RoomArgs {
    fn room(&self, notices: &mut Vec<String>) -> Result<ReadyRoom> {
        if let Some(path) = &self.file {
            let (room, origin) = level::load(path, notices)?;
            return Ok(ReadyRoom { room, origin, steps: self.steps });
        }
        let default = Plan::default();
        let plan = Plan::new(
            self.width.unwrap_or(default.width),
            self.height.unwrap_or(default.height),
            self.walls.unwrap_or(default.walls),
            self.cheeses.unwrap_or(default.cheeses),
        )?;
        let recipe = if self.maze { RoomRecipe::Maze } else { RoomRecipe::Scattered(plan) };
        let seed = self.seed.unwrap_or_else(origin::fresh_seed);
        Ok(ReadyRoom { steps: self.steps, ..ReadyRoom::dealt(recipe, seed) })
    }
}

impl LevelArgs for RoomArgs {
    type Game = RoomGame;
    const ABOUT: &str = "A Cheese Eater room";

    /// With no limit on the steps, so that the solver has none.
    fn run(&self, notices: &mut Vec<String>) -> Result<Run<RoomGame>> {
        Ok(self.room(notices)?.run(usize::MAX))
    }

    fn shared(&self, game: &RoomGame) -> RoomGame {
        RoomGame::new(game.room().clone(), self.steps.unwrap_or(game.steps_left()))
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    fn names_no_level(&self) -> bool {
        let sizes = [self.width, self.height, self.walls, self.cheeses];
        sizes == [None; 4] && self.seed.is_none() && !self.maze && self.file.is_none()
    }

    fn check(&self, game: &RoomGame, solution: &Solution) -> Result<()> {
        let (reached, all) = (solution.cheese, game.room().cheese_left());
        ensure!(
            reached == all,
            "this room cannot be cleared: only {reached} of its {all} cheese can be reached"
        );
        if let Some(steps) = self.steps.filter(|_| solution.verdict == Verdict::Clears) {
            let par = solution.moves.len();
            ensure!(par <= steps, "this room cannot be cleared in {steps} steps: its par is {par}");
        }
        Ok(())
    }
}

fn parse_count(typed: &str) -> Result<usize, String> {
    origin::parse_seed(typed).map(|count| count.try_into().unwrap_or(usize::MAX))
}
