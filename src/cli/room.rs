//! Cheese Eater's options.

use std::path::PathBuf;

use clap::Args;
use color_eyre::eyre::Result;

use super::game::{CliGame, Options};
use super::level;
use crate::play::games::room::{self, ReadyRoom, RoomRecipe, RoomSetup};
use crate::play::origin;
use crate::play::playable::Playable;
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
    /// Use a designed room, counted from 1
    #[arg(long, value_name = "N", value_parser = |typed: &str| RoomGame::LEVELS.parse_number(typed), conflicts_with_all = ["seed", "width", "height", "walls", "cheeses", "maze", "file"])]
    level: Option<usize>,
    /// Use the room in this file, the pack in this folder, or with - stdin
    #[arg(long, conflicts_with_all = ["seed", "width", "height", "walls", "cheeses", "maze"])]
    file: Option<PathBuf>,
}

impl RoomArgs {
    fn room(&self, notices: &mut Vec<String>) -> Result<ReadyRoom> {
        if let Some(path) = &self.file {
            let (room, origin) = level::load(path, notices)?;
            return Ok(ReadyRoom { room, origin, steps: self.steps });
        }
        if let Some(number) = self.level {
            return Ok(ReadyRoom::level(number, self.steps));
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

impl CliGame for RoomGame {
    type Args = RoomArgs;

    fn setup_from(args: &RoomArgs, notices: &mut Vec<String>) -> Result<Self::Setup> {
        args.room(notices).map(RoomSetup::Ready)
    }

    fn options(args: &RoomArgs) -> Options<'_> {
        let (file, steps) = (args.file.as_deref(), args.steps);
        let numbers = [args.level, args.width, args.height, args.walls, args.cheeses];
        let names_level =
            numbers != [None; 5] || args.seed.is_some() || args.maze || file.is_some();
        Options { file, names_level, steps, ..Options::default() }
    }
}

fn parse_count(typed: &str) -> Result<usize, String> {
    origin::parse_seed(typed).map(|count| count.try_into().unwrap_or(usize::MAX))
}
