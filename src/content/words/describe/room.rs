//! A Cheese Eater room in sentences.

use super::Describe;
use super::phrases::{directions, move_name, place};
use crate::content::words::room::cheese_count;
use crate::rules::grid::Direction;
use crate::rules::room::{self, Event, RoomGame};
use crate::rules::world::Move;
use crate::text::count;

impl Describe for RoomGame {
    const RULES_OF_EVERY_DEAL: &[&str] = &[];

    fn rule_sentences(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn overview(&self) -> Vec<String> {
        overview(self)
    }

    fn status(&self) -> Vec<String> {
        status(self)
    }

    fn surroundings(&self) -> Vec<String> {
        surroundings(self)
    }

    fn news(&self, before: &Self, _: &[Event]) -> Vec<String> {
        news(before, self)
    }
}

fn status(game: &RoomGame) -> Vec<String> {
    let (steps, cheese) = (count(game.steps_left(), "step"), game.room().cheese_left());
    vec![cheese_count(game), format!("{steps} left. {cheese} cheese left.")]
}

/// What has changed in a line, and the way to the nearest cheese in another.
fn news(before: &RoomGame, now: &RoomGame) -> Vec<String> {
    let (room, steps) = (now.room(), count(now.steps_left(), "step"));
    let mut told = format!("You are at {}, with {steps} left.", place(room.mouse()));
    if now.eaten() != before.eaten() {
        told = format!("{told} {}", cheese_count(now));
    }
    let has_goal = room.cheese_left() > 0 && now.steps_left() > 0;
    let way = has_goal.then(|| directions("Nearest cheese", room.path_to_cheese()));
    [told].into_iter().chain(way).collect()
}

fn surroundings(game: &RoomGame) -> Vec<String> {
    let room = game.room();
    let (width, height) = (room.width(), room.height());
    let mut lines = vec![format!("You are at {}.", place(room.mouse()))];
    for direction in Direction::ALL {
        let ahead =
            std::iter::successors(Some(room.mouse()), |at| at.step(direction, width, height));
        let glyphs: Vec<char> = ahead.skip(1).map(|at| room.glyph(at)).collect();
        let free = glyphs
            .iter()
            .take_while(|&&glyph| glyph != room::WALL && glyph != room::CHEESE)
            .count();
        let thing = match glyphs.get(free) {
            Some(&room::WALL) => "a wall",
            Some(_) => "cheese",
            None => "the edge",
        };
        let run_up = if free > 0 { format!("{free} free, then ") } else { String::new() };
        lines.push(format!("{}: {run_up}{thing}.", move_name(Move::Step(direction))));
    }
    if room.cheese_left() > 0 {
        lines.push(directions("Nearest cheese", room.path_to_cheese()));
    }
    lines
}

fn overview(game: &RoomGame) -> Vec<String> {
    const MAX_LISTED: usize = 20;
    let room = game.room();
    let mut cheeses: Vec<_> = room.cheeses().collect();
    cheeses.sort_by_key(|&at| at.distance(room.mouse()));
    let size = format!(
        "The room has {} and {}.",
        count(room.width(), "column"),
        count(room.height(), "row")
    );
    let places = cheeses.into_iter().take(MAX_LISTED).map(|at| format!("Cheese at {}.", place(at)));
    std::iter::once(size).chain(places).collect()
}
