//! How cats are told apart, and what their naps come to.

use crate::rules::world::Cat;
use crate::text;

/// How far ahead a cat's hours are shown.
pub const BEATS_AHEAD: usize = 12;

/// The letter of the cat that comes `index`th in reading order. A board has room for 62.
pub fn letter(index: usize) -> char {
    ('A'..='Z').chain('a'..='z').chain('0'..='9').nth(index).unwrap_or('?')
}

/// "wakes in 2"
pub fn next_change(cat: Cat, beat: usize) -> String {
    match (cat.nap, cat.is_awake(beat)) {
        (0, _) => "never sleeps".to_owned(),
        (_, true) => format!("sleeps in {}", cat.countdown(beat)),
        (_, false) => format!("wakes in {}", cat.countdown(beat)),
    }
}

/// "asleep, wakes in 2"
pub fn state(cat: Cat, beat: usize) -> String {
    let state = if cat.is_awake(beat) { "awake" } else { "asleep" };
    format!("{state}, {}", next_change(cat, beat))
}

/// "Cat A wakes.", if it has changed between two beats.
pub fn change(name: &str, cat: Cat, before: usize, now: usize) -> Option<String> {
    let change = if cat.is_awake(now) { "wakes" } else { "falls asleep" };
    let name = text::capitalized(name);
    (cat.is_awake(before) != cat.is_awake(now)).then(|| format!("{name} {change}."))
}

/// "Of your next 12 moves, cat A is awake after moves 4, 5, 10 and 11."
pub fn outlook(name: &str, cat: Cat, beat: usize) -> String {
    let awake = (1..=BEATS_AHEAD).filter(|moves| cat.is_awake(beat + moves));
    let moves = text::list(awake.map(|moves| moves.to_string()), "and");
    format!("Of your next {BEATS_AHEAD} moves, {name} is awake after moves {moves}.")
}
