//! Short answers that every game gives alike.

use std::fmt::Display;

use crate::play::run::Pace;
use crate::text;

pub const NOTHING_TO_UNDO: &str = "There is nothing to undo.";
pub const NOTHING_TO_REDO: &str = "There is nothing to redo.";

pub fn warning(cause: impl Display) -> String {
    format!("WARNING: {cause}")
}

pub fn unknown_move(typed: &str) -> String {
    warning(format!("Didn't recognize move command: {}", text::one_line(typed, 60)))
}

pub const fn about_pace(pace: Pace) -> &'static str {
    match pace {
        Pace::Live => "A second without a move is a wait.",
        Pace::Turns => "Time passes only when you move or wait.",
    }
}
