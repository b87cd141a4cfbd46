//! What every game says of itself in the menu and the help.

use super::origin;
use crate::content::art::Poster;
use crate::play::games::Listed;
use crate::play::run::Run;

pub trait GameWords: Listed {
    /// Its own, added to `content/art.rs`, or another game's.
    const POSTER: Poster;
    const RULES: &str;
    const MENU: &[MenuChoice<Self::Setup>];

    /// Which game a save holds, and how far it has come.
    fn caption(run: &Run<Self>) -> String {
        format!("{}, {}", Self::TITLE, origin::label(&run.origin))
    }

    /// The command that plays this level again.
    fn command(run: &Run<Self>) -> String {
        origin::command(&run.origin)
    }
}

/// One of a game's entries in the menu.
pub struct MenuChoice<Setup> {
    pub name: &'static str,
    pub about: &'static str,
    pub setup: fn() -> Setup,
    /// How the console's menu lists it, if it does.
    pub listing: Option<Listing>,
}

/// Scripts answer the console's menu with any of these, so they never change. A new one
/// takes the number after the highest that `mousehole --plain` prints in a terminal.
#[derive(Clone, Copy)]
pub struct Listing {
    pub number: usize,
    pub word: &'static str,
    pub name: &'static str,
}

impl Listing {
    pub const QUIT: Self = Self { number: 6, word: "q", name: "Quit" };
    pub const CONTINUE: Self = Self { number: 10, word: "continue", name: "Continue" };

    /// Whether it leads to the player's files, which a script has none of.
    pub fn needs_files(self) -> bool {
        (10..=16).contains(&self.number)
    }
}
