//! The list of games, and the facts about each.

use serde::{Deserialize, Serialize};
use strum::{FromRepr, VariantArray};

/// In the menu's order.
#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum GameId {
    World,
    Night,
    Room,
    House,
}

/// The games that are played on a grid. Codes hold these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr, VariantArray, Serialize, Deserialize)]
pub enum Kind {
    World = 1,
    Night = 2,
    Room = 0,
}

pub struct Facts {
    /// Its command, its name in records, and the extension of its level files.
    pub name: &'static str,
    pub title: &'static str,
    /// The file that holds its best scores.
    pub scores: &'static str,
    /// The file that holds how each of its dailies went.
    pub days: &'static str,
    /// Whether undo and redo make a run assisted.
    pub undo_is_help: bool,
    /// Whether its time can run by itself.
    pub has_pace: bool,
}

impl GameId {
    #[rustfmt::skip]
    pub const fn facts(self) -> Facts {
        let (name, title, scores, days, undo_is_help, has_pace) = match self {
            Self::World => ("world", "CheeseWorld",   "scores.toml", "days.toml",       true,  true),
            Self::Night => ("night", "The Night",     "night.toml",  "night-days.toml", false, false),
            Self::Room  => ("room",  "Cheese Eater",  "scores.toml", "days.toml",       true,  false),
            Self::House => ("house", "Haunted House", "scores.toml", "days.toml",       true,  false),
        };
        Facts { name, title, scores, days, undo_is_help, has_pace }
    }
}

impl Kind {
    pub const fn game(self) -> GameId {
        match self {
            Self::World => GameId::World,
            Self::Night => GameId::Night,
            Self::Room => GameId::Room,
        }
    }

    pub fn name(self) -> &'static str {
        self.game().facts().name
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    pub fn title(self) -> &'static str {
        self.game().facts().title
    }
}
