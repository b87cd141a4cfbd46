//! What can come from the terminal, or wake the loop.

use std::sync::Arc;

use ratatui::layout::Position;

use crate::rules::grid::Direction;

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

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix can suspend"))]
pub enum Event {
    Key(Key),
    Pointer(Pointer),
    /// The terminal's answer when it is asked where its cursor is.
    CursorAt(Position),
    Resize,
    Quit,
    Suspend,
    Resume,
}

/// Lets another thread end the loop's wait.
pub type Waker = Arc<dyn Fn() + Send + Sync>;
