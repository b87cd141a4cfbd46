//! Holds every board in `assets/night` to the marks.

use std::collections::HashSet;

use include_dir::include_dir;

use crate::rules::night::Haunting::{self, Broom, Crate, Doll, Ghost, Mirror, Wet};
use crate::rules::night::search::Search;
use crate::rules::night::{Mark, MarkStatus, Marks, Night, NoRoute};
use crate::rules::world::Cell;

/// What a room is about, what else has been met before it, and the levels of its items.
type Room = (&'static [Haunting], &'static [Haunting], &'static [usize]);

const ALL_BUT_THE_DOLL: &[Haunting] = &[Crate, Wet, Broom, Ghost, Mirror];

/// In the order of their levels, three to a room.
const ROOMS: [Room; 12] = [
    (&[], &[], &[]),
    (&[Crate], &[], &[40]),
    (&[Wet], &[Crate], &[41, 42]),
    (&[Broom], &[Crate, Wet], &[43, 44]),
    (&[Ghost], &[], &[37]),
    (&[Mirror], &[Ghost], &[38, 39]),
    (&[Crate, Broom], ALL_BUT_THE_DOLL, &[]),
    (&[Crate, Mirror], ALL_BUT_THE_DOLL, &[45]),
    (&[Wet, Mirror], ALL_BUT_THE_DOLL, &[46, 47]),
    (&[Wet, Ghost], ALL_BUT_THE_DOLL, &[48, 49]),
    (&[Doll], ALL_BUT_THE_DOLL, &[50, 51]),
    (&[Doll, Mirror], ALL_BUT_THE_DOLL, &[52, 53]),
];

const LESSONS: [usize; 6] = [4, 7, 10, 13, 16, 31];
const FIRST_ITEM: usize = 37;

/// So few that a hint from any position takes well under a frame.
const MAX_POSITIONS: usize = 30_000;

/// Each file's level, text and board.
fn levels() -> Vec<(usize, String, Night)> {
    let folder = include_dir!("$CARGO_MANIFEST_DIR/assets/night");
    assert_eq!(folder.entries().len(), 53);
    let read = |level| {
        let file = folder.get_file(format!("{level:02}.night")).unwrap();
        let text = file.contents_utf8().unwrap().to_owned();
        let night = text.parse().unwrap_or_else(|error| panic!("level {level}: {error}"));
        (level, text, night)
    };
    (1..=53).map(read).collect()
}

#[test]
fn every_board_meets_the_marks() {
    for (level, _, night) in levels() {
        let marks = Marks::of(&night, &|| true);
        let is_lesson = LESSONS.contains(&level);
        let longest = match level {
            _ if is_lesson => 12,
            FIRST_ITEM.. => 40,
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
    for (level, _, night) in levels() {
        let item_room = ROOMS.iter().find(|(.., items)| items.contains(&level));
        let (about, met, _) = item_room.unwrap_or_else(|| &ROOMS[(level - 1) / 3]);
        let here = night.hauntings();
        assert!(about.iter().all(|kind| here.contains(kind)), "level {level}");
        assert!(
            here.iter().all(|kind| about.contains(kind) || met.contains(kind)),
            "level {level}"
        );
    }
}

#[test]
fn every_board_has_its_own_title_and_idea() {
    let mut seen = HashSet::new();
    for (level, text, night) in levels() {
        let (title, rest) = text.split_once("\n; ").unwrap();
        let (idea, rows) = rest.split_once('\n').unwrap();
        assert_eq!((title, rows), (night.title(), &*night.rows()), "level {level}");
        assert!(text.is_ascii() && title.len() <= 19 && idea.len() <= 76, "level {level}");
        assert!([title, idea, rows].iter().all(|it| seen.insert(it.to_string())), "level {level}");
    }
}

#[test]
fn every_board_has_few_positions() {
    for (level, _, mut night) in levels() {
        // A cheese that cannot be reached keeps the hole shut, so the search visits every position.
        night.state.cheese.insert(Cell::all().last().unwrap());
        let found = Search::new(MAX_POSITIONS, &|| true).route(&night);
        assert_eq!(found, Err(NoRoute::Unwinnable), "level {level}");
    }
}
