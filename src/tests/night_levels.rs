//! Holds the first act to its marks, and every board in `assets/night` to one form.

use std::collections::HashSet;

use include_dir::include_dir;

use crate::play::campaign::CAMPAIGN;
use crate::play::playable::Playable;
use crate::rules::night::Haunting::{self, Broom, Crate, Doll, Ghost, Mirror, Wet};
use crate::rules::night::{Mark, MarkStatus, Marks, Night};

/// What a room is about, and what else has been met before it.
type Room = (&'static [Haunting], &'static [Haunting]);

const ALL_BUT_THE_DOLL: &[Haunting] = &[Crate, Wet, Broom, Ghost, Mirror];

/// In the campaign's order.
const ROOMS: [Room; 12] = [
    (&[], &[]),
    (&[Crate], &[]),
    (&[Wet], &[Crate]),
    (&[Broom], &[Crate, Wet]),
    (&[Ghost], &[]),
    (&[Mirror], &[Ghost]),
    (&[Crate, Broom], ALL_BUT_THE_DOLL),
    (&[Crate, Mirror], ALL_BUT_THE_DOLL),
    (&[Wet, Mirror], ALL_BUT_THE_DOLL),
    (&[Wet, Ghost], ALL_BUT_THE_DOLL),
    (&[Doll], ALL_BUT_THE_DOLL),
    (&[Doll, Mirror], ALL_BUT_THE_DOLL),
];

const LESSONS: [usize; 6] = [4, 7, 10, 13, 16, 31];

/// Each file's level, text and board.
fn levels() -> Vec<(usize, String, Night)> {
    let folder = include_dir!("$CARGO_MANIFEST_DIR/assets/night");

    let read = |level| {
        let file = folder.get_file(format!("{level:02}.night")).unwrap();
        let text = file.contents_utf8().unwrap().to_owned();
        let night = text.parse().unwrap_or_else(|error| panic!("level {level}: {error}"));
        (level, text, night)
    };
    Night::LEVELS.numbers().map(read).collect()
}

fn first_act() -> impl Iterator<Item = (usize, String, Night)> {
    levels().into_iter().filter(|(level, ..)| !super::small_hours_levels::LEVELS.contains(level))
}

#[test]
fn every_board_meets_the_marks() {
    for (level, _, night) in first_act() {
        let marks = Marks::of(&night, &|| true);
        let is_lesson = LESSONS.contains(&level);
        let longest = match level {
            _ if is_lesson => 12,
            _ if CAMPAIGN.item_of(level).is_some() => 40,
            _ => Marks::MAX_PAR,
        };
        let is_met =
            |mark| matches!(marks.status(mark), MarkStatus::Met | MarkStatus::NotApplicable);
        let is_good = marks.par.is_ok_and(|par| par <= longest)
            && !marks.has_long_wait
            && is_met(Mark::NeedsItsHauntings)
            && is_met(Mark::NoIdlePiece)
            && (is_met(Mark::TakesThought) || is_lesson || level <= 3);
        assert!(is_good, "level {level}: {marks:?}");
    }
}

#[test]
fn every_board_has_its_rooms_pieces_and_none_unmet() {
    for (level, _, night) in first_act() {
        let room = CAMPAIGN.rooms.iter().position(|room| room.boards().any(|board| board == level));
        let (about, met) = ROOMS[room.unwrap()];
        let here = night.hauntings();
        assert!(about.iter().all(|kind| here.contains(kind)), "level {level}");
        assert!(
            here.iter().all(|kind| about.contains(kind) || met.contains(kind)),
            "level {level}"
        );
    }
}

#[test]
fn every_board_has_its_own_title_idea_and_question() {
    let mut seen = HashSet::new();
    for (level, text, night) in levels() {
        let (idea, question) = (Night::LEVELS.idea(level), Night::LEVELS.question(level).unwrap());
        let rows = night.rows();
        assert!(text.starts_with(night.title()) && text.ends_with(&rows), "level {level}");
        assert!(text.is_ascii() && night.title().len() <= 19, "level {level}");
        assert!(idea.len() <= 76 && question.len() <= 76, "level {level}");
        for part in [night.title(), idea, question, &rows] {
            assert!(seen.insert(part.to_owned()), "level {level}: {part}");
        }
    }
}

#[test]
fn a_question_asks_and_gives_no_direction() {
    for level in Night::LEVELS.numbers() {
        let question = Night::LEVELS.question(level).unwrap().to_lowercase();
        let mut words = question.split(|c: char| !c.is_alphabetic());
        assert!(question.ends_with('?'), "level {level}");
        assert!(words.all(|word| !["up", "down", "left", "right"].contains(&word)), "{question}");
    }
}
