//! A subcommand for each game.

use clap::Subcommand;
use color_eyre::eyre::Result;

use super::game::CliGame;
use super::house::HouseArgs;
use super::level::{self, LevelCommand};
use super::night::NightArgs;
use super::room::RoomArgs;
use super::world::WorldArgs;
use super::{pack, stdin};
use crate::play::destination::Destination;
use crate::play::games::GameId;
use crate::play::run::Pace;
use crate::rules::house::Visit;
use crate::rules::night::Night;
use crate::rules::room::RoomGame;
use crate::rules::world::World;

#[derive(Subcommand)]
pub enum Game {
    World(WorldArgs),
    Night(NightArgs),
    Room(RoomArgs),
    House(HouseArgs),
}

// Deferred, since four commands have these and building their options takes time.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Level {
    #[command(about = "A CheeseWorld board (normal, unless the options say otherwise)")]
    World(WorldArgs),
    #[command(about = "A board of the Night")]
    Night(NightArgs),
    #[command(about = "A Cheese Eater room")]
    Room(RoomArgs),
}

impl Game {
    pub fn start(self, notices: &mut Vec<String>) -> Result<(Destination, Option<Pace>)> {
        match self {
            Self::World(args) => start::<World>(args, notices),
            Self::Night(args) => start::<Night>(args, notices),
            Self::Room(args) => start::<RoomGame>(args, notices),
            Self::House(args) => start::<Visit>(args, notices),
        }
    }
}

impl Level {
    pub fn answer(self, command: LevelCommand, notices: &mut Vec<String>) -> Result<String> {
        match self {
            Self::World(args) => command.answer::<World>(&args, notices),
            Self::Night(args) => command.answer::<Night>(&args, notices),
            Self::Room(args) => command.answer::<RoomGame>(&args, notices),
        }
    }

    pub fn edit(self, notices: &mut Vec<String>) -> Result<Destination> {
        match self {
            Self::World(args) => level::edit::<World>(&args, notices),
            Self::Night(args) => level::edit::<Night>(&args, notices),
            Self::Room(args) => level::edit::<RoomGame>(&args, notices),
        }
    }
}

fn start<G: CliGame>(
    args: G::Args,
    notices: &mut Vec<String>,
) -> Result<(Destination, Option<Pace>)> {
    let options = G::options(&args);
    options.refuse_tricks();
    // A house is one file, and never a pack.
    let destination = match options.folder().filter(|_| G::ID != GameId::House) {
        Some(folder) => Destination::Pack(pack::load(folder, &options, notices)?),
        None => Destination::game::<G>(G::setup_from(&args, notices)?),
    };
    if options.file.is_some_and(stdin::is_named) {
        stdin::switch_to_terminal()?;
    }
    Ok((destination, options.pace))
}
