//! Deals a day's board: a dealt board that also needs tricks.
//!
//! A day has the same board in every release, so every number and every roll here is fixed
//! permanently.

use super::deal::{self, MAX_STATES_PER_SEARCH, PARS};
use super::game::Night;
use super::haunting::{Haunting, Hauntings};
use super::need::Need;
use super::search::{NoRoute, Search};
use super::trick::Trick;
use crate::rules::dice::Dice;

/// The least that a day's board must ask of the player.
#[derive(Clone, Copy)]
pub struct Difficulty {
    par: usize,
    tricks: usize,
}

impl Difficulty {
    pub const WEEKDAY: Self = Self { par: *PARS.start(), tricks: 1 };
    pub const WEEKEND: Self = Self { par: 18, tricks: 2 };
}

/// The tricks that count. This is not every [`Trick`], since a new one would change past days.
const DAILY_TRICKS: [Trick; 24] = [
    Trick::CrateGaze,
    Trick::CrateSlide,
    Trick::CrateCrate,
    Trick::CrateDoll,
    Trick::CrateBroom,
    Trick::DollGaze,
    Trick::DollSlide,
    Trick::DollCrate,
    Trick::DollBroom,
    Trick::BroomGaze,
    Trick::BroomSlide,
    Trick::BroomCrate,
    Trick::BroomDoll,
    Trick::CheeseCrate,
    Trick::CheeseDoll,
    Trick::CheeseBroom,
    Trick::MouseDoll,
    Trick::TrapCrate,
    Trick::TrapDoll,
    Trick::TrapBroom,
    Trick::PastGaze,
    Trick::PastGhost,
    Trick::BackMirror,
    Trick::BackCrate,
];

/// Some hauntings, such as a ghost alone, allow too few tricks, so no choice is kept for ever.
const BOARDS_PER_CHOICE: usize = 3000;

pub fn deal_daily(seed: u64, difficulty: Difficulty) -> Night {
    let mut dice = Dice::new(seed);
    let never_cancelled = || true;
    let mut search = Search::new(MAX_STATES_PER_SEARCH, &never_cancelled);
    loop {
        let with = deal::choose_hauntings(&mut dice);
        let can_succeed = most_tricks(with) >= difficulty.tricks;
        for _ in 0..BOARDS_PER_CHOICE {
            // Scattered even when it cannot succeed, since later boards depend on these rolls.
            let scattered = deal::scatter(with, &mut dice);
            if can_succeed
                && let Some(night) = deal::refine(&mut search, scattered, with, difficulty.par)
                && count_tricks(&mut search, &night) >= difficulty.tricks
                && deal::takes_thought(&night)
            {
                return night;
            }
        }
    }
}

/// No board with just these hauntings needs more tricks.
fn most_tricks(with: Hauntings) -> usize {
    use Haunting::{Ghost, Mirror, Wet};
    match Vec::from_iter(with.iter())[..] {
        [Ghost] => 0,
        [Wet] | [Mirror] | [Ghost, Mirror] => 1,
        _ => DAILY_TRICKS.len(),
    }
}

/// A quick test that no daily fails.
pub fn may_be_daily(night: &Night) -> bool {
    let has_dealt_size = matches!((night.width(), night.height()), (5..=6, 4..=5));
    has_dealt_size && night.title().is_empty() && night.items().is_empty()
}

/// How many tricks the board is proven to need. One whose search gives up does not count.
fn count_tricks(search: &mut Search, night: &Night) -> usize {
    let Ok(route) = search.route(night) else { return 0 };
    let needs = DAILY_TRICKS.map(Need::Trick).into_iter();
    let used = needs.filter(|need| need.first_use(night, &route).is_some());
    used.filter(|need| need.route_without(search, night) == Err(NoRoute::Unwinnable)).count()
}
