//! What comes of a move.

use super::board::Tilt;
use crate::rules::grid::{Direction, Position};
use crate::rules::item::Item;
use crate::rules::world::{Cat, Cell};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The mouse reached the open hole, and won.
    Home,
    /// The mouse stopped on a trap.
    Trapped,
    /// This cat saw the mouse. If several did, it is the first in reading order.
    Eaten(Cat),
    /// The broom caught the mouse.
    Swept,
    /// The mouse and the ghost met.
    Spooked,
}

/// What came of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// The mouse found cheese.
    pub ate: bool,
    /// The game ended.
    pub ending: Option<Ending>,
    /// Everything that happened, in order.
    pub(crate) beat_events: Vec<BeatEvent>,
}

/// One thing that happens in a beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BeatEvent {
    /// The mouse bumped a mirror, which now stands like this.
    Turned(Position, Tilt),
    /// Each of the broom's two steps is a trip of its own.
    Moved(Movement),
    /// The mouse stepped off the edge and came in at the opposite one. If it slides on from there,
    /// a `Moved` follows.
    Wrapped {
        direction: Direction,
        from: Position,
        to: Position,
    },
    /// The mouse and the doll changed places, and are now here.
    Swapped {
        mouse: Position,
        doll: Position,
    },
    /// A crate followed the mouse.
    Pulled(Movement),
    Took(Position, Item),
    /// It follows `Took`, if the mouse was carrying an item.
    Left(Position, Item),
    Ate(Position),
    HoleOpened,
    /// A trap sprang. Unless it caught the mouse, both the trap and the mover are removed.
    TrapSprung(Position, Mover),
    Woke(Cat),
}

/// Something that can change cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Mouse,
    Crate,
    Doll,
    Broom,
    Ghost,
}

/// A step or a slide, in a straight line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Movement {
    pub who: Mover,
    pub direction: Direction,
    pub from: Position,
    pub to: Position,
}

impl Movement {
    /// The cells that it covers, both ends included.
    pub fn cells(self) -> impl Iterator<Item = Position> {
        let entered = Cell::at(self.from).ray(self.direction).take(self.from.distance(self.to));
        std::iter::once(self.from).chain(entered.map(Cell::position))
    }
}

/// Why a move was not allowed. It costs no beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// A barrel is in the way.
    #[error("Mouse cannot move into a barrel.")]
    Barrel,
    /// A cat is in the way.
    #[error("Mouse cannot move into a cat.")]
    Cat,
    /// The crate has no free cell to go to.
    #[error("Mouse cannot push the crate that way.")]
    Crate,
    /// The doll is in the way.
    #[error("Mouse cannot move into the doll.")]
    Doll,
    /// The broom is in the way.
    #[error("Mouse cannot move into the broom.")]
    Broom,
    /// The board ends here.
    #[error("Mouse cannot move off the board.")]
    Edge,
    /// The game has ended.
    #[error("The game is over.")]
    Over,
    /// The ghost is in the way, since the candelabra makes it solid.
    #[error("Mouse cannot move into the ghost.")]
    Ghost,
}
