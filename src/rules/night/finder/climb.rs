//! The climb: change a board a little, and keep the change if it is no worse.

use std::ops::RangeInclusive;

use super::goal::Goal;
use crate::rules::dice::Dice;
use crate::rules::item::Item;
use crate::rules::night::Night;
use crate::rules::night::piece::Piece;
use crate::rules::night::search::Search;
use crate::rules::world::{Cell, Cells};

/// A board that takes more is slow to judge, and to a player it is a search.
const MAX_STATES_PER_SEARCH: usize = 5000;

/// How much worse a change may make a board, so that the climb can leave a dip.
const SLACK: usize = 2;

/// What to look for, and what to make it from.
pub struct Recipe {
    pub goal: Goal,
    pub pars: RangeInclusive<usize>,
    /// Where the climb starts.
    pub start: Night,
    /// Whether the start's pieces, other than the mouse, stay where they are.
    pub is_start_fixed: bool,
    /// The glyphs of pieces that are scattered on the start, and are moved but never removed.
    pub required: String,
    /// The glyphs of pieces that may come and go. None is an item, a doll, a broom or a ghost.
    pub optional: String,
    pub carried: Option<Item>,
    /// How many changes to try.
    pub steps: usize,
}

/// The least cluttered board of one climb that met its goal. The same recipe and
/// seed give the same board.
pub fn find(recipe: &Recipe, seed: u64) -> Option<Night> {
    let mut dice = Dice::new(seed);
    let mut search = Search::new(MAX_STATES_PER_SEARCH, &|| true);
    let mut candidate = Candidate::scatter(recipe, &mut dice);
    let mut current = usize::MAX - SLACK;
    let mut best: Option<(Night, usize)> = None;
    for _ in 0..recipe.steps {
        let Some(changed) = candidate.change(recipe, &mut dice) else { continue };
        let Some(night) = changed.board(recipe) else { continue };
        let limit = current + if dice.roll(4) == 0 { SLACK } else { 0 };
        match recipe.goal.cost(&mut search, &night, &recipe.pars, limit) {
            Some(cost) => {
                (candidate, current) = (changed, cost.total());
                if cost.faults == 0 && best.as_ref().is_none_or(|(_, least)| current < *least) {
                    best = Some((night, current));
                }
            }
            // Until some board can be won, there is nothing to climb.
            None if current == usize::MAX - SLACK => {
                candidate = Candidate::scatter(recipe, &mut dice)
            }
            None => {}
        }
    }
    best.map(|(night, _)| night)
}

/// A glyph for each cell, in reading order.
#[derive(Clone)]
struct Candidate(Vec<Slot>);

#[derive(Clone, Copy)]
struct Slot {
    glyph: char,
    freedom: Freedom,
}

#[derive(Clone, Copy, PartialEq)]
enum Freedom {
    Fixed,
    MayMove,
    MayChange,
}

impl Candidate {
    fn scatter(recipe: &Recipe, dice: &mut Dice) -> Self {
        let slot = |at| {
            let glyph = recipe.start.glyph(at);
            let freedom = match recipe.start.top_piece(Cell::at(at)).0 {
                Piece::Floor => Freedom::MayChange,
                Piece::Mouse => Freedom::MayMove,
                _ if recipe.is_start_fixed => Freedom::Fixed,
                piece if piece.is_required() => Freedom::MayMove,
                _ => Freedom::MayChange,
            };
            Slot { glyph, freedom }
        };
        let mut slots: Vec<_> = recipe.start.positions().map(slot).collect();
        let mut free: Vec<_> =
            (0..slots.len()).filter(|&index| slots[index].freedom == Freedom::MayChange).collect();
        for glyph in recipe.required.chars().take(free.len()) {
            slots[dice.draw(&mut free)] = Slot { glyph, freedom: Freedom::MayMove };
        }
        Self(slots)
    }

    /// A copy with two cells swapped or one changed, unless the dice pick cells that may not be.
    fn change(&self, recipe: &Recipe, dice: &mut Dice) -> Option<Self> {
        let mut slots = self.0.clone();
        let (first, second) = (dice.roll(slots.len()), dice.roll(slots.len()));
        let old = slots[first].glyph;
        if dice.roll(2) == 0 {
            slots.swap(first, second);
            [first, second].iter().all(|&index| slots[index].freedom != Freedom::Fixed)
        } else {
            let floor = [Piece::Floor.glyph(); 2];
            slots[first].glyph = dice.draw(&mut recipe.optional.chars().chain(floor).collect());
            slots[first].freedom == Freedom::MayChange
        }
        .then_some(())?;
        (slots[first].glyph != old).then_some(Self(slots))
    }

    fn board(&self, recipe: &Recipe) -> Option<Night> {
        let (width, height) = (recipe.start.width(), recipe.start.height());
        let mut night =
            Night::bare(width, height, recipe.start.state.mouse, recipe.start.terrain.hole);
        for (cell, slot) in Cells::rectangle(width, height).iter().zip(&self.0) {
            night.put(cell, slot.glyph);
        }
        recipe.carried.map_or(Ok(()), |item| night.carry(item)).ok()?;
        Some(night)
    }
}
