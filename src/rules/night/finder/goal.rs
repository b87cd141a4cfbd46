//! The two kinds of board that the climb looks for. Cheap checks come first.

use std::ops::RangeInclusive;

use super::cost::Cost;
use super::measure::{self, MAX_PIECES, MAX_WAITS, MIN_DETOUR, MIN_FIDDLER_KEYS};
use crate::rules::item::Item;
use crate::rules::night::greedy::PLAYERS;
use crate::rules::night::piece::Piece;
use crate::rules::night::search::Search;
use crate::rules::night::{Marks, Need, Night, Trick, marks, trick};

/// The climb makes do with few tries of the fiddler, so it aims well over the mark.
const FIDDLER_TRIES: usize = 13;
const FIDDLER_AIM: usize = MIN_FIDDLER_KEYS * 3 / 2;

pub enum Goal {
    /// Meets every mark, and needs these tricks.
    Puzzle(Vec<Trick>),
    /// Lets this item be carried out, by a detour that needs these tricks. A mouse that brings a wrong
    /// item can win, but not so.
    WayHome { right: Item, wrong_starts: Vec<Item>, tricks: Vec<Trick> },
}

impl Goal {
    /// Gives nothing if the board cannot be won, a search gives up, or the cost is over the limit.
    pub(super) fn cost(
        &self,
        search: &mut Search,
        night: &Night,
        pars: &RangeInclusive<usize>,
        limit: usize,
    ) -> Option<Cost> {
        let mut cost = Cost::up_to(limit);
        cost.add_pieces(night)?;
        cost.require(measure::starts_unseen(night))?;
        cost.require(measure::counted_pieces(night) <= MAX_PIECES)?;
        let route = search.route(night).ok()?;
        let par = route.len();
        cost.add_faults(6 * par.abs_diff(par.clamp(*pars.start(), *pars.end())))?;
        cost.add_turns(&route)?;
        match self {
            Self::Puzzle(tricks) => puzzle(&mut cost, search, night, par, tricks),
            Self::WayHome { right, wrong_starts, tricks } => {
                way_home(&mut cost, search, night, par, *right, wrong_starts, tricks)
            }
        }?;
        cost.require(measure::fewest_waits(night)? <= MAX_WAITS)?;
        Some(cost)
    }
}

fn puzzle(
    cost: &mut Cost,
    search: &mut Search,
    night: &Night,
    par: usize,
    tricks: &[Trick],
) -> Option<()> {
    let items = night.items().into_iter().map(Need::Item);
    for need in items.chain(tricks.iter().copied().map(Need::Trick)) {
        cost.forbid(need.route_without(search, night), par)?;
    }
    for cell in night.cells_where(Piece::must_change_par) {
        cost.add_faults(10 * usize::from(marks::is_idle(search, night, cell, par)?))?;
    }
    let keys = measure::fiddler_keys(night, FIDDLER_TRIES, FIDDLER_AIM);
    cost.add_faults((FIDDLER_AIM - keys) / 8)?;
    if cost.faults > 0 {
        return Some(());
    }
    PLAYERS.into_iter().try_for_each(|player| {
        let wins = player.tries(night).take(50).filter(|attempt| attempt.is_won).count();
        cost.require(wins <= Marks::MAX_GREEDY_WINS / 10)
    })
}

fn way_home(
    cost: &mut Cost,
    search: &mut Search,
    night: &Night,
    par: usize,
    right: Item,
    wrong_starts: &[Item],
    tricks: &[Trick],
) -> Option<()> {
    let detour = measure::route_carrying_out(search, night, Some(right)).ok()?;
    cost.add_faults(8 * (par + MIN_DETOUR).saturating_sub(detour.len()))?;
    cost.add_faults(8 * detour.len().saturating_sub(Marks::MAX_PAR))?;
    cost.add_turns(&detour)?;
    // With something always in hand, the next board has no "nothing" to allow for.
    cost.forbid(measure::route_carrying_out(search, night, None), par)?;
    for &item in wrong_starts {
        let mut other = night.clone();
        other.carry(item).ok()?;
        cost.forbid(measure::route_carrying_out(search, &other, Some(right)), detour.len())?;
        cost.require(search.route_within(&other, Marks::MAX_PAR).is_ok())?;
    }
    for &trick in tricks {
        let route = search.route_by(night, usize::MAX, |state, action| {
            let (outcome, is_trick) = trick::play(&night.terrain, state, action, trick);
            outcome.ok().filter(|(next, ending)| {
                !is_trick && (ending.is_none() || next.carried == Some(right))
            })
        });
        cost.forbid(route, detour.len())?;
    }
    Some(())
}
