//! The next move of a best route, and what is still possible.

use serde::{Deserialize, Serialize};

use super::puzzle::{Puzzle, ShouldContinue, Solution, SolveStatus};
use crate::rules::history::History;
use crate::rules::world::Move;

#[derive(Serialize, Deserialize)]
pub struct Hint {
    pub action: Option<Move>,
    pub outlook: HintStatus,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintStatus {
    /// The level can be cleared in this many moves, with those already made.
    Clears {
        total: usize,
    },
    /// It cannot be from here, but can after `undos` undos. `cheese` more can still be had.
    FallsShort {
        cheese: usize,
        undos: Option<usize>,
    },
    /// It can be won, but not by the exit that is aimed at until after `undos` undos.
    MissesExit {
        undos: usize,
    },
    /// On the Way Home, it could never be won with the item that was brought.
    NeedsAnotherItem,
    Unproven,
    GaveUp,
}

impl Hint {
    /// `solution` is the best that can be done from where `history` stands.
    pub fn of<G: Puzzle>(
        history: &History<G>,
        solution: &Solution,
        should_continue: ShouldContinue,
    ) -> Self {
        let outlook = match solution.status {
            SolveStatus::Clears => {
                HintStatus::Clears { total: history.moves().len() + solution.moves.len() }
            }
            SolveStatus::FallsShort => HintStatus::FallsShort {
                cheese: solution.cheese,
                undos: undos_to_recover(history, should_continue),
            },
            SolveStatus::Unproven => HintStatus::Unproven,
            SolveStatus::GaveUp => HintStatus::GaveUp,
        };
        Self { action: solution.moves.first().copied(), outlook }
    }
}

/// A game that is lost stays lost, so the move that lost it can be found by binary search.
fn undos_to_recover<G: Puzzle>(
    history: &History<G>,
    should_continue: ShouldContinue,
) -> Option<usize> {
    let can_be_cleared = |&played: &usize| {
        let mut earlier = history.clone();
        earlier.rewind(played);
        earlier.now().solve(should_continue).status == SolveStatus::Clears
    };
    let earlier: Vec<_> = (0..history.moves().len()).collect();
    let clearable = earlier.partition_point(can_be_cleared);
    Some(1 + history.undo_stops().position(|played| played < clearable)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::night::Night;

    fn outlook(rows: &str, keys: &str, should_continue: bool) -> HintStatus {
        let mut history = History::new(rows.replace(' ', "\n").parse::<Night>().unwrap());
        keys.chars().for_each(|key| _ = history.play(Move::from_key(key).unwrap()).unwrap());
        let solution = history.now().solve(&|| should_continue);
        Hint::of(&history, &solution, &|| should_continue).outlook
    }

    #[test]
    fn undos_go_back_to_just_before_the_mistake() {
        // The second push wedges the crate in front of the hole.
        let wedge = |keys| outlook("##.## @$..H ^..##", keys, true);
        assert!(matches!(
            [wedge(""), wedge("..d")],
            [HintStatus::Clears { .. }, HintStatus::Clears { .. }]
        ));
        for (keys, undos) in [("s", 1), ("dd", 1), (".dd.aas", 5)] {
            assert_eq!(
                wedge(keys),
                HintStatus::FallsShort { cheese: 0, undos: Some(undos) },
                "{keys}"
            );
        }
        assert_eq!(
            outlook("@.# ..# ##H", "ds", true),
            HintStatus::FallsShort { cheese: 0, undos: None }
        );
        assert_eq!(outlook("@.. ... ..H", "d", false), HintStatus::GaveUp);
    }
}
