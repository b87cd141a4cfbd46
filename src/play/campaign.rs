//! The Night's campaign: which boards are in which room, and what unlocks each room.

use std::sync::LazyLock;

use serde::Deserialize;

use super::score::Score;
use crate::rules::house::{House, ItemId};

/// A room is passed when this many of its own boards are won.
const WINS_TO_PASS: usize = 2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    pub dawn: String,
    pub full_dawn: String,
    #[serde(rename = "room")]
    pub rooms: Vec<NightRoom>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NightRoom {
    /// As in the built-in house.
    pub name: String,
    pub levels: Vec<usize>,
    /// The rooms that must be passed before this one opens.
    pub after: Vec<String>,
    pub story: String,
    #[serde(default, rename = "item")]
    pub items: Vec<NightItem>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NightItem {
    pub name: String,
    pub level: usize,
    pub story: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dawn {
    AllRooms,
    FullBackpack,
}

/// One player's progress: their best score on each board, from board 1 on.
#[derive(Clone)]
pub struct CampaignProgress(pub Vec<Option<Score>>);

pub static CAMPAIGN: LazyLock<Campaign> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/night.toml")).expect("the campaign is tested")
});

impl Campaign {
    pub fn room_of(&self, level: usize) -> Option<&NightRoom> {
        self.rooms.iter().find(|room| room.boards().any(|board| board == level))
    }

    pub fn items(&self) -> impl Iterator<Item = &NightItem> {
        self.rooms.iter().flat_map(|room| &room.items)
    }

    pub fn item_of(&self, level: usize) -> Option<&NightItem> {
        self.items().find(|item| item.level == level)
    }
}

impl NightRoom {
    /// Its own boards, then its items'.
    pub fn boards(&self) -> impl Iterator<Item = usize> {
        self.levels.iter().copied().chain(self.items.iter().map(|item| item.level))
    }

    /// Its index in the built-in house.
    pub fn house_index(&self) -> usize {
        let number = House::built_in().rooms.iter().position(|room| room.name == self.name);
        number.expect("the campaign is tested")
    }

    pub fn item_in_house(&self, item: &NightItem) -> ItemId {
        let (house, room) = (House::built_in(), self.house_index());
        let item = house.rooms[room].items.iter().position(|other| other.name == item.name);
        ItemId { room, item: item.expect("the campaign is tested") }
    }
}

impl CampaignProgress {
    pub fn best(&self, level: usize) -> Option<Score> {
        self.0.get(level - 1).copied().flatten()
    }

    pub fn is_won(&self, level: usize) -> bool {
        self.best(level).is_some()
    }

    /// How many more of its own boards it takes to pass a room.
    pub fn wins_needed(&self, room: &NightRoom) -> usize {
        WINS_TO_PASS.saturating_sub(room.levels.iter().filter(|&&level| self.is_won(level)).count())
    }

    pub fn is_open(&self, room: &NightRoom) -> bool {
        let mut before = CAMPAIGN.rooms.iter().filter(|other| room.after.contains(&other.name));
        before.all(|other| self.wins_needed(other) == 0)
    }

    pub fn can_play(&self, room: &NightRoom, level: usize) -> bool {
        let is_item = !room.levels.contains(&level);
        self.is_won(level) || (self.is_open(room) && (!is_item || self.wins_needed(room) == 0))
    }

    /// The first board in a room that is open and has not been won.
    pub fn next_in(&self, room: &NightRoom) -> Option<usize> {
        room.boards().find(|&level| self.can_play(room, level) && !self.is_won(level))
    }

    /// A board in the first room that is still to be passed or, after dawn, in any room.
    pub fn next(&self) -> Option<usize> {
        let unpassed = CAMPAIGN.rooms.iter().filter(|room| self.wins_needed(room) > 0);
        unpassed.chain(&CAMPAIGN.rooms).find_map(|room| self.next_in(room))
    }

    pub fn backpack(&self) -> impl Iterator<Item = &'static NightItem> {
        CAMPAIGN.items().filter(|item| self.is_won(item.level))
    }

    pub fn dawn(&self) -> Option<Dawn> {
        let is_full = self.backpack().count() == CAMPAIGN.items().count();
        let has_come = CAMPAIGN.rooms.iter().all(|room| self.wins_needed(room) == 0);
        has_come.then_some(if is_full { Dawn::FullBackpack } else { Dawn::AllRooms })
    }
}
