//! The queries that a front end needs to show a board.

use super::beat;
use super::board::{Ground, Solid};
use super::event::Ending;
use super::game::Night;
use super::gaze::{self, Glance};
use super::haunting::Haunting;
use crate::rules::Game;
use crate::rules::grid::{Direction, Position};
use crate::rules::world::{Cat, Cell, Move};

/// The ghost's next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drift {
    /// 1 if it drifts on the very next move, or else 2.
    pub beats: usize,
    /// Its direction if the mouse stays put.
    pub direction: Direction,
}

impl Night {
    /// Every cell, in reading order.
    pub(crate) fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        self.terrain.inside.iter().map(Cell::position)
    }

    pub(crate) fn ground(&self, at: Position) -> Ground {
        self.terrain.ground(&self.state, Cell::at(at))
    }

    pub(crate) fn solid(&self, at: Position) -> Option<Solid> {
        self.terrain.solid(&self.state, Cell::at(at))
    }

    pub(crate) fn ghost(&self) -> Option<Position> {
        self.state.ghost.map(Cell::position)
    }

    pub(crate) fn is_hole_open(&self) -> bool {
        self.state.cheese.is_empty()
    }

    /// The cats, in reading order. One whose nap is 0 never sleeps, and has no countdown.
    pub(crate) fn cats(&self) -> &[Cat] {
        &self.terrain.cats
    }

    /// The hauntings that are on the board now, in the order of [`Haunting::ALL`].
    pub(crate) fn hauntings(&self) -> Vec<Haunting> {
        let is_here = |haunting: &Haunting| match haunting {
            Haunting::Crate => !self.state.crates.is_empty(),
            Haunting::Wet => !self.terrain.wet.is_empty(),
            Haunting::Broom => self.state.broom.is_some(),
            Haunting::Ghost => self.state.ghost.is_some(),
            Haunting::Mirror => !self.terrain.mirrors.is_empty(),
            Haunting::Doll => self.state.doll.is_some(),
        };
        Haunting::ALL.into_iter().filter(is_here).collect()
    }

    /// A cat's four beams as things stand, awake or not, in the order of [`Direction::ALL`].
    pub(crate) fn gaze(&self, cat: Cat) -> [Vec<Glance>; 4] {
        Direction::ALL.map(|direction| gaze::beam(&self.terrain, &self.state, cat, direction))
    }

    /// The ghost's next move, if there is a ghost and the game goes on.
    pub(crate) fn next_drift(&self) -> Option<Drift> {
        let ghost = self.state.ghost.filter(|_| !self.is_over())?;
        let direction = beat::drift(ghost, self.state.mouse)?;
        Some(Drift { beats: 2 - self.beat() % 2, direction })
    }

    /// The ending of this move, if it loses at once.
    pub(crate) fn loss_by(&self, action: Move) -> Option<Ending> {
        self.clone().play(action).ok()?.ending.filter(|&ending| ending != Ending::Home)
    }
}
