//! What a grid game adds to the player's scores and days.

use jiff::civil::Date;

use super::{Progress, calendar};
use crate::content::words::daily::{self, DailyLine};
use crate::play::campaign::Crossing;
use crate::play::origin::Origin;
use crate::play::puzzle::{Par, Puzzle};
use crate::play::run::Run;
use crate::play::score::Score;
use crate::rules::night::Night;
use crate::rules::world::World;
use crate::store::days::{Day, NewDay};
use crate::store::profile::Change;
use crate::store::scores::NewScore;

/// What the profile adds to the result of a run that the player has finished.
#[derive(Clone)]
pub struct OwnResult {
    pub line: Option<String>,
    pub best: Option<Score>,
    /// Why a won daily does not count for the streak.
    pub streak_note: Option<&'static str>,
}

/// Stores the score of a finished run.
pub fn finish<G: Puzzle>(run: &Run<G>, par: Par, cx: &mut impl Progress) -> OwnResult {
    record_score(run, G::score(run, par.moves()), cx);
    let best = cx.profile().best_for(run);
    OwnResult { line: daily_line(run, par, cx), best, streak_note: streak_note(run, cx) }
}

/// On the daily, a hint lasts for every try at that day's board.
pub fn sync_hint_with_day<G: Puzzle>(run: &mut Run<G>, cx: &mut impl Progress) {
    let Origin::Daily(date) = run.origin else { return };
    if cx.profile().day::<G>(date).hinted {
        run.take_hint();
    } else if run.hinted {
        change_day(run, cx, |day, _| day.hinted = true);
    }
}

/// Notes that the player has seen a hint or the best route. See [`note_route_shown`].
pub fn take_hint<G: Puzzle>(
    run: &mut Run<G>,
    night_daily: Option<(Date, String)>,
    cx: &mut impl Progress,
) {
    run.take_hint();
    sync_hint_with_day(run, cx);
    if !matches!(run.origin, Origin::Level(_) | Origin::Dealt { .. }) {
        note_route_shown(&run.start().rows(), night_daily, cx);
    }
}

/// Seeing the route of a copy of today's board, in the editor or a file, is a hint for the daily.
/// `night_daily` is the Night's daily that was last played, and its rows.
pub fn note_route_shown(rows: &str, night_daily: Option<(Date, String)>, cx: &mut impl Progress) {
    let today = cx.today();
    if Run::daily(today).start().rows() == rows {
        change_date::<World>(today, cx, |day| day.hinted = true);
    }
    if let Some((date, _)) = night_daily.filter(|(_, daily)| daily == rows) {
        change_date::<Night>(date, cx, |day| day.hinted = true);
    }
}

/// The player's result in a line, if the run is on a daily.
fn daily_line<G: Puzzle>(run: &Run<G>, par: Par, cx: &impl Progress) -> Option<String> {
    let line = DailyLine::of(run, par)?;
    let streak = calendar::streak_on::<G>(line.date, cx);
    let try_number = cx.profile().day::<G>(line.date).tries;
    Some(DailyLine { streak, try_number, ..line }.to_string())
}

/// Why a run that has just been won on a daily does not count for the streak.
fn streak_note<G: Puzzle>(run: &Run<G>, cx: &impl Progress) -> Option<&'static str> {
    let Origin::Daily(date) = run.origin else { return None };
    let counts = cx.profile().day::<G>(date).counts;
    (G::score(run, None).is_win() && !counts).then(|| daily::why_not_counted(date, cx.today()))
}

/// Counts a try if the last move, undo or redo began one. `had_begun` is from before that.
pub fn count_try<G: Puzzle>(run: &Run<G>, had_begun: bool, cx: &mut impl Progress) {
    // An undo that crosses a retry goes back to a try that has been counted.
    if run.has_begun() && !had_begun && run.later_tries.is_empty() {
        change_day(run, cx, |day, _| day.tries += 1);
    }
}

pub fn record_score<G: Puzzle>(run: &Run<G>, score: Score, cx: &mut impl Progress) {
    let key = run.score_key();
    if !score.is_win() {
        return;
    }
    let is_best = cx.profile().best::<G>(&key).is_none_or(|best| score.beats(best));
    // The day goes first: a score with no day would pass for one that always counted.
    change_day(run, cx, |day, is_today| {
        day.counts |= is_today && run.now().cheese_left() == 0;
        if is_best {
            day.best_try = day.tries;
        }
    });
    cx.store(Change::Score(NewScore { file: G::SCORES, key, score }));
    // A crossing is a score under a key of its own, so it is merged and backed up as scores are.
    if let Some(crossing) = Crossing::of(run)
        && cx.profile().campaign_progress().has_earned(crossing.entrance)
    {
        cx.store(Change::Score(NewScore { file: G::SCORES, key: crossing.to_string(), score }));
    }
}

fn change_day<G: Puzzle>(
    run: &Run<G>,
    cx: &mut impl Progress,
    change: impl FnOnce(&mut Day, bool),
) {
    if let Origin::Daily(date) = run.origin {
        let is_today = date == cx.today();
        change_date::<G>(date, cx, |day| change(day, is_today));
    }
}

fn change_date<G: Puzzle>(date: Date, cx: &mut impl Progress, change: impl FnOnce(&mut Day)) {
    let mut day = cx.profile().day::<G>(date);
    change(&mut day);
    cx.store(Change::Day(NewDay { file: G::DAYS, scores_file: G::SCORES, date, day }));
}
