//! How far a board is from its goal.

use crate::rules::night::piece::Piece;
use crate::rules::night::{Move, Night, NoRoute};

/// What missing a mark costs, where there is no telling how narrowly it was missed.
const FAULT: usize = 30;

/// Lower is better. Adding to it gives nothing once it is past its limit, so that `?` skips the
/// costlier checks on a board that is already worse than the last.
#[derive(Clone, Copy)]
pub struct Cost {
    /// For missed marks. A board is a candidate only with none.
    pub faults: usize,
    /// For pieces and turns. The fewer there are, the likelier that the board has one idea.
    clutter: usize,
    limit: usize,
}

impl Cost {
    pub fn up_to(limit: usize) -> Self {
        Self { faults: 0, clutter: 0, limit }
    }

    pub fn total(self) -> usize {
        self.faults + self.clutter
    }

    pub fn add_faults(&mut self, points: usize) -> Option<()> {
        self.faults += points;
        (self.total() <= self.limit).then_some(())
    }

    pub fn add_clutter(&mut self, points: usize) -> Option<()> {
        self.clutter += points;
        (self.total() <= self.limit).then_some(())
    }

    pub fn require(&mut self, is_met: bool) -> Option<()> {
        self.add_faults(if is_met { 0 } else { FAULT })
    }

    /// Charges for a win that should not exist: less, the longer it is than par.
    pub fn forbid(&mut self, route: Result<Vec<Move>, NoRoute>, par: usize) -> Option<()> {
        match route {
            Err(NoRoute::Unwinnable) => Some(()),
            Err(NoRoute::GaveUp) => None,
            Ok(route) => self.add_faults(2 * FAULT - 3 * route.len().saturating_sub(par).min(8)),
        }
    }

    pub fn add_pieces(&mut self, night: &Night) -> Option<()> {
        let points = |cell| match night.top_piece(cell) {
            (Piece::Floor, _) => 0,
            (Piece::Barrel | Piece::Wet, _) => 1,
            (Piece::Cheese, _) => 2,
            // Naps have to be counted.
            (Piece::Cat, nap) if nap > 0 => 8,
            _ => 4,
        };
        self.add_clutter(night.terrain.inside.iter().map(points).sum())
    }

    /// A route that keeps turning back is found by shuffling, not by seeing.
    pub fn add_turns(&mut self, route: &[Move]) -> Option<()> {
        let points = |pair: &[Move]| match *pair {
            [Move::Step(last), Move::Step(next)] if next == last => 0,
            [Move::Step(last), Move::Step(next)] if next == last.opposite() => 3,
            _ => 1,
        };
        self.add_clutter(route.windows(2).map(points).sum())
    }
}
