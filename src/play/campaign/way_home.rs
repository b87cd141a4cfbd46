//! The Way Home: boards that are entered with what was carried out of the one before.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::play::origin::Origin;
use crate::play::playable::Playable;
use crate::play::puzzle::Puzzle;
use crate::play::run::Run;
use crate::rules::games::GameId;
use crate::rules::item::Item;
use crate::rules::night::{AlreadyLying, Night};

/// Its levels, as in `assets/night.toml`, which the menu has no other need to read.
pub const WAY_HOME: Range<usize> = 84..88;

/// A numbered board, and what is brought to it. Displays as the key of its best score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrance {
    pub level: usize,
    pub brought: Option<Item>,
}

/// A win on the Way Home. Displays as the key of the score that stores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crossing {
    pub entrance: Entrance,
    pub carried_out: Option<Item>,
}

/// Such a level is played for what is carried out of it, and has no stars.
pub fn is_on_way_home(game: GameId, level: usize) -> bool {
    game == GameId::Night && WAY_HOME.contains(&level)
}

impl Entrance {
    /// With nothing brought.
    pub const fn to(level: usize) -> Self {
        Self { level, brought: None }
    }

    /// How a run began, if it is on the Way Home.
    pub fn of<G: Puzzle>(run: &Run<G>) -> Option<Self> {
        let Origin::Level(level) = run.origin else { return None };
        is_on_way_home(G::ID, level)
            .then(|| Self { level, brought: run.start().raw_level().carried })
    }

    /// Whether an item can be brought to this level.
    pub fn takes_item(level: usize) -> bool {
        WAY_HOME.contains(&level) && level != WAY_HOME.start
    }

    pub fn is_last(self) -> bool {
        self.level == WAY_HOME.end - 1
    }

    /// The entrance that a board stands at, if it is a later one of the Way Home, from any origin.
    pub fn matching(start: &Night) -> Option<Self> {
        let grid = start.raw_level();
        let mut entrances = WAY_HOME.skip(1).map(|level| Self { level, brought: start.carried() });
        let is_it = |entrance: &Self| {
            entrance.run().is_ok_and(|run| run.start().raw_level().has_grid_of(&grid))
        };
        entrances.find(is_it)
    }

    pub fn run(self) -> Result<Run<Night>, AlreadyLying> {
        let mut board: Night = Night::LEVELS.board(self.level);
        if let Some(item) = self.brought {
            board.carry(item)?;
        }
        Ok(Run::new(board, Origin::Level(self.level)))
    }
}

impl Crossing {
    /// The crossing that a run has made, if it has been won on the Way Home.
    pub fn of<G: Puzzle>(run: &Run<G>) -> Option<Self> {
        let entrance = Entrance::of(run).filter(|_| G::score(run, None).is_win())?;
        Some(Self { entrance, carried_out: run.now().raw_level().carried })
    }

    pub fn from_key(key: &str) -> Option<Self> {
        let (level, brought, carried_out) = match key.split(' ').collect::<Vec<_>>()[..] {
            ["level", level, "out", out] => (level, None, out),
            ["level", level, "with", item, "out", out] => (level, Some(item.parse().ok()?), out),
            _ => return None,
        };
        let level = level.parse().ok().filter(|level| WAY_HOME.contains(level))?;
        let carried_out = (carried_out != "none").then(|| carried_out.parse()).transpose().ok()?;
        Some(Self { entrance: Entrance { level, brought }, carried_out })
    }

    /// The entrance that it earns, unless it is on the last board.
    pub fn onward(self) -> Option<Entrance> {
        let level = self.entrance.level + 1;
        WAY_HOME.contains(&level).then_some(Entrance { level, brought: self.carried_out })
    }
}

impl fmt::Display for Entrance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", Origin::<Night>::Level(self.level))?;
        self.brought.map_or(Ok(()), |item| write!(f, " with {item}"))
    }
}

impl fmt::Display for Crossing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} out {}", self.entrance, self.carried_out.map_or("none", Item::name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crossing_is_read_back_from_its_key_and_no_other_key_is_one() {
        for key in ["level 84 out none", "level 84 out chest", "level 87 with window out jewels"] {
            assert_eq!(Crossing::from_key(key).unwrap().to_string(), key);
        }
        for key in ["level 85", "level 85 with chest", "level 3 out none", "level 84 out spoon"] {
            assert_eq!(Crossing::from_key(key), None, "{key}");
        }
    }
}
