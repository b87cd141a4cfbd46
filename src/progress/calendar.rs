//! What is said of a game's dailies.

use jiff::civil::Date;

use super::Progress;
use crate::content::words::daily::{self, DailyLine};
use crate::content::words::sharing;
use crate::play::origin::Origin;
use crate::play::playable::Playable;
use crate::play::puzzle::{Analysis, Par, Puzzle};
use crate::play::run::Run;
use crate::play::score::MAX_STARS;
use crate::text::count;

pub fn statistics<G: Playable>(cx: &impl Progress) -> Vec<String> {
    let (profile, streaks) = (cx.profile(), cx.profile().streaks::<G>());
    let wins: Vec<_> =
        profile.won_days::<G>().filter_map(|date| profile.best_on_day::<G>(date)).collect();
    let at_par = wins.iter().filter(|best| best.stars == MAX_STARS && !best.assisted).count();
    vec![
        format!("won {}", wins.len()),
        format!("at par {at_par}"),
        format!("streak {}", streaks.current(cx.today())),
        format!("best {}", streaks.best()),
    ]
}

/// The line of a day's board before its first move. This solves the board.
pub fn unplayed_line<G: Puzzle>(board: &G, date: Date) -> Option<DailyLine> {
    let par = Analysis::of(board, &|| true).par;
    DailyLine::of(&Run::new(board.clone(), Origin::Daily(date)), par)
}

/// A day's line with the player's best score, if that day is won.
pub fn best_line<G: Playable>(unplayed: &DailyLine, cx: &impl Progress) -> Option<DailyLine> {
    let (profile, date) = (cx.profile(), unplayed.date);
    let (score, try_number) = (profile.best_on_day::<G>(date)?, profile.day::<G>(date).best_try);
    Some(DailyLine { score, streak: streak_on::<G>(date, cx), try_number, ..*unplayed })
}

/// The same line to send to a friend, with the board's code.
pub fn line_to_share<G: Puzzle>(best: &DailyLine, board: &G) -> String {
    sharing::with_code(best.to_string(), board, best.score)
}

/// A finished run's result in a line, if it is on a daily.
pub(super) fn result_line<G: Puzzle>(run: &Run<G>, par: Par, cx: &impl Progress) -> Option<String> {
    let line = DailyLine::of(run, par)?;
    let try_number = cx.profile().day::<G>(line.date).tries;
    Some(DailyLine { streak: streak_on::<G>(line.date, cx), try_number, ..line }.to_string())
}

/// Why a run that has been won on a daily does not count for the streak.
pub(super) fn why_not_counted<G: Puzzle>(run: &Run<G>, cx: &impl Progress) -> Option<&'static str> {
    let Origin::Daily(date) = run.origin else { return None };
    let counts = cx.profile().day::<G>(date).counts;
    (G::score(run, None).is_win() && !counts).then(|| daily::why_not_counted(date, cx.today()))
}

/// Until today counts, Daily opens its board. After that it opens the calendar.
pub fn is_due<G: Playable>(cx: &impl Progress) -> bool {
    !cx.profile().day::<G>(cx.today()).counts
}

/// Only today's line gives the streak.
fn streak_on<G: Playable>(date: Date, cx: &impl Progress) -> usize {
    if date == cx.today() { cx.profile().streaks::<G>().current(date) } else { 0 }
}

pub fn not_won<G: Playable>(date: Date, cx: &impl Progress) -> String {
    match cx.profile().day::<G>(date).tries {
        0 => format!("The board of {date} is waiting for you."),
        tries => format!("Not won yet, after {}.", count(tries, "attempt")),
    }
}

pub fn next_board(cx: &impl Progress) -> String {
    let now = cx.local_time();
    let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
    let minutes = midnight.map_or(0, |midnight| now.duration_until(&midnight).as_mins());
    format!("The next board comes at midnight, in {} h {} min.", minutes / 60, minutes % 60)
}

/// What it takes for a day to count for the streak, unless it does.
pub fn streak_rule<G: Playable>(date: Date, cx: &impl Progress) -> Option<&'static str> {
    (!cx.profile().day::<G>(date).counts).then(|| match date == cx.today() {
        true => "Win with every cheese, and today counts for your streak.",
        false => "A day counts for the streak only if won on that day.",
    })
}
