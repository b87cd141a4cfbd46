//! Short answers that every game gives alike.

use std::fmt::Display;

use crate::play::run::Pace;
use crate::play::walk::Obstacle;
use crate::text;

pub const SHOW_ROUTE: &str = "You have not won this yet. See the solution? It counts as a hint.";
pub const NOTHING_TO_UNDO: &str = "There is nothing to undo.";
pub const NOTHING_TO_REDO: &str = "There is nothing to redo.";

/// "You go on after 3 beats."
pub fn resumed(moves: usize, unit: &str) -> String {
    match moves {
        0 => "You go on from a retry. Undo brings back the try before it.".to_owned(),
        _ => format!("You go on after {}. Retry starts over.", text::count(moves, unit)),
    }
}

pub fn warning(cause: impl Display) -> String {
    format!("WARNING: {cause}")
}

pub fn unknown_move(typed: &str) -> String {
    warning(format!("Didn't recognize move command: {}", text::one_line(typed, 60)))
}

/// Why a click did not bring the mouse to its cell.
pub fn obstacle(obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::NoWay => "There is no way to that cell.".to_owned(),
        &Obstacle::TooFar { steps, left } => {
            format!("That is {steps} steps away, and you have {left}.")
        }
        Obstacle::NotInLine => "Pick a cell in the mouse's row or column.".to_owned(),
        Obstacle::Refused(refusal) => warning(refusal),
        Obstacle::WouldLose => "Stopped: the next step that way would lose.".to_owned(),
        Obstacle::WouldEndEarly => "Stopped: the next step is home, with cheese left.".to_owned(),
        Obstacle::WouldBump => "Stopped at the mirror. Pick it to turn it.".to_owned(),
        Obstacle::SlidPast => "The mouse slid past that cell.".to_owned(),
    }
}

pub const fn about_pace(pace: Pace) -> &'static str {
    match pace {
        Pace::Live => "A second without a move is a wait.",
        Pace::Turns => "Time passes only when you move or wait.",
    }
}
