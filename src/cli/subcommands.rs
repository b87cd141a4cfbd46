//! A subcommand for each game in the list.

use clap::Subcommand;
use color_eyre::eyre::Result;

use super::game::{self, CliGame};
use super::level::{self, LevelCommand};
use super::{pack, stdin};
use crate::content::words::puzzle::PuzzleWords;
use crate::play::destination::Destination;
use crate::play::run::Pace;
use crate::rules::games::list_of_games;

type ArgsOf<G> = <G as CliGame>::Args;

macro_rules! write_subcommands {
    ($($name:ident: $game:ty $(=> Kind::$kind:ident = $number:literal)?,)*) => {
        #[derive(Subcommand)]
        pub enum Game { $($name(ArgsOf<$game>),)* }

        // Deferred, since four commands have these and building their options takes time.
        #[derive(Subcommand)]
        #[command(defer = true)]
        pub enum Level {
            $($(#[command(about = <$game>::LEVEL_HELP)] $kind(ArgsOf<$game>),)?)*
        }

        impl Game {
            pub fn start(self, notices: &mut Vec<String>) -> Result<(Destination, Option<Pace>)> {
                match self { $(Self::$name(args) => start::<$game>(args, notices),)* }
            }
        }

        impl Level {
            pub fn answer(self, command: LevelCommand, notices: &mut Vec<String>) -> Result<String> {
                match self { $($(Self::$kind(args) => command.answer::<$game>(&args, notices),)?)* }
            }

            pub fn edit(self, notices: &mut Vec<String>) -> Result<Destination> {
                match self { $($(Self::$kind(args) => level::edit::<$game>(&args, notices),)?)* }
            }
        }
    };
}
list_of_games!(write_subcommands);

fn start<G: CliGame>(
    args: G::Args,
    notices: &mut Vec<String>,
) -> Result<(Destination, Option<Pace>)> {
    game::refuse_solve_option::<G>(&args);
    let pace = G::pace(&args);
    let destination = match pack::folder::<G>(&args) {
        Some(folder) => Destination::Pack(pack::load::<G>(folder, &args, notices)?),
        None => Destination::game::<G>(G::setup_from(&args, notices)?),
    };
    if G::file(&args).is_some_and(stdin::is_named) {
        stdin::switch_to_terminal()?;
    }
    Ok((destination, pace))
}
