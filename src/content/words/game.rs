//! What every game says of itself in the menu and the help.

use super::origin;
use crate::content::art::Poster;
use crate::play::games::Listed;
use crate::play::run::Run;

pub trait GameWords: Listed {
    /// Its own, added to `content/art.rs`, or another game's.
    const POSTER: Poster;
    const RULES: &str;

    /// Which game a save holds, and how far it has come.
    fn caption(run: &Run<Self>) -> String {
        format!("{}, {}", Self::TITLE, origin::label(&run.origin))
    }

    /// The command that plays this level again.
    fn command(run: &Run<Self>) -> String {
        origin::command(&run.origin)
    }
}
