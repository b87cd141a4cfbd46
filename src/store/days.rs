//! A file of days: what a score does not say of each daily board. Each game names the one it uses.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::document::Document;
use super::scores::Scores;
use crate::rules::games::GameId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Days {
    /// Without this, a won day with no entry counts: it was won before there was such a file.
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

#[derive(Clone)]
pub struct NewDay {
    pub file: &'static str,
    /// The file that holds the scores of those days.
    pub scores_file: &'static str,
    pub date: Date,
    pub day: Day,
}

pub fn files() -> BTreeSet<&'static str> {
    GameId::VARIANTS.iter().map(|game| game.facts().days).collect()
}

impl Days {
    /// Gives an entry to each day that counts without one.
    pub fn list_every_day(&mut self, scores: &Scores) {
        if !std::mem::replace(&mut self.lists_every_day, true) {
            for date in scores.won_days() {
                self.day.entry(date).or_insert(Day { counts: true, ..Day::default() });
            }
        }
    }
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
