//! The menu's entries for every game.

use super::game::{GameWords, Listing};
use crate::play::destination::Destination;
use crate::play::games::{GameId, with_game};

pub const HELP: &str = "Small games about a mouse. Every level can be won, and its par is the \
    shortest win there is. New here? CheeseWorld's first lesson is the place to start.\n\n\
    Leave whenever you like: Continue brings you back.";

#[derive(Clone, Copy)]
pub struct MenuEntry {
    pub name: &'static str,
    pub about: &'static str,
    pub listing: Option<Listing>,
    game: GameId,
    index: usize,
}

impl MenuEntry {
    pub fn all_of(game: GameId) -> Vec<Self> {
        with_game!(game, G => (G::MENU.iter().enumerate())
            .map(|(index, choice)| {
                Self { name: choice.name, about: choice.about, listing: choice.listing, game, index }
            })
            .collect())
    }

    pub fn destination(self) -> Destination {
        with_game!(self.game, G => Destination::game::<G>((G::MENU[self.index].setup)()))
    }
}
