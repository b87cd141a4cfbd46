//! The four marks of a good board.

use serde::{Deserialize, Serialize};

use super::game::Night;
use super::greedy::PLAYERS;
use super::haunting::Haunting;
use super::need::Need;
use super::piece::Piece;
use super::search::{MAX_STATES, NoRoute, Search};
use crate::rules::grid::Position;
use crate::rules::item::Item;
use crate::rules::world::{Cell, Move};

/// Something that a good board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// Par is at most [`Marks::max_par`].
    Short,
    /// Its crates, mirrors and doll have to move, and its wet floor changes par. A board with
    /// items has to need those instead.
    NeedsItsHauntings,
    /// Every cat, trap, crate, mirror, doll, broom and ghost changes par. On a board with items, a
    /// cat, crate or mirror must also do more than a barrel would.
    NoIdlePiece,
    /// Neither greedy player wins more than [`Marks::MAX_GREEDY_WINS`] tries.
    TakesThought,
}

impl Mark {
    pub const ALL: [Self; 4] =
        [Self::Short, Self::NeedsItsHauntings, Self::NoIdlePiece, Self::TakesThought];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkStatus {
    Met,
    NotMet,
    /// A search gave up, or the board has no par to judge by.
    Unproven,
    /// The board has no hauntings or items to need.
    NotApplicable,
}

/// Which marks a board meets, and the evidence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    pub par: Result<usize, NoRoute>,
    pub max_par: usize,
    pub has_items: bool,
    /// The hauntings that it is proven not to need.
    pub unneeded: Vec<Haunting>,
    /// The items that it is proven not to need.
    pub unneeded_items: Vec<Item>,
    /// The pieces that are proven idle, in reading order.
    pub idle: Vec<Position>,
    /// The tries that each greedy player won.
    pub greedy_wins: [usize; 2],
    /// Whether the best route waits three beats in a row. No mark forbids that, but it is dull.
    pub has_long_wait: bool,
    has_something_to_need: bool,
    unproven: Vec<Mark>,
}

impl Marks {
    pub const MAX_PAR: usize = 30;
    const MAX_PAR_WITH_ITEMS: usize = 36;
    /// Longer boards with the jewels turn into shuffling.
    const MAX_PAR_WITH_JEWELS: usize = 24;
    pub const MAX_GREEDY_WINS: usize = 10;

    /// Judges a board before its first move. Once `should_continue` says no, what is left is unproven.
    pub fn of(night: &Night, should_continue: &dyn Fn() -> bool) -> Self {
        Self::with_search(&mut Search::new(MAX_STATES, should_continue), night)
    }

    pub(super) fn with_search(search: &mut Search, night: &Night) -> Self {
        let route = search.route(night);
        let has_long_wait = route.as_deref().is_ok_and(has_long_wait);
        let par = route.map(|moves| moves.len());
        let items = night.items();
        let max_par = match items[..] {
            [] => Self::MAX_PAR,
            _ if items.contains(&Item::Jewels) => Self::MAX_PAR_WITH_JEWELS,
            _ => Self::MAX_PAR_WITH_ITEMS,
        };
        let hauntings = if items.is_empty() { night.hauntings() } else { Vec::new() };
        let mut marks = Self {
            par,
            max_par,
            has_items: !items.is_empty(),
            unneeded_items: Vec::new(),
            unneeded: Vec::new(),
            idle: Vec::new(),
            greedy_wins: [0; 2],
            has_long_wait,
            has_something_to_need: !hauntings.is_empty() || !items.is_empty(),
            unproven: Vec::new(),
        };
        if par == Err(NoRoute::Unwinnable) {
            return marks;
        }
        for (player, wins) in PLAYERS.into_iter().zip(&mut marks.greedy_wins) {
            for attempt in player.tries(night) {
                *wins += usize::from(attempt.is_won);
                search.work_done += attempt.beats;
            }
        }
        let Ok(par) = par else { return marks };
        for item in items {
            match Need::Item(item).route_without(search, night) {
                Err(NoRoute::Unwinnable) => {}
                Ok(_) => marks.unneeded_items.push(item),
                Err(NoRoute::GaveUp) => marks.unproven.push(Mark::NeedsItsHauntings),
            }
        }
        for haunting in hauntings {
            match needs(search, night, haunting, par) {
                Some(true) => {}
                Some(false) => marks.unneeded.push(haunting),
                None => marks.unproven.push(Mark::NeedsItsHauntings),
            }
        }
        for cell in night.cells_where(Piece::must_change_par) {
            match is_idle(search, night, cell, par) {
                Some(false) => {}
                Some(true) => marks.idle.push(cell.position()),
                None => marks.unproven.push(Mark::NoIdlePiece),
            }
        }
        marks
    }

