//! What the command line needs of a game.

use std::path::Path;

use color_eyre::eyre::Result;

use crate::play::games::Listed;
use crate::play::run::Pace;
use crate::rules::item::Item;

pub trait CliGame: Listed {
    /// Its options. Their doc comments are the text of `--help`.
    type Args: clap::Args;

    /// Whether its `--file` may be a folder of levels.
    const TAKES_PACKS: bool = true;

    /// Adds to `notices` whatever had to be assumed about a file.
    fn setup_from(args: &Self::Args, notices: &mut Vec<String>) -> Result<Self::Setup>;

    /// The value of `--file`.
    fn file(args: &Self::Args) -> Option<&Path>;

    /// Whether the options say nothing of which level is meant.
    fn names_no_level(args: &Self::Args) -> bool {
        Self::file(args).is_none()
    }

    /// The value of `--steps`.
    fn steps_option(_args: &Self::Args) -> Option<usize> {
        None
    }

    /// The value of `--carry`.
    fn carried_option(_args: &Self::Args) -> Option<Item> {
        None
    }

    /// An option that is given, and that only `solve` takes.
    fn solve_option(_args: &Self::Args) -> Option<&'static str> {
        None
    }

    /// The lines that its options ask `solve` to add after the route.
    fn solve_details(&self, _args: &Self::Args) -> Result<String> {
        Ok(String::new())
    }

    fn pace(_args: &Self::Args) -> Option<Pace> {
        None
    }
}

/// Exits as clap does on bad usage. A game's commands share its options, so clap cannot tell.
pub fn refuse_solve_option<G: CliGame>(args: &G::Args) {
    if let Some(option) = G::solve_option(args) {
        let message = format!("{option} is only for `mousehole solve {}`\n", G::NAME);
        clap::Error::raw(clap::error::ErrorKind::UnknownArgument, message).exit();
    }
}
