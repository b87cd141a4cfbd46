//! The start of a grid game's line of keys, on which each key keeps its place from play to result.

use crate::play::puzzle::Puzzle;
use crate::rules::world::Move;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;

/// "←↑↓→ move  space wait", or "enter deal a room" in a game that has no wait.
const WIDTH_WITH_WAIT: u16 = 21;
const WIDTH_WITHOUT_WAIT: u16 = 17;
/// "c share"
const HINT_WIDTH: u16 = 7;

/// The moves, undo and hint.
pub fn in_play<G: Puzzle>(cx: &Context) -> Vec<KeyHint> {
    let arrows = KeyHint::group(KeyHint::ARROWS, "move");
    let mut keys = match G::action_for(Move::Wait) {
        Some(_) => vec![arrows, KeyHint::new(Input::Wait, "wait", cx)],
        None => vec![KeyHint { least_width: WIDTH_WITHOUT_WAIT, ..arrows }],
    };
    keys.push(KeyHint::new(Input::Undo, "undo", cx));
    keys.push(KeyHint { least_width: HINT_WIDTH, ..KeyHint::new(Input::Hint, "hint", cx) });
    keys
}

/// Enter takes the place of the moves, and after a win, share takes that of hint.
pub fn after_play<G: Puzzle>(on_enter: &'static str, is_won: bool, cx: &Context) -> Vec<KeyHint> {
    let can_wait = G::action_for(Move::Wait).is_some();
    let least_width = if can_wait { WIDTH_WITH_WAIT } else { WIDTH_WITHOUT_WAIT };
    let (input, action) = if is_won { (Input::Share, "share") } else { (Input::Hint, "hint") };
    vec![
        KeyHint { least_width, ..KeyHint::new(Input::Confirm, on_enter, cx) },
        KeyHint::new(Input::Undo, "undo", cx),
        KeyHint { least_width: HINT_WIDTH, ..KeyHint::new(input, action, cx) },
        KeyHint::new(Input::Retry, "retry", cx),
    ]
}
