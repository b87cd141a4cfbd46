//! What can come from the terminal, or wake the loop.

use std::sync::Arc;

use ratatui::layout::Position;

use crate::tui::event::{Key, Pointer};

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
