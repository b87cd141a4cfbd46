//! Tests of what only the crate can see. The public rules are tested in `tests/all/rules/night`.

mod campaign;
mod marks;
mod piece;
mod view;

use super::{Move, Night};
use crate::rules::Game;
use crate::rules::grid::Position;

/// A board whose rows are written with spaces between.
fn board(rows: &str) -> Night {
    rows.replace(' ', "\n").parse().unwrap()
}

fn at(x: usize, y: usize) -> Position {
    Position { x, y }
}

fn key(key: char) -> Move {
    Move::from_key(key).unwrap()
}

/// Every position of a game, from the first.
fn positions(rows: &str, keys: &str) -> Vec<Night> {
    let mut night = board(rows);
    let mut all = vec![night.clone()];
    for action in keys.chars().map(key) {
        night.play(action).unwrap();
        all.push(night.clone());
    }
    all
}
