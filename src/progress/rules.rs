//! Which of a level's rules are new to the player.

use crate::content::words::puzzle::PuzzleWords;
use crate::play::origin::Origin;
use crate::store::profile::Profile;

/// The rules of this level that the player has yet to win with, the least familiar first.
/// It reads the levels that were won, so call it once, when the level opens.
pub fn new_rules<G: PuzzleWords>(start: &G, profile: &Profile) -> Vec<&'static str> {
    let mut rules = start.rule_sentences();
    for (key, _) in profile.scores::<G>() {
        let known = match Origin::<G>::from_stored(key) {
            _ if rules.is_empty() => break,
            Ok(Origin::Level(number)) => G::on_level(G::LEVELS.board(number), 0).rule_sentences(),
            // Dealing the board again would be too slow.
            Ok(Origin::Dealt { .. } | Origin::Daily(_)) => G::RULES_OF_EVERY_DEAL.to_vec(),
            _ => continue,
        };
        rules.retain(|rule| !known.contains(rule));
    }
    rules
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::score::Score;
    use crate::rules::night::Night;
    use crate::rules::world::World;
    use crate::store::profile::Change;
    use crate::store::scores::NewScore;

    fn new_on_level<G: PuzzleWords>(number: usize, won: &[&str]) -> String {
        let mut profile = Profile::default();
        for key in won {
            let score = Score { stars: 1, cheese: 1, moves: 9, assisted: false };
            let key = key.to_string();
            profile.apply(&Change::Score(NewScore { file: G::SCORES, key, score }));
        }
        new_rules(&G::on_level(G::LEVELS.board(number), 0), &profile).join("\n")
    }

    #[test]
    fn a_rule_is_new_until_a_board_that_has_it_is_won() {
        assert!(new_on_level::<World>(2, &[]).contains("Home"));
        assert_eq!(new_on_level::<World>(2, &["level 1"]), "A trap snaps on you: go round it.");
        assert_eq!(new_on_level::<World>(2, &["level 2"]), "");
        assert!(new_on_level::<World>(20, &["level 1", "level 2"]).starts_with("A cat naps"));
        for deal in ["easy seed 4", "daily 2026-12-25"] {
            assert_eq!(new_on_level::<World>(20, &[deal]), "");
        }
        let crates = new_on_level::<Night>(4, &["level 1", "level 2", "level 3"]);
        assert!(crates.starts_with("Push a crate") && !crates.contains("hole opens"), "{crates}");
    }
}
