use mousehole::room::{self, Plan, RoomGame};
use mousehole::world::{self, Mode, Move};
use mousehole::{Direction, Game, History};
use proptest::prelude::*;

use crate::support::seeded;

proptest! {
    #![proptest_config(seeded(64))]

    /// The model keeps a copy of the game for every move, which is what a history avoids.
    #[test]
    fn a_history_agrees_with_a_stack_of_copies(seed: u64, actions in prop::collection::vec(0..8_usize, 0..200)) {
        let mut history = History::new(world::deal(Mode::Normal, seed));
        let (mut past, mut future) = (vec![history.now().clone()], Vec::new());
        for action in actions {
            match action {
                5 | 6 if history.undo() => future.extend(past.pop()),
                5 | 6 => prop_assert_eq!(past.len(), 1),
                7 => {
                    prop_assert_eq!(history.redo().is_some(), !future.is_empty());
                    past.extend(future.pop());
                }
                _ => {
                    let mut next = history.now().clone();
                    let outcome = next.play(Move::ALL[action]);
                    prop_assert_eq!(history.play(Move::ALL[action]), outcome);
                    if outcome.is_ok() {
                        past.push(next);
                        future.clear();
                    }
                }
            }
            prop_assert_eq!(Some(history.now()), past.last());
        }
    }
}

#[test]
fn undo_and_redo_cross_checkpoints() {
    let mut history =
        History::new(RoomGame::new(room::deal(Plan::new(60, 60, 0, 900).unwrap(), 1), 9999));
    let mut states = vec![history.now().clone()];
    for step in (0..).map(|step: usize| step * step / 97 % 4) {
        if history.play(Direction::ALL[step]).is_ok() {
            states.push(history.now().clone());
        }
        if states.len() > 2100 {
            break;
        }
    }
    for state in states.iter().rev() {
        assert_eq!(history.now(), state);
        history.undo();
    }
    while history.redo().is_some() {}
    history.rewind(2049);
    assert_eq!(history.now(), &states[2049]);
}
