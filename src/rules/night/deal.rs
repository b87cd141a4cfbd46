//! Deals boards that meet every [`Mark`](super::Mark): scatter pieces, remove the idle ones, and
//! check the rest.
//!
//! Players share seeds and days, so every number and every roll here is fixed permanently.

use std::ops::RangeInclusive;

use super::game::Night;
use super::greedy::{self, PLAYERS};
use super::haunting::{Haunting, Hauntings};
use super::marks::{self, Marks};
use super::piece::Piece;
use super::search::{NoRoute, Search};
use crate::rules::dice::Dice;
use crate::rules::grid::Direction;
use crate::rules::world::{Cell, Cells, SIDE};

pub(super) const PARS: RangeInclusive<usize> = 10..=Marks::MAX_PAR;

/// Dropping a board that takes more states than this is quicker than finishing it.
pub(super) const MAX_STATES_PER_SEARCH: usize = 3000;

/// How many of its tries a player of `greedy.rs` may win. This is well under what the mark allows,
/// so that the mark is met whatever that player's random choices.
const MAX_GREEDY_WINS: usize = 2;

/// What a seed chooses from when no hauntings are named. This is not [`Haunting::ALL`], which may
/// grow: a longer list would change the board of every seed.
const SEED_HAUNTINGS: [Haunting; 6] = [
    Haunting::Crate,
    Haunting::Wet,
    Haunting::Broom,
    Haunting::Ghost,
    Haunting::Mirror,
    Haunting::Doll,
];

/// The glyphs that a cat is drawn from. Most never sleep.
const CATS: &str = "0000123";

/// With fewer, one seed's board is much like another's.
const MIN_PIECES: usize = 4;

/// Deals a board with a par of 10 to 30, that needs its hauntings, has no idle piece, and cannot
/// be won without looking ahead. With no hauntings named, the seed chooses them. The same
/// arguments give the same board on every platform and in every release.
///
/// ```
/// use mousehole::night::{self, Haunting};
///
/// let board = night::deal(Some(Haunting::Doll.into()), 7);
/// assert!(board.to_string().contains('D'));
/// assert!(night::par(&board) >= Some(10));
/// ```
pub fn deal(with: Option<Hauntings>, seed: u64) -> Night {
    let mut dice = Dice::new(seed);
    // Rolled even when hauntings are named, so that naming a seed's own choice deals the same board.
    let chosen = choose_hauntings(&mut dice);
    let with = with.unwrap_or(chosen);
    let never_cancelled = || true;
    let mut search = Search::new(MAX_STATES_PER_SEARCH, &never_cancelled);
    loop {
        if let Some(night) = refine(&mut search, scatter(with, &mut dice), with, *PARS.start())
            && takes_thought(&night)
        {
            return night;
        }
    }
}

pub(super) fn choose_hauntings(dice: &mut Dice) -> Hauntings {
    dice.draw(&mut Hauntings::choices_from(&SEED_HAUNTINGS))
}

/// A random board with these hauntings. Each piece is named here, not drawn from the table of
/// pieces, so a new row in that table changes no seed's board.
pub(super) fn scatter(with: Hauntings, dice: &mut Dice) -> Night {
    let (width, height) = (5 + dice.roll(2), 4 + dice.roll(2));
    let mut free: Vec<Cell> = Cells::rectangle(width, height).iter().collect();
    let mut night = Night::bare(width, height, dice.draw(&mut free), dice.draw(&mut free));
    let mut place = |glyphs: &str, counts: RangeInclusive<usize>| {
        for _ in 0..dice.draw(&mut counts.collect()) {
            let glyph = dice.draw(&mut glyphs.chars().collect());
            night.put(dice.draw(&mut free), glyph);
        }
    };
    place(Piece::Cheese.glyphs(), 1..=2);
    place(Piece::Barrel.glyphs(), 0..=3);
    place(Piece::Trap.glyphs(), 0..=1);
    // A mirror is no use without a gaze that has to be turned away.
    let has_mirrors = with.iter().any(|haunting| haunting == Haunting::Mirror);
    place(CATS, if has_mirrors { 1..=2 } else { 0..=2 });
    for haunting in with.iter() {
        let counts = match haunting {
            Haunting::Crate => 1..=2,
            Haunting::Wet => 3..=6,
            Haunting::Mirror => 1..=3,
            Haunting::Broom | Haunting::Ghost | Haunting::Doll => 1..=1,
        };
        place(haunting.glyphs(), counts);
    }
    night
}

