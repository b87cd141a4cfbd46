//! A Cheese Eater room in sentences.

use super::phrases::{self, directions, place};
use super::{Describe, map};
use crate::content::words::game::GameWords;
use crate::content::words::room::cheese_count;
use crate::rules::grid::{Direction, Position};
use crate::rules::room::{self, Event, RoomGame};
use crate::rules::world::Move;
use crate::text::count;

/// A larger room is told only by its nearest cheeses.
const MAX_CELLS_TOLD: usize = 300;
const MAX_CHEESES_TOLD: usize = 20;

impl Describe for RoomGame {
    const RULES_OF_EVERY_DEAL: &[&str] = &[];

    fn rule_sentences(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn rules(&self, _: bool) -> Vec<String> {
        Self::RULES.split("\n\n").map(str::to_owned).collect()
    }

    fn sides(&self) -> (usize, usize) {
        (self.room().width(), self.room().height())
    }

    fn name_at(&self, at: Position) -> Option<String> {
        let name = match self.room().glyph(at) {
            room::MOUSE => "you",
            room::CHEESE => "cheese",
            room::WALL => "wall",
            _ => return None,
        };
        Some(name.to_owned())
    }

    fn culprit(&self, _: Move) -> Option<String> {
        None
    }

    fn overview(&self) -> Vec<String> {
        let room = self.room();
        let mut lines = match room.width() * room.height() {
            ..=MAX_CELLS_TOLD => map::all_rows(self),
            _ => {
                let mut cheeses: Vec<_> = room.cheeses().collect();
                cheeses.sort_by_key(|&at| at.distance(room.mouse()));
                cheeses.truncate(MAX_CHEESES_TOLD);
                let mut you = format!("{} You are at {}.", map::size(self), place(room.mouse()));
                if cheeses.len() < room.cheese_left() {
                    you += &format!(" These are the {MAX_CHEESES_TOLD} nearest cheeses.");
                }
                let cheeses = cheeses.into_iter().map(|at| format!("Cheese at {}.", place(at)));
                [you].into_iter().chain(cheeses).collect()
            }
        };
        lines.extend(self.status());
        lines.extend(way_to_cheese(self));
        lines
    }

    fn status(&self) -> Vec<String> {
        let (steps, cheese) = (count(self.steps_left(), "step"), self.room().cheese_left());
        vec![cheese_count(self), format!("{steps} left. {cheese} cheese left.")]
    }

    fn whereabouts(&self) -> Vec<String> {
        let you = format!("You are at {}.", place(self.room().mouse()));
        [you].into_iter().chain(self.status()).chain(way_to_cheese(self)).collect()
    }

    fn cats_in_full(&self) -> Vec<String> {
        Vec::new()
    }

    fn surroundings(&self) -> Vec<String> {
        Direction::ALL.map(|direction| map::ahead(self, direction)).into()
    }

    fn news(&self, before: &Self, events: &[Event]) -> Vec<String> {
        let (from, to) = (before.room().mouse(), self.room().mouse());
        let mut told = vec![
            if events.is_empty() {
                format!("You are at {}.", place(to))
            } else {
                phrases::step(from, to)
            },
            format!("{} left.", count(self.steps_left(), "step")),
        ];
        if self.eaten() != before.eaten() {
            told.push(cheese_count(self));
        }
        [told.join(" ")].into_iter().chain(way_to_cheese(self)).collect()
    }
}

fn way_to_cheese(game: &RoomGame) -> Option<String> {
    let has_goal = game.room().cheese_left() > 0 && game.steps_left() > 0;
    has_goal.then(|| directions("Nearest cheese", game.room().path_to_cheese()))
}
