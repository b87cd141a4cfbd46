//! The Night's options.

use std::path::{Path, PathBuf};

use clap::Args;
use color_eyre::eyre::{Result, bail};

use super::game::CliGame;
use super::level::{self, LevelArgs};
use crate::play::games::night::NightSetup;
use crate::play::origin;
use crate::play::playable::Playable;
use crate::play::puzzle::{Solution, Verdict};
use crate::play::run::Run;
use crate::rules::night::{Hauntings, Night};

/// Play the Night: puzzles in which each haunting is a rule
#[derive(Args)]
#[command(allow_negative_numbers = true)]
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
    /// Use the board in this file
    #[arg(long, conflicts_with_all = ["level", "seed", "with"])]
    file: Option<PathBuf>,
}

impl CliGame for Night {
    type Args = NightArgs;

    fn setup_from(args: NightArgs, notices: &mut Vec<String>) -> Result<NightSetup> {
        Ok(if args.names_no_level() {
            NightSetup::House(None)
        } else {
            NightSetup::Ready(args.run(notices)?)
        })
    }
}

impl LevelArgs for NightArgs {
    type Game = Night;
    const ABOUT: &str = "A board of the Night";

    fn run(&self, notices: &mut Vec<String>) -> Result<Run<Night>> {
        if let Some(path) = &self.file {
            return level::load(path, notices).map(|(board, origin)| Run::new(board, origin));
        }
        let deal = || Run::haunted(self.with, self.seed.unwrap_or_else(origin::fresh_seed));
        Ok(self.level.map_or_else(deal, Run::level))
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    fn names_no_level(&self) -> bool {
        matches!(self, Self { level: None, seed: None, with: None, file: None })
    }

    fn check(&self, _: &Night, solution: &Solution) -> Result<()> {
        match solution.verdict {
            Verdict::Clears => Ok(()),
            Verdict::FallsShort => bail!("this board cannot be won"),
            _ => bail!("the search gave up after two million states, so this board has no par"),
        }
    }
}
