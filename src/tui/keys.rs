//! Keys, and what they mean under each layout.

use crate::rules::grid::Direction;
use crate::store::profile::Layout;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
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

/// What a screen is asked to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Move(Direction),
    Wait,
    Confirm,
    Back,
    Help,
    Undo,
    Redo,
    Hint,
    Retry,
    NewDeal,
    BestRoute,
    SwitchPace,
    Mute,
    /// Show the game after this many of its moves. A replay sends it; no key does.
    Seek(usize),
    /// A key that is no command here: text for a field, or a stray.
    Other(Key),
}

/// Each command's letter, and the one it takes when a layout moves with that.
const COMMANDS: [(Input, &str); 9] = [
    (Input::Back, "qx"),
    (Input::Undo, "u"),
    (Input::Redo, "y"),
    (Input::Hint, "ht"),
    (Input::Retry, "r"),
    (Input::NewDeal, "n"),
    (Input::BestRoute, "b"),
    (Input::SwitchPace, "p"),
    (Input::Mute, "m"),
];

/// The keys for up, left, down and right.
pub fn movement(layout: Layout) -> &'static str {
    match layout {
        Layout::Wasd => "wasd",
        Layout::Vi => "khjl",
        Layout::Zqsd => "zqsd",
        Layout::Dvorak => ",aoe",
    }
}

/// The letter that gives a command under a layout.
pub fn letter(command: &Input, layout: Layout) -> Option<char> {
    let (_, letters) = COMMANDS.iter().find(|(other, _)| other == command)?;
    letters.chars().find(|&letter| !movement(layout).contains(letter))
}

/// What a key means. While the player is typing, characters are text, and Ctrl gives a command.
pub fn interpret(key: Key, layout: Layout, is_typing: bool) -> Input {
    let meaning = match key {
        Key::Arrow(way) => Some(Input::Move(way)),
        Key::Enter => Some(Input::Confirm),
        Key::Esc => Some(Input::Back),
        Key::Ctrl('u') => Some(Input::Undo),
        Key::Ctrl('y') => Some(Input::Redo),
        Key::Ctrl('r') => Some(Input::Retry),
        Key::Char(typed) if !is_typing => command(latin(typed), layout),
        _ => None,
    };
    meaning.unwrap_or(Input::Other(key))
}

fn command(typed: char, layout: Layout) -> Option<Input> {
    if let Some(index) = movement(layout).find(typed) {
        return Some(Input::Move(Direction::ALL[index]));
    }
    match typed {
        ' ' | '.' => Some(Input::Wait),
        '?' => Some(Input::Help),
        _ => COMMANDS
            .into_iter()
            .map(|(command, _)| command)
            .find(|command| letter(command, layout) == Some(typed)),
    }
}

/// The lower-case Latin letter on the same key, so that Caps Lock or a Cyrillic layout still plays.
fn latin(typed: char) -> char {
    const CYRILLIC: &str = "йцукенгшщзфыівапролдячсмитьбю";
    const LATIN: &str = "qwertyuiopassdfghjklzxcvbnm,.";
    let lower = typed.to_lowercase().next().unwrap_or(typed);
    CYRILLIC
        .chars()
        .zip(LATIN.chars())
        .find(|&(key, _)| key == lower)
        .map_or(lower, |(_, latin)| latin)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_layout_moves_and_keeps_every_command() {
        for layout in [Layout::Wasd, Layout::Vi, Layout::Zqsd, Layout::Dvorak] {
            let press = |typed| interpret(Key::Char(typed), layout, false);
            assert_eq!(
                movement(layout).chars().map(press).collect::<Vec<_>>(),
                Direction::ALL.map(Input::Move)
            );
            for (command, _) in COMMANDS {
                assert_eq!(press(letter(&command, layout).unwrap().to_ascii_uppercase()), command);
            }
        }
        assert_eq!(letter(&Input::Hint, Layout::Vi), Some('t'));
        assert_eq!(letter(&Input::Back, Layout::Zqsd), Some('x'));
    }
}
