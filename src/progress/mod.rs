//! What play adds to the player's profile, and what is said of it, for both front ends.

pub mod calendar;
pub mod journal;
pub mod library;
pub mod packs;
pub mod rules;
pub mod saves;
pub mod scoring;
pub mod tally;

use jiff::ZonedDateTime;
use jiff::civil::Date;

use crate::store::profile::{Change, Profile};

/// A front end's hold on the profile. Each has its own way to write changes, and its own clock.
pub trait Progress {
    fn profile(&self) -> &Profile;

    /// Changes the profile at once, and has the change written.
    fn store(&mut self, change: Change);

    fn local_time(&self) -> ZonedDateTime;

    fn today(&self) -> Date {
        self.local_time().date()
    }
}
