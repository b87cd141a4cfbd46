//! What the command line needs of a game.

use std::path::Path;

use color_eyre::eyre::Result;

use crate::play::games::Listed;
use crate::play::run::Pace;

pub trait CliGame: Listed {
    /// Its options. Their doc comments are the text of `--help`.
    type Args: clap::Args;

    /// Adds to `notices` whatever had to be assumed about a file.
    fn setup_from(args: &Self::Args, notices: &mut Vec<String>) -> Result<Self::Setup>;

    /// The value of `--file`.
    fn file(args: &Self::Args) -> Option<&Path>;

    /// Whether the options say nothing of which level is meant.
    fn names_no_level(args: &Self::Args) -> bool {
        Self::file(args).is_none()
    }

    fn pace(_args: &Self::Args) -> Option<Pace> {
        None
    }
}
