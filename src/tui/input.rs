//! What keys mean, under each choice of movement keys.

use super::event::Key;
use crate::rules::grid::{self, Direction};
use crate::rules::world::Move;
use crate::store::settings::MoveKeys;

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
    Look,
    Retry,
    NewDeal,
    BestRoute,
    SwitchPace,
    Mute,
    Edit,
    Share,
    Keep,
    Rename,
    /// The wheel, up or down.
    Scroll(Direction),
    /// A click on an entry of a list.
    Pick(usize),
    /// A click on an option in the screen's only row of options.
    PickOption(usize),
    /// A click on an option, in a list where each row has options of its own.
    PickRowOption {
        row: usize,
        option: usize,
    },
    /// A click on a map, by the room's index in its house or its act.
    PickRoom(usize),
    /// A click on a text field of the deal dialog.
    Focus(DealField),
    /// A click on a cell of a grid.
    Cell(grid::Position),
    /// The pointer has been dragged on to a cell.
    Drag(grid::Position),
    /// A click on the app's notices, which no screen hears of.
    Dismiss,
    /// A click on a key that the help lists, which is for the screen beneath it.
    FromHelp(Box<Input>),
    /// All that a text field is to hold, from a platform that does the editing itself.
    #[allow(dead_code, reason = "only the browser does")]
    Text(String),
    /// A key that is no command here: text for a field, or an unbound key.
    Key(Key),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealField {
    Kind,
    Seed,
}

/// Each command's letter, and the one it takes when a movement key or an earlier command has that.
const COMMANDS: &[(Input, &str)] = &[
    (Input::Back, "qx"),
    (Input::Undo, "u"),
    (Input::Redo, "y"),
    (Input::Hint, "ht"),
    (Input::Retry, "r"),
    (Input::NewDeal, "n"),
    (Input::BestRoute, "b"),
    (Input::SwitchPace, "p"),
    (Input::Mute, "m"),
    (Input::Edit, "ei"),
    (Input::Share, "c"),
    (Input::Keep, "kv"),
    (Input::Rename, "tf"),
    (Input::Look, "lg"),
];

/// Each script's letters, and the Latin letters on the same keys, in the same order.
const SCRIPTS: [[&str; 2]; 5] = [
    ["йцукенгшщзфыівапролдячсмитьбю", "qwertyuiopassdfghjklzxcvbnm,."],
    ["ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"],
    // On a Hebrew layout the W key gives an apostrophe.
    ["'׳קראטוןםפשדגכעיחלךזסבהנמצ", "wwertyuiopasdfghjklzxcvbnm"],
    ["ضصثقفغعهخحشسيیبلاتنمئءؤرىة", "qwertyuiopasddfghjklzxcvnm"],
    ["ㅂㅈㅉㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", "qwwertyuiopasdfghjklzxcvbnm"],
];

impl Input {
    /// These two work on every screen, and no screen hears of them.
    pub const QUIT: Self = Self::Key(Key::Ctrl('c'));
    pub const SUSPEND: Self = Self::Key(Key::Ctrl('z'));

    /// While the player is typing, characters are text, and Ctrl gives a command.
    pub fn of(key: Key, move_keys: MoveKeys, is_typing: bool) -> Self {
        let meaning = match key {
            Key::Arrow(direction) => Some(Self::Move(direction)),
            Key::Enter => Some(Self::Confirm),
            Key::Esc => Some(Self::Back),
            Key::Ctrl('u') => Some(Self::Undo),
            Key::Ctrl('y') => Some(Self::Redo),
            Key::Ctrl('r') => Some(Self::Retry),
            Key::Char(typed) if !is_typing => command(latin(typed), move_keys),
            _ => None,
        };
        meaning.unwrap_or(Self::Key(key))
    }

    /// The letter that gives this command.
    pub fn letter(&self, move_keys: MoveKeys) -> Option<char> {
        letters(move_keys).find(|&(command, _)| command == self).map(|(_, letter)| letter)
    }

    /// The step or wait that this is on a grid, where the number pad moves too.
    pub fn grid_move(&self) -> Option<Move> {
        match *self {
            Self::Move(direction) => Some(Move::Step(direction)),
            Self::Wait => Some(Move::Wait),
            Self::Key(Key::Char(digit)) => "84265".find(digit).map(|index| Move::ALL[index]),
            _ => None,
        }
    }

    /// Moves a list's selection, and says whether to open that entry: on Enter, or on a click.
    pub fn navigate(&self, selected: &mut usize, length: usize) -> bool {
        match *self {
            Self::Confirm => return length > 0,
            Self::Pick(index) => {
                *selected = index;
                return true;
            }
            _ => *selected = self.list_move(*selected, length).unwrap_or(*selected),
        }
        false
    }

