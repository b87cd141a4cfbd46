//! What every game says of itself in the menu and the help.

use super::origin;
use crate::content::art::Poster;
use crate::play::games::Listed;
use crate::play::run::Run;

pub trait GameWords: Listed {
    /// Its own, added to `content/art.rs`, or another game's.
    const POSTER: Poster;
    const RULES: &str;

    /// Which game a save holds, and which level of it.
    fn caption(run: &Run<Self>) -> String;

    /// The command that plays this level again.
    fn command(run: &Run<Self>) -> String {
        origin::command(&run.origin)
    }
}
