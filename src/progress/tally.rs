//! How far the player has come in each game, in a few words.

use crate::play::campaign::is_on_way_home;
use crate::play::origin::Origin;
use crate::play::playable::Playable;
use crate::play::score::MAX_STARS;
use crate::rules::house::House;
use crate::rules::room::RoomGame;
use crate::store::journal::Journal;
use crate::store::profile::Profile;
use crate::text::count;

fn starred_levels<G: Playable>() -> impl Iterator<Item = usize> {
    G::LEVELS.numbers().filter(|&number| !is_on_way_home(G::ID, number))
}

/// The stars won on a game's numbered levels.
fn stars<G: Playable>(profile: &Profile) -> usize {
    let best = starred_levels::<G>().filter_map(|number| profile.best_on_level::<G>(number));
    best.map(|best| best.stars.min(MAX_STARS)).sum()
}

/// "12 of 60 stars"
pub fn star_tally<G: Playable>(profile: &Profile) -> String {
    format!("{} of {} stars", stars::<G>(profile), starred_levels::<G>().count() * MAX_STARS)
}

/// The same, once it is above zero.
pub fn stars_won<G: Playable>(profile: &Profile) -> Option<String> {
    (stars::<G>(profile) > 0).then(|| star_tally::<G>(profile))
}

pub fn endings_found(journal: &Journal) -> usize {
    House::built_in().endings().filter(|&ending| journal.has(ending)).count()
}

/// "3 of 17 endings"
pub fn ending_tally(journal: &Journal) -> String {
    format!("{} of {} endings", endings_found(journal), House::built_in().endings().count())
}

/// Dealt rooms and numbered ones.
pub fn rooms_cleared(profile: &Profile) -> usize {
    let origins = profile.scores::<RoomGame>().map(|(key, _)| Origin::<RoomGame>::from_stored(key));
    origins.filter(|origin| matches!(origin, Ok(Origin::Dealt { .. } | Origin::Level(_)))).count()
}

/// "2 rooms cleared"
pub fn room_tally(profile: &Profile) -> String {
    format!("{} cleared", count(rooms_cleared(profile), "room"))
}
