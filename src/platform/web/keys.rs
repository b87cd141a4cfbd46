//! The browser's names for keys.

use crate::rules::grid::Direction;
use crate::tui::event::Key;

/// `None` for a key that the game has no use for.
pub fn key_named(name: &str, has_ctrl: bool) -> Option<Key> {
    Some(match name {
        "ArrowUp" => Key::Arrow(Direction::Up),
        "ArrowLeft" => Key::Arrow(Direction::Left),
        "ArrowDown" => Key::Arrow(Direction::Down),
        "ArrowRight" => Key::Arrow(Direction::Right),
        "Enter" => Key::Enter,
        "Escape" => Key::Esc,
        "Tab" => Key::Tab,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Home" => Key::Home,
        "End" => Key::End,
        _ if has_ctrl => Key::Ctrl(name.parse().ok()?),
        _ => Key::Char(name.parse().ok()?),
    })
}
