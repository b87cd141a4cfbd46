//! The tricks and items that every win from a position needs, and where a route uses them.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::beat;
use super::game::Night;
use super::search::{MAX_STATES, NoRoute, Search};
use super::trick::{self, Trick};
use crate::rules::item::Item;
use crate::rules::world::Move;

/// Something that a board may be unwinnable without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Need {
    /// To do without it, every beat of its kind is forbidden.
    Trick(Trick),
    /// To do without it, it is carried to no effect.
    Item(Item),
}

impl Need {
    /// How many moves of a route from this position come before the first that uses it. A beat
    /// uses an item if it would go differently with the item carried to no effect.
    pub fn first_use(self, night: &Night, route: &[Move]) -> Option<usize> {
        let mut state = night.state;
        for (index, &action) in route.iter().enumerate() {
            let outcome = beat::after(&night.terrain, state, action);
            let is_used = match self {
                Self::Trick(trick) => trick::play(&night.terrain, state, action, trick).1,
                Self::Item(item) => {
                    beat::after(&with_inert(night, item).terrain, state, action) != outcome
                }
            };
            if is_used {
                return Some(index);
            }
            (state, _) = outcome.ok()?;
        }
        None
    }

    /// The quickest win that does without it.
    pub(super) fn route_without(
        self,
        search: &mut Search,
        night: &Night,
    ) -> Result<Vec<Move>, NoRoute> {
        match self {
            Self::Item(item) => search.route(&with_inert(night, item)),
            Self::Trick(trick) => search.route_by(night, usize::MAX, |state, action| {
                let (outcome, is_trick) = trick::play(&night.terrain, state, action, trick);
                outcome.ok().filter(|_| !is_trick)
            }),
        }
    }
}

fn with_inert(night: &Night, item: Item) -> Night {
    let mut board = night.clone();
    board.terrain.inert_item = Some(item);
    board
}

/// Of the tricks that every win from here needs, the one that this winning route comes to last,
/// which is the hardest to foresee, and how many moves come before it. With no such trick it is an
/// item, which says less, being in plain sight. Gives nothing if a search gives up.
pub fn latest_need(
    night: &Night,
    route: &[Move],
    should_continue: &dyn Fn() -> bool,
) -> Option<(Need, usize)> {
    let tricks = Trick::VARIANTS.iter().copied().map(Need::Trick);
    let needs = tricks.chain(night.items().into_iter().map(Need::Item));
    let mut used: Vec<_> =
        needs.filter_map(|need| Some((need, need.first_use(night, route)?))).collect();
    used.sort_by_key(|&(need, index)| (matches!(need, Need::Item(_)), Reverse(index)));
    let mut search = Search::new(MAX_STATES, should_continue);
    for (need, index) in used {
        match need.route_without(&mut search, night) {
            Ok(_) => {}
            Err(NoRoute::Unwinnable) => return Some((need, index)),
            Err(NoRoute::GaveUp) => return None,
        }
    }
    None
}

/// The items and then the tricks that every win from here needs. It fails as [`needed_tricks`] does.
pub fn needs(night: &Night, should_continue: &dyn Fn() -> bool) -> Result<Vec<Need>, NoRoute> {
    let items = needed_items(night, should_continue)?.into_iter().map(Need::Item);
    let tricks = needed_tricks(night, should_continue)?.into_iter().map(Need::Trick);
    Ok(items.chain(tricks).collect())
}

/// The tricks that every win from here needs, in the order of [`Trick`]. Fails if there is no win,
/// or if any search gives up, as it does once `should_continue` says no.
pub fn needed_tricks(
    night: &Night,
    should_continue: &dyn Fn() -> bool,
) -> Result<Vec<Trick>, NoRoute> {
    let mut search = Search::new(MAX_STATES, should_continue);
    let mut wins = vec![search.route(night)?];
    let mut needed = Vec::new();
    for &trick in Trick::VARIANTS {
        let need = Need::Trick(trick);
        // Any win without the trick settles it, so most tricks take no search.
        if wins.iter().any(|route| need.first_use(night, route).is_none()) {
            continue;
        }
        match need.route_without(&mut search, night) {
            Ok(route) => wins.push(route),
            Err(NoRoute::Unwinnable) => needed.push(trick),
            Err(NoRoute::GaveUp) => return Err(NoRoute::GaveUp),
        }
    }
    Ok(needed)
}

