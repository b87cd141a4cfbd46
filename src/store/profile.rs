//! What the game remembers of a player, and the changes that can be made to it.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::days::{Day, Days};
use super::document::Document;
use super::drafts::Draft;
use super::journal::{Journal, JournalEntry};
use super::saves::Save;
use super::scores::{NewScore, Scores};
use super::settings::{Setting, Settings};
use crate::play::campaign::Standing;
use crate::play::daily::Streaks;
use crate::play::origin::Origin;
use crate::play::playable::Playable;
use crate::play::score::Score;
use crate::rules::night::Night;
use crate::rules::world::World;

#[derive(Default)]
pub struct Profile {
    pub settings: Settings,
    /// By the name of their file.
    pub scores: BTreeMap<&'static str, Scores>,
    pub days: Days,
    pub journal: Journal,
    /// Unfinished games, newest first.
    pub saves: Vec<Save>,
    /// Newest first.
    pub drafts: Vec<Draft>,
}

#[derive(Clone)]
pub enum Change {
    Setting(Setting),
    Score(NewScore),
    Day((Date, Day)),
    Journal(JournalEntry),
    Save(Save),
    /// Removes the save of this name.
    Forget(String),
    Draft(Draft),
    /// Removes the draft of this name.
    Discard(String),
}

impl Change {
    pub fn is_removal(&self) -> bool {
        matches!(self, Self::Forget(_) | Self::Discard(_))
    }
}

impl Profile {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Setting(setting) => self.settings.apply(setting),
            Change::Score(new) => self.scores.entry(new.file).or_default().apply(new),
            Change::Day(day) => self.days.apply(day),
            Change::Journal(entry) => self.journal.apply(entry),
            Change::Save(save) => {
                self.saves.retain(|other| other.name != save.name);
                self.saves.insert(0, save.clone());
            }
            Change::Forget(name) => self.saves.retain(|save| save.name != *name),
            Change::Draft(draft) => {
                self.drafts.retain(|other| other.name != draft.name);
                self.drafts.insert(0, draft.clone());
            }
            Change::Discard(name) => self.drafts.retain(|draft| draft.name != *name),
        }
    }

    /// Every best score in a game's file, with its key.
    pub fn scores<G: Playable>(&self) -> impl Iterator<Item = (&String, &Score)> {
        self.scores.get(G::SCORES).into_iter().flat_map(|scores| &scores.best)
    }

    pub fn best<G: Playable>(&self, key: &str) -> Option<Score> {
        self.scores.get(G::SCORES)?.best.get(key).copied()
    }

    pub fn best_on_level<G: Playable>(&self, number: usize) -> Option<Score> {
        self.best::<G>(&Origin::<G::Recipe>::Level(number).to_string())
    }

    pub fn best_on_day(&self, date: Date) -> Option<Score> {
        self.best::<World>(&Origin::<<World as Playable>::Recipe>::Daily(date).to_string())
    }

    /// A day with a score and no entry was won under a release that counted every win.
    pub fn day(&self, date: Date) -> Day {
        let unlisted = || Day { counts: self.best_on_day(date).is_some(), ..Day::default() };
        self.days.day.get(&date).copied().unwrap_or_else(unlisted)
    }

    pub fn standing(&self) -> Standing {
        Standing(Night::LEVELS.numbers().map(|level| self.best_on_level::<Night>(level)).collect())
    }

    pub fn streaks(&self) -> Streaks {
        let won = self.scores::<World>().filter_map(|(key, _)| key.strip_prefix("daily "));
        let dates = won.filter_map(|date| date.parse().ok());
        Streaks(dates.filter(|&date| self.day(date).counts).collect())
    }
}
