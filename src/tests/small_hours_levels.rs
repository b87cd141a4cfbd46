//! Holds the boards of the Small Hours to their marks.

use std::collections::{BTreeSet, HashSet};
use std::ops::RangeInclusive;

use strum::VariantArray;

use crate::play::playable::Playable;
use crate::rules::item::Item;
use crate::rules::night::finder::{
    MAX_LESSON_PAR, MAX_PIECES, MAX_WAITS, MIN_DETOUR, MIN_FIDDLER_KEYS, counted_pieces,
    fewest_waits, fiddler_keys, is_new_cheese, routes_by_item, starts_unseen,
};
use crate::rules::night::{Mark, MarkStatus, Marks, Night, Piece, Trick, needed_tricks};

pub const LEVELS: RangeInclusive<usize> = 54..=87;
const SINGLES: RangeInclusive<usize> = 54..=77;
const PAIRS: RangeInclusive<usize> = 78..=83;
const WAY_HOME: RangeInclusive<usize> = 84..=87;

/// Each item's first board, and the level that it is made from.
const LESSONS: [(usize, usize); Item::COUNT] =
    [(54, 30), (58, 31), (62, 25), (66, 7), (70, 11), (74, 4)];

fn board(level: usize) -> Night {
    Night::LEVELS.board(level)
}

fn tricks(night: &Night) -> Vec<Trick> {
    needed_tricks(night, &|| true).unwrap()
}

/// The boards that every mark binds.
fn puzzles() -> impl Iterator<Item = usize> {
    SINGLES.chain(PAIRS).filter(|level| LESSONS.iter().all(|(lesson, _)| lesson != level))
}

#[test]
fn each_item_has_four_boards_alone_and_two_with_another() {
    let alone: Vec<_> = SINGLES.map(|level| board(level).items()).collect();
    assert_eq!(alone, Vec::from_iter(Item::all().flat_map(|item| vec![vec![item]; 4])));
    let pairs: BTreeSet<_> = PAIRS.map(|level| board(level).items()).collect();
    assert!(pairs.len() == PAIRS.count() && pairs.iter().all(|pair| pair.len() == 2));
    for item in Item::all() {
        assert_eq!(pairs.iter().filter(|pair| pair.contains(&item)).count(), 2, "{item}");
    }
}

#[test]
fn every_board_needs_its_items_and_is_not_about_counting() {
    for level in SINGLES.chain(PAIRS) {
        let night = board(level);
        let marks = Marks::of(&night, &|| true);
        assert_eq!(marks.status(Mark::NeedsItsHauntings), MarkStatus::Met, "level {level}");
        assert!(starts_unseen(&night), "level {level}");
        assert!(fewest_waits(&night).unwrap() <= MAX_WAITS, "level {level}");
    }
}

#[test]
fn a_lesson_is_a_known_board_with_a_cheese_that_could_not_be_had() {
    for (level, known) in LESSONS {
        let (lesson, known) = (board(level), board(known));
        assert_eq!((lesson.width(), lesson.height()), (known.width(), known.height()));
        let changed: Vec<_> =
            lesson.positions().filter(|&at| lesson.glyph(at) != known.glyph(at)).collect();
        assert!(changed.len() <= 4, "level {level}");
        let mut cheeses = changed.iter().filter(|&&at| lesson.glyph(at) == Piece::Cheese.glyph());
        assert!(cheeses.any(|&at| is_new_cheese(&known, at)), "level {level}");
        assert!(crate::night::par(&lesson).unwrap() <= MAX_LESSON_PAR, "level {level}");
    }
}

#[test]
fn every_puzzle_is_short_and_spare_and_is_not_stumbled_into() {
    for level in puzzles() {
        let night = board(level);
        let marks = Marks::of(&night, &|| true);
        assert_eq!(marks.count(MarkStatus::Met), Mark::ALL.len(), "level {level}: {marks:?}");
        assert!(counted_pieces(&night) <= MAX_PIECES, "level {level}");
        assert_eq!(fiddler_keys(&night, 101, MIN_FIDDLER_KEYS), MIN_FIDDLER_KEYS, "level {level}");
    }
}

#[test]
fn every_puzzle_has_an_idea_of_its_own_and_every_trick_is_needed() {
    let mut ideas = HashSet::new();
    let mut needed = BTreeSet::new();
    for level in 1..*WAY_HOME.start() {
        let night = board(level);
        let tricks = tricks(&night);
        needed.extend(tricks.clone());
        let is_own = !tricks.is_empty() & ideas.insert((tricks, night.items()));
        assert!(is_own || puzzles().all(|puzzle| puzzle != level), "level {level}");
    }
    assert_eq!(Vec::from_iter(needed), Trick::VARIANTS);
}

/// What a mouse that brings this item can carry out, each with its par, the quickest first.
fn carried_out(level: usize, brought: Option<Item>) -> Vec<(Option<Item>, usize)> {
    let mut night = board(level);
    if let Some(item) = brought {
        night.carry(item).unwrap_or_else(|_| panic!("level {level} holds the {item}"));
    }
    let routes = routes_by_item(&night, &|| true).unwrap();
    routes.into_iter().map(|(item, route)| (item, route.len())).collect()
}

#[test]
fn one_sequence_of_items_leads_home_and_each_is_a_detour() {
    // Each is what was brought to every board so far, and what was carried out of the last.
    let mut sequences = vec![vec![None]];
    for level in WAY_HOME {
        let brought: BTreeSet<_> = sequences.iter().map(|items| items[items.len() - 1]).collect();
        let winners = brought.iter().filter(|&&item| !carried_out(level, item).is_empty()).count();
        let is_middle = level != *WAY_HOME.start() && level != *WAY_HOME.end();
        assert!(winners >= if is_middle { 2 } else { 1 }, "level {level}");
        let extend = |items: Vec<_>| {
            let outs = carried_out(level, items[items.len() - 1]).into_iter();
            outs.map(move |(out, _)| [&items[..], &[out]].concat())
        };
        sequences = sequences.into_iter().flat_map(extend).collect();
    }
    let [sequence] = &sequences[..] else { panic!("{sequences:?}") };
    for (level, step) in WAY_HOME.zip(sequence.windows(2)).take(WAY_HOME.count() - 1) {
        let outs = carried_out(level, step[0]);
        let (_, detour) = outs.iter().find(|(out, _)| *out == step[1]).unwrap();
        assert!((outs[0].1 + MIN_DETOUR..=36).contains(detour), "level {level}: {outs:?}");
    }
}
