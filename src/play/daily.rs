//! The day's board, and streaks of days.

use std::collections::BTreeSet;

use jiff::civil::{Date, Weekday};

use crate::rules::night::{self, Difficulty, Night};

/// The seed spells the date: 20261225.
pub fn seed(date: Date) -> u64 {
    let parts = [date.year(), date.month().into(), date.day().into()];
    parts.iter().fold(0, |seed, part| seed * 100 + u64::from(part.unsigned_abs()))
}

/// This can take longer than a frame, so a screen asks for it as a search.
pub fn night_board(date: Date) -> Night {
    let difficulty = match date.weekday() {
        Weekday::Friday | Weekday::Saturday | Weekday::Sunday => Difficulty::WEEKEND,
        _ => Difficulty::WEEKDAY,
    };
    night::deal_daily(seed(date), difficulty)
}

/// The days whose board a friend's code may hold. The sender's day may differ by one.
pub fn days_around(today: Date) -> impl Iterator<Item = Date> {
    [Ok(today), today.yesterday(), today.tomorrow()].into_iter().flatten()
}

/// The days that count for a streak.
pub struct Streaks(pub BTreeSet<Date>);

impl Streaks {
    /// The days in a row up to today, or up to yesterday while today is still open.
    pub fn current(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let open_days = usize::from(!self.0.contains(&today));
        days.skip(open_days).take_while(|day| self.0.contains(day)).count()
    }

    pub fn best(&self) -> usize {
        let days: Vec<_> = self.0.iter().collect();
        let in_a_row = days.chunk_by(|day, next| day.tomorrow().is_ok_and(|day| day == **next));
        in_a_row.map(<[_]>::len).max().unwrap_or(0)
    }
}
