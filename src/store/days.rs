//! `days.toml`: what a score does not say of each daily board.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::document::Document;

pub const FILE: &str = "days.toml";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Days {
    /// Without this, a won day with no entry counts: it was won before there was a `days.toml`.
    /// With it, entries that are lost from the file cannot turn into a streak.
    pub lists_every_day: bool,
    pub day: BTreeMap<Date, Day>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Day {
    pub tries: usize,
    /// The try that made the best score, or 0 if that is not known.
    pub best_try: usize,
    /// A hint or the best route has been seen.
    pub hinted: bool,
    /// It counts for the streak.
    pub counts: bool,
}

impl Document for Days {
    type Change = (Date, Day);

    fn apply(&mut self, &(date, new): &(Date, Day)) {
        let day = self.day.entry(date).or_default();
        day.tries = day.tries.max(new.tries);
        day.best_try = day.best_try.max(new.best_try);
        day.hinted |= new.hinted;
        day.counts |= new.counts;
    }
}
