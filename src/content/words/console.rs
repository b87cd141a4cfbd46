//! The words that console play takes, and what each does.

use super::puzzle::PuzzleWords;
use crate::rules::world::Move;

/// Follows the warning about an unknown word.
pub const NOTHING_PLAYED: &str = "Nothing was played. Type help for the words.";

pub const RESULT_HELP: [&str; 6] = [
    "next: go on to what follows.",
    "undo, retry: take back the last move, or start again.",
    "best: the best route, which counts as a hint for later tries.",
    "share: a line with your result and the level's code.",
    "keep: put this run under Runs, in the menu.",
    "quit: go back.",
];

/// Each word of a grid game, and what it does.
fn all<G: PuzzleWords>(describe: bool) -> impl Iterator<Item = (&'static str, &'static str)> {
    let words = [
        Some(("look", "where everything is")),
        describe.then_some(("moves", "what each move would do")),
        G::HAS_TRICKS.then_some(("nudge", "a gentle hint, and more each time")),
        Some(("hint", "the next move of a best route")),
        Some(("undo, redo", "take back a move, or make it again")),
        Some(("retry", "start again")),
        Some(("share", "a line with the level's code")),
        Some(("best", "your best score, and at the end the best route")),
        Some(("help", "the rules, and this list")),
        Some(("quit", "leave the game")),
    ];
    words.into_iter().flatten()
}

pub fn other_words<G: PuzzleWords>(describe: bool) -> String {
    let words: Vec<_> = all::<G>(describe).map(|(word, _)| word).collect();
    format!("Other words: {}.", words.join(", "))
}

pub fn how_to_move<G: PuzzleWords>(describe: bool) -> &'static str {
    match (describe, G::action_for(Move::Wait).is_some()) {
        (true, true) => "Move with up, down, left, right and wait. A number after one repeats it.",
        (true, false) => "Move with up, down, left and right. A number after one repeats it.",
        (false, true) => "Move with w, a, s and d, and wait with a dot. A line may hold many.",
        (false, false) => "Move with w, a, s and d. A line may hold many.",
    }
}

pub fn help<G: PuzzleWords>(describe: bool) -> impl Iterator<Item = String> {
    let words = all::<G>(describe).map(|(word, about)| format!("{word}: {about}."));
    let keys = describe.then(|| "w, a, s and d: short for up, left, down and right.".to_owned());
    [how_to_move::<G>(describe).to_owned()].into_iter().chain(keys).chain(words)
}