    pub fn status(&self, mark: Mark) -> MarkStatus {
        let is_failed = match mark {
            Mark::Short => match self.par {
                Ok(par) => par > self.max_par,
                Err(why) => why == NoRoute::Unwinnable,
            },
            Mark::NeedsItsHauntings if !self.has_something_to_need => {
                return MarkStatus::NotApplicable;
            }
            Mark::NeedsItsHauntings => !self.unneeded.is_empty() || !self.unneeded_items.is_empty(),
            Mark::NoIdlePiece => !self.idle.is_empty(),
            Mark::TakesThought => self.greedy_wins.iter().any(|&wins| wins > Self::MAX_GREEDY_WINS),
        };
        if is_failed {
            MarkStatus::NotMet
        } else if self.par.is_err() || self.unproven.contains(&mark) {
            MarkStatus::Unproven
        } else {
            MarkStatus::Met
        }
    }

    pub fn count(&self, status: MarkStatus) -> usize {
        Mark::ALL.into_iter().filter(|&mark| self.status(mark) == status).count()
    }

    /// How many of the four apply to this board.
    pub fn applicable(&self) -> usize {
        Mark::ALL.len() - self.count(MarkStatus::NotApplicable)
    }

    /// How many of the four are met, or do not apply.
    pub fn met(&self) -> usize {
        self.count(MarkStatus::Met) + self.count(MarkStatus::NotApplicable)
    }
}

pub fn has_long_wait(route: &[Move]) -> bool {
    route.windows(3).any(|run| run == [Move::Wait; 3])
}

/// Whether a board needs a haunting that it has, or `None` if the search gave up.
pub fn needs(search: &mut Search, night: &Night, haunting: Haunting, par: usize) -> Option<bool> {
    if haunting == Haunting::Wet {
        let dried = replaced(night, haunting, Piece::Floor);
        return has_par(search, &dried, par).map(|is_same| !is_same);
    }
    // The broom and the ghost only have to change par, which `is_idle` checks.
    let Some(frozen) = frozen(night, haunting) else { return Some(true) };
    match search.route(&frozen) {
        Ok(_) => Some(false),
        Err(NoRoute::Unwinnable) => Some(true),
        Err(NoRoute::GaveUp) => None,
    }
}

/// The board with a haunting's pieces fixed in place, if it is one that the mouse has to move.
pub fn frozen(night: &Night, haunting: Haunting) -> Option<Night> {
    match haunting {
        Haunting::Crate | Haunting::Doll => Some(replaced(night, haunting, Piece::Barrel)),
        Haunting::Mirror => {
            let mut board = night.clone();
            board.terrain.mirrors_turn = false;
            Some(board)
        }
        Haunting::Wet | Haunting::Broom | Haunting::Ghost => None,
    }
}

fn replaced(night: &Night, haunting: Haunting, replacement: Piece) -> Night {
    let mut board = night.clone();
    for cell in night.cells_where(|piece| piece == haunting.piece()) {
        board.put(cell, replacement.glyph());
    }
    board
}

/// Whether the piece on a cell fails [`Mark::NoIdlePiece`], or `None` if the search gave up.
pub fn is_idle(search: &mut Search, night: &Night, cell: Cell, par: usize) -> Option<bool> {
    if has_par(search, &night.without(cell), par)? {
        return Some(true);
    }
    let is_like_barrel =
        matches!(night.top_piece(cell).0, Piece::Cat | Piece::Crate | Piece::Mirror);
    if is_like_barrel && !night.items().is_empty() {
        return has_par(search, &night.with(cell, Piece::Barrel.glyph()), par);
    }
    Some(false)
}

