//! A file of best scores. Each game names the one it uses.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::play::puzzle::{Analysis, Puzzle};

use super::document::Document;
use crate::play::score::{MAX_STARS, Score};
use crate::rules::games::Kind;
use crate::rules::raw_level::RawLevel;
use crate::rules::world::World;

/// Starts the key of the best score that a friend has sent.
pub const FRIEND_MARK: &str = "friend on ";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scores {
    pub best: BTreeMap<String, Score>,
}

#[derive(Clone)]
pub struct NewScore {
    pub file: &'static str,
    pub key: String,
    pub score: Score,
}

impl Scores {
    /// The days whose daily board has a score.
    pub fn won_days(&self) -> impl Iterator<Item = Date> {
        self.best.keys().filter_map(|key| key.strip_prefix("daily ")?.parse().ok())
    }
}

impl Document for Scores {
    type Change = NewScore;

    fn apply(&mut self, NewScore { key, score, .. }: &NewScore) {
        if score.is_win() && self.best.get(key).is_none_or(|&best| score.beats(best)) {
            self.best.insert(key.clone(), *score);
        }
    }
}

/// Whether a score whose key names no game can be this game's. Any CheeseWorld board is
/// also a room, and the two games share a file of scores, so on such a grid par has to decide.
pub fn was_earned_in<G: Puzzle>(level: &RawLevel, score: Score) -> bool {
    let is_shared = level.kind != Kind::Night && level.level::<World>().is_ok();
    let Some(game) = is_shared.then(|| level.game::<G>()).flatten() else { return true };
    let par = Analysis::of(&game, &|| true).par.moves();
    let has_all_cheese = score.cheese == game.cheese_left();
    let is_at_par = has_all_cheese && par == Some(score.moves);
    let is_under_par = has_all_cheese && par.is_some_and(|par| score.moves < par);
    !is_under_par && is_at_par == (score.stars == MAX_STARS)
}
