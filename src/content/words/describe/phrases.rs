//! How places, moves and paths are put into words in every game.

use crate::rules::grid::{Direction, Position};
use crate::rules::world::Move;
use crate::text::count;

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

/// "Home: 3 steps away. Go down 2, right 1."
pub fn directions(goal: &str, path: Option<Vec<Direction>>) -> String {
    let Some(path) = path else {
        return format!("{goal}: out of reach.");
    };
    let legs: Vec<_> = path
        .chunk_by(|a, b| a == b)
        .map(|leg| format!("{} {}", leg[0].name(), leg.len()))
        .collect();
    let more = if legs.len() > MAX_LEGS { ", and onward" } else { "" };
    format!(
        "{goal}: {} away. Go {}{more}.",
        count(path.len(), "step"),
        legs[..legs.len().min(MAX_LEGS)].join(", ")
    )
}
