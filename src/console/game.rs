//! What the console needs of a game.

use color_eyre::eyre::Result;

use super::lines::Console;
use crate::play::destination::Destination;
use crate::play::games::Listed;
use crate::progress::session::Session;

/// Where the player goes from here. Nothing is back to where they came from.
pub type Next = Option<Destination>;

pub trait ConsoleGame: Listed {
    /// Asks for whatever `setup` leaves open, then plays.
    fn open(console: &mut Console, setup: Self::Setup) -> Result<Next>;

    fn play_session(console: &mut Console, session: Session<Self>) -> Result<Next>;
}
