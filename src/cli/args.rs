//! The command line. Doc comments here are the text of `--help`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, Subcommand};

use super::daily::DailyArgs;
use super::subcommands::{Game, Level};

const EXAMPLES: &str = "\
Examples:
  mousehole                              Open the menu
  mousehole room --steps 60 --seed 7     Play one particular room
  mousehole world --level 1              Learn CheeseWorld
  mousehole night --with crate,wet       Deal a puzzle with those hauntings
  mousehole daily night                  Play tonight's puzzle
  mousehole --describe                   Play with a screen reader
  mousehole edit night                   Draw a level of your own
  mousehole deal world > my.world        Make a level file,
  mousehole solve world --file my.world  check it,
  mousehole world --file my.world        play it,
  mousehole share world --file my.world  and print its code
  mousehole play CODE                    Play a code from a friend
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

impl Cli {
    /// A pasted message may hold any word, so `play` takes all that follow it. Those that are
    /// options of ours are then read a second time, as if they had come first.
    pub fn read() -> Result<Self, clap::Error> {
        let cli = Self::try_parse()?;
        let Some(Command::Play { words }) = &cli.command else { return Ok(cli) };
        let (command, mut words) = (Self::command(), words.iter().cloned());
        let mut arguments: Vec<_> = std::env::args_os().collect();
        let mut options = Vec::new();
        while let Some(word) = words.next() {
            let name = word.to_str().and_then(|word| word.strip_prefix("--")?.split('=').next());
            let own = command.get_arguments().find(|own| name.is_some() && own.get_long() == name);
            let Some(own) = own else { continue };
            let lacks_value =
                own.get_action().takes_values() && !word.to_string_lossy().contains('=');
            options.push(word);
            options.extend(words.by_ref().take(lacks_value.into()));
        }
        arguments.splice(1..1, options);
        Self::try_parse_from(arguments)
    }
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
    #[command(flatten)]
    Game(Game),
    /// Play the day's board of CheeseWorld or the Night, the same for everyone
    Daily(DailyArgs),
    /// Print a level as a file
    #[command(subcommand)]
    Deal(DealTarget),
    /// Print a level's par and a route that makes it
    #[command(subcommand)]
    Solve(Level),
    /// Open the level editor, on an empty level unless the options name one
    Edit {
        #[command(subcommand)]
        level: Option<Level>,
    },
    /// Print a level's code, or a pack's one a line, to send to a friend
    #[command(subcommand)]
    Share(Level),
    /// Play a level from its code, a pack from several, or watch a run's
    Play {
        /// The codes, a whole message that holds them, or - for stdin
        #[arg(value_name = "CODE", required = true, allow_hyphen_values = true)]
        words: Vec<OsString>,
    },
    /// Watch a recorded run, or print its transcript in a pipe
    Replay {
        /// A file written by --record, or - for stdin
        file: PathBuf,
    },
    /// Write all your progress and levels as one file
    Backup {
        /// Where to write it; with none, or -, it is printed
        file: Option<PathBuf>,
    },
    /// Merge a backup with what is here, losing nothing of either
    Restore {
        /// A backup from this program or its page, or - for stdin
        file: PathBuf,
    },
    /// Watch a short tour that plays itself
    Demo,
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
    /// Write the man pages into a folder
    #[cfg(feature = "unstable-man")]
    #[command(hide = true)]
    Man { folder: PathBuf },
    /// Find candidates for Night boards with items
    #[cfg(feature = "unstable-finder")]
    #[command(hide = true)]
    Find(Box<super::finder::Find>),
}

#[derive(Subcommand)]
pub enum DealTarget {
    #[command(flatten)]
    Level(Level),
    /// The built-in house, as a start for your own
    House,
}
