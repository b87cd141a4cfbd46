//! The command line. Doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::house::HouseArgs;
use super::night::NightArgs;
use super::room::RoomArgs;
use super::world::{DailyArgs, WorldArgs};

const EXAMPLES: &str = "\
Examples:
  mousehole                              Open the menu
  mousehole room --steps 60 --seed 7     Play one particular room
  mousehole world --level 1              Learn CheeseWorld
  mousehole night --with crate,wet       Deal a puzzle with those hauntings
  mousehole house --describe             Play with a screen reader
  mousehole deal world > my.world        Make a level file to edit,
  mousehole solve world --file my.world  check it,
  mousehole world --file my.world        and play it
  mousehole daily --record today.run     Record a run,
  mousehole replay today.run             and watch it";

/// Small terminal games: a hungry mouse, a lazy cat and a night in a haunted house
#[derive(Parser)]
#[command(name = "mousehole", bin_name = "mousehole", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: PlayOptions,
}

#[derive(Args)]
#[command(next_help_heading = "Options for any game")]
pub struct PlayOptions {
    /// Play line by line, with no escape codes (automatic in a pipe)
    #[arg(long, global = true)]
    pub plain: bool,
    /// Play line by line in sentences, for screen readers
    #[arg(long, global = true)]
    pub describe: bool,
    /// Write the run to a file, for `replay`
    #[arg(long, global = true, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Draw with ASCII only
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Play no sound
    #[arg(long, global = true)]
    pub mute: bool,
    /// Show still pictures in place of animations
    #[arg(long, global = true)]
    pub no_motion: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play Cheese Eater: eat all the cheese before the steps run out
    Room(RoomArgs),
    /// Play CheeseWorld: sneak home past traps and napping cats
    World(WorldArgs),
    /// Play Haunted House: walk to one of 17 endings
    House(HouseArgs),
    /// Play the Night: puzzles in which each haunting is a rule
    Night(NightArgs),
    /// Play the day's CheeseWorld board, the same for everyone
    Daily(DailyArgs),
    /// Print a level as a file
    #[command(subcommand)]
    Deal(Dealt),
    /// Print a level's par and a route that makes it
    #[command(subcommand)]
    Solve(Level),
    /// Watch a recorded run, or print its transcript in a pipe
    Replay {
        /// A file written by --record
        file: PathBuf,
    },
    /// Watch a short tour that plays itself
    Demo,
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
}

#[derive(Subcommand)]
pub enum Dealt {
    #[command(flatten)]
    Level(Level),
    /// The built-in house, as a start for your own
    House,
}

#[derive(Subcommand)]
pub enum Level {
    /// A Cheese Eater room
    Room(RoomArgs),
    /// A CheeseWorld board (normal, unless the options say otherwise)
    World(WorldArgs),
    /// A board of the Night
    Night(NightArgs),
}
