//! What a visit to the house adds to the journal.

use super::Progress;
use crate::rules::house::{House, ItemId, Visit};
use crate::store::journal::{Journal, JournalEntry};
use crate::store::profile::Change;

pub const BLANK_PAGE: &str =
    "This page is blank. Something in that room is still waiting to be touched.";

/// The name that was last given. There is always one, so the house can be entered without typing.
pub fn offered_name(journal: &Journal) -> &str {
    journal.name.as_deref().unwrap_or("Stranger")
}

pub(super) fn record_name(visit: &Visit, cx: &mut impl Progress) {
    cx.open_profile().store(Change::Journal(JournalEntry::Name(visit.name().to_owned())));
}

/// Says whether the visit has an ending that the journal lacked. Only the built-in house has one.
pub(super) fn record_ending(visit: &Visit, cx: &mut impl Progress) -> bool {
    let Some(ending) = visit.ending().filter(|_| visit.house.is_built_in()) else { return false };
    let is_new = !cx.profile().journal.has(ending);
    cx.open_profile().store(Change::Journal(JournalEntry::Ending(ending)));
    is_new
}

/// The visit that a page tells of.
pub fn page(journal: &Journal, ending: ItemId) -> Visit {
    Visit::ended_at(House::built_in(), offered_name(journal), ending)
}
