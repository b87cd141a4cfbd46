//! Seeded randomness that stays the same on every platform and in every release.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// `rand` may change its ranges and shuffles between versions, but not ChaCha's raw output, so
/// everything is derived from that here.
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number in `0..sides`. The bias, at most `sides` in 2^64, is too small to matter.
    pub fn roll(&mut self, sides: usize) -> usize {
        (self.0.next_u64() % sides as u64) as usize
    }

    /// Takes a random item out of a bag that is not empty.
    pub fn draw<T>(&mut self, bag: &mut Vec<T>) -> T {
        let index = self.roll(bag.len());
        bag.swap_remove(index)
    }
}
