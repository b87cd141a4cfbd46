//! One player's walk through a house.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::model::{House, Item, ItemId, Room};
use crate::rules::Game;
use crate::text;

pub(crate) const MAX_NAME_WIDTH: usize = 24;

/// One of the options that a room offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice(pub(super) ChoiceKind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ChoiceKind {
    Door(usize),
    Item(usize),
}

impl Choice {
    /// Whether this explores an item, and so ends the game.
    pub fn is_item(self) -> bool {
        matches!(self.0, ChoiceKind::Item(_))
    }
}

/// What came of a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The player is in another room.
    Entered,
    /// The player explored an item, and the game is over.
    Explored,
}

/// Why an answer or a choice was not taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It matches none of the options.
    #[error("There is no \"{typed}\" to choose here. Try {offered}.")]
    Unknown {
        /// The answer.
        typed: String,
        /// The options, as a list in words.
        offered: String,
    },
    /// It matches more than one.
    #[error("\"{typed}\" could be {matches}. Which one?")]
    Ambiguous {
        /// The answer.
        typed: String,
        /// The options it matches, as a list in words.
        matches: String,
    },
    /// The choice belongs to another room, or the game is over.
    #[error("That is not on offer now.")]
    NotOffered,
}

/// One player's walk through a house.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visit {
    pub(crate) house: Arc<House>,
    name: String,
    room: usize,
    pub(super) came_from: Option<usize>,
    /// Every door taken so far, as the rooms before and after it.
    pub(crate) walked: BTreeSet<(usize, usize)>,
    explored: Option<usize>,
}

impl Visit {
    /// Starts at the house's first room. The name is cut to 24 columns and loses control codes.
    pub fn new(house: Arc<House>, name: &str) -> Self {
        let name = text::one_line(name, MAX_NAME_WIDTH);
        Self {
            room: house.start,
            house,
            name,
            came_from: None,
            walked: BTreeSet::new(),
            explored: None,
        }
    }

    /// A visit that has come to one of [`House::endings`], to read it again.
    pub(crate) fn ended_at(house: Arc<House>, name: &str, ItemId { room, item }: ItemId) -> Self {
        Self { room, explored: Some(item), ..Self::new(house, name) }
    }

    /// The player's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name of the room the player is in.
    pub fn room_name(&self) -> &str {
        &self.room().name
    }

    /// The house's greeting to the player.
    pub fn welcome(&self) -> String {
        self.with_name(&self.house.welcome)
    }

    /// What the player finds in this room or, once the game is over, how it ended.
    pub fn story(&self) -> String {
        self.with_name(self.item().map_or(&self.room().text, |item| &item.ending))
    }

    /// The item that the player explored.
    pub fn backpack(&self) -> Option<&str> {
        self.item().map(|item| item.name.as_str())
    }

    /// Every door but the one just used, then the items, each with the words that pick it.
    pub fn options(&self) -> Vec<(Choice, &str)> {
        if self.is_over() {
            return Vec::new();
        }
        let doors = self.room().doors.iter().enumerate();
        let open_doors = doors.filter(|(_, door)| Some(door.to) != self.came_from);
        let items = self.room().items.iter().enumerate();
        (open_doors.map(|(index, door)| (Choice(ChoiceKind::Door(index)), door.say.as_str())))
            .chain(items.map(|(index, item)| (Choice(ChoiceKind::Item(index)), item.name.as_str())))
            .collect()
    }

    pub(crate) fn room_index(&self) -> usize {
        self.room
    }

    pub(crate) fn room(&self) -> &Room {
        &self.house.rooms[self.room]
    }

    /// Which of [`House::endings`] this visit came to.
    pub(crate) fn ending(&self) -> Option<ItemId> {
        self.explored.map(|item| ItemId { room: self.room, item })
    }

    pub(crate) fn item(&self) -> Option<&Item> {
        self.explored.map(|index| &self.room().items[index])
    }

    /// The ending's closing line, if it has one.
    pub(crate) fn farewell(&self) -> String {
        self.with_name(self.item().map_or("", |item| &item.farewell))
    }

    fn with_name(&self, prose: &str) -> String {
        prose.replace("{name}", &self.name)
    }
}

impl Game for Visit {
    type Move = Choice;
    type Event = Event;
    type Refusal = Refusal;

    fn play(&mut self, choice: Choice) -> Result<Event, Refusal> {
        if self.options().iter().all(|&(offered, _)| offered != choice) {
            return Err(Refusal::NotOffered);
        }
        match choice.0 {
            ChoiceKind::Door(index) => {
                let (from, to) = (self.room, self.room().doors[index].to);
                (self.came_from, self.room) = (Some(from), to);
                self.walked.insert((from, to));
                Ok(Event::Entered)
            }
            ChoiceKind::Item(index) => {
                self.explored = Some(index);
                Ok(Event::Explored)
            }
        }
    }

    fn is_over(&self) -> bool {
        self.explored.is_some()
    }
}
