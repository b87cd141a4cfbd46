//! Chance and the calendar: the two things a game takes from the world outside.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use crate::origin::SHORT_SEEDS;

pub fn fresh_seed() -> u64 {
    rand::random_range(0..SHORT_SEEDS as u64)
}

pub fn today() -> Date {
    Offset::UTC.to_datetime(Timestamp::now()).date()
}
