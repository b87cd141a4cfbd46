//! The words that the grid games take.

use std::collections::VecDeque;

use crate::rules::grid::Direction;
use crate::rules::room::MAX_SIDE;
use crate::rules::world::Move;

pub const EXTRA_WORDS: &str = "Other words: look, hint, undo, redo, retry, quit.";

#[derive(Clone)]
pub enum Order {
    Play(Move),
    Undo,
    Redo,
    Retry,
    Hint,
    Look,
    Quit,
    Unknown(String),
}

/// A run of keys is one order for each key; anything else is one order.
fn parse_word(word: &str) -> Vec<Order> {
    let lower = word.to_lowercase();
    if let Some(direction) = Direction::ALL.into_iter().find(|direction| direction.name() == lower)
    {
        return vec![Order::Play(Move::Step(direction))];
    }
    if let Some(moves) = word.chars().map(|key| Move::from_key(key).map(Order::Play)).collect() {
        return moves;
    }
    vec![match lower.as_str() {
        "wait" => Order::Play(Move::Wait),
        "undo" => Order::Undo,
        "redo" => Order::Redo,
        "retry" => Order::Retry,
        "hint" => Order::Hint,
        "look" => Order::Look,
        "quit" => Order::Quit,
        _ => Order::Unknown(word.to_owned()),
    }]
}

/// The orders on a line, and how many times to do each. Directions are described as "down 2,
/// right 1", so with `takes_counts` they can be typed back that direction.
pub fn read(line: &str, takes_counts: bool) -> VecDeque<(Order, usize)> {
    let mut orders = VecDeque::new();
    let words = line.split(|c: char| c.is_whitespace() || c == ',');
    for word in words.filter(|word| !word.is_empty()) {
        let times = word.trim_end_matches('.').parse().ok();
        let times = times.filter(|times| takes_counts && (1..=MAX_SIDE).contains(times));
        match (times, orders.back_mut()) {
            (Some(times), Some((Order::Play(_), count))) => *count += times - 1,
            _ => orders.extend(parse_word(word).into_iter().map(|order| (order, 1))),
        }
    }
    // No order at all would mean that the input has ended.
    if orders.is_empty() && !line.is_empty() {
        orders.push_back((Order::Unknown(line.to_owned()), 1));
    }
    orders
}