fn has_par(search: &mut Search, night: &Night, par: usize) -> Option<bool> {
    match search.route_within(night, par) {
        Ok(moves) => Some(moves.len() == par),
        Err(NoRoute::Unwinnable) => Some(false),
        Err(NoRoute::GaveUp) => None,
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use crate::rules::grid::Position;
    use crate::rules::night::Night;

    use crate::rules::games::Kind;
    use crate::rules::item::Item;
    use crate::rules::night::MarkStatus::{Met, NotApplicable, NotMet, Unproven};
    use crate::rules::night::{
        Haunting, Hauntings, Mark, MarkStatus, Marks, NoRoute, deal, suggest,
    };
    use crate::rules::raw_level::RawLevel;

    /// A board whose rows are written with spaces between.
    fn board(rows: &str) -> Night {
        rows.replace(' ', "\n").parse().unwrap()
    }

    fn at(x: usize, y: usize) -> Position {
        Position { x, y }
    }

    const GOOD: &str = "..... 0@%H. ...$. ..... .....";

    fn marks(rows: &str) -> Marks {
        Marks::of(&board(rows), &|| true)
    }

    fn verdicts(marks: &Marks) -> [MarkStatus; 4] {
        Mark::ALL.map(|mark| marks.status(mark))
    }

    #[test]
    fn good_boards_meet_all_four() {
        for rows in [GOOD, "....B ..@%. ....H ..^.. .....", "...0. ....H ...%. .D... ...@."] {
            assert_eq!(verdicts(&marks(rows)), [Met; 4], "{rows}");
        }
    }

    #[test]
    fn a_long_walk_is_neither_short_nor_thoughtful() {
        let walk = marks("@....... #######. ........ .####### ........ #######. H.......");
        assert_eq!((walk.par, walk.greedy_wins), (Ok(34), [200, 200]));
        assert_eq!(verdicts(&walk), [NotMet, NotApplicable, Met, NotMet]);
    }

    #[test]
    fn only_the_second_player_walks_round_a_trap() {
        let [first, second] = marks("@..^..% ....... H......").greedy_wins;
        assert!(first == 0 && second > Marks::MAX_GREEDY_WINS, "{first} and {second}");
    }

    #[test]
    fn needless_hauntings_and_idle_pieces_are_named() {
        let cluttered = marks("@.H.. ..... $~/D^");
        let unneeded = [Haunting::Crate, Haunting::Wet, Haunting::Mirror, Haunting::Doll];
        assert_eq!(cluttered.unneeded, unneeded);
        assert_eq!(cluttered.idle, [at(0, 2), at(2, 2), at(3, 2), at(4, 2)]);
        assert_eq!(verdicts(&cluttered), [Met, NotMet, NotMet, NotMet]);
    }

    #[test]
    fn a_board_with_items_needs_them_and_no_piece_may_pass_for_a_barrel() {
        let spare = marks("=@#% .:#. ..#H");
        assert_eq!((&spare.unneeded_items[..], spare.max_par), (&[Item::Jewels][..], 24));
        assert_eq!(spare.status(Mark::NeedsItsHauntings), NotMet);
        let needed = marks("=@#% ..#. ..#H");
        assert_eq!((needed.status(Mark::NeedsItsHauntings), needed.max_par), (Met, 36));
        assert_eq!(marks("@/H ... ...").idle, []);
        assert_eq!(marks("@/H ... ..(").idle, [at(1, 0)]);
    }

    #[test]
    fn nothing_is_met_without_a_par() {
        assert_eq!(verdicts(&marks("@.H ... 0%.")), [NotMet, NotApplicable, Unproven, Unproven]);
        let dropped = Marks::of(&board(GOOD), &|| false);
        assert_eq!((dropped.par, verdicts(&dropped)), (Err(NoRoute::GaveUp), [Unproven; 4]));
    }

    #[test]
    fn a_search_dropped_after_par_proves_no_more() {
        let is_first = Cell::new(true);
        let dropped = Marks::of(&board(GOOD), &|| is_first.replace(false));
        assert_eq!(verdicts(&dropped), [Met, Unproven, Unproven, Met]);
    }

    #[test]
    fn dealt_boards_meet_all_four_with_just_their_hauntings() {
        for (with, seed) in Hauntings::choices_from(&Haunting::ALL).into_iter().zip(100..) {
            let night = deal(Some(with), seed);
            let marks = Marks::of(&night, &|| true);
            assert_eq!(verdicts(&marks), [Met; 4], "{night}");
            assert!(marks.par.unwrap() >= 10 && night.height() <= 6, "{night}");
            assert!(night.hauntings().into_iter().eq(with.iter()), "{night}");
        }
    }

    #[test]
    fn suggestions_are_one_change_away_and_better() {
        let night = board(".... 0@%H ..$. ...^");
        let before = Marks::of(&night, &|| true).met();
        let suggestions = suggest(&night, &|| true);
        assert_eq!(suggestions.len(), 3);
        assert!(suggestions[0].marks.met() > before);
        for suggestion in suggestions {
            let differ = night.positions().filter(|&at| night.glyph(at) != suggestion.glyphs[at]);
            assert_eq!(suggestion.changed, differ.collect::<Vec<_>>());
            assert!(matches!(suggestion.changed.len(), 1 | 2));
            let better =
                RawLevel { glyphs: suggestion.glyphs, ..RawLevel::of(Kind::Night, &night) };
            assert_eq!(suggestion.marks, Marks::of(&better.level().unwrap(), &|| true));
        }
    }

    #[test]
    fn nothing_is_suggested_once_it_is_not_wanted() {
        assert_eq!(suggest(&board("@.H ... 0%."), &|| false), []);
    }
}
