//! How far the player has come in a pack.

use std::sync::Arc;

use crate::play::games::with_kind;
use crate::play::pack::{Pack, PackLevel, PackPlace};
use crate::play::score::Score;
use crate::store::profile::Profile;

/// The best score on each level, in order.
pub fn bests(pack: &Pack, profile: &Profile) -> Vec<Option<Score>> {
    pack.levels.iter().map(|entry| best(entry, profile)).collect()
}

/// The first level that is not won yet, or else the first. An empty pack has none.
pub fn first_to_play(pack: &Arc<Pack>, profile: &Profile) -> Option<PackPlace> {
    let unwon = pack.places().find(|place| best(place.level(), profile).is_none());
    unwon.or_else(|| pack.places().next())
}

fn best(PackLevel { level, score_key, .. }: &PackLevel, profile: &Profile) -> Option<Score> {
    with_kind!(level.kind, G => profile.best_on_grid::<G>(level, *score_key))
}
