//! Tricks: kinds of beat, and how to tell which of them a beat is.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::beat::{self, Observer, Outcome};
use super::board::{State, Terrain};
use super::event::{BeatEvent, Mover};
use super::gaze;
use crate::rules::grid::Direction;
use crate::rules::world::{Cell, Cells, Move};

/// The first twenty are named for a thing, and then for what it stops: `CrateGaze` is a crate
/// stopping a gaze, `Slide` is the mouse's slide, and a trap stops by swallowing. It displays as
/// its id, such as `crate-gaze`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
    strum::Display,
    strum::EnumString,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Trick {
    CrateGaze,
    CrateSlide,
    CrateCrate,
    CrateDoll,
    CrateBroom,
    DollGaze,
    DollSlide,
    DollCrate,
    DollBroom,
    BroomGaze,
    BroomSlide,
    BroomCrate,
    BroomDoll,
    CheeseCrate,
    CheeseDoll,
    CheeseBroom,
    MouseDoll,
    TrapCrate,
    TrapDoll,
    TrapBroom,
    /// The mouse slides over a cell that an awake cat's gaze reached before the move.
    PastGaze,
    /// The mouse slides over the ghost.
    PastGhost,
    /// A bump turns a mirror to how it began.
    BackMirror,
    /// A crate comes to rest where a crate began.
    BackCrate,
}

/// Plays a beat, and also says whether it is this trick.
pub fn play(terrain: &Terrain, before: State, action: Move, trick: Trick) -> (Outcome, bool) {
    let mut spotter = Spotter { terrain, trick, is_spotted: false, trail: Cells::EMPTY };
    let outcome = beat::play(terrain, before, action, &mut spotter);
    let Ok((after, ending)) = outcome else { return (outcome, false) };
    let passed = spotter.trail - before.mouse - after.mouse;
    // With no ending, the cats have looked and have not seen the mouse.
    let is_seen_in = |state| ending.is_none() && gaze::watcher(terrain, &state).is_some();
    let is_trick = match trick {
        Trick::CrateGaze => is_seen_in(State { crates: Cells::EMPTY, ..after }),
        Trick::DollGaze => is_seen_in(State { doll: None, ..after }),
        Trick::BroomGaze => is_seen_in(State { broom: None, ..after }),
        Trick::PastGaze => !passed.is_empty() && !(passed & watched(terrain, &before)).is_empty(),
        Trick::PastGhost => before.ghost.is_some_and(|ghost| passed.has(ghost)),
        _ => spotter.is_spotted,
    };
    (outcome, is_trick)
}

/// The cells that the gazes of the awake cats reach.
fn watched(terrain: &Terrain, state: &State) -> Cells {
    let mut cells = Cells::EMPTY;
    for &cat in terrain.cats.iter().filter(|cat| cat.is_awake(state.phase.into())) {
        for direction in Direction::ALL {
            let beam = gaze::beam(terrain, state, cat, direction);
            cells |= beam.iter().map(|gaze_cell| Cell::at(gaze_cell.at)).collect();
        }
    }
    cells
}

/// Looks out for one of the tricks that happen partway through a beat.
struct Spotter<'a> {
    terrain: &'a Terrain,
    trick: Trick,
    is_spotted: bool,
    /// The cells of the mouse's trip.
    trail: Cells,
}

impl Observer for Spotter<'_> {
    fn event(&mut self, event: BeatEvent) {
        let start = &self.terrain.start;
        let trick = match event {
            BeatEvent::Moved(movement) if movement.who == Mover::Mouse => {
                self.trail = movement.cells().map(Cell::at).collect();
                return;
            }
            BeatEvent::Moved(movement) | BeatEvent::Pulled(movement)
                if movement.who == Mover::Crate && start.crates.has(Cell::at(movement.to)) =>
            {
                Trick::BackCrate
            }
            BeatEvent::Turned(at, tilt) if tilt == start.tilt(Cell::at(at)) => Trick::BackMirror,
            BeatEvent::TrapSprung(_, Mover::Crate) => Trick::TrapCrate,
            BeatEvent::TrapSprung(_, Mover::Doll) => Trick::TrapDoll,
            BeatEvent::TrapSprung(_, Mover::Broom) => Trick::TrapBroom,
            _ => return,
        };
        self.is_spotted |= trick == self.trick;
    }

    fn blocked(&mut self, state: &State, who: Mover, cell: Cell) {
        let is_crate = state.crates.has(cell);
        let is_doll = state.doll == Some(cell);
        let is_broom = state.broom == Some(cell);
        let is_mouse = state.mouse == cell;
        let is_cheese = state.cheese.has(cell) && !is_mouse;
        self.is_spotted |= match (self.trick, who) {
            (Trick::CrateSlide, Mover::Mouse)
            | (Trick::CrateCrate, Mover::Crate)
            | (Trick::CrateDoll, Mover::Doll)
            | (Trick::CrateBroom, Mover::Broom) => is_crate,
            (Trick::DollSlide, Mover::Mouse)
            | (Trick::DollCrate, Mover::Crate)
            | (Trick::DollBroom, Mover::Broom) => is_doll,
            (Trick::BroomSlide, Mover::Mouse)
            | (Trick::BroomCrate, Mover::Crate)
            | (Trick::BroomDoll, Mover::Doll) => is_broom,
            (Trick::CheeseCrate, Mover::Crate)
            | (Trick::CheeseDoll, Mover::Doll)
            | (Trick::CheeseBroom, Mover::Broom) => is_cheese,
            (Trick::MouseDoll, Mover::Doll) => is_mouse,
            _ => false,
        };
    }
}
