//! The words that the two grid games take.

use color_eyre::eyre::Result;

use super::Console;
use crate::rules::Game;
use crate::rules::grid::Direction;
use crate::rules::room::MAX_SIDE;
use crate::rules::world::Move;
use crate::run::Run;
use crate::words::{self, Hint};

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
        "retry" => Order::Retry,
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
            for word in line.split_whitespace() {
                // Directions are described as "down 2, right 1", so they can be typed back that way.
                let times: Option<usize> = word
                    .trim_end_matches([',', '.'])
                    .parse()
                    .ok()
                    .filter(|times| self.describe && (1..=MAX_SIDE).contains(times));
                match (times, self.orders.back_mut()) {
                    (Some(times), Some((Order::Play(_), count))) => *count += times - 1,
                    _ => self.orders.extend(orders_in(word).into_iter().map(|order| (order, 1))),
                }
            }
        }
        let Some((order, count)) = self.orders.pop_front() else { return Ok(None) };
        if count > 1 {
            self.orders.push_front((order.clone(), count - 1));
        }
        Ok(Some(order))
    }

    /// A screen reader would rather hear where a run of keys ends than every stop on the way.
    pub(super) fn wants_board(&self) -> bool {
        !self.describe || self.orders.is_empty()
    }

    /// After a loss: whether the player takes it back. A script is never kept waiting for that, so
    /// only a screen reader at a terminal is asked; anyone else says so on the fatal line.
    pub(super) fn plays_on<G: Game>(&mut self, run: &mut Run<G>) -> Result<bool> {
        let is_way_back = |order: &Order| matches!(order, Order::Undo | Order::Retry);
        let mut rest_of_line =
            std::iter::from_fn(|| self.orders.pop_front()).map(|(order, _)| order);
        let mut order = rest_of_line.find(is_way_back);
        if order.is_none() && self.describe && self.is_interactive {
            self.prompt("Type undo or retry to play on, or quit: ")?;
            order = self.next_order()?;
        }
        match order {
            Some(Order::Undo) => self.undo(run)?,
            Some(Order::Retry) => run.retry(),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Carries out an order that is neither a move nor `quit`: both games treat those alike.
    pub(super) fn assist<G: Game>(
        &mut self,
        order: Order,
        run: &mut Run<G>,
        look: fn(&G) -> Vec<String>,
        hint: fn(&G) -> Hint,
    ) -> Result<()> {
        match order {
            Order::Unknown(word) => self.say(words::unknown_move(&word))?,
            Order::Undo => self.undo(run)?,
            Order::Redo => self.redo(run)?,
            Order::Retry => run.retry(),
            Order::Look => self.say_all(look(run.now()))?,
            Order::Hint => {
                run.assisted = true;
                self.say(hint(run.now()).sentence)?;
            }
            Order::Play(_) | Order::Quit => {}
        }
        Ok(())
    }

    pub(super) fn undo<G: Game>(&mut self, run: &mut Run<G>) -> Result<()> {
        self.say(if run.undo() { "Undone." } else { words::NOTHING_TO_UNDO })
    }

    pub(super) fn redo<G: Game>(&mut self, run: &mut Run<G>) -> Result<()> {
        self.say(if run.redo().is_some() { "Redone." } else { words::NOTHING_TO_REDO })
    }
}