    /// The entry that this leads to from `index` in a list. Keys wrap around; the wheel stops.
    pub fn list_move(&self, index: usize, length: usize) -> Option<usize> {
        match *self {
            _ if length == 0 => None,
            Self::Move(direction @ (Direction::Up | Direction::Down)) => {
                Some(cycle(index, direction, length))
            }
            Self::Scroll(Direction::Up) => Some(index.saturating_sub(1)),
            Self::Scroll(_) => Some((index + 1).min(length - 1)),
            Self::Key(Key::Home) => Some(0),
            Self::Key(Key::End) => Some(length - 1),
            _ => None,
        }
    }
}

/// The entry before or after `index`, wrapping around at the ends.
pub fn cycle(index: usize, direction: Direction, length: usize) -> usize {
    match direction {
        Direction::Up | Direction::Left => (index + length - 1) % length,
        Direction::Down | Direction::Right => (index + 1) % length,
    }
}

/// The keys for up, left, down and right.
pub fn movement(move_keys: MoveKeys) -> &'static str {
    match move_keys {
        MoveKeys::Wasd => "wasd",
        MoveKeys::Vi => "khjl",
        MoveKeys::Zqsd => "zqsd",
        MoveKeys::Dvorak => ",aoe",
    }
}

/// The key that paints a glyph in the editor. A movement key moves in either case, so a glyph
/// that is one has another key: L for the doll, and O for the hole.
pub fn brush_key(glyph: char, move_keys: MoveKeys) -> char {
    match glyph {
        _ if !movement(move_keys).contains(glyph.to_ascii_lowercase()) => glyph,
        'D' => 'L',
        _ => 'O',
    }
}

/// Each command, and the first of its letters that is still free.
fn letters(move_keys: MoveKeys) -> impl Iterator<Item = (&'static Input, char)> {
    let mut is_taken = [false; 128];
    movement(move_keys).bytes().for_each(|letter| is_taken[usize::from(letter)] = true);
    COMMANDS.iter().filter_map(move |(command, letters)| {
        let letter = letters.bytes().find(|&letter| !is_taken[usize::from(letter)])?;
        is_taken[usize::from(letter)] = true;
        Some((command, letter.into()))
    })
}

fn command(typed: char, move_keys: MoveKeys) -> Option<Input> {
    if let Some(index) = movement(move_keys).find(typed) {
        return Some(Input::Move(Direction::ALL[index]));
    }

    match typed {
        ' ' | '.' => Some(Input::Wait),
        '?' | '؟' => Some(Input::Help),
        _ => letters(move_keys)
            .find(|&(_, letter)| letter == typed)
            .map(|(command, _)| command.clone()),
    }
}

/// The lower-case Latin letter on the same key, so that Caps Lock or another script still plays.
fn latin(typed: char) -> char {
    if typed.is_ascii_alphabetic() {
        return typed.to_ascii_lowercase();
    }
    let lower = typed.to_lowercase().next().unwrap_or(typed);
    let mut pairs = SCRIPTS.iter().flat_map(|[other, latin]| other.chars().zip(latin.chars()));
    pairs.find(|&(other, _)| other == lower).map_or(lower, |(_, latin)| latin)
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    fn inputs(typed: &str, move_keys: MoveKeys) -> Vec<Input> {
        typed.chars().map(|typed| Input::of(Key::Char(typed), move_keys, false)).collect()
    }

    #[test]
    fn every_choice_of_keys_moves_and_has_every_command() {
        for &keys in MoveKeys::VARIANTS {
            assert_eq!(inputs(movement(keys), keys), Direction::ALL.map(Input::Move));
            for (command, _) in COMMANDS {
                let letter = command.letter(keys).unwrap().to_ascii_uppercase();
                assert_eq!(inputs(&letter.to_string(), keys), std::slice::from_ref(command));
            }
        }
        assert_eq!(Input::Hint.letter(MoveKeys::Vi), Some('t'));
        assert_eq!(Input::Back.letter(MoveKeys::Zqsd), Some('x'));
    }

    #[test]
    fn the_keys_of_wasd_move_in_other_scripts() {
        for wasd in ["цфыв", "ςασδ", "'שדג", "صشسي", "صشسی", "ㅈㅁㄴㅇ"] {
            assert_eq!(inputs(wasd, MoveKeys::Wasd), Direction::ALL.map(Input::Move), "{wasd}");
        }
        assert!(SCRIPTS.iter().all(|[other, latin]| other.chars().count() == latin.len()));
    }
}
