//! CheeseWorld's options.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use color_eyre::eyre::Result;
use strum::VariantArray;

use super::game::{CliGame, Options};
use super::level;
use crate::content::words::messages;
use crate::play::games::world::WorldSetup;
use crate::play::origin;
use crate::play::playable::Playable;
use crate::play::run::{Pace, Run};
use crate::rules::world::{Mode, World};

/// Play CheeseWorld: sneak home past traps and napping cats
#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct WorldArgs {
    /// easy, normal or hard
    #[arg(long)]
    mode: Option<Mode>,
    /// Whether time runs by itself
    #[arg(long, ignore_case = true, value_parser = pace_parser())]
    pace: Option<Pace>,
    /// Deal this particular board
    #[arg(long, value_name = "N", value_parser = origin::parse_seed)]
    seed: Option<u64>,
    /// Use a designed level, counted from 1
    #[arg(long, value_name = "N", value_parser = |typed: &str| World::LEVELS.parse_number(typed), conflicts_with_all = ["mode", "seed"])]
    level: Option<usize>,
    /// Use the board in this file, the pack in this folder, or with - stdin
    #[arg(long, conflicts_with_all = ["mode", "seed", "level"])]
    file: Option<PathBuf>,
}

impl CliGame for World {
    type Args = WorldArgs;

    fn setup_from(args: &WorldArgs, notices: &mut Vec<String>) -> Result<Self::Setup> {
        let run = match (&args.file, args.level, args.mode) {
            (Some(path), ..) => {
                level::load(path, notices).map(|(board, origin)| Run::new(board, origin))?
            }
            (None, Some(number), _) => Run::level(number),
            (None, None, Some(mode)) => {
                Run::dealt(mode, args.seed.unwrap_or_else(origin::fresh_seed))
            }
            (None, None, None) => return Ok(WorldSetup::Deal(args.seed)),
        };
        Ok(WorldSetup::Ready(run))
    }

    fn options(args: &WorldArgs) -> Options<'_> {
        let names_level =
            !matches!(args, WorldArgs { mode: None, seed: None, level: None, file: None, .. });
        Options { file: args.file.as_deref(), names_level, pace: args.pace, ..Options::default() }
    }
}

pub fn pace_parser() -> impl TypedValueParser<Value = Pace> {
    let value =
        |&pace: &Pace| PossibleValue::new(<&str>::from(pace)).help(messages::about_pace(pace));
    PossibleValuesParser::new(Pace::VARIANTS.iter().map(value)).try_map(|name| name.parse::<Pace>())
}
