//! What the command line needs of a game.

use color_eyre::eyre::Result;

use crate::play::games::Listed;
use crate::play::run::Pace;

pub trait CliGame: Listed {
    /// Its options. Their doc comments are the text of `--help`.
    type Args: clap::Args;

    /// Adds to `notices` whatever had to be assumed about a file.
    fn setup_from(args: Self::Args, notices: &mut Vec<String>) -> Result<Self::Setup>;

    fn pace(_args: &Self::Args) -> Option<Pace> {
        None
    }
}
