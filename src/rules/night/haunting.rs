//! The six hauntings, and a player's choice among them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::piece::Piece;
use crate::text;

/// A kind of piece that brings a rule of its own. It displays as its name, and parses from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Haunting {
    /// The mouse pushes it, and it blocks a gaze.
    Crate,
    /// Whatever steps on wet floor slides on, except the broom.
    Wet,
    /// It takes two steps toward the mouse on every beat.
    Broom,
    /// It drifts toward the mouse, through anything, on every second beat.
    Ghost,
    /// It bends a gaze, and turns when the mouse bumps it.
    Mirror,
    /// It copies the mouse's steps, with left and right swapped.
    Doll,
}

impl Haunting {
    pub(crate) const ALL: [Self; 6] =
        [Self::Crate, Self::Wet, Self::Broom, Self::Ghost, Self::Mirror, Self::Doll];

    pub(crate) fn piece(self) -> Piece {
        match self {
            Self::Crate => Piece::Crate,
            Self::Wet => Piece::Wet,
            Self::Broom => Piece::Broom,
            Self::Ghost => Piece::Ghost,
            Self::Mirror => Piece::Mirror,
            Self::Doll => Piece::Doll,
        }
    }

    /// The glyphs that stand for it.
    pub(crate) fn glyphs(self) -> &'static str {
        self.piece().glyphs()
    }
}

impl fmt::Display for Haunting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.piece().name())
    }
}

impl FromStr for Haunting {
    type Err = HauntingsError;

    fn from_str(typed: &str) -> Result<Self, HauntingsError> {
        let answer = text::plain_answer(typed);
        let named = Self::ALL.into_iter().find(|haunting| haunting.to_string() == answer);
        named.ok_or_else(|| HauntingsError::Unknown(text::one_line(typed, 24)))
    }
}

/// One or two hauntings to deal a board with. The order they are named in does not matter.
///
/// ```
/// use mousehole::night::{Haunting, Hauntings};
///
/// let with: Hauntings = "WET,crate".parse()?;
/// assert_eq!(with, Hauntings::pair(Haunting::Crate, Haunting::Wet));
/// assert_eq!(with.to_string(), "crate,wet");
/// # Ok::<(), mousehole::night::HauntingsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hauntings {
    first: Haunting,
    /// The same as `first` if there is only one.
    last: Haunting,
}

/// An answer that does not name one or two hauntings.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HauntingsError {
    /// This word names none.
    #[error(
        "\"{0}\" is not a haunting. Name one or two of crate, wet, broom, ghost, mirror and doll, \
         with a comma between."
    )]
    Unknown(String),
    /// It names this many.
    #[error("That is {0} hauntings, and a board is dealt with one or two.")]
    TooMany(usize),
}

impl Hauntings {
    /// Both of these, or just the one if they are the same.
    pub fn pair(one: Haunting, other: Haunting) -> Self {
        Self { first: one.min(other), last: one.max(other) }
    }

    /// The one or two hauntings.
    pub fn iter(self) -> impl Iterator<Item = Haunting> {
        Haunting::ALL.into_iter().filter(move |&kind| kind == self.first || kind == self.last)
    }

    /// Every choice of one or two from a list, in the list's order.
    pub(super) fn choices_from(list: &[Haunting]) -> Vec<Self> {
        let mut choices = Vec::new();
        for (index, &one) in list.iter().enumerate() {
            choices.extend(list[index..].iter().map(|&other| Self::pair(one, other)));
        }
        choices
    }
}

impl From<Haunting> for Hauntings {
    fn from(only: Haunting) -> Self {
        Self::pair(only, only)
    }
}

impl fmt::Display for Hauntings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.iter().map(|haunting| haunting.to_string()).collect::<Vec<_>>().join(","))
    }
}

impl FromStr for Hauntings {
    type Err = HauntingsError;

    fn from_str(typed: &str) -> Result<Self, HauntingsError> {
        let mut named: Vec<Haunting> =
            typed.split(',').map(str::parse).collect::<Result<_, _>>()?;
        named.sort_unstable();
        named.dedup();
        match named[..] {
            [only] => Ok(only.into()),
            [one, other] => Ok(Self::pair(one, other)),
            _ => Err(HauntingsError::TooMany(named.len())),
        }
    }
}