/// The board without its idle pieces, if that meets every mark but [`takes_thought`], which is the
/// slowest to check. Cheap checks come first.
pub(super) fn refine(
    search: &mut Search,
    mut night: Night,
    with: Hauntings,
    min_par: usize,
) -> Option<Night> {
    if is_plainly_unwinnable(&night) || greedy::stumbles_home(&night, min_par - 1) {
        return None;
    }
    // A board whose pieces are fixed has fewer states, so this search comes before that for par.
    for frozen in with.iter().filter_map(|haunting| marks::frozen(&night, haunting)) {
        if greedy::stumbles_home(&frozen, *PARS.end())
            || search.route(&frozen) != Err(NoRoute::Unwinnable)
        {
            return None;
        }
    }
    let par = search.route_within(&night, *PARS.end()).ok()?.len();
    let needs_all = |search: &mut Search, night: &Night| {
        night.hauntings().into_iter().eq(with.iter())
            && with.iter().all(|haunting| marks::needs(search, night, haunting, par) == Some(true))
    };
    if par < min_par || !needs_all(search, &night) {
        return None;
    }
    remove_idle_pieces(search, &mut night, par)?;
    let is_good = night.cells_where(Piece::is_removable).len() >= MIN_PIECES
        && needs_all(search, &night)
        && !marks::has_long_wait(&search.route(&night).ok()?);
    is_good.then_some(night)
}

/// Whether a cheese or the hole is out of reach however the other pieces move. A search would have
/// to visit every state to prove that. It does not hold for a board with items.
fn is_plainly_unwinnable(Night { terrain, state, .. }: &Night) -> bool {
    let has_movers = !(state.crates | state.doll | state.broom).is_empty();
    let floor = terrain.inside - terrain.fixtures;
    // A mover can fill any trap, and can block a gaze anywhere past its first cell.
    let (mut deadly, sight) = if has_movers { (Cells::EMPTY, 1) } else { (state.traps, SIDE) };
    for cat in terrain.cats.iter().filter(|cat| cat.nap == 0) {
        for direction in Direction::ALL {
            let gaze = cat.cell.ray(direction).take(sight);
            deadly |= gaze.take_while(|&cell| floor.has(cell)).collect();
        }
    }
    let passable = (floor - deadly) | terrain.wet;
    let (mut reached, mut frontier) = (Cells::EMPTY, Cells::from(state.mouse));
    while !frontier.is_empty() {
        reached |= frontier;
        frontier = (frontier.spread() & passable) - reached;
    }
    // The mouse is safe in its hole before any cat looks.
    !(state.cheese - reached).is_empty() || !reached.spread().has(terrain.hole)
}

/// Takes pieces away until each one left makes a difference to par. Fails if a search gives up.
fn remove_idle_pieces(search: &mut Search, night: &mut Night, par: usize) -> Option<()> {
    loop {
        let mut has_changed = false;
        for cell in night.cells_where(Piece::is_removable) {
            let is_last_cheese = night.state.cheese == cell.into();
            if !is_last_cheese && marks::is_idle(search, night, cell, par)? {
                night.put(cell, Piece::Floor.glyph());
                has_changed = true;
            }
        }
        if !has_changed {
            return Some(());
        }
    }
}

pub(super) fn takes_thought(night: &Night) -> bool {
    // The second player wins more often, so trying it first ends sooner.
    PLAYERS.into_iter().rev().all(|player| {
        player.tries(night).filter(|attempt| attempt.is_won).nth(MAX_GREEDY_WINS).is_none()
    })
}
