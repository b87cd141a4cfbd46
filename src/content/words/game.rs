//! What every game says of itself in the menu and the help.

use super::origin;
use crate::content::art::Poster;
use crate::play::playable::Playable;
use crate::play::run::Run;

pub trait GameWords: Playable {
    const POSTER: Poster;
    const RULES: &str;
    const WAYS: &[Way<Self::Setup>];

    /// Which game a save holds, and how far it has come.
    fn caption(run: &Run<Self>) -> String {
        format!("{}, {}", Self::TITLE, origin::label(&run.origin))
    }

    /// The command that plays this level again.
    fn command(run: &Run<Self>) -> String {
        origin::command::<Self>(&run.origin)
    }
}

/// One of a game's entries in the menu.
pub struct Way<Setup> {
    pub name: &'static str,
    pub about: &'static str,
    pub setup: fn() -> Setup,
    /// How the console's menu lists it, if it does.
    pub listing: Option<Listing>,
}

/// Scripts answer the console's menu with any of these, so they never change.
#[derive(Clone, Copy)]
pub struct Listing {
    pub number: usize,
    pub word: &'static str,
    pub name: &'static str,
}
