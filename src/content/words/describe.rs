//! Boards as short sentences, for screen readers and for console play.

use crate::rules::grid::{Direction, Position};
use crate::rules::room::{self, RoomGame};
use crate::rules::world::{Cell, Move, Thing, World};
use crate::text::{self, count};

/// Longer directions than this are hard to keep in the head.
const MAX_LEGS: usize = 4;

pub fn room(game: &RoomGame) -> Vec<String> {
    let room = game.room();
    let (width, height) = (room.width(), room.height());
    let mut lines = vec![
        format!("{} left. {} cheese left.", count(game.steps_left(), "step"), room.cheese_left()),
        format!("You are at {}.", place(room.mouse())),
    ];
    for way in Direction::ALL {
        let ahead = std::iter::successors(Some(room.mouse()), |at| at.step(way, width, height));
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
        lines.push(format!("{}: {run_up}{thing}.", title(Move::Step(way))));
    }
    if room.cheese_left() > 0 {
        lines.push(directions("Nearest cheese", room.way_to_cheese()));
    }
    lines
}

pub fn room_overview(game: &RoomGame) -> Vec<String> {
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

pub fn world(world: &World) -> Vec<String> {
    let watched = world.watched_next();
    let mut lines =
        vec![format!("You are on cell {}, {}.", world.mouse(), place(world.mouse().position()))];
    for way in Direction::ALL {
        let found = match world.mouse().step(way).map(|cell| (cell, world.thing(cell))) {
            None => "the edge",
            Some((_, Thing::Barrel)) => "a barrel",
            Some((_, Thing::Cat(_))) => "a cat",
            Some((_, Thing::Trap)) => "a trap",
            Some((_, Thing::Home)) => "home",
            Some((cell, Thing::Cheese)) if watched.contains(&cell) => "cheese, watched",
            Some((_, Thing::Cheese)) => "cheese, not watched",
            Some((cell, Thing::Floor)) if watched.contains(&cell) => "floor, watched",
            Some((_, Thing::Floor)) => "floor, not watched",
        };
        lines.push(format!("{}: {found}.", title(Move::Step(way))));
    }
    let staying = if watched.contains(&world.mouse()) { "watched" } else { "not watched" };
    lines.push(format!("{}: {staying}.", title(Move::Wait)));
    if world.cheese_left() > 0 {
        lines.push(directions("Nearest cheese", world.way_to(Thing::Cheese)));
    }
    lines.push(directions("Home", world.way_to(Thing::Home)));
    lines
}

/// The beat, the cheese and the cats.
pub fn world_status(world: &World) -> Vec<String> {
    let (beat, eaten) = (world.beat(), world.points());
    let tally = format!("Beat {beat}. Cheese {eaten} of {}.", eaten + world.cheese_left());
    let cats = world.cats().iter().map(|&cat| {
        format!(
            "Cat on cell {} ({}): {}.",
            cat.cell,
            place(cat.cell.position()),
            super::cat_state(cat, beat)
        )
    });
    std::iter::once(tally).chain(cats).collect()
}

pub fn watched_cells(world: &World) -> String {
    let watched = world.watched_next().into_iter();
    format!("Watched after the next move: {}.", cell_list(watched))
}

pub fn world_overview(world: &World) -> Vec<String> {
    let kinds = [
        ("Home", Thing::Home),
        ("Cheese", Thing::Cheese),
        ("Barrels", Thing::Barrel),
        ("Traps", Thing::Trap),
    ];
    let places = kinds.map(|(name, thing)| {
        format!("{name}: {}.", cell_list(Cell::all().filter(|&cell| world.thing(cell) == thing)))
    });
    let numbering = "The board is 8 by 8. Its cells run from 1 to 64 in reading order.".to_owned();
    let cats = world.cats().iter().map(|&cat| {
        let sight = cell_list(world.seen_by(cat));
        format!(
            "The cat on cell {} sleeps {}, then watches {sight} for 2.",
            cat.cell,
            count(cat.nap, "beat")
        )
    });
    std::iter::once(numbering).chain(places).chain(cats).collect()
}

fn cell_list(cells: impl Iterator<Item = Cell>) -> String {
    let numbers: Vec<_> = cells.map(|cell| cell.to_string()).collect();
    match numbers.len() {
        0 => "none".to_owned(),
        1 => format!("cell {}", numbers[0]),
        _ => format!("cells {}", text::list(numbers, "and")),
    }
}

fn place(at: Position) -> String {
    format!("row {}, column {}", at.y + 1, at.x + 1)
}

fn title(action: Move) -> &'static str {
    match action {
        Move::Step(Direction::Up) => "Up",
        Move::Step(Direction::Left) => "Left",
        Move::Step(Direction::Down) => "Down",
        Move::Step(Direction::Right) => "Right",
        Move::Wait => "Wait",
    }
}

/// "Home: 3 steps away. Go down 2, right 1."
fn directions(goal: &str, path: Option<Vec<Direction>>) -> String {
    let Some(path) = path else {
        return format!("{goal}: out of reach.");
    };
    let legs: Vec<_> = path
        .chunk_by(|a, b| a == b)
        .map(|leg| format!("{} {}", leg[0].name(), leg.len()))
        .collect();
    let more = if legs.len() > MAX_LEGS { ", and onward" } else { "" };
    format!(
        "{goal}: {} away. Go {}{more}.",
        count(path.len(), "step"),
        legs[..legs.len().min(MAX_LEGS)].join(", ")
    )
}
