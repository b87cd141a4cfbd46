//! Holds the rooms in `assets/room` to their marks.

use std::collections::HashSet;

use crate::play::playable::Playable;
use crate::play::score::near_par;
use crate::rules::grid::{Direction, Position};
use crate::rules::room::{self, Room, RoomGame};

/// Before this level, going to the nearest cheese may be good enough.
const FIRST_PUZZLE: usize = 3;

fn rooms() -> impl Iterator<Item = (usize, Room)> {
    RoomGame::LEVELS.numbers().map(|level| (level, RoomGame::LEVELS.board(level)))
}

/// The fewest steps that a mouse takes if it always goes to a nearest cheese, over every way of
/// breaking its ties.
fn best_greedy_steps(room: &Room, mouse: Position, eaten: &[Position]) -> usize {
    if eaten.len() == room.cheese_left() {
        return 0;
    }
    let (mut seen, mut frontier) = (vec![mouse], vec![mouse]);
    let mut steps = 0;
    let is_cheese = |at: &Position| room.glyph(*at) == room::CHEESE && !eaten.contains(at);
    while !frontier.iter().any(is_cheese) {
        let reached = seen.len();
        for (from, direction) in frontier.iter().flat_map(|at| Direction::ALL.map(|to| (at, to))) {
            let next = from.step(direction, room.width(), room.height());
            let next = next.filter(|at| room.glyph(*at) != room::WALL && !seen.contains(at));
            seen.extend(next);
        }
        frontier = seen[reached..].to_vec();
        assert!(!frontier.is_empty(), "cheese is walled off");
        steps += 1;
    }
    let onward = |cheese| best_greedy_steps(room, cheese, &[eaten, &[cheese]].concat());
    steps + frontier.into_iter().filter(is_cheese).map(onward).min().unwrap()
}

#[test]
fn the_greedy_mouse_is_given_its_best_tie() {
    // Both neighbours are one step away. Going left first takes 5 steps, and right first 7.
    let room: Room = "%@%.%".parse().unwrap();
    assert_eq!(best_greedy_steps(&room, room.mouse(), &[]), 5);
}

#[test]
fn going_to_the_nearest_cheese_misses_par_by_more_than_a_tenth() {
    for (level, room) in rooms() {
        let par = room::par(&room).unwrap();
        let greedy = best_greedy_steps(&room, room.mouse(), &[]);
        assert_eq!(greedy > near_par(par), level >= FIRST_PUZZLE, "level {level}: {greedy}, {par}");
    }
}

#[test]
fn every_room_is_small_and_has_its_own_title_and_idea() {
    let mut seen = HashSet::new();
    for (level, room) in rooms() {
        let idea = RoomGame::LEVELS.idea(level);
        // This many tiles of 3x2 fit both 80x24 and 48x36.
        assert!(room.width() <= 15 && room.height() <= 8, "level {level}");
        assert!((1..=10).contains(&room.cheese_left()), "level {level}");
        assert!((1..=19).contains(&room.title().len()), "level {level}");
        assert!((1..=76).contains(&idea.len()), "level {level}");
        for part in [room.title(), idea, &room.print_room()] {
            assert!(seen.insert(part.to_owned()), "level {level}: {part}");
        }
    }
}
