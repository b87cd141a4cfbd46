//! A house, once its file has been read.

use std::sync::{Arc, LazyLock};

use super::plan::Floor;
use crate::rules::grid::Position;

pub(crate) const BUILT_IN: &str = include_str!("../../../assets/house.toml");

/// Floors, rooms, doors and items. It parses from a house file.
#[derive(Debug, PartialEq, Eq)]
pub struct House {
    /// The text it was read from, for records to carry.
    pub(crate) source: String,
    pub(crate) title: String,
    pub(super) welcome: String,
    pub(super) start: usize,
    pub(crate) floors: Vec<Floor>,
    pub(crate) rooms: Vec<Room>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Room {
    pub name: String,
    pub floor: usize,
    /// Where the player is drawn on the floor's plan.
    pub spot: Position,
    pub(super) text: String,
    pub picture: Option<String>,
    pub(super) doors: Vec<Door>,
    pub items: Vec<Item>,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Door {
    pub say: String,
    pub aliases: Vec<String>,
    pub to: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Item {
    pub name: String,
    pub(super) aliases: Vec<String>,
    pub(super) ending: String,
    pub(super) farewell: String,
    /// The name of its drawing. The rules never look at the drawing itself.
    pub picture: Option<String>,
}

/// An item, and so an ending: the number of its room, and its number in that room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemId {
    pub room: usize,
    pub item: usize,
}

impl House {
    /// The house that comes with the game.
    pub fn built_in() -> Arc<Self> {
        static HOUSE: LazyLock<Arc<House>> =
            LazyLock::new(|| Arc::new(BUILT_IN.parse().expect("the built-in house is tested")));
        HOUSE.clone()
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.source == BUILT_IN
    }

    /// Every ending, in the order of the file.
    pub(crate) fn endings(&self) -> impl Iterator<Item = ItemId> {
        let rooms = self.rooms.iter().enumerate();
        rooms.flat_map(|(index, room)| {
            (0..room.items.len()).map(move |item| ItemId { room: index, item })
        })
    }

    /// Every name of a door: its words, its aliases and the name of the room behind it.
    pub(super) fn door_names<'a>(&'a self, door: &'a Door) -> impl Iterator<Item = &'a str> {
        let names = [&door.say].into_iter().chain(&door.aliases);
        names.chain([&self.rooms[door.to].name]).map(String::as_str)
    }
}

impl Item {
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        [&self.name].into_iter().chain(&self.aliases).map(String::as_str)
    }
}
