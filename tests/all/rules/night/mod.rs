mod cases;
mod deals;
mod files;
mod plain;
mod solver;

use mousehole::Game;
use mousehole::night::{self, Ending, Move, Night};

/// A board whose rows are written with spaces between.
fn board(rows: &str) -> Night {
    rows.replace(' ', "\n").parse().unwrap()
}

/// A board's rows, without the comments of its file.
fn grid(night: &Night) -> String {
    night.to_string().split_inclusive('\n').filter(|line| !line.starts_with(';')).collect()
}

/// The board after some keys. Refused ones cost nothing.
fn after(mut night: Night, keys: &str) -> Night {
    for key in keys.chars() {
        let before = night.clone();
        if night.play(Move::from_key(key).unwrap()).is_err() {
            assert_eq!(night, before, "a refused move changes nothing");
        }
    }
    night
}

/// The length of the solver's route, once playing it has shown that it wins.
fn proven_par(night: &Night) -> Option<usize> {
    let route = night::solve(night).ok()?;
    let mut end = night.clone();
    for &action in &route.moves {
        end.play(action).unwrap();
    }
    assert_eq!(end.ending(), Some(Ending::Home), "{night}");
    Some(route.moves.len())
}
