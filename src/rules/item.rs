//! The items that change the Night's rules. Level files and codes name the one held at the start.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::text;

/// It displays as its name, and parses from that or its long name. Codes hold its number, so the
/// order is fixed.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray,
)]
pub enum Item {
    /// A step off the edge comes in at the opposite edge.
    Window,
    /// A wait on a bare cell swaps the mouse and the doll.
    Dollhouse,
    /// The mouse slides on every bare cell without a trap.
    Fridge,
    /// The ghost does not drift, and is solid.
    Candelabra,
    /// The broom and the ghost head for the doll.
    Jewels,
    /// The mouse pulls a crate that is right behind it.
    Chest,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not an item. Name {names}.", names = Item::list())]
pub struct UnknownItem(String);

impl Item {
    pub const COUNT: usize = Self::VARIANTS.len();

    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// The word for it in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Window => "window",
            Self::Dollhouse => "dollhouse",
            Self::Fridge => "fridge",
            Self::Candelabra => "candelabra",
            Self::Jewels => "jewels",
            Self::Chest => "chest",
        }
    }

    /// What the house calls it, and so its name in a sentence.
    pub const fn long_name(self) -> &'static str {
        match self {
            Self::Dollhouse => "doll house",
            Self::Fridge => "refrigerator",
            Self::Jewels => "jewelry box",
            _ => self.name(),
        }
    }

    /// "window, dollhouse, ... or chest"
    pub fn list() -> String {
        text::list(Self::all().map(|item| item.to_string()), "or")
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Item {
    type Err = UnknownItem;

    fn from_str(typed: &str) -> Result<Self, UnknownItem> {
        let answer = text::plain_answer(typed);
        let named = Self::all().find(|item| answer == item.name() || answer == item.long_name());
        named.ok_or_else(|| UnknownItem(text::one_line(typed, 24)))
    }
}
