//! The dailies' options.

use clap::{Args, ValueEnum};
use jiff::civil::Date;

use super::world::pace_parser;
use crate::play::destination::Destination;
use crate::play::games::night::NightSetup;
use crate::play::games::world::WorldSetup;
use crate::play::run::{Pace, Run};
use crate::rules::night::Night;
use crate::rules::world::World;

#[derive(Args)]
pub struct DailyArgs {
    /// This game's daily, in place of CheeseWorld's
    #[arg(conflicts_with = "pace")]
    game: Option<OtherGame>,
    /// Another day's board [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    date: Option<Date>,
    /// Whether time runs by itself
    #[arg(long, ignore_case = true, value_parser = pace_parser())]
    pub pace: Option<Pace>,
}

#[derive(Clone, Copy, ValueEnum)]
enum OtherGame {
    Night,
}

impl DailyArgs {
    pub fn start(&self) -> Destination {
        match self.game {
            Some(OtherGame::Night) => {
                Destination::game::<Night>(self.date.map_or(NightSetup::Daily, NightSetup::Day))
            }
            None => {
                let board = self.date.map(|date| WorldSetup::Ready(Run::daily(date)));
                Destination::game::<World>(board.unwrap_or(WorldSetup::Daily))
            }
        }
    }
}

fn parse_date(typed: &str) -> Result<Date, &'static str> {
    let date =
        typed.parse::<Date>().ok().filter(|date| date.year() >= 0 && date.to_string() == typed);
    date.ok_or("It must be a real date, written like 2026-12-25.")
}
