//! How places, moves and paths are put into words in every game.

use crate::rules::grid::{Direction, Position};
use crate::rules::world::Move;
use crate::text::{self, count};

/// Longer directions than this are hard to remember.
const MAX_LEGS: usize = 4;

pub fn place(at: Position) -> String {
    format!("row {}, column {}", at.y + 1, at.x + 1)
}

pub fn move_name(action: Move) -> &'static str {
    match action {
        Move::Step(Direction::Up) => "Up",
        Move::Step(Direction::Left) => "Left",
        Move::Step(Direction::Down) => "Down",
        Move::Step(Direction::Right) => "Right",
        Move::Wait => "Wait",
    }
}

/// "down 2", "wait 1"
pub fn legs(moves: &[Move]) -> Vec<String> {
    let leg = |leg: &[Move]| format!("{} {}", move_name(leg[0]).to_lowercase(), leg.len());
    moves.chunk_by(|a, b| a == b).map(leg).collect()
}

/// "Moves that lose at once: up (a trap) and wait (cat A)." Nothing, if no move has a culprit.
pub fn losing_moves(culprit: impl Fn(Move) -> Option<String>) -> Option<String> {
    let loss =
        |action| Some(format!("{} ({})", move_name(action).to_lowercase(), culprit(action)?));
    let losses = text::list(Move::ALL.into_iter().filter_map(loss), "and");
    (!losses.is_empty()).then(|| format!("Moves that lose at once: {losses}."))
}

/// "Home: 3 steps away. Go down 2, right 1."
pub fn directions(goal: &str, path: Option<Vec<Direction>>) -> String {
    let Some(path) = path else {
        return format!("{goal}: out of reach.");
    };
    let legs = legs(&Vec::from_iter(path.iter().copied().map(Move::Step)));
    let more = if legs.len() > MAX_LEGS { ", and onward" } else { "" };
    format!(
        "{goal}: {} away. Go {}{more}.",
        count(path.len(), "step"),
        legs[..legs.len().min(MAX_LEGS)].join(", ")
    )
}
