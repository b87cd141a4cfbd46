//! A file of best scores. Each game names the one it uses.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::play::score::Score;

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

impl Document for Scores {
    type Change = NewScore;

    fn apply(&mut self, NewScore { key, score, .. }: &NewScore) {
        if score.is_win() && self.best.get(key).is_none_or(|&best| score.beats(best)) {
            self.best.insert(key.clone(), *score);
        }
    }
}
