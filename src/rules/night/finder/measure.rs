//! What the marks of the Small Hours measure, beyond those of the first act.

use hashbrown::{HashMap, HashSet};

use crate::rules::dice::Dice;
use crate::rules::grid::Position;
use crate::rules::item::Item;
use crate::rules::night::board::State;
use crate::rules::night::piece::Piece;
use crate::rules::night::search::{MAX_STATES, NoRoute, Search};
use crate::rules::night::{Ending, Move, Night, beat, gaze};
use crate::rules::world::Cell;

/// The most of [`counted_pieces`] on a board.
pub const MAX_PIECES: usize = 6;
pub const MAX_WAITS: usize = 2;
pub const MIN_FIDDLER_KEYS: usize = 300;
/// On the Way Home, how many more beats than the quickest win the right item must take.
pub const MIN_DETOUR: usize = 6;

/// The cats, traps, crates, mirrors, dolls, brooms and ghosts.
pub fn counted_pieces(night: &Night) -> usize {
    night.cells_where(Piece::must_change_par).len()
}

pub fn starts_unseen(night: &Night) -> bool {
    gaze::watcher(&night.terrain, &night.state).is_none()
}

/// The fewest waits in any best route, or nothing if there is no win. A swap is no wait.
pub fn fewest_waits(night: &Night) -> Option<usize> {
    let mut earlier = HashSet::new();
    let mut layer = HashMap::from([(night.state, 0)]);
    while !layer.is_empty() {
        earlier.extend(layer.keys().copied());
        let mut next_layer = HashMap::new();
        let mut wins = Vec::new();
        for (state, waits) in layer {
            for (action, next, is_win) in safe_moves(night, state) {
                let waits = waits + usize::from(action == Move::Wait && next.mouse == state.mouse);
                if is_win {
                    wins.push(waits);
                } else if !earlier.contains(&next) {
                    let least = next_layer.entry(next).or_insert(waits);
                    *least = waits.min(*least);
                }
            }
        }
        if !wins.is_empty() {
            return wins.into_iter().min();
        }
        layer = next_layer;
    }
    None
}

/// The median of the keys that a fiddler presses in each of its tries, counting up to `limit`.
///
/// A fiddler moves at random to a position that it has not seen, takes a win in reach, never
/// loses, and undoes when it has no such move.
pub fn fiddler_keys(night: &Night, tries: usize, limit: usize) -> usize {
    let mut dice = Dice::new(0);
    let mut keys: Vec<_> = (0..tries).map(|_| fiddle(night, limit, &mut dice)).collect();
    keys.sort_unstable();
    keys[tries / 2]
}

fn fiddle(night: &Night, limit: usize, dice: &mut Dice) -> usize {
    let mut seen = HashSet::with_capacity(limit);
    seen.insert(night.state);
    let mut path = vec![night.state];
    let mut unseen = Vec::new();
    for keys in 1..limit {
        let Some(&state) = path.last() else { break };
        unseen.clear();
        for (_, next, is_win) in safe_moves(night, state) {
            if is_win {
                return keys;
            }
            if !seen.contains(&next) && !unseen.contains(&next) {
                unseen.push(next);
            }
        }
        if unseen.is_empty() {
            path.pop();
        } else {
            let next = dice.draw(&mut unseen);
            seen.insert(next);
            path.push(next);
        }
    }
    limit
}

/// Each move that does not lose, the position that it leads to, and whether it wins. Beats that
/// the cats and the ghost cannot tell apart are one position.
fn safe_moves(night: &Night, state: State) -> impl Iterator<Item = (Move, State, bool)> {
    let period = night.terrain.period(&night.state);
    Move::ALL.into_iter().filter_map(move |action| {
        let (next, ending) = beat::after(&night.terrain, state, action).ok()?;
        let next = State { phase: next.phase % period, ..next };
        matches!(ending, None | Some(Ending::Home)).then_some((action, next, ending.is_some()))
    })
}

