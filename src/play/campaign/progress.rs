//! What one player has won in the campaign, and so what is open to them.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::rooms::{Act, CAMPAIGN, NightItem, NightRoom};
use super::way_home::{Crossing, Entrance, WAY_HOME};
use crate::play::origin::Origin;
use crate::play::playable::Playable;
use crate::play::score::Score;
use crate::rules::item::Item;
use crate::rules::night::Night;

/// A room is passed when this many of its own boards are won.
const WINS_TO_PASS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dawn {
    AllRooms,
    FullBackpack,
}

/// What is still to do before a room opens.
pub enum Lock {
    /// Pass the rooms that it comes after.
    Rooms,
    /// Win this item's board, or see the dawn.
    Item(Item),
    /// Pass the rooms of these items in the Small Hours, and perhaps see the dawn.
    Practice { items: Vec<Item>, needs_dawn: bool },
    /// Win the board before.
    Crossing,
}

#[derive(Clone)]
pub struct CampaignProgress {
    /// The best score on each board, from board 1 on.
    best: Vec<Option<Score>>,
    crossings: Vec<Crossing>,
}

impl CampaignProgress {
    /// Reads the Night's best scores, with their keys.
    pub fn new<'a>(scores: impl Iterator<Item = (&'a String, &'a Score)>) -> Self {
        let mut progress =
            Self { best: vec![None; Night::LEVELS.numbers().count()], crossings: Vec::new() };
        for (key, &score) in scores.filter(|(key, _)| key.starts_with("level ")) {
            match Origin::<Night>::from_stored(key) {
                Ok(Origin::Level(level)) if !WAY_HOME.contains(&level) => {
                    progress.best[level - 1] = Some(score);
                }
                _ => progress.crossings.extend(Crossing::from_key(key)),
            }
        }
        progress
    }

    /// The Way Home has no stars, and so none.
    pub fn best(&self, level: usize) -> Option<Score> {
        self.best.get(level - 1).copied().flatten()
    }

    pub fn is_won(&self, level: usize) -> bool {
        self.best(level).is_some() || !self.carried_out_of(level).is_empty()
    }

    /// What has ever been carried into the hole of a board of the Way Home.
    pub fn carried_out_of(&self, level: usize) -> BTreeSet<Option<Item>> {
        let here = self.crossings.iter().filter(|crossing| crossing.entrance.level == level);
        here.map(|crossing| crossing.carried_out).collect()
    }

    /// The same, of the wins that began at one entrance.
    pub fn carried_out_from(&self, entrance: Entrance) -> BTreeSet<Option<Item>> {
        let here = self.crossings.iter().filter(|crossing| crossing.entrance == entrance);
        here.map(|crossing| crossing.carried_out).collect()
    }

    /// The ways that the player may enter a board.
    pub fn entrances(&self, level: usize) -> Vec<Entrance> {
        if !Entrance::takes_item(level) {
            return vec![Entrance::to(level)];
        }
        let earned = self.carried_out_of(level - 1).into_iter();
        let entrances = earned.map(|brought| Entrance { level, brought });
        // An edited file may name an item that lies on the board.
        entrances.filter(|entrance| entrance.run().is_ok()).collect()
    }

    /// A win from any other entrance opens nothing.
    pub fn has_earned(&self, entrance: Entrance) -> bool {
        self.entrances(entrance.level).contains(&entrance)
    }

    pub fn has_won_from(&self, entrance: Entrance) -> bool {
        self.best(entrance.level).is_some() || !self.carried_out_from(entrance).is_empty()
    }

    /// Every entrance from which a board has been won, in the order of the levels.
    pub fn wins(&self) -> impl Iterator<Item = Entrance> {
        let entrances = Night::LEVELS.numbers().flat_map(|level| self.entrances(level));
        entrances.filter(|&entrance| self.has_won_from(entrance))
    }

    /// How many more of its own boards it takes to pass a room.
    pub fn wins_needed(&self, room: &NightRoom) -> usize {
        let won = room.levels.iter().filter(|&&level| self.is_won(level)).count();
        WINS_TO_PASS.min(room.levels.len()).saturating_sub(won)
    }

    pub fn is_finished(&self, room: &NightRoom) -> bool {
        room.boards().all(|level| self.is_won(level))
    }

    /// Why a room is not open, if it is not.
    pub fn lock(&self, room: &NightRoom) -> Option<Lock> {
        let level = room.levels[0];
        match room.act() {
            Act::Night => {
                let mut before =
                    CAMPAIGN.rooms.iter().filter(|other| room.after.contains(&other.name));
                before.any(|other| self.wins_needed(other) > 0).then_some(Lock::Rooms)
            }
            Act::SmallHours => match *room.held() {
                [item] => {
                    let is_packed = self.is_won(CAMPAIGN.source_of(item).level);
                    (!is_packed && self.dawn().is_none()).then_some(Lock::Item(item))
                }
                _ => self.practice_lock(room.held(), false),
            },
            Act::WayHome if Entrance::takes_item(level) => {
                self.entrances(level).is_empty().then_some(Lock::Crossing)
            }
            Act::WayHome if self.is_won(level) => None,
            Act::WayHome => self.practice_lock(Item::VARIANTS, self.dawn().is_none()),
        }
    }

    fn practice_lock(&self, items: &[Item], needs_dawn: bool) -> Option<Lock> {
        let is_unpassed = |&item: &Item| self.wins_needed(CAMPAIGN.room_for(item)) > 0;
        let items: Vec<_> = items.iter().copied().filter(is_unpassed).collect();
        (needs_dawn || !items.is_empty()).then_some(Lock::Practice { items, needs_dawn })
    }

    pub fn is_open(&self, room: &NightRoom) -> bool {
        self.lock(room).is_none()
    }

    pub fn can_play(&self, room: &NightRoom, level: usize) -> bool {
        let is_item = !room.levels.contains(&level);
        self.is_won(level) || (self.is_open(room) && (!is_item || self.wins_needed(room) == 0))
    }

    /// The later acts stay out of sight until one of their boards can be played.
    pub fn acts(&self) -> &'static [Act] {
        let mut later = Act::SmallHours.rooms().iter().chain(Act::WayHome.rooms());
        let has_begun = later.any(|room| room.boards().any(|level| self.can_play(room, level)));
        if has_begun { Act::VARIANTS } else { &[Act::Night] }
    }

    /// The first board in a room that is open and has not been won.
    pub fn next_in(&self, room: &NightRoom) -> Option<usize> {
        room.boards().find(|&level| self.can_play(room, level) && !self.is_won(level))
    }

    /// A board in the act's first room that is still to be passed or, failing that, in any of them.
    pub fn next_in_act(&self, act: Act) -> Option<usize> {
        let unpassed = act.rooms().iter().filter(|room| self.wins_needed(room) > 0);
        unpassed.chain(act.rooms()).find_map(|room| self.next_in(room))
    }

    /// A board of the first act until dawn, and then of the latest act that has one.
    pub fn next(&self) -> Option<usize> {
        let acts = if self.dawn().is_some() { Act::VARIANTS } else { &[Act::Night] };
        acts.iter().rev().find_map(|&act| self.next_in_act(act))
    }

    pub fn backpack(&self) -> impl Iterator<Item = &'static NightItem> {
        CAMPAIGN.items().filter(|item| self.is_won(item.level))
    }

    pub fn dawn(&self) -> Option<Dawn> {
        let is_full = self.backpack().count() == CAMPAIGN.items().count();
        let has_come = CAMPAIGN.rooms.iter().all(|room| self.wins_needed(room) == 0);
        has_come.then_some(if is_full { Dawn::FullBackpack } else { Dawn::AllRooms })
    }

    /// Whether the true ending has been reached.
    pub fn is_home(&self) -> bool {
        self.is_won(WAY_HOME.end - 1)
    }
}
