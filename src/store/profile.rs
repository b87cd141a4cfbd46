//! What the game remembers of a player, and the changes that can be made to it.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::days::{Day, Days, NewDay};
use super::document::Document;
use super::drafts::Draft;
use super::journal::{Journal, JournalEntry};
use super::saves::Save;
use super::scores::{self, NewScore, Scores};
use super::settings::{Setting, Settings};
use crate::play::campaign::CampaignProgress;
use crate::play::daily::Streaks;
use crate::play::grid_key::GridKey;
use crate::play::origin::Origin;
use crate::play::playable::Playable;
use crate::play::puzzle::Puzzle;
use crate::play::run::Run;
use crate::play::score::Score;
use crate::rules::night::Night;
use crate::rules::raw_level::RawLevel;

#[derive(Default)]
pub struct Profile {
    pub settings: Settings,
    /// By the name of their file.
    pub scores: BTreeMap<&'static str, Scores>,
    /// By the name of their file.
    pub days: BTreeMap<&'static str, Days>,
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
    Day(NewDay),
    Journal(JournalEntry),
    Save(Save),
    /// Removes the save of this name.
    RemoveSave(String),
    Draft(Draft),
    /// Removes the draft of this name.
    RemoveDraft(String),
}

impl Change {
    pub fn is_removal(&self) -> bool {
        matches!(self, Self::RemoveSave(_) | Self::RemoveDraft(_))
    }

    /// Whether losing it would lose something that was played or made.
    pub fn is_progress(&self) -> bool {
        !matches!(self, Self::Setting(_) | Self::Journal(JournalEntry::Name(_)))
    }

    /// The save or the draft that it writes or removes.
    pub fn file_name(&self) -> Option<&str> {
        match self {
            Self::Save(Save { name, .. })
            | Self::Draft(Draft { name, .. })
            | Self::RemoveSave(name)
            | Self::RemoveDraft(name) => Some(name),
            _ => None,
        }
    }
}

impl Profile {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Setting(setting) => self.settings.apply(setting),
            Change::Score(new) => self.scores.entry(new.file).or_default().apply(new),
            Change::Day(new) => self.days.entry(new.file).or_default().apply(&(new.date, new.day)),
            Change::Journal(entry) => self.journal.apply(entry),
            Change::Save(save) => {
                self.saves.retain(|other| other.name != save.name);
                self.saves.insert(0, save.clone());
            }
            Change::RemoveSave(name) => self.saves.retain(|save| save.name != *name),
            Change::Draft(draft) => {
                self.drafts.retain(|other| other.name != draft.name);
                self.drafts.insert(0, draft.clone());
            }
            Change::RemoveDraft(name) => self.drafts.retain(|draft| draft.name != *name),
        }
    }

    /// Every best score of the player's own in a game's file, with its key.
    pub fn scores<G: Playable>(&self) -> impl Iterator<Item = (&String, &Score)> {
        let all = self.scores.get(G::SCORES).into_iter().flat_map(|scores| &scores.best);
        all.filter(|(key, _)| !key.starts_with(scores::FRIEND_MARK))
    }

    pub fn best<G: Playable>(&self, key: &str) -> Option<Score> {
        self.scores.get(G::SCORES)?.best.get(key).copied()
    }

    /// The best score on the level that a run is on.
    pub fn best_for<G: Puzzle>(&self, run: &Run<G>) -> Option<Score> {
        if !run.origin.is_players_own() {
            return self.best::<G>(&run.score_key());
        }
        let level = run.start().raw_level();
        self.best_on_grid::<G>(&level, GridKey::of(&level))
    }

    /// The best score on a level of the player's own. A score may also stand under the older key,
    /// which names no game, so that one counts only if it was earned in this game.
    pub fn best_on_grid<G: Puzzle>(&self, level: &RawLevel, key: GridKey) -> Option<Score> {
        let old = self.best::<G>(&key.without_game());
        let old = old.filter(|&score| scores::was_earned_in::<G>(level, score));
        match (self.best::<G>(&key.to_string()), old) {
            (Some(new), Some(old)) if old.beats(new) => Some(old),
            (new, old) => new.or(old),
        }
    }

    pub fn best_on_level<G: Playable>(&self, number: usize) -> Option<Score> {
        self.best::<G>(&Origin::<G>::Level(number).to_string())
    }

    pub fn first_unwon<G: Playable>(&self) -> Option<usize> {
        G::LEVELS.numbers().find(|&number| self.best_on_level::<G>(number).is_none())
    }

    pub fn best_on_day<G: Playable>(&self, date: Date) -> Option<Score> {
        self.best::<G>(&Origin::<G>::Daily(date).to_string())
    }

    pub fn won_days<G: Playable>(&self) -> impl Iterator<Item = Date> {
        self.scores.get(G::SCORES).into_iter().flat_map(Scores::won_days)
    }

    /// How a day's daily went. A day that the game's file of days does not list counts for the
    /// streak only if it may have been won before there was such a file.
    pub fn day<G: Playable>(&self, date: Date) -> Day {
        let days = self.days.get(G::DAYS);
        if let Some(&day) = days.and_then(|days| days.day.get(&date)) {
            return day;
        }
        let lists_every_day = days.is_some_and(|days| days.lists_every_day);
        let counts = !lists_every_day && self.best_on_day::<G>(date).is_some();
        Day { counts, ..Day::default() }
    }

    pub fn campaign_progress(&self) -> CampaignProgress {
        CampaignProgress::new(self.scores::<Night>())
    }

    pub fn streaks<G: Playable>(&self) -> Streaks {
        Streaks(self.won_days::<G>().filter(|&date| self.day::<G>(date).counts).collect())
    }
}
