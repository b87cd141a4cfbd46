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
use crate::rules::games::{Kind, list_of_games};
use crate::rules::raw_level::RawLevel;

/// A game that is on the list, and so fits in an [`AnyRun`] or an [`AnySetup`].
pub trait Listed: Playable {
    fn any_run(run: Run<Self>) -> AnyRun;

    fn any_setup(setup: Self::Setup) -> AnySetup;
}

macro_rules! write_any_game {
    ($($name:ident: $game:ty $(=> Kind::$kind:ident = $number:literal)?,)*) => {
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

            /// See [`Run::check_origin`]. Only a game on a grid has scores to protect.
            pub fn check_origin(&mut self, checks_seed: bool) {
                match self {
                    $($(Self::$name(run) => { let _ = Kind::$kind; run.check_origin(checks_seed) })?)*
                    _ => {}
                }
            }

            /// Its level, if that is a grid.
            pub fn raw_level(&self) -> Option<RawLevel> {
                match self {
                    $($(Self::$name(run) => Some(RawLevel::of(Kind::$kind, run.start().level())),)?)*
                    _ => None,
                }
            }
        }

        /// `with_game!(id, G => G::TITLE)`
        macro_rules! with_game {
            ($id:expr, $G:ident => $body:expr) => { match $id {
                $(crate::play::games::GameId::$name => { type $G = $game; $body })*
            } };
        }

        /// `with_run!(any_run, run => run.moves_made())`
        macro_rules! with_run {
            ($any:expr, $run:ident => $body:expr) => { match $any {
                $(crate::play::games::AnyRun::$name($run) => $body,)*
            } };
        }

        /// `with_setup!(any_setup, G, setup => G::open(setup))`
        macro_rules! with_setup {
            ($any:expr, $G:ident, $setup:ident => $body:expr) => { match $any {
                $(crate::play::games::AnySetup::$name($setup) => { type $G = $game; $body })*
            } };
        }

        /// `with_kind!(raw_level.kind, G => G::SIDES)`
        macro_rules! with_kind {
            ($id:expr, $G:ident => $body:expr) => { match $id {
                $($(crate::rules::games::Kind::$kind => { type $G = $game; $body })?)*
            } };
        }

        pub(crate) use {with_game, with_kind, with_run, with_setup};
    };
}
list_of_games!(write_any_game);

impl AnyRun {
    pub fn is_in_progress(&self) -> bool {
        with_run!(self, run => run.is_in_progress())
    }

    pub fn has_moves(&self) -> bool {
        with_run!(self, run => run.moves_made() > 0)
    }
}
