//! What a try, a hint and a win add to the player's scores and days.
//!
//! Each is noted as an [`Entry`] in the profile, which outlasts the level: par, and whether a
//! friend's board is a daily, may be found only after the player has left.

use jiff::civil::Date;

use super::Progress;
use super::open_profile::{Deed, Entry, OpenProfile};
use crate::play::campaign::Crossing;
use crate::play::games::{GameId, with_game, with_puzzle};
use crate::play::grid_key::GridKey;
use crate::play::job::Pending;
use crate::play::origin::Origin;
use crate::play::playable::Playable;
use crate::play::puzzle::{Par, Puzzle};
use crate::play::run::Run;
use crate::play::score::{self, Score};
use crate::play::search::{Found, Search};
use crate::rules::raw_level::RawLevel;
use crate::store::days::{Day, NewDay};
use crate::store::profile::Change;
use crate::store::scores::NewScore;

pub(super) fn note(game: GameId, origin: Pending<Found>, deed: Deed, cx: &mut impl Progress) {
    let entry = Entry { game, origin, deed, done_on: cx.today() };
    cx.open_profile().entries.push(entry);
    cx.open_profile().catch_up();
}

/// Seeing the route of a copy of a daily, in the editor or from a file, is a hint for that day.
pub fn note_route_shown(level: &RawLevel, cx: &mut impl Progress) {
    let untitled = RawLevel { title: String::new(), ..level.clone() };
    let origin = cx.search(Search::which_daily(untitled, cx.today()));
    cx.open_profile().hints_shown += 1;
    note(level.kind.game(), origin, Deed::Hint, cx);
}

impl OpenProfile {
    /// Takes in the reloads and the searches that have ended, and says whether there was a reload.
    pub fn catch_up(&mut self) -> bool {
        let has_reloaded = self.apply_reloads();
        for mut entry in std::mem::take(&mut self.entries) {
            if !entry.store(self) {
                self.entries.push(entry);
            }
        }
        has_reloaded
    }

    /// Blocks until every entry's day is known, since no later start could tell when it was played.
    pub fn wait_for_days(&mut self) {
        self.entries.iter().for_each(|entry| entry.origin.wait());
        self.catch_up();
    }
}

impl Entry {
    /// Says whether it is done with. A win is stored at once, and again as more is known.
    fn store(&mut self, profile: &mut OpenProfile) -> bool {
        let (game, today) = (self.game, self.done_on);
        let origin = self.origin.answer().map(Found::try_as_origin_ref);
        let date = origin.and_then(|origin| origin?.as_ref()?.strip_prefix("daily ")?.parse().ok());
        match (&mut self.deed, date) {
            (Deed::Try, Some(date)) if date <= today => {
                change_day(game, date, profile, |day| day.tries += 1);
            }
            (Deed::Hint, Some(date)) => change_day(game, date, profile, |day| day.hinted = true),
            (Deed::Try | Deed::Hint, _) => {}
            (Deed::Win(run, analysis), _) => {
                let found = analysis.as_ref().and_then(Pending::answer);
                let par = found.and_then(|found| found.try_as_analysis_ref()?.par.moves());
                with_puzzle!(&mut **run, run => store_win(run, &self.origin, par, today, profile));
                return origin.is_some() && found.is_some();
            }
        }
        origin.is_some()
    }
}

/// Gives a run the origin that dealing has shown it to have, and says whether that is new.
pub(super) fn adopt_origin<G: Playable>(
    run: &mut Run<G>,
    found: &Pending<Found>,
    today: impl FnOnce() -> Date,
) -> bool {
    let Some(Found::Origin(Some(stored))) = found.answer() else { return false };
    if !matches!(run.origin, Origin::Code { .. } | Origin::Record) {
        return false;
    }
    match Origin::from_stored(stored) {
        Ok(Origin::Daily(date)) if date > today() => false,
        Ok(origin @ (Origin::Daily(_) | Origin::Dealt { .. })) => {
            run.origin = origin;
            true
        }
        _ => false,
    }
}

fn store_win<G: Puzzle>(
    run: &mut Run<G>,
    origin: &Pending<Found>,
    par: Option<usize>,
    today: Date,
    profile: &mut OpenProfile,
) {
    if adopt_origin(run, origin, || today)
        && let Origin::Daily(date) = run.origin
    {
        run.assisted |= profile.day::<G>(date).hinted;
    }
    let mut score = G::score(run, par);
    let (best, is_cleared) = (profile.best_for(run), run.now().cheese_left() == 0);
    // Until par is known, a win has at least the stars of a longer one.
    if let Some(best) = best.filter(|best| is_cleared && score.moves <= best.moves) {
        score.stars = if par.is_none() { score.stars.max(best.stars) } else { score.stars };
    }
    if let Origin::Daily(date) = run.origin {
        // A daily is a level like any other to the code that brings it, and before its day.
        store_score::<G>(GridKey::of(&run.start().raw_level()).to_string(), score, profile);
        if date > today {
            return;
        }
        // The day goes first: a score with no day would pass for one that always counted.
        change_day(G::ID, date, profile, |day| {
            day.tries = day.tries.max(1);
            day.counts |= date == today && is_cleared;
            if best.is_none_or(|best| score.beats(best)) {
                day.best_try = day.tries;
            }
        });
    }
    store_score::<G>(run.score_key(), score, profile);
    // A crossing is a score under a key of its own, so it is merged and backed up as scores are.
    if let Some(crossing) = Crossing::of(run)
        && profile.campaign_progress().has_earned(crossing.entrance)
    {
        store_score::<G>(crossing.to_string(), score, profile);
    }
}

/// Gives the level's best score the stars that it missed if it was stored before par was known.
pub(super) fn correct_stars<G: Puzzle>(run: &Run<G>, par: Par, cx: &mut impl Progress) {
    let best = cx.profile().best_for(run).filter(|best| best.cheese == run.start().cheese_left());
    let Some(best) = best else { return };
    let stars = score::stars_by_length(true, best.moves, par.moves());
    if stars > best.stars {
        store_score::<G>(run.score_key(), Score { stars, ..best }, cx.open_profile());
    }
}

fn store_score<G: Playable>(key: String, score: Score, profile: &mut OpenProfile) {
    if profile.best::<G>(&key).is_none_or(|best| score.beats(best)) {
        profile.store(Change::Score(NewScore { file: G::SCORES, key, score }));
    }
}

fn change_day(game: GameId, date: Date, profile: &mut OpenProfile, change: impl FnOnce(&mut Day)) {
    let old = with_game!(game, G => profile.day::<G>(date));
    let mut day = old;
    change(&mut day);
    if day != old {
        let (file, scores_file) = (game.facts().days, game.facts().scores);
        profile.store(Change::Day(NewDay { file, scores_file, date, day }));
    }
}
