//! How places, moves and paths are put into words in every game.

use super::Describe;
use crate::rules::grid::{Direction, Position};
use crate::rules::world::Move;
use crate::text::{self, count};

/// Longer directions than this are hard to remember.
const MAX_LEGS: usize = 4;

pub fn place(at: Position) -> String {
    format!("row {}, column {}", at.y + 1, at.x + 1)
}

/// Where `to` is, to someone who knows where `from` is: "column 3", if the row is the same.
pub fn place_after(from: Position, to: Position) -> String {
    match (from.x == to.x, from.y == to.y) {
        (false, true) => format!("column {}", to.x + 1),
        (true, false) => format!("row {}", to.y + 1),
        _ => place(to),
    }
}

/// "Column 3.", or "You stay."
pub fn step(from: Position, to: Position) -> String {
    if from == to {
        return "You stay.".to_owned();
    }
    format!("{}.", text::capitalized(&place_after(from, to)))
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

/// "Danger: up, wait (cat A); down (a trap)." Nothing, if no move loses at once.
pub fn dangers(game: &impl Describe) -> Option<String> {
    let mut culprits: Vec<(String, Vec<String>)> = Vec::new();
    for action in Move::ALL {
        let Some(culprit) = game.culprit(action) else { continue };
        let name = move_name(action).to_lowercase();
        match culprits.iter_mut().find(|(other, _)| *other == culprit) {
            Some((_, moves)) => moves.push(name),
            None => culprits.push((culprit, vec![name])),
        }
    }
    let parts: Vec<_> = culprits
        .iter()
        .map(|(culprit, moves)| format!("{} ({culprit})", moves.join(", ")))
        .collect();
    (!parts.is_empty()).then(|| format!("Danger: {}.", parts.join("; ")))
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
