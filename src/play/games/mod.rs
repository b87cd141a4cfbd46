//! The list of games, and the types that hold any one of them.
//!
//! Each layer has a trait for what it needs of a game. The `with_` macros turn a value of any game
//! into a call that knows which, so that no other code has to match on the games.

pub mod house;
pub mod night;
pub mod room;
pub mod world;

use super::drawable::Drawable;
use super::playable::Playable;
use super::run::Run;
use crate::rules::sketch::Sketch;

/// A game that is on the list, and so fits in an [`AnyRun`] or an [`AnySetup`].
pub trait Listed: Playable {
    fn any_run(run: Run<Self>) -> AnyRun;

    fn any_setup(setup: Self::Setup) -> AnySetup;
}

// `$d` is a dollar sign, which a macro needs to be handed in order to write another macro.
macro_rules! list_games {
    ($d:tt $($name:ident: $game:ty $(as $kind:ident)?,)*) => {
        #[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray)]
        pub enum GameId { $($name,)* }

        #[derive(Clone)]
        pub enum AnyRun { $($name(Run<$game>),)* }

        pub enum AnySetup { $($name(<$game as Playable>::Setup),)* }

        $(impl Listed for $game {
            fn any_run(run: Run<Self>) -> AnyRun { AnyRun::$name(run) }

            fn any_setup(setup: Self::Setup) -> AnySetup { AnySetup::$name(setup) }
        })*

        impl AnyRun {
            pub fn game(&self) -> GameId {
                match self { $(Self::$name(_) => GameId::$name,)* }
            }

            /// Its level, if that is a grid.
            pub fn sketch(&self) -> Option<Sketch> {
                match self {
                    $($(Self::$kind(run) => Some(run.start().sketch()),)?)*
                    _ => None,
                }
            }
        }

        /// `with_game!(id, G => G::TITLE)`
        macro_rules! with_game {
            ($d id:expr, $d G:ident => $d body:expr) => { match $d id {
                $(crate::play::games::GameId::$name => { type $d G = $game; $d body })*
            } };
        }

        /// `with_run!(any_run, run => run.moves_made())`
        macro_rules! with_run {
            ($d any:expr, $d run:ident => $d body:expr) => { match $d any {
                $(crate::play::games::AnyRun::$name($d run) => $d body,)*
            } };
        }

        /// `with_setup!(any_setup, G, setup => G::open(setup))`
        macro_rules! with_setup {
            ($d any:expr, $d G:ident, $d setup:ident => $d body:expr) => { match $d any {
                $(crate::play::games::AnySetup::$name($d setup) => { type $d G = $game; $d body })*
            } };
        }

        /// `with_kind!(sketch.kind, G => G::SIDES)`
        macro_rules! with_kind {
            ($d id:expr, $d G:ident => $d body:expr) => { match $d id {
                $($(crate::rules::sketch::Kind::$kind => { type $d G = $game; $d body })?)*
            } };
        }

        pub(crate) use {with_game, with_kind, with_run, with_setup};
    };
}

// In the order of the menu. A game on a grid also names its kind of sketch.
list_games! { $
    World: crate::rules::world::World as World,
    Night: crate::rules::night::Night as Night,
    Room: crate::rules::room::RoomGame as Room,
    House: crate::rules::house::Visit,
}

impl AnyRun {
    pub fn has_moves(&self) -> bool {
        with_run!(self, run => run.moves_made() > 0)
    }
}
