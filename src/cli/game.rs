//! What the command line needs of a game.

use std::path::Path;

use color_eyre::eyre::Result;

use super::stdin;
use crate::play::games::Listed;
use crate::play::run::Pace;
use crate::rules::item::Item;

pub trait CliGame: Listed {
    /// Its options. Their doc comments are the text of `--help`.
    type Args: clap::Args;

    /// Adds to `notices` whatever had to be assumed about a file.
    fn setup_from(args: &Self::Args, notices: &mut Vec<String>) -> Result<Self::Setup>;

    fn options(args: &Self::Args) -> Options<'_>;
}

/// What a game's options say to the code that all its commands share.
#[derive(Default)]
pub struct Options<'a> {
    pub file: Option<&'a Path>,
    /// Whether any of them says which level is meant.
    pub names_level: bool,
    pub steps: Option<usize>,
    pub carry: Option<Item>,
    pub pace: Option<Pace>,
    pub tricks: bool,
}

impl Options<'_> {
    /// The value of `--file`, if that is a folder.
    pub fn folder(&self) -> Option<&Path> {
        self.file.filter(|path| !stdin::is_named(path) && path.is_dir())
    }

    /// Exits as clap does on bad usage. A game's commands share its options, so clap cannot tell.
    pub fn refuse_tricks(&self) {
        if self.tricks {
            let message = "--tricks is only for `mousehole solve night`\n";
            clap::Error::raw(clap::error::ErrorKind::UnknownArgument, message).exit();
        }
    }
}
