//! The words that the grid games take.

use std::collections::VecDeque;

use crate::rules::grid::Direction;
use crate::rules::room::MAX_SIDE;
use crate::rules::world::Move;

#[derive(Clone)]
pub enum Command {
    Play(Move),
    Undo,
    Redo,
    Retry,
    Hint,
    Nudge,
    Look,
    Quit,
    Moves,
    Help,
    Share,
    Best,
    Keep,
    Next,
    Unknown(String),
}

/// A run of keys is one command for each key; anything else is one command.
fn parse_word(word: &str, takes_every_word: bool) -> Vec<Command> {
    let lower = word.to_lowercase();
    if let Some(direction) = Direction::ALL.into_iter().find(|direction| direction.name() == lower)
    {
        return vec![Command::Play(Move::Step(direction))];
    }
    if let Some(moves) = word.chars().map(|key| Move::from_key(key).map(Command::Play)).collect() {
        return moves;
    }
    vec![match lower.as_str() {
        "wait" => Command::Play(Move::Wait),
        "undo" => Command::Undo,
        "redo" => Command::Redo,
        "retry" => Command::Retry,
        "hint" => Command::Hint,
        "nudge" => Command::Nudge,
        "look" => Command::Look,
        "quit" => Command::Quit,
        _ if !takes_every_word => Command::Unknown(word.to_owned()),
        "moves" => Command::Moves,
        "help" | "?" => Command::Help,
        "share" => Command::Share,
        "best" => Command::Best,
        "keep" => Command::Keep,
        "next" => Command::Next,
        _ => Command::Unknown(word.to_owned()),
    }]
}

/// The commands on a line, and how many times to do each. Directions are described as "down 2,
/// right 1", so with `takes_counts` they can be typed back in that form. Without `takes_every_word`,
/// the words are those that scripts were promised.
pub fn read(line: &str, takes_counts: bool, takes_every_word: bool) -> VecDeque<(Command, usize)> {
    let mut commands = VecDeque::new();
    let words = line.split(|c: char| c.is_whitespace() || c == ',');
    for word in words.filter(|word| !word.is_empty()) {
        let times = word.trim_end_matches('.').parse().ok();
        let times = times.filter(|times| takes_counts && (1..=MAX_SIDE).contains(times));
        match (times, commands.back_mut()) {
            (Some(times), Some((Command::Play(_), count))) => *count += times - 1,
            _ => {
                let parsed = parse_word(word, takes_every_word);
                commands.extend(parsed.into_iter().map(|command| (command, 1)));
            }
        }
    }
    // No command at all would mean that the input has ended.
    if commands.is_empty() && !line.is_empty() {
        commands.push_back((Command::Unknown(line.to_owned()), 1));
    }
    commands
}
