//! Small changes that would make a board better by the marks.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::game::Night;
use super::haunting::Haunting;
use super::marks::Marks;
use super::piece::{MAX_CHEESES, Piece};
use super::search::Search;
use crate::rules::dice::Dice;
use crate::rules::games::Kind;
use crate::rules::grid::{Grid, Position};
use crate::rules::raw_level::RawLevel;

const MAX_SUGGESTIONS: usize = 3;

/// About a second's work.
const MAX_TOTAL_WORK: usize = 4_000_000;

/// So that one change with a large search cannot use up the whole budget.
const MAX_STATES_PER_SEARCH: usize = 100_000;

/// The naps of the cats that it tries adding.
const ADDED_NAPS: [usize; 2] = [0, 2];

/// A board with one piece moved, added, removed or turned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    /// The one or two cells that differ, in reading order.
    pub changed: Vec<Position>,
    pub glyphs: Grid<char>,
    pub marks: Marks,
}

/// Up to three changes that improve a board before its first move, the best first. It tries as
/// many as its budget allows, and stops early once `should_continue` says no.
pub fn suggest(night: &Night, should_continue: &dyn Fn() -> bool) -> Vec<Suggestion> {
    let mut search = Search::new(MAX_STATES_PER_SEARCH, should_continue);
    let current_rank = rank(&Marks::with_search(&mut search, night));
    let mut better = Vec::new();
    for board in changes(night) {
        if search.work_done > MAX_TOTAL_WORK || !should_continue() {
            break;
        }
        let marks = Marks::with_search(&mut search, &board);
        if rank(&marks) > current_rank {
            let changed = night.positions().filter(|&at| night.glyph(at) != board.glyph(at));
            let glyphs = RawLevel::of(Kind::Night, &board).glyphs;
            better.push(Suggestion { changed: changed.collect(), glyphs, marks });
        }
    }
    better.sort_by_key(|suggestion| Reverse(rank(&suggestion.marks)));
    better.truncate(MAX_SUGGESTIONS);
    better
}

/// Higher is better: more marks met, then fewer faults, then a par closer to the longest allowed.
fn rank(marks: &Marks) -> Option<impl Ord + use<>> {
    let par = marks.par.ok()?;
    let faults = marks.unneeded.len() + marks.unneeded_items.len() + marks.idle.len();
    let easy_wins = marks.greedy_wins.map(|wins| wins.saturating_sub(Marks::MAX_GREEDY_WINS));
    let shortfall =
        (faults, marks.has_long_wait, easy_wins.iter().sum::<usize>(), par.abs_diff(marks.max_par));
    Some((marks.met(), Reverse(shortfall)))
}

/// Every board that is one change away. Removals and turns are few, and come first. The rest are
/// shuffled, so that a budget that runs out has still tried some of everything.
fn changes(night: &Night) -> Vec<Night> {
    let floor = night.cells_where(|piece| piece == Piece::Floor);
    let (mut first, mut rest) = (Vec::new(), Vec::new());
    for cell in night.cells_where(|piece| piece != Piece::Floor) {
        let (piece, _) = night.top_piece(cell);
        let glyph = night.glyph(cell.position());
        let removed = night.without(cell);
        rest.extend(floor.iter().map(|&to| removed.with(to, glyph)));
        if piece.is_removable() {
            first.push(removed);
        }
        let other_variants = piece.glyphs().chars().filter(|&other| other != glyph);
        first.extend(other_variants.map(|other| night.with(cell, other)));
    }
    for glyph in additions(night).chars() {
        rest.extend(floor.iter().map(|&to| night.with(to, glyph)));
    }
    let mut dice = Dice::new(0);
    while !rest.is_empty() {
        first.push(dice.draw(&mut rest));
    }
    first
}

/// The glyphs that may be added. It brings in no new haunting or item: that is the author's choice.
fn additions(night: &Night) -> String {
    let hauntings = night.hauntings().into_iter().map(Haunting::piece);
    let mut glyphs: String =
        hauntings.filter(|piece| !piece.is_single()).map(Piece::glyphs).collect();
    glyphs.extend([Piece::Barrel.glyph(), Piece::Trap.glyph()]);
    glyphs.extend(ADDED_NAPS.map(|nap| Piece::Cat.variant_glyph(nap)));
    if night.cheese_left() < MAX_CHEESES {
        glyphs.push(Piece::Cheese.glyph());
    }
    glyphs
}
