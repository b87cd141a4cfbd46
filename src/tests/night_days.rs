//! The Night's daily boards, which no release may change.

use jiff::ToSpan;
use jiff::civil::{Date, date};

use crate::play::daily;
use crate::rules::night::{self, Night};

/// Each day is its date, and then its rows.
fn pinned_days() -> Vec<(Date, Night)> {
    let days = include_str!("../../tests/fixtures/night-days.txt").split("\n\n");
    let days = days.map(|day| day.split_once('\n').unwrap());
    days.map(|(date, rows)| (date.parse().unwrap(), rows.parse().unwrap())).collect()
}

#[test]
fn three_weeks_of_days_keep_their_boards() {
    let days = pinned_days();
    let dates = date(2026, 12, 21).series(1.day()).take(21);
    assert!(days.iter().map(|&(date, _)| date).eq(dates));
    for (date, board) in days {
        let dealt = daily::night_board(date);
        assert_eq!(dealt.rows(), board.rows(), "{date}");
        assert!(night::may_be_daily(&dealt), "{date}");
    }
}

#[test]
fn a_day_needs_a_trick_and_from_friday_two_and_a_long_route() {
    for (date, board) in pinned_days() {
        let is_weekend = date.weekday().to_monday_one_offset() >= 5;
        let (min_tricks, min_par) = if is_weekend { (2, 18) } else { (1, 10) };
        assert!(night::needed_tricks(&board, &|| true).unwrap().len() >= min_tricks, "{date}");
        assert!(night::par(&board) >= Some(min_par) && board.items().is_empty(), "{date}");
    }
}
