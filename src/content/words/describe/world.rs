//! A CheeseWorld board in sentences.

use super::Describe;
use super::phrases::{self, directions, move_name, place};
use crate::content::words::cats;
use crate::rules::Game;
use crate::rules::grid::Direction;
use crate::rules::world::{Cat, Cell, Ending, Event, Move, Thing, World};
use crate::text::{self, count};

const CAT_RULE: &str = "A cat naps, then for two beats sees along its row and column.";
const COVER_RULE: &str = "A barrel or another cat stops a cat's gaze.";
const TRAP_RULE: &str = "A trap snaps on you: go round it.";
const HOME_RULE: &str = "Home ends the game, so eat the cheese first.";

impl Describe for World {
    const RULES_OF_EVERY_DEAL: &[&str] = &[CAT_RULE, COVER_RULE, TRAP_RULE, HOME_RULE];

    fn rule_sentences(&self) -> Vec<&'static str> {
        let has = |thing| Cell::all().any(|cell| self.thing(cell) == thing);
        let cats = self.cats().len();
        let rules = [
            (cats > 0).then_some(CAT_RULE),
            (cats > 1 || (cats > 0 && has(Thing::Barrel))).then_some(COVER_RULE),
            has(Thing::Trap).then_some(TRAP_RULE),
            Some(HOME_RULE),
        ];
        rules.into_iter().flatten().collect()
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

fn surroundings(world: &World) -> Vec<String> {
    let watched = world.watched_next();
    let mut lines = vec![location(world)];
    for direction in Direction::ALL {
        let found = match world.mouse().step(direction).map(|cell| (cell, world.thing(cell))) {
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
        lines.push(format!("{}: {found}.", move_name(Move::Step(direction))));
    }
    let staying = if watched.contains(&world.mouse()) { "watched" } else { "not watched" };
    lines.push(format!("{}: {staying}.", move_name(Move::Wait)));
    if world.cheese_left() > 0 {
        lines.push(directions("Nearest cheese", world.path_to(Thing::Cheese)));
    }
    lines.push(directions("Home", world.path_to(Thing::Home)));
    lines
}

/// What has changed in a line, and which moves now lose in another.
fn news(before: &World, now: &World) -> Vec<String> {
    let mut told = vec![location(now)];
    if now.points() > before.points() {
        told.push("You eat cheese.".to_owned());
    }
    if now.is_over() {
        return vec![told.join(" ")];
    }
    if now.points() != before.points() {
        told.push(match now.cheese_left() {
            0 => directions("Home", now.path_to(Thing::Home)),
            _ => directions("Nearest cheese", now.path_to(Thing::Cheese)),
        });
    }
    for &cat in now.cats() {
        told.extend(cats::change(&cat_name(cat), cat, before.beat(), now.beat()));
    }
    let losses = phrases::losing_moves(|action| match now.clone().play(action).ok()?.ending? {
        Ending::Home => None,
        Ending::Trapped => Some("a trap".to_owned()),
        Ending::Eaten(cat) => Some(cat_name(cat)),
    });
    [told.join(" ")].into_iter().chain(losses).collect()
}

fn location(world: &World) -> String {
    format!("You are on cell {}, {}.", world.mouse(), place(world.mouse().position()))
}

fn cat_name(cat: Cat) -> String {
    format!("the cat on cell {}", cat.cell)
}

/// The beat, the cheese and the cats.
fn status(world: &World) -> Vec<String> {
    let (beat, eaten) = (world.beat(), world.points());
    let tally = format!("Beat {beat}. Cheese {eaten} of {}.", eaten + world.cheese_left());
    let cats = world.cats().iter().map(|&cat| {
        let (cell, state) = (cat.cell, cats::state(cat, beat));
        format!("Cat on cell {cell} ({}): {state}.", place(cell.position()))
    });
    std::iter::once(tally).chain(cats).collect()
}

pub fn watched_cells(world: &World) -> String {
    let watched = world.watched_next().into_iter();
    format!("Watched after the next move: {}.", cell_list(watched))
}

fn overview(world: &World) -> Vec<String> {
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
    let cats = world.cats().iter().flat_map(|&cat| {
        let (sight, nap) = (cell_list(world.seen_by(cat)), count(cat.nap, "beat"));
        [
            format!("The cat on cell {} sleeps {nap}, then watches {sight} for 2.", cat.cell),
            cats::outlook(&cat_name(cat), cat, world.beat()),
        ]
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
