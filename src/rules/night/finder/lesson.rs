//! Lessons are so near to a known board that every one can be tried.

use super::measure::{self, MAX_WAITS};
use crate::rules::night::piece::Piece;
use crate::rules::night::search::Search;
use crate::rules::night::{Need, Night, NoRoute};
use crate::rules::world::Cell;

pub const MAX_LESSON_PAR: usize = 16;

/// A lesson is small, so a board that takes more is not one.
const MAX_STATES_PER_SEARCH: usize = 5000;

/// Every lesson that is `base` with these glyphs on its floor, and one cheese that could never
/// have been had on it.
pub fn lessons(base: &Night, glyphs: &str) -> Vec<Night> {
    let mut boards: Vec<_> = base
        .cells_where(|piece| matches!(piece, Piece::Floor | Piece::Barrel | Piece::Wet))
        .into_iter()
        .filter(|cell| measure::is_new_cheese(base, cell.position()))
        .map(|cell| base.with(cell, Piece::Cheese.glyph()))
        .collect();
    for glyph in glyphs.chars() {
        let floor = |board: &Night| board.cells_where(|piece| piece == Piece::Floor);
        let placings =
            |board: Night| floor(&board).into_iter().map(move |cell: Cell| board.with(cell, glyph));
        boards = boards.into_iter().flat_map(placings).collect();
    }
    let mut search = Search::new(MAX_STATES_PER_SEARCH, &|| true);
    boards.retain(|board| is_lesson(&mut search, board));
    boards
}

fn is_lesson(search: &mut Search, night: &Night) -> bool {
    measure::starts_unseen(night)
        && search.route_within(night, MAX_LESSON_PAR).is_ok()
        && night
            .items()
            .into_iter()
            .all(|item| Need::Item(item).route_without(search, night) == Err(NoRoute::Unwinnable))
        && measure::fewest_waits(night).is_some_and(|waits| waits <= MAX_WAITS)
}
