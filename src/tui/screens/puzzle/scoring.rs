//! What a grid game adds to the player's scores and days.

use crate::content::words::daily;
use crate::play::origin::Origin;
use crate::play::puzzle::Puzzle;
use crate::play::run::Run;
use crate::play::score::Score;
use crate::store::days::Day;
use crate::store::profile::Change;
use crate::store::scores::NewScore;
use crate::tui::context::Context;

/// On the daily, a hint lasts for every try at that day's board.
pub fn sync_hint_with_day<G: Puzzle>(run: &mut Run<G>, cx: &mut Context) {
    let Origin::Daily(date) = run.origin else { return };
    if cx.profile.day(date).hinted {
        run.take_hint();
    } else if run.hinted {
        change_day(run, cx, |day, _| day.hinted = true);
    }
}

/// Seeing the route of a copy of today's board, in the editor or a file, is a hint for the daily.
pub fn note_route_shown(rows: &str, cx: &mut Context) {
    let daily = Run::daily(cx.today());
    if daily.start().rows() == rows {
        change_day(&daily, cx, |day, _| day.hinted = true);
    }
}

/// Why a run that has just been won on a daily does not count for the streak.
pub fn streak_note<G: Puzzle>(run: &Run<G>, cx: &Context) -> Option<&'static str> {
    let Origin::Daily(date) = run.origin else { return None };
    let counts = cx.profile.day(date).counts;
    (G::score(run, None).is_win() && !counts).then(|| daily::why_not_counted(date, cx.today()))
}

pub fn count_try<G: Puzzle>(run: &Run<G>, cx: &mut Context) {
    change_day(run, cx, |day, _| day.tries += 1);
}

pub fn record_score<G: Puzzle>(run: &Run<G>, score: Score, cx: &mut Context) {
    let key = run.score_key();
    if !score.is_win() {
        return;
    }
    let is_best = cx.profile.best::<G>(&key).is_none_or(|best| score.beats(best));
    // The day goes first: a score with no day would pass for one that always counted.
    change_day(run, cx, |day, is_today| {
        day.counts |= is_today && run.now().cheese_left() == 0;
        if is_best {
            day.best_try = day.tries;
        }
    });
    cx.store(Change::Score(NewScore { file: G::SCORES, key, score }));
}

fn change_day<G: Puzzle>(run: &Run<G>, cx: &mut Context, change: impl FnOnce(&mut Day, bool)) {
    if let Origin::Daily(date) = run.origin {
        let mut day = cx.profile.day(date);
        change(&mut day, date == cx.today());
        cx.store(Change::Day((date, day)));
    }
}
