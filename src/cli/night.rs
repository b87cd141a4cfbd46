//! The Night's options.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{ArgGroup, Args};
use color_eyre::eyre::{Result, WrapErr};

use super::game::{CliGame, Options};
use super::level;
use crate::play::campaign::{Entrance, WAY_HOME};
use crate::play::games::night::NightSetup;
use crate::play::origin;
use crate::play::playable::Playable;
use crate::play::run::Run;
use crate::rules::item::Item;
use crate::rules::night::{Hauntings, Night};

/// Play the Night: puzzles in which each haunting is a rule
#[derive(Args)]
#[command(allow_negative_numbers = true, group = ArgGroup::new("board").args(["level", "file"]))]
pub struct NightArgs {
    /// Use a board of the house, counted from 1, whether or not its room is open
    #[arg(long, value_name = "N", value_parser = |typed: &str| Night::LEVELS.parse_number(typed), conflicts_with_all = ["seed", "with"])]
    level: Option<usize>,
    /// Deal this particular board
    #[arg(long, value_name = "N", value_parser = origin::parse_seed)]
    seed: Option<u64>,
    /// Deal with one or two of crate, wet, broom, ghost, mirror and doll, with a comma between
    #[arg(long, value_name = "KINDS")]
    with: Option<Hauntings>,
    /// Use the board in this file, the pack in this folder, or with - stdin
    #[arg(long, conflicts_with_all = ["level", "seed", "with"])]
    file: Option<PathBuf>,
    /// Start a file's board, or level 85 to 87, with window, dollhouse, fridge, candelabra, jewels or chest
    #[arg(long, value_name = "ITEM", requires = "board", conflicts_with_all = ["seed", "with"])]
    carry: Option<Item>,
    /// With `solve`, also print the tricks that the board needs
    #[arg(long)]
    tricks: bool,
}

impl CliGame for Night {
    type Args = NightArgs;

    fn setup_from(args: &NightArgs, notices: &mut Vec<String>) -> Result<Self::Setup> {
        let run = match (&args.file, args.level) {
            _ if !Self::options(args).names_level => return Ok(NightSetup::FloorPlan(None)),
            (Some(path), _) => {
                let (mut board, origin) = level::load::<Self>(path, notices)?;
                if let Some(item) = args.carry {
                    board.carry(item).wrap_err_with(|| path.display().to_string())?;
                }
                Run::new(board, origin)
            }
            (None, Some(level)) if args.carry.is_some() && !Entrance::takes_item(level) => {
                let (first, last) = (WAY_HOME.start + 1, WAY_HOME.end - 1);
                let message =
                    format!("--carry is only for a file, or for levels {first} to {last}\n");
                clap::Error::raw(ErrorKind::ArgumentConflict, message).exit()
            }
            (None, Some(level)) => {
                let run = Entrance { level, brought: args.carry }.run();
                run.wrap_err_with(|| format!("level {level}"))?
            }
            (None, None) => {
                Run::dealt_night(args.with, args.seed.unwrap_or_else(origin::fresh_seed))
            }
        };
        Ok(NightSetup::Ready(run))
    }

    fn options(args: &NightArgs) -> Options<'_> {
        let names_level =
            !matches!(args, NightArgs { level: None, seed: None, with: None, file: None, .. });
        let NightArgs { carry, tricks, .. } = *args;
        Options { file: args.file.as_deref(), names_level, carry, tricks, ..Options::default() }
    }
}
