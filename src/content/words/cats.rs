//! How cats are told apart, and what their naps come to.

use super::describe::phrases::place;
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

/// "cat B"
pub fn name(cat: Cat, cats: &[Cat]) -> String {
    format!("cat {}", letter(cats.iter().take_while(|&&other| other != cat).count()))
}

/// "Cat A wakes.", for each cat that has changed between two beats.
pub fn changes(cats: &[Cat], before: usize, now: usize) -> impl Iterator<Item = String> {
    let changed = cats.iter().enumerate();
    changed.filter(move |(_, cat)| cat.is_awake(before) != cat.is_awake(now)).map(
        move |(index, cat)| {
            format!("Cat {} {}.", letter(index), if cat.is_awake(now) { "wakes" } else { "sleeps" })
        },
    )
}

/// "Cat A, nap 4, wakes in 2.", for each cat.
pub fn naps(cats: &[Cat], beat: usize) -> impl Iterator<Item = String> {
    cats.iter().enumerate().map(move |(index, &cat)| match cat.nap {
        0 => format!("Cat {} never sleeps.", letter(index)),
        nap => format!("Cat {}, nap {nap}, {}.", letter(index), next_change(cat, beat)),
    })
}

/// Where a cat is, how far it looks each way (`gazes`), and when.
pub fn in_full(cat: Cat, cats: &[Cat], beat: usize, gazes: Vec<String>) -> String {
    let name = text::capitalized(&name(cat, cats));
    let sight = if gazes.is_empty() { "at nothing".to_owned() } else { gazes.join("; ") };
    let awake = (1..=BEATS_AHEAD).filter(|moves| cat.is_awake(beat + moves));
    let hours = match text::list(awake.map(|moves| moves.to_string()), "and") {
        _ if cat.nap == 0 => "It never sleeps".to_owned(),
        moves => format!("Of your next {BEATS_AHEAD} moves, it is awake after {moves}"),
    };
    format!("{name}, at {}, looks {sight}. {hours}.", place(cat.cell.position()))
}