/// The items that every win from here needs, in the order of [`Item`]. It fails as
/// [`needed_tricks`] does.
fn needed_items(night: &Night, should_continue: &dyn Fn() -> bool) -> Result<Vec<Item>, NoRoute> {
    let mut search = Search::new(MAX_STATES, should_continue);
    search.route(night)?;
    let mut needed = Vec::new();
    for item in night.items() {
        match Need::Item(item).route_without(&mut search, night) {
            Ok(_) => {}
            Err(NoRoute::Unwinnable) => needed.push(item),
            Err(NoRoute::GaveUp) => return Err(NoRoute::GaveUp),
        }
    }
    Ok(needed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Game;
    use crate::rules::night::solve;

    fn after(rows: &str, keys: &str) -> Night {
        let mut night: Night = rows.replace(' ', "\n").parse().unwrap();
        for key in keys.chars() {
            night.play(Move::from_key(key).unwrap()).unwrap();
        }
        night
    }

    #[test]
    fn an_item_is_needed_until_its_work_is_done() {
        let rows = "=@#% .(#. ..#H";
        let start = after(rows, "");
        assert_eq!(needed_items(&start, &|| true), Ok(vec![Item::Window]));
        assert_eq!(needed_items(&after(rows, "aa"), &|| true), Ok(vec![]));
        let route = solve(&start).unwrap().moves;
        assert_eq!(Need::Item(Item::Window).first_use(&start, &route), Some(1));
        assert_eq!(Need::Item(Item::Chest).first_use(&start, &route), None);
    }

    #[test]
    fn a_trick_is_needed_until_it_is_played() {
        let rows = "@.$^H ##### #####";
        let start = after(rows, "");
        assert_eq!(needed_tricks(&start, &|| true), Ok(vec![Trick::TrapCrate]));
        assert_eq!(needed_tricks(&after(rows, "dd"), &|| true), Ok(vec![]));
        let route = solve(&start).unwrap().moves;
        assert_eq!(Need::Trick(Trick::TrapCrate).first_use(&start, &route), Some(1));
    }

    #[test]
    fn back_means_to_the_start_of_the_board_and_not_to_this_position() {
        let (rows, bump) = ("@/. ... ..H", [Move::from_key('d').unwrap()]);
        let first_use = |keys| Need::Trick(Trick::BackMirror).first_use(&after(rows, keys), &bump);
        assert_eq!([first_use(""), first_use("d")], [None, Some(0)]);
    }

    #[test]
    fn the_fridge_and_the_window_make_slides_that_count() {
        let past_gaze = Ok(vec![Trick::PastGaze]);
        assert_eq!(needed_tricks(&after("@{..H ###0# #####", ""), &|| true), past_gaze);
        assert_eq!(needed_tricks(&after("=@#H~ ####0 #####", ""), &|| true), past_gaze);
    }

    #[test]
    fn the_latest_need_is_a_trick_before_an_item_and_nothing_if_the_search_gives_up() {
        let latest = |rows, should_continue: bool| {
            let night = after(rows, "");
            latest_need(&night, &solve(&night).unwrap().moves, &|| should_continue)
        };
        let slide = "@{..H ###0# #####";
        assert_eq!(latest(slide, true), Some((Need::Trick(Trick::PastGaze), 1)));
        assert_eq!(latest("=@#% .(#. ..#H", true), Some((Need::Item(Item::Window), 1)));
        assert_eq!(latest(slide, false), None);
        let two_tricks = "@$^~H ###0# #####";
        assert_eq!(latest(two_tricks, true), Some((Need::Trick(Trick::PastGaze), 2)));
        // The best route uses the trap, but there is a way round.
        assert_eq!(latest("@$^.H ..... .....", true), None);
    }

    #[test]
    fn nothing_is_claimed_without_a_win() {
        assert_eq!(needed_tricks(&after("@.H ... 0%.", ""), &|| true), Err(NoRoute::Unwinnable));
        assert_eq!(needed_items(&after("@=H ... ...", ""), &|| false), Err(NoRoute::GaveUp));
    }
}
