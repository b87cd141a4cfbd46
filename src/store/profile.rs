//! What the game remembers of a player, and the changes that can be made to it.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::levels;
use crate::origin::Origin;
use crate::rules::house::House;
use crate::run::{AnyRun, Pace};
use crate::score::{MAX_STARS, Score};

#[derive(Default)]
pub struct Profile {
    pub settings: Settings,
    pub scores: Scores,
    pub journal: Journal,
    /// Unfinished games, newest first, each with the name of its file.
    pub saves: Vec<(String, AnyRun)>,
}

/// Files are updated by changes, not overwritten from memory, so that two running copies of the
/// game add to each other's work.
#[derive(Clone)]
pub enum Change {
    Set(Setting),
    Score(Origin, Score),
    Name(String),
    Ending(String),
    /// Keeps a game under this name or, with no game, forgets the name.
    Save(String, Option<AnyRun>),
}

/// A part of the profile that has a file to itself.
pub trait Document: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    const FILE: &str;

    fn apply(&mut self, change: &Change);
}

impl Profile {
    pub fn apply(&mut self, change: &Change) {
        self.settings.apply(change);
        self.scores.apply(change);
        self.journal.apply(change);
        if let Change::Save(name, run) = change {
            self.saves.retain(|(other, _)| other != name);
            if let Some(run) = run {
                self.saves.insert(0, (name.clone(), run.clone()));
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub sound: bool,
    pub motion: bool,
    pub glyphs: Glyphs,
    pub pace: Pace,
    pub keys: Layout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Sound(bool),
    Motion(bool),
    Glyphs(Glyphs),
    Pace(Pace),
    Keys(Layout),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Glyphs {
    /// Unicode if the terminal seems to have it.
    Auto,
    Unicode,
    Ascii,
}

/// The letters that move the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    Wasd,
    Vi,
    Zqsd,
    Dvorak,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            sound: true,
            motion: true,
            glyphs: Glyphs::Auto,
            pace: Pace::Live,
            keys: Layout::Wasd,
        }
    }
}

impl Document for Settings {
    const FILE: &str = "settings.toml";

    fn apply(&mut self, change: &Change) {
        match *change {
            Change::Set(Setting::Sound(sound)) => self.sound = sound,
            Change::Set(Setting::Motion(motion)) => self.motion = motion,
            Change::Set(Setting::Glyphs(glyphs)) => self.glyphs = glyphs,
            Change::Set(Setting::Pace(pace)) => self.pace = pace,
            Change::Set(Setting::Keys(keys)) => self.keys = keys,
            _ => {}
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scores {
    best: BTreeMap<String, Score>,
}

impl Scores {
    pub fn best(&self, origin: &Origin) -> Option<Score> {
        self.best.get(&origin.to_string()).copied()
    }

    /// "12 of 60 stars"
    pub fn level_tally(&self) -> String {
        let best = (1..=levels::COUNT).filter_map(|number| self.best(&Origin::Level(number)));
        let stars: usize = best.map(|best| best.stars.min(MAX_STARS)).sum();
        format!("{stars} of {} stars", levels::COUNT * MAX_STARS)
    }

    /// The days won in a row up to this one, or up to the day before while this one is still open.
    pub fn streak(&self, date: Date) -> usize {
        let is_won = |day: &Date| self.best(&Origin::Daily(*day)).is_some();
        let days = std::iter::successors(Some(date), |day| day.yesterday().ok());
        days.skip(usize::from(!is_won(&date))).take_while(is_won).count()
    }
}

impl Document for Scores {
    const FILE: &str = "scores.toml";

    fn apply(&mut self, change: &Change) {
        // A file can be edited, so a score under its name would soon mean nothing.
        if let Change::Score(origin, score) = change
            && score.stars > 0
            && !matches!(origin, Origin::File(_))
            && self.best(origin).is_none_or(|best| score.beats(best))
        {
            self.best.insert(origin.to_string(), *score);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Journal {
    pub name: Option<String>,
    endings: BTreeSet<String>,
}

impl Journal {
    /// How one of [`House::endings`] is written in the journal.
    pub fn entry(house: &House, (room, item): (usize, usize)) -> String {
        let room = &house.rooms[room];
        format!("{}: {}", room.name, room.items[item].name)
    }

    pub fn has(&self, house: &House, ending: (usize, usize)) -> bool {
        self.endings.contains(&Self::entry(house, ending))
    }

    /// "3 of 17 endings"
    pub fn tally(&self, house: &House) -> String {
        let found = house.endings().filter(|&ending| self.has(house, ending)).count();
        format!("{found} of {} endings", house.endings().count())
    }
}

impl Document for Journal {
    const FILE: &str = "journal.toml";

    fn apply(&mut self, change: &Change) {
        match change {
            Change::Name(name) => self.name = Some(name.clone()),
            Change::Ending(entry) => self.endings.extend([entry.clone()]),
            _ => {}
        }
    }
}
