//! What a win on a numbered board has opened, and what comes after it.

use super::progress::{CampaignProgress, Dawn};
use super::rooms::{Act, CAMPAIGN, NightRoom};
use super::way_home::{Crossing, Entrance};
use crate::play::origin::Origin;
use crate::play::run::Run;
use crate::rules::item::Item;
use crate::rules::night::Night;

/// One page of story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tale {
    /// How the backpack's item on this level was won.
    Item(usize),
    Dawn(Dawn),
    /// All of this item's boards in the Small Hours have been won.
    Farewell(Item),
    /// The Way Home has opened.
    Errand,
    Doorstep,
    Home,
    Credits,
}

/// Where a win leads.
#[derive(Debug, PartialEq, Eq)]
pub enum Sequel {
    Tales(Vec<Tale>),
    /// The next board in the same room.
    Board(usize),
    /// The next board of the Way Home. The player may pick another entrance to it.
    Onward(Entrance),
    Plan,
}

impl Tale {
    pub const ENDING: [Self; 3] = [Self::Doorstep, Self::Home, Self::Credits];
}

impl CampaignProgress {
    /// The rooms of the later acts that are open now, and were not `before`.
    pub fn opened_since(&self, before: &Self) -> Vec<&'static NightRoom> {
        let later = Act::SmallHours.rooms().iter().chain(Act::WayHome.rooms());
        later.filter(|room| self.is_open(room) && !before.is_open(room)).collect()
    }

    /// The tale that belongs to a board, once it has been earned.
    pub fn tale_of(&self, level: usize) -> Option<Tale> {
        let room = CAMPAIGN.room_of(level)?;
        if CAMPAIGN.item_of(level).is_some() {
            return self.is_won(level).then_some(Tale::Item(level));
        }
        if room.act() == Act::WayHome {
            return self.is_open(&Act::WayHome.rooms()[0]).then_some(Tale::Errand);
        }
        (room.farewell.is_some() && self.is_finished(room)).then(|| Tale::Farewell(room.held()[0]))
    }

    /// The tales that end an act, once they have been earned.
    pub fn ending_of(&self, act: Act) -> Vec<Tale> {
        match act {
            Act::WayHome if self.is_home() => Tale::ENDING.to_vec(),
            Act::Night => Vec::from_iter(self.dawn().map(Tale::Dawn)),
            _ => Vec::new(),
        }
    }

    /// What follows a won run, whose score is in `self` and not in `before`. A run that is not on
    /// a numbered board has nothing.
    pub fn sequel(&self, before: &Self, run: &Run<Night>) -> Option<Sequel> {
        let Origin::Level(level) = run.origin else { return None };
        if let Some(crossing) = Crossing::of(run) {
            return Some(match crossing.onward() {
                _ if !self.has_earned(crossing.entrance) => Sequel::Plan,
                Some(entrance) => Sequel::Onward(entrance),
                None => Sequel::Tales(Tale::ENDING.to_vec()),
            });
        }
        let is_told =
            |tale: &Tale| matches!(tale, Tale::Item(_)) || before.tale_of(level).is_none();
        let dawn = self.dawn().filter(|_| self.dawn() != before.dawn()).map(Tale::Dawn);
        let has_errand = self.opened_since(before).iter().any(|room| room.act() == Act::WayHome);
        let tales = [self.tale_of(level).filter(is_told), dawn, has_errand.then_some(Tale::Errand)];
        let tales: Vec<_> = tales.into_iter().flatten().collect();
        let room = CAMPAIGN.room_of(level)?;
        Some(match self.next_in(room).filter(|next| room.levels.contains(next)) {
            _ if !tales.is_empty() => Sequel::Tales(tales),
            Some(next) => Sequel::Board(next),
            None => Sequel::Plan,
        })
    }
}
