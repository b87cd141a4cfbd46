//! The flow of play, for every front end: what opening a level means, what follows a win, and what
//! is stored. Start with `session.rs`.

pub mod calendar;
pub mod journal;
pub mod library;
pub mod menu;
pub mod onward;
mod open_profile;
pub mod packs;
pub mod rules;
pub mod saves;
pub mod scoring;
pub mod session;
pub mod tally;
#[cfg(test)]
mod tests;

use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};

use crate::play::job::Pending;
use crate::play::search::{Found, Search};
use crate::store::library::{Edited, LibraryEdit, Listing};
use crate::store::profile::Profile;
pub use open_profile::{OpenProfile, Reload, Write};

/// What a front end lends this layer: the profile, a clock, and a way to do slow work.
pub trait Progress {
    fn profile(&self) -> &Profile;

    fn open_profile(&mut self) -> &mut OpenProfile;

    fn now(&self) -> Timestamp;

    /// This reads files, so it is called only when a date is needed.
    fn local_time(&self) -> ZonedDateTime;

    fn fresh_seed(&self) -> u64;

    fn search(&mut self, search: Search) -> Pending<Found>;

    fn list_my_levels(&mut self) -> Pending<Listing>;

    fn add_to_library(&mut self, edit: LibraryEdit) -> Pending<Edited>;

    fn today(&self) -> Date {
        self.local_time().date()
    }

    /// A name for a new save or draft, which no other running copy is likely to pick.
    fn fresh_name(&mut self) -> String {
        let number = self.open_profile().count_name();
        format!("{}-{}-{number}", self.now().strftime("%F"), self.fresh_seed())
    }
}
