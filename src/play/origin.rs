//! Where a level came from.

use std::fmt;

use jiff::civil::Date;

use super::pack::{PackPlace, PackSource};
use super::playable::Playable;
use crate::rules::code::{self, ToBeat};

/// Displays as it is stored: in records, and as the key of a best score.
#[derive(Clone)]
pub enum Origin<G: Playable> {
    Dealt {
        recipe: G::Recipe,
        seed: u64,
    },
    Level(usize),
    Daily(Date),
    File(String),
    BuiltIn,
    /// It came as this code, which may have held the sender's score.
    Code {
        word: String,
        to_beat: Option<ToBeat>,
    },
    /// It is stored as the file or the code that it is in the pack.
    Pack(PackPlace),
    Editor,
    /// A record named some other level's origin.
    Record,
}

/// The name of a file that stands for standard input.
pub const STDIN: &str = "-";

/// Seeds that the game picks stay under this, so that they are easy to read out and type.
const SHORT_SEEDS: u64 = 1_000_000;

pub fn fresh_seed() -> u64 {
    rand::random_range(0..SHORT_SEEDS)
}

pub fn parse_seed(typed: &str) -> Result<u64, String> {
    typed.trim().parse().map_err(|_| format!("It must be a whole number from 0 to {}.", u64::MAX))
}

impl<G: Playable> Origin<G> {
    pub fn from_stored(stored: &str) -> Result<Self, String> {
        if let Some(path) = stored.strip_prefix("file ") {
            return Ok(Self::File(path.to_owned()));
        }
        let origin = match stored.split_whitespace().collect::<Vec<_>>()[..] {
            [noun, number] if noun == G::LEVELS.noun => {
                Some(Self::Level(G::LEVELS.parse_number(number)?))
            }
            ["daily", date] => date.parse().ok().map(Self::Daily),
            ["built-in"] => Some(Self::BuiltIn),
            ["code", word] => (code::find(word).ok())
                .map(|code| Self::Code { word: word.to_owned(), to_beat: code.to_beat }),
            ["editor"] => Some(Self::Editor),
            ["record"] => Some(Self::Record),
            [ref recipe @ .., "seed", seed] => G::read_recipe(&recipe.join(" "))
                .zip(seed.parse().ok())
                .map(|(recipe, seed)| Self::Dealt { recipe, seed }),
            _ => None,
        };
        origin.ok_or_else(|| format!("\"{stored}\" is not where a level can come from"))
    }

    /// The origin that a pack's level would have by itself.
    pub fn outside_pack(place: &PackPlace) -> Self {
        match place.level().source.clone() {
            PackSource::File(path) => Self::File(path),
            PackSource::Code { word, to_beat } => Self::Code { word, to_beat },
        }
    }

    /// Whether the level is not one that the game numbers or deals.
    pub fn is_players_own(&self) -> bool {
        matches!(
            self,
            Self::File(_) | Self::Code { .. } | Self::Pack(_) | Self::Editor | Self::Record
        )
    }

    pub fn to_beat(&self) -> Option<ToBeat> {
        match self {
            Self::Code { to_beat, .. } => *to_beat,
            Self::Pack(place) => place.level().to_beat(),
            _ => None,
        }
    }
}

impl<G: Playable> fmt::Display for Origin<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Dealt { recipe, seed } => write!(f, "{} seed {seed}", G::write_recipe(*recipe)),
            Self::Level(number) => write!(f, "{} {number}", G::LEVELS.noun),
            Self::Daily(date) => write!(f, "daily {date}"),
            Self::File(path) => write!(f, "file {path}"),
            Self::BuiltIn => f.write_str("built-in"),
            Self::Code { word, .. } => write!(f, "code {word}"),
            Self::Pack(place) => Self::outside_pack(place).fmt(f),
            Self::Editor => f.write_str("editor"),
            Self::Record => f.write_str("record"),
        }
    }
}
