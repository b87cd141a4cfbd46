//! The types that hold any one of the games in `rules/games.rs`.
//!
//! Each layer has a trait for what it needs of a game. The `with_` macros turn a value of any game
//! into a call that knows which, so that no other code has to match on the games.

pub mod house;
pub mod night;
pub mod room;
pub mod world;

use super::playable::Playable;
use super::puzzle::Puzzle;
use super::run::Run;
pub use crate::rules::games::GameId;
use crate::rules::house::Visit;
use crate::rules::night::Night;
use crate::rules::raw_level::RawLevel;
use crate::rules::room::RoomGame;
use crate::rules::world::World;

#[derive(Clone)]
pub enum AnyRun {
    World(Run<World>),
    Night(Run<Night>),
    Room(Run<RoomGame>),
    House(Run<Visit>),
}

pub enum AnySetup {
    World(world::WorldSetup),
    Night(night::NightSetup),
    Room(room::RoomSetup),
    House(house::HouseSetup),
}

/// A game that fits in an [`AnyRun`] and an [`AnySetup`].
pub trait Listed: Playable {
    fn any_run(run: Run<Self>) -> AnyRun;

    fn any_setup(setup: Self::Setup) -> AnySetup;
}

/// `with_game!(id, G => G::POSTER)`
#[rustfmt::skip]
macro_rules! with_game {
    ($id:expr, $G:ident => $body:expr) => {{
        use crate::rules::{self, games::GameId};
        match $id {
            GameId::World => { type $G = rules::world::World; $body }
            GameId::Night => { type $G = rules::night::Night; $body }
            GameId::Room => { type $G = rules::room::RoomGame; $body }
            GameId::House => { type $G = rules::house::Visit; $body }
        }
    }};
}

/// `with_kind!(raw_level.kind, G => G::SIDES)`
#[rustfmt::skip]
macro_rules! with_kind {
    ($kind:expr, $G:ident => $body:expr) => {{
        use crate::rules::{self, games::Kind};
        match $kind {
            Kind::World => { type $G = rules::world::World; $body }
            Kind::Night => { type $G = rules::night::Night; $body }
            Kind::Room => { type $G = rules::room::RoomGame; $body }
        }
    }};
}

/// `with_run!(any_run, run => run.moves_made())`
macro_rules! with_run {
    ($any:expr, $run:ident => $body:expr) => {
        match $any {
            crate::play::games::AnyRun::World($run) => $body,
            crate::play::games::AnyRun::Night($run) => $body,
            crate::play::games::AnyRun::Room($run) => $body,
            crate::play::games::AnyRun::House($run) => $body,
        }
    };
}

/// `with_puzzle!(any_run, run => run.score_key())`, which is `None` for a game with no grid.
macro_rules! with_puzzle {
    ($any:expr, $run:ident => $body:expr) => {
        match $any {
            crate::play::games::AnyRun::World($run) => Some($body),
            crate::play::games::AnyRun::Night($run) => Some($body),
            crate::play::games::AnyRun::Room($run) => Some($body),
            crate::play::games::AnyRun::House(_) => None,
        }
    };
}

/// `with_setup!(any_setup, G, setup => G::open(setup))`
#[rustfmt::skip]
macro_rules! with_setup {
    ($any:expr, $G:ident, $setup:ident => $body:expr) => {{
        use crate::{play::games::AnySetup, rules};
        match $any {
            AnySetup::World($setup) => { type $G = rules::world::World; $body }
            AnySetup::Night($setup) => { type $G = rules::night::Night; $body }
            AnySetup::Room($setup) => { type $G = rules::room::RoomGame; $body }
            AnySetup::House($setup) => { type $G = rules::house::Visit; $body }
        }
    }};
}

pub(crate) use {with_game, with_kind, with_puzzle, with_run, with_setup};

impl AnyRun {
    pub fn game(&self) -> GameId {
        match self {
            Self::World(_) => GameId::World,
            Self::Night(_) => GameId::Night,
            Self::Room(_) => GameId::Room,
            Self::House(_) => GameId::House,
        }
    }

    pub fn is_in_progress(&self) -> bool {
        with_run!(self, run => run.is_in_progress())
    }

    pub fn has_moves(&self) -> bool {
        with_run!(self, run => run.moves_made() > 0)
    }

    /// The run, if it is of this game.
    pub fn of<G: Playable>(&self) -> Option<&Run<G>> {
        with_run!(self, run => (run as &dyn std::any::Any).downcast_ref())
    }

    /// Its level, if that is a grid.
    pub fn raw_level(&self) -> Option<RawLevel> {
        with_puzzle!(self, run => run.start().raw_level())
    }
}
