//! The words that console play takes, and what each does.

use super::describe::phrases::move_name;
use super::puzzle::PuzzleWords;
use crate::rules::games::Kind;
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
        Some(("look", "the whole board; look left, only what lies that way")),
        describe.then_some(("where", "where you and your goals are")),
        can_wait::<G>().then_some(("cats", "what each cat sees, and when")),
        describe.then_some(("row 2, column 3", "what is in it")),
        describe.then_some(("moves", "what each move would do")),
        describe.then_some(("again", "the last answer once more")),
        (G::KIND == Kind::Night).then_some(("nudge", "a gentle hint, and more each time")),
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

/// Only a game with cats has time to wait in.
fn can_wait<G: PuzzleWords>() -> bool {
    G::action_for(Move::Wait).is_some()
}

pub fn other_words<G: PuzzleWords>() -> String {
    let words: Vec<_> = all::<G>(false).map(|(word, _)| word).collect();
    format!("Other words: {}.", words.join(", "))
}

/// The least that a listener needs to start with.
pub fn first_words<G: PuzzleWords>() -> String {
    match can_wait::<G>() {
        true => "Type up, down, left, right or wait; or where, cats, look, help.",
        false => "Type up, down, left or right; or where, look, help.",
    }
    .to_owned()
}

pub fn help<G: PuzzleWords>(describe: bool) -> impl Iterator<Item = String> {
    let wait = if can_wait::<G>() { ", and wait or a dot to stay" } else { "" };
    let moving = [
        format!("Move with up, left, down and right, or w, a, s and d{wait}."),
        "A line may hold many moves, and a number after one repeats it.".to_owned(),
    ];
    let words = all::<G>(describe).map(|(word, about)| format!("{word}: {about}."));
    moving.into_iter().chain(words)
}

/// Why the rest of a line of moves was not played.
pub fn stopped_before(action: Move) -> String {
    format!("Stopped before {}, which would lose.", move_name(action).to_lowercase())
}
