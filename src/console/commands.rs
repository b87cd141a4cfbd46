//! The words that the grid games take.

use std::collections::VecDeque;

use crate::rules::grid::Direction;
use crate::rules::room::MAX_SIDE;
use crate::rules::world::Move;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Play(Move),
    Undo,
    Redo,
    Retry,
    Hint,
    Nudge,
    Look,
    LookToward(Direction),
    Where,
    Cats,
    /// The row or the column of this number, or else the mouse's.
    Row(Option<usize>),
    Column(Option<usize>),
    Again,
    Quit,
    Moves,
    Help,
    Share,
    Best,
    Keep,
    Next,
    Unknown(String),
}

impl Command {
    fn can_repeat(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Undo | Self::Redo)
    }
}

/// Commands in order, and how many times to do each.
pub type Commands = VecDeque<(Command, usize)>;

/// The commands on a line. A line with an unknown word is a sentence, whose other words are no
/// commands either, so it gives only that word, or the question if it starts with "where".
pub fn read(line: &str) -> Commands {
    let mut commands = Commands::new();
    for word in words(line) {
        // The game says "down 2, right 1." and "undo 3", which can be typed back in that form.
        let number = word.trim_end_matches('.').parse().ok();
        match (commands.back_mut(), number, direction(word)) {
            (Some((command, count)), Some(times @ 1..=MAX_SIDE), _) if command.can_repeat() => {
                *count += times - 1;
            }
            (Some((Command::Row(which @ None) | Command::Column(which @ None), _)), Some(_), _) => {
                *which = number;
            }
            (Some((look @ Command::Look, _)), _, Some(way)) => *look = Command::LookToward(way),
            _ => commands.extend(parse_word(word).into_iter().map(|command| (command, 1))),
        }
        if let Some(unknown @ (Command::Unknown(_), _)) = commands.back() {
            let asks_where = line.to_lowercase().starts_with("where");
            return Commands::from([if asks_where {
                (Command::Where, 1)
            } else {
                unknown.clone()
            }]);
        }
    }
    commands
}

/// The commands on a line as Cheese Eater's brief reads them: each word stands alone.
pub fn read_word_by_word(line: &str) -> Commands {
    words(line).into_iter().flat_map(read).collect()
}

/// A line of nothing but commas is one word, so that it gets an answer.
fn words(line: &str) -> Vec<&str> {
    let parts = line.split(|c: char| c.is_whitespace() || c == ',');
    let words: Vec<_> = parts.filter(|word| !word.is_empty()).collect();
    if words.is_empty() { vec![line] } else { words }
}

fn direction(word: &str) -> Option<Direction> {
    let word = word.trim_end_matches('.');
    Direction::ALL.into_iter().find(|direction| direction.name().eq_ignore_ascii_case(word))
}

/// A run of keys is one command for each key; anything else is one command.
fn parse_word(word: &str) -> Vec<Command> {
    if let Some(direction) = direction(word) {
        return vec![Command::Play(Move::Step(direction))];
    }
    if let Some(moves) = word.chars().map(|key| Move::from_key(key).map(Command::Play)).collect() {
        return moves;
    }
    vec![match word.trim_end_matches('.').to_lowercase().as_str() {
        "wait" => Command::Play(Move::Wait),
        "undo" => Command::Undo,
        "redo" => Command::Redo,
        "retry" => Command::Retry,
        "hint" => Command::Hint,
        "nudge" => Command::Nudge,
        "look" => Command::Look,
        "where" | "cheese" | "home" | "hole" => Command::Where,
        "cats" | "cat" => Command::Cats,
        "row" => Command::Row(None),
        "column" => Command::Column(None),
        "again" => Command::Again,
        "quit" => Command::Quit,
        "moves" => Command::Moves,
        "help" | "?" => Command::Help,
        "share" => Command::Share,
        "best" => Command::Best,
        "keep" => Command::Keep,
        "next" => Command::Next,
        _ => Command::Unknown(word.to_owned()),
    }]
}
