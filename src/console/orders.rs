//! The words that the two grid games take.

use color_eyre::eyre::Result;

use super::Console;
use crate::rules::Game;
use crate::rules::grid::Direction;
use crate::rules::world::Move;
use crate::run::Run;
use crate::words;

pub const EXTRA_WORDS: &str = "Other words: look, hint, undo, redo, quit.";

pub enum Order {
    Play(Move),
    Undo,
    Redo,
    Hint,
    Look,
    Quit,
    Unknown(String),
}

/// A run of keys is one order for each key; anything else is one order.
fn orders_in(word: &str) -> Vec<Order> {
    let lower = word.to_lowercase();
    if let Some(way) = Direction::ALL.into_iter().find(|way| way.name() == lower) {
        return vec![Order::Play(Move::Step(way))];
    }
    if let Some(moves) = word.chars().map(|key| Move::from_key(key).map(Order::Play)).collect() {
        return moves;
    }
    vec![match lower.as_str() {
        "wait" => Order::Play(Move::Wait),
        "undo" => Order::Undo,
        "redo" => Order::Redo,
        "hint" => Order::Hint,
        "look" => Order::Look,
        "quit" => Order::Quit,
        _ => Order::Unknown(word.to_owned()),
    }]
}

impl Console {
    /// The next order, which is nothing once the input has ended.
    pub(super) fn next_order(&mut self) -> Result<Option<Order>> {
        if self.orders.is_empty() {
            let line = self.read_line()?.unwrap_or_default();
            self.orders.extend(line.split_whitespace().flat_map(orders_in));
        }
        Ok(self.orders.pop_front())
    }

    /// A screen reader would rather hear where a run of keys ends than every stop on the way.
    pub(super) fn wants_board(&self) -> bool {
        !self.describe || self.orders.is_empty()
    }

    pub(super) fn undo<G: Game>(&mut self, run: &mut Run<G>) -> Result<()> {
        self.say(if run.undo() { "Undone." } else { words::NOTHING_TO_UNDO })
    }

    pub(super) fn redo<G: Game>(&mut self, run: &mut Run<G>) -> Result<()> {
        self.say(if run.redo().is_some() { "Redone." } else { words::NOTHING_TO_REDO })
    }
}
