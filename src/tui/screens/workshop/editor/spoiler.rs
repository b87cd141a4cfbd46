//! Whether telling what a level needs would give away a puzzle that the player has yet to solve.

use crate::play::campaign::Entrance;
use crate::play::challenge::Challenge;
use crate::play::grid_key::GridKey;
use crate::play::playable::Playable;
use crate::play::puzzle::Puzzle;
use crate::play::raw_levels::LevelSource;
use crate::rules::games::Kind;
use crate::rules::night::Night;
use crate::rules::raw_level::RawLevel;
use crate::store::profile::Profile;

/// A file or a draft is taken to be the player's own, unless it is a numbered board or came as a code.
pub fn would_spoil(level: &RawLevel, source: &LevelSource, profile: &Profile) -> bool {
    if level.kind != Kind::Night || level.has_grid_of(&level.kind.blank()) {
        return false;
    }
    let is_this =
        |&number: &usize| Night::LEVELS.board::<Night>(number).raw_level().has_grid_of(level);
    let entrance = Night::LEVELS.numbers().find(is_this).map(Entrance::to);
    let entrance = entrance.or_else(|| Entrance::matching(&level.game()?));
    let is_won = entrance
        .is_some_and(|entrance| profile.best::<Night>(&entrance.to_string()).is_some())
        || profile.best_on_grid::<Night>(level, GridKey::of(level)).is_some();
    match source {
        _ if is_won => false,
        LevelSource::Blank => false,
        LevelSource::Game { is_won, .. } => !is_won,
        LevelSource::Paste | LevelSource::Command => true,
        LevelSource::File(_) | LevelSource::Draft(..) => {
            entrance.is_some() || Challenge::from_notes(level).is_some()
        }
    }
}
