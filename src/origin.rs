//! Where a level came from, and how to get it again.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;

use crate::rules::room::Plan;
use crate::rules::world::{self, Mode, World};
use crate::{levels, text};

/// Displays as it is stored: in records, and as the key of a best score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Room { plan: Plan, seed: u64 },
    Board { mode: Mode, seed: u64 },
    Level(usize),
    Daily(Date),
    File(String),
    BuiltInHouse,
}

/// Seeds that the game picks stay under this, so that they are easy to read out and type.
pub const SHORT_SEEDS: usize = 1_000_000;

/// A day's board is the normal one whose seed spells the date: 20261225.
pub fn daily_board(date: Date) -> World {
    world::deal(Mode::Normal, daily_seed(date))
}

fn daily_seed(date: Date) -> u64 {
    let [year, month, day] = [date.year(), date.month().into(), date.day().into()];
    [year, month, day].iter().fold(0, |seed, part| seed * 100 + u64::from(part.unsigned_abs()))
}

impl Origin {
    /// A few words for the top of the screen.
    pub fn label(&self) -> String {
        match self {
            Self::Room { seed, .. } => format!("seed {seed}"),
            Self::Board { mode, seed } => format!("{mode}, seed {seed}"),
            Self::Level(_) | Self::Daily(_) => self.to_string(),
            Self::File(path) => text::one_line(path.rsplit(['/', '\\']).next().unwrap_or(path), 24),
            Self::BuiltInHouse => String::new(),
        }
    }

    /// The command that plays this level again, in the game called `game`.
    pub fn command(&self, game: &str) -> String {
        match self {
            Self::Room { plan, seed } if *plan == Plan::default() => {
                format!("mousehole room --seed {seed}")
            }
            Self::Room { plan: Plan { width, height, walls, cheeses }, seed } => {
                format!(
                    "mousehole room --width {width} --height {height} --walls {walls} --cheeses {cheeses} --seed {seed}"
                )
            }
            Self::Board { mode, seed } => format!("mousehole world --mode {mode} --seed {seed}"),
            Self::Level(number) => format!("mousehole world --level {number}"),
            Self::Daily(date) => format!("mousehole daily --date {date}"),
            Self::File(path) => {
                let path = text::printable(path);
                format!("mousehole {game} --file {}", shlex::try_quote(&path).unwrap_or_default())
            }
            Self::BuiltInHouse => "mousehole house".to_owned(),
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Room { plan: Plan { width, height, walls, cheeses }, seed } => {
                write!(
                    f,
                    "room {width} by {height} with {walls} walls {cheeses} cheeses seed {seed}"
                )
            }
            Self::Board { mode, seed } => write!(f, "{mode} seed {seed}"),
            Self::Level(number) => write!(f, "level {number}"),
            Self::Daily(date) => write!(f, "daily {date}"),
            Self::File(path) => write!(f, "file {path}"),
            Self::BuiltInHouse => f.write_str("built-in"),
        }
    }
}

impl FromStr for Origin {
    type Err = Box<dyn std::error::Error>;

    fn from_str(stored: &str) -> Result<Self, Self::Err> {
        if let Some(path) = stored.strip_prefix("file ") {
            return Ok(Self::File(path.to_owned()));
        }
        Ok(match stored.split_whitespace().collect::<Vec<_>>()[..] {
            [
                "room",
                width,
                "by",
                height,
                "with",
                walls,
                "walls",
                cheeses,
                "cheeses",
                "seed",
                seed,
            ] => {
                let plan =
                    Plan::new(width.parse()?, height.parse()?, walls.parse()?, cheeses.parse()?)?;
                Self::Room { plan, seed: seed.parse()? }
            }
            [mode, "seed", seed] => Self::Board { mode: mode.parse()?, seed: seed.parse()? },
            ["level", number] => Self::Level(levels::parse_number(number)?),
            ["daily", date] => Self::Daily(date.parse()?),
            ["built-in"] => Self::BuiltInHouse,
            _ => return Err(format!("\"{stored}\" is not where a level can come from").into()),
        })
    }
}
