//! The campaign's rooms, boards and stories, from `assets/night.toml`.

use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;
use strum::VariantArray;

use crate::play::playable::Playable;
use crate::rules::house::{House, ItemId};
use crate::rules::item::Item;
use crate::rules::night::Night;

/// Each act has its own boards in the rooms of the same house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Act {
    Night,
    SmallHours,
    WayHome,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    pub dawn: String,
    pub full_dawn: String,
    /// Told when the Way Home opens.
    pub errand: String,
    /// The two halves of the true ending.
    pub doorstep: String,
    pub home: String,
    /// The rooms of the first act.
    #[serde(rename = "room")]
    pub rooms: Vec<NightRoom>,
    small_hours: Vec<NightRoom>,
    way_home: Vec<NightRoom>,
}

/// A room of the house, as it is in one act.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NightRoom {
    /// As in the built-in house.
    pub name: String,
    pub levels: Vec<usize>,
    /// In the first act, the rooms that must be passed before this one opens.
    #[serde(default)]
    pub after: Vec<String>,
    pub story: String,
    /// Told once all its boards are won.
    pub farewell: Option<String>,
    #[serde(default, rename = "item")]
    pub items: Vec<NightItem>,
    #[serde(skip)]
    held_cache: OnceLock<Vec<Item>>,
}

/// A thing for the backpack, and the board that wins it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NightItem {
    pub name: String,
    pub level: usize,
    pub story: String,
}

pub static CAMPAIGN: LazyLock<Campaign> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/night.toml")).expect("the campaign is tested")
});

impl Act {
    /// In playing order.
    pub fn rooms(self) -> &'static [NightRoom] {
        match self {
            Self::Night => &CAMPAIGN.rooms,
            Self::SmallHours => &CAMPAIGN.small_hours,
            Self::WayHome => &CAMPAIGN.way_home,
        }
    }

    pub fn of(level: usize) -> Self {
        let has_it = |act: &&Self| act.rooms().iter().any(|room| room.has(level));
        *Self::VARIANTS.iter().find(has_it).expect("every board is in a room")
    }
}

impl Campaign {
    pub fn all_rooms(&self) -> impl Iterator<Item = &NightRoom> {
        self.rooms.iter().chain(&self.small_hours).chain(&self.way_home)
    }

    pub fn room_of(&self, level: usize) -> Option<&NightRoom> {
        self.all_rooms().find(|room| room.has(level))
    }

    pub fn items(&self) -> impl Iterator<Item = &NightItem> {
        self.rooms.iter().flat_map(|room| &room.items)
    }

    pub fn item_of(&self, level: usize) -> Option<&NightItem> {
        self.items().find(|item| item.level == level)
    }

    /// The backpack's entry for an item that changes the rules.
    pub fn source_of(&self, item: Item) -> &NightItem {
        self.items().find(|other| other.name == item.long_name()).expect("the campaign is tested")
    }

    /// The room of the Small Hours whose boards hold this item alone.
    pub fn room_for(&self, item: Item) -> &NightRoom {
        self.small_hours.iter().find(|room| room.held() == [item]).expect("the campaign is tested")
    }
}

impl NightRoom {
    pub fn act(&self) -> Act {
        Act::of(self.levels[0])
    }

    /// Its own boards, then its items'.
    pub fn boards(&self) -> impl Iterator<Item = usize> {
        self.levels.iter().copied().chain(self.items.iter().map(|item| item.level))
    }

    pub fn has(&self, level: usize) -> bool {
        self.boards().any(|board| board == level)
    }

    /// The items on its first board. In the Small Hours, those are what the room is about.
    pub fn held(&self) -> &[Item] {
        let read = || Night::LEVELS.board::<Night>(self.levels[0]).items().into_iter().collect();
        self.held_cache.get_or_init(read)
    }

    /// Its index in the built-in house.
    pub fn house_index(&self) -> usize {
        let number = House::built_in().rooms.iter().position(|room| room.name == self.name);
        number.expect("the campaign is tested")
    }
}

impl NightItem {
    pub fn in_house(&self) -> ItemId {
        let room = CAMPAIGN.room_of(self.level).expect("it is in a room").house_index();
        let house = House::built_in();
        let item = house.rooms[room].items.iter().position(|other| other.name == self.name);
        ItemId { room, item: item.expect("the campaign is tested") }
    }

    /// The item that it is on a board, if it is one of those that change the rules.
    pub fn as_item(&self) -> Option<Item> {
        Item::all().find(|item| item.long_name() == self.name)
    }
}