/// What is carried into the hole, and the moves that lead there.
#[cfg(test)]
type Win = (Option<Item>, Vec<Move>);

/// The quickest win for each item that can be carried into the hole, the quickest first.
#[cfg(test)]
pub fn routes_by_item(
    night: &Night,
    should_continue: &dyn Fn() -> bool,
) -> Result<Vec<Win>, NoRoute> {
    let mut search = Search::new(MAX_STATES, should_continue);
    let mut routes = Vec::new();
    for item in night.items().into_iter().map(Some).chain([None]) {
        match route_carrying_out(&mut search, night, item) {
            Ok(route) => routes.push((item, route)),
            Err(NoRoute::Unwinnable) => {}
            Err(NoRoute::GaveUp) => return Err(NoRoute::GaveUp),
        }
    }
    routes.sort_by_key(|(_, route)| route.len());
    Ok(routes)
}

pub(super) fn route_carrying_out(
    search: &mut Search,
    night: &Night,
    item: Option<Item>,
) -> Result<Vec<Move>, NoRoute> {
    let others = Item::all().map(Some).chain([None]).filter(|&exit| exit != item);
    search.route(&night.clone().barring(others.collect()))
}

/// Whether a cheese put on this cell of a board could never be eaten by a mouse that lives.
pub fn is_new_cheese(night: &Night, at: Position) -> bool {
    let cell = Cell::at(at);
    let night = night.with(cell, Piece::Cheese.glyph());
    let eaten = Search::new(MAX_STATES, &|| true).route_by(&night, usize::MAX, |state, action| {
        let (next, ending) = beat::after(&night.terrain, state, action).ok()?;
        let is_eaten = !next.cheese.has(cell);
        Some((next, ending.or(is_eaten.then_some(Ending::Home))))
    });
    eaten == Err(NoRoute::Unwinnable)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(rows: &str) -> Night {
        rows.replace(' ', "\n").parse().unwrap()
    }

    #[test]
    fn a_wait_counts_only_if_no_best_route_avoids_it_and_a_swap_never_does() {
        assert_eq!(fewest_waits(&board("@.H ... ...")), Some(0));
        assert_eq!(fewest_waits(&board("#1#### ..@### ###### H#####")), None);
        assert_eq!(fewest_waits(&board("#1# @.H ###")), Some(2));
        assert_eq!(fewest_waits(&board("@&.#D ####. ####H")), Some(0));
    }

    #[test]
    fn a_fiddler_pays_for_each_step_into_a_dead_end_and_for_its_undo() {
        assert_eq!(fiddler_keys(&board("@...H ##### #####"), 1, 100), 4);
        let fork = board("..@.H ##### #####");
        let mut dice = Dice::new(0);
        let keys: HashSet<_> = (0..20).map(|_| fiddle(&fork, 100, &mut dice)).collect();
        assert_eq!(keys, HashSet::from([2, 6]));
        assert_eq!(fiddler_keys(&board("@#H .#. .#."), 3, 100), 100);
    }

    #[test]
    fn each_item_that_can_be_carried_out_has_its_own_route() {
        let routes = routes_by_item(&board("(.@*H ##### #####"), &|| true).unwrap();
        let lengths: Vec<_> = routes.iter().map(|(item, route)| (*item, route.len())).collect();
        // The chest is left where the candelabra lay, and taken again on a second pass.
        assert_eq!(lengths, [(Some(Item::Candelabra), 2), (Some(Item::Chest), 8)]);
    }

    #[test]
    fn a_cheese_is_new_if_it_is_walled_off_or_watched() {
        let night = board("@.H#. ...## ....0");
        let is_new =
            [(4, 0), (0, 2), (0, 1)].map(|(x, y)| is_new_cheese(&night, Position { x, y }));
        assert_eq!(is_new, [true, true, false]);
    }
}
