//! Where a front end is asked to go, by the command line or by one of its own screens.

use super::games::{AnyRun, AnySetup, Listed};
use super::run::Run;

pub enum Start {
    Menu,
    Game(AnySetup),
    /// Plays on from where this run stands.
    Play(AnyRun),
    Replay(AnyRun),
    Demo,
}

impl Start {
    pub fn game<G: Listed>(setup: G::Setup) -> Self {
        Self::Game(G::any_setup(setup))
    }

    pub fn play<G: Listed>(run: Run<G>) -> Self {
        Self::Play(G::any_run(run))
    }

    /// Whether the player only watches, in which case no file is written.
    pub fn is_watching(&self) -> bool {
        matches!(self, Self::Replay(_) | Self::Demo)
    }
}
