//! What the player presses and points at.

use ratatui::layout::Position;

use crate::rules::grid::Direction;

/// The app refuses a longer paste, so a platform need store only one character more than this.
pub const MAX_PASTE_BYTES: usize = 256 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    /// Also Esc and then a character, when both arrive in one read.
    Alt(char),
    Arrow(Direction),
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    Paste(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Click(Position),
    /// A move with the button held.
    Drag(Position),
    /// Up or down.
    Wheel(Direction),
}
