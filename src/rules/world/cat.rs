//! A cat and its sleep cycle.

use super::cell::Cell;

const BEATS_AWAKE: usize = 2;

/// A cat sleeps for its nap, is awake for two beats, and starts again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cat {
    /// Where it lies. Cats never move.
    pub cell: Cell,
    /// How many beats it sleeps, from 1 to 4. In the Night it may be 0: that cat never sleeps.
    pub nap: usize,
}

impl Cat {
    /// Whether it is awake on that beat.
    pub fn is_awake(self, beat: usize) -> bool {
        beat % self.cycle() >= self.nap
    }

    /// The beats from that one until it next wakes or falls asleep.
    pub fn countdown(self, beat: usize) -> usize {
        let change = if self.is_awake(beat) { self.cycle() } else { self.nap };
        change - beat % self.cycle()
    }

    pub(crate) fn cycle(self) -> usize {
        self.nap + BEATS_AWAKE
    }
}
