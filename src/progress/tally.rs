//! How far the player has come in each game, in a few words.

use super::Progress;
use crate::play::origin::Origin;
use crate::play::playable::Playable;
use crate::play::score::MAX_STARS;
use crate::rules::house::House;
use crate::rules::room::RoomGame;
use crate::store::journal::Journal;
use crate::store::profile::Profile;
use crate::text::count;

/// The stars, the streak, and whether today's daily is still to win.
pub fn daily_tally<G: Playable>(cx: &impl Progress) -> String {
    let stars = star_tally::<G>(cx.profile());
    // Finding today's date reads files, so it is skipped until a day has been won.
    let today = cx.profile().won_days::<G>().next().map(|_| cx.today());
    let streak = today.map_or(0, |today| cx.profile().streaks::<G>().current(today));
    let is_waiting = today.is_none_or(|today| cx.profile().best_on_day::<G>(today).is_none());
    match (streak, is_waiting) {
        (0, false) => stars,
        (0, true) => format!("{stars}, new daily"),
        (_, false) => format!("{stars}, streak {streak}"),
        (_, true) => format!("{stars}, streak {streak} due"),
    }
}

/// "12 of 60 stars"
pub fn star_tally<G: Playable>(profile: &Profile) -> String {
    let levels = || G::LEVELS.numbers().filter(|number| !G::WAY_HOME.contains(number));
    let best = levels().filter_map(|number| profile.best_on_level::<G>(number));
    let stars: usize = best.map(|best| best.stars.min(MAX_STARS)).sum();
    format!("{stars} of {} stars", levels().count() * MAX_STARS)
}

/// "3 of 17 endings"
pub fn ending_tally(journal: &Journal) -> String {
    let house = House::built_in();
    let found = house.endings().filter(|&ending| journal.has(ending)).count();
    format!("{found} of {} endings", house.endings().count())
}

/// "2 rooms cleared"
pub fn room_tally(profile: &Profile) -> String {
    let origins = profile.scores::<RoomGame>().map(|(key, _)| Origin::<RoomGame>::from_stored(key));
    let cleared = origins.filter(|origin| matches!(origin, Ok(Origin::Dealt { .. })));
    format!("{} cleared", count(cleared.count(), "room"))
}
