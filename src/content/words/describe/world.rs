//! A CheeseWorld board in sentences.

use super::phrases::{self, directions, move_name, place, place_after};
use super::{Describe, map};
use crate::content::words::cats;
use crate::play::puzzle::Puzzle;
use crate::rules::Game;
use crate::rules::grid::{Direction, Position};
use crate::rules::world::{Cat, Cell, Ending, Event, Move, SIDE, Thing, World};
use crate::text;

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

    fn rules(&self, describe: bool) -> Vec<String> {
        let goal = "Get home with all the cheese you can. Keep off traps and watched cells.";
        let rest: &[&str] = match describe {
            true => &[
                "A cat sleeps as many beats as its nap, and then is awake for two.",
                "An awake cat watches its row and column, up to a barrel or a cat.",
                "Directions go round barrels and traps, but do not mind the cats.",
            ],
            false => {
                &["@ mouse, H home, % cheese, # barrel, ^ trap, 1-4 a cat that naps that long."]
            }
        };
        [goal].iter().chain(rest).map(ToString::to_string).collect()
    }

    fn sides(&self) -> (usize, usize) {
        (SIDE, SIDE)
    }

    fn name_at(&self, at: Position) -> Option<String> {
        let name = match self.thing(Cell::at(at)) {
            _ if at == self.mouse_at() => "you",
            Thing::Floor => return None,
            Thing::Cat(cat) => &cats::name(cat, self.cats()),
            Thing::Barrel => "barrel",
            Thing::Cheese => "cheese",
            Thing::Trap => "trap",
            Thing::Home => "home",
        };
        Some(name.to_owned())
    }

    fn culprit(&self, action: Move) -> Option<String> {
        match self.clone().play(action).ok()?.ending? {
            Ending::Home => None,
            Ending::Trapped => Some("a trap".to_owned()),
            Ending::Eaten(cat) => Some(cats::name(cat, self.cats())),
        }
    }

    fn overview(&self) -> Vec<String> {
        let mut lines = map::all_rows(self);
        lines.extend(cats::naps(self.cats(), self.beat()));
        lines.extend(phrases::dangers(self));
        lines
    }

    fn status(&self) -> Vec<String> {
        let cats = self.cats().iter().map(|&cat| {
            let (cell, state) = (cat.cell, cats::state(cat, self.beat()));
            format!("Cat on cell {cell} ({}): {state}.", place(cell.position()))
        });
        [tally(self)].into_iter().chain(cats).collect()
    }

    fn whereabouts(&self) -> Vec<String> {
        let mut lines = vec![format!("{} {}", location(self), tally(self))];
        if self.cheese_left() > 0 {
            lines.push(directions("Nearest cheese", self.path_to(Thing::Cheese)));
        }
        lines.push(directions("Home", self.path_to(Thing::Home)));
        lines
    }

    fn cats_in_full(&self) -> Vec<String> {
        let in_full = |&cat: &Cat| {
            let gazes =
                Direction::ALL.into_iter().filter_map(|direction| gaze(self, cat, direction));
            cats::in_full(cat, self.cats(), self.beat(), gazes.collect())
        };
        self.cats().iter().map(in_full).collect()
    }

    fn surroundings(&self) -> Vec<String> {
        let outcome = |action| match (self.clone().play(action), self.culprit(action)) {
            (Err(refusal), _) => refusal.to_string(),
            (_, Some(culprit)) => format!("Loses to {culprit}."),
            (Ok(event), _) if event.ending.is_some() => "Home.".to_owned(),
            (Ok(event), _) if event.ate => "Safe. You eat cheese.".to_owned(),
            _ => "Safe.".to_owned(),
        };
        Move::ALL.map(|action| format!("{}: {}", move_name(action), outcome(action))).into()
    }

    fn news(&self, before: &Self, events: &[Event]) -> Vec<String> {
        let is_lost = self.ending().is_some_and(|ending| ending != Ending::Home);
        let at = self.mouse_at();
        let mut told = vec![match events {
            // The lines that follow a loss name its cell.
            _ if is_lost => format!("You are at {}, on cell {}.", place(at), self.mouse()),
            [] => location(self),
            _ => phrases::step(before.mouse_at(), at),
        }];
        if events.is_empty() {
            told.push(tally(self));
        } else if self.points() > before.points() {
            told.push(match self.cheese_left() {
                0 => "You eat the last cheese.".to_owned(),
                _ => "You eat cheese.".to_owned(),
            });
        }
        match self.ending() {
            None => told.extend(cats::changes(self.cats(), before.beat(), self.beat())),
            Some(Ending::Eaten(cat)) => {
                told.push(text::capitalized(&cats::name(cat, self.cats())) + " sees you.");
            }
            Some(_) => {}
        }
        [told.join(" ")].into_iter().chain(phrases::dangers(self)).collect()
    }
}

fn location(world: &World) -> String {
    format!("You are at {}.", place(world.mouse_at()))
}

fn tally(world: &World) -> String {
    let eaten = world.points();
    format!("Beat {}. Cheese {eaten} of {}.", world.beat(), eaten + world.cheese_left())
}

/// "down to row 8"
fn gaze(world: &World, cat: Cat, direction: Direction) -> Option<String> {
    let is_seen = |&cell: &Cell| world.seen_by(cat).any(|seen| seen == cell);
    let end = cat.cell.ray(direction).filter(is_seen).last()?;
    Some(format!("{} to {}", direction.name(), place_after(cat.cell.position(), end.position())))
}

pub fn watched_cells(world: &World) -> String {
    let numbers: Vec<_> = world.watched_next().iter().map(Cell::to_string).collect();
    let cells = match &numbers[..] {
        [] => "none".to_owned(),
        [only] => format!("cell {only}"),
        _ => format!("cells {}", text::list(numbers, "and")),
    };
    format!("Watched after the next move: {cells}.")
}
