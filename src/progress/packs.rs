//! How far the player has come in a pack, and how a friend has done on it.

use std::sync::Arc;

use super::Progress;
use crate::play::challenge::Challenge;
use crate::play::destination::{Destination, WorkshopPlace};
use crate::play::games::with_kind;
use crate::play::grid_key::GridKey;
use crate::play::pack::{LevelResult, Pack, PackLevel, PackPlace};
use crate::play::playable::Playable;
use crate::play::score::Score;
use crate::rules::code::ToBeat;
use crate::store::library::LibraryEdit;
use crate::store::profile::{Change, Profile};
use crate::store::scores::{FRIEND_MARK, NewScore};

/// The best score on each level, in order.
pub fn bests(pack: &Pack, profile: &Profile) -> Vec<Option<Score>> {
    pack.levels.iter().map(|entry| best(entry, profile)).collect()
}

pub fn results(pack: &Pack, profile: &Profile) -> Vec<LevelResult> {
    pack.levels.iter().map(|entry| result(entry, profile)).collect()
}

/// A level that has just come shows the score that came with it. One that is kept shows the best
/// that any friend has sent.
pub fn result(entry: &PackLevel, profile: &Profile) -> LevelResult {
    let key = friends_key(entry.score_key);
    let stored = with_kind!(entry.level.kind, G => profile.best::<G>(&key));
    let friend = match (entry.to_beat(), stored) {
        (Some(sent), Some(stored)) if entry.file.is_none() || stored.compare_to(sent).is_lt() => {
            Some(sent)
        }
        (sent, stored) => stored.and_then(Score::to_beat).or(sent),
    };
    LevelResult { own: best(entry, profile), friend }
}

/// Stores the scores that came in codes. They are scores under keys of their own, so the best is
/// kept, merged and backed up as the player's are.
pub fn note_friends_scores(pack: &Pack, cx: &mut impl Progress) {
    for entry in &pack.levels {
        let Some(ToBeat { moves, cheese }) = entry.to_beat() else { continue };
        let file = with_kind!(entry.level.kind, G => G::SCORES);
        let score = Score { stars: 1, cheese, moves, assisted: false };
        cx.open_profile().store(Change::Score(NewScore {
            file,
            key: friends_key(entry.score_key),
            score,
        }));
    }
}

/// Keeps a level that came as a code, with its score, and gives the game on it.
pub fn receive_code(challenge: Challenge, cx: &mut impl Progress) -> Destination {
    let alone = Pack::unnamed(vec![challenge.clone().into()]);
    note_friends_scores(&alone, cx);
    cx.add_to_library(LibraryEdit::Receive(alone.into()));
    Destination::on_code(challenge)
}

/// Where a pack that came as codes leads. Scores on levels that the player has already are
/// results to look at, and anything else is to be played.
pub fn opening(pack: Arc<Pack>, is_known: bool) -> Destination {
    if is_known && pack.has_scores() {
        Destination::Workshop(WorkshopPlace::Results(pack))
    } else {
        Destination::Pack(pack)
    }
}

/// The first level that is not won yet, or else the first. An empty pack has none.
pub fn first_to_play(pack: &Arc<Pack>, profile: &Profile) -> Option<PackPlace> {
    let unwon = pack.places().find(|place| best(place.level(), profile).is_none());
    unwon.or_else(|| pack.places().next())
}

fn best(PackLevel { level, score_key, .. }: &PackLevel, profile: &Profile) -> Option<Score> {
    with_kind!(level.kind, G => profile.best_on_grid::<G>(level, *score_key))
}

fn friends_key(key: GridKey) -> String {
    format!("{FRIEND_MARK}{key}")
}
