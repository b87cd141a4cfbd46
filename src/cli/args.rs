//! The command line. Doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use jiff::civil::Date;

use crate::rules::house::MAX_NAME_WIDTH;
use crate::rules::world::Mode;
use crate::run::{self, Pace};
use crate::{levels, text};

const EXAMPLES: &str = "\
Examples:
  mousehole                              Open the menu
  mousehole room --steps 60 --seed 7     Play one particular room
  mousehole world --level 1              Learn CheeseWorld
  mousehole house --describe             Play with a screen reader
  mousehole deal world > my.world        Make a level file to edit,
  mousehole solve world --file my.world  check it,
  mousehole world --file my.world        and play it
  mousehole daily --record today.run     Record a run,
  mousehole replay today.run             and watch it";

/// Three small terminal games: a hungry mouse, a lazy cat and a haunted house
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
    /// Play the day's CheeseWorld board, the same for everyone
    Daily {
        /// Another day's board [default: today in UTC]
        #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
        date: Option<Date>,
        /// Whether time runs by itself
        #[arg(long, ignore_case = true)]
        pace: Option<Pace>,
    },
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
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct RoomArgs {
    /// How many steps the mouse gets
    #[arg(long, value_name = "N", value_parser = run::parse_steps)]
    pub steps: Option<usize>,
    /// Deal this particular room
    #[arg(long, value_name = "N", value_parser = parse_whole::<u64>)]
    pub seed: Option<u64>,
    /// Columns, from 1 to 500 [default: 20]
    #[arg(long, value_name = "N", value_parser = parse_whole::<usize>)]
    pub width: Option<usize>,
    /// Rows, from 1 to 500 [default: 10]
    #[arg(long, value_name = "N", value_parser = parse_whole::<usize>)]
    pub height: Option<usize>,
    /// How many walls [default: 20]
    #[arg(long, value_name = "N", value_parser = parse_whole::<usize>)]
    pub walls: Option<usize>,
    /// How many cheeses [default: 10]
    #[arg(long, value_name = "N", value_parser = parse_whole::<usize>)]
    pub cheeses: Option<usize>,
    /// Use the room in this file
    #[arg(long, conflicts_with_all = ["seed", "width", "height", "walls", "cheeses"])]
    pub file: Option<PathBuf>,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct WorldArgs {
    /// easy, normal or hard
    #[arg(long)]
    pub mode: Option<Mode>,
    /// Whether time runs by itself
    #[arg(long, ignore_case = true)]
    pub pace: Option<Pace>,
    /// Deal this particular board
    #[arg(long, value_name = "N", value_parser = parse_whole::<u64>)]
    pub seed: Option<u64>,
    /// Use a designed level, counted from 1
    #[arg(long, value_name = "N", value_parser = levels::parse_number, conflicts_with_all = ["mode", "seed"])]
    pub level: Option<usize>,
    /// Use the board in this file
    #[arg(long, conflicts_with_all = ["mode", "seed", "level"])]
    pub file: Option<PathBuf>,
}

#[derive(Args)]
pub struct HouseArgs {
    /// What the house calls you
    #[arg(long, value_parser = parse_name)]
    pub name: Option<String>,
    /// Use the house in this file
    #[arg(long)]
    pub file: Option<PathBuf>,
}

fn parse_whole<N: std::str::FromStr>(typed: &str) -> Result<N, String> {
    typed.trim().parse().map_err(|_| format!("It must be a whole number from 0 to {}.", u64::MAX))
}

fn parse_name(typed: &str) -> Result<String, &'static str> {
    Some(text::one_line(typed, MAX_NAME_WIDTH))
        .filter(|name| !name.is_empty())
        .ok_or("A name cannot be blank.")
}

fn parse_date(typed: &str) -> Result<Date, &'static str> {
    let date =
        typed.parse::<Date>().ok().filter(|date| date.year() >= 0 && date.to_string() == typed);
    date.ok_or("It must be a real date, written like 2026-12-25.")
}
