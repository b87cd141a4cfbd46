//! Haunted House: a walk from room to room that ends with the first item explored.
//!
//! ```
//! use mousehole::{Game, house::{House, Visit}};
//!
//! let mut visit = Visit::new(House::built_in(), "Quinn");
//! for typed in ["Living", "\"chest\""] {
//!     visit.play(visit.choose(typed).unwrap()).unwrap();
//! }
//! assert_eq!(visit.backpack(), Some("chest"));
//! assert!(visit.story().contains("ghost"));
//! ```

mod check;
mod format;
pub(crate) mod plan;

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use super::Game;
use super::grid::Position;
use crate::text;
use plan::Floor;

pub(crate) const BUILT_IN: &str = include_str!("../../../assets/house.toml");
pub(crate) const MAX_NAME_WIDTH: usize = 24;

/// Floors, rooms, doors and items. It parses from a house file.
#[derive(Debug, PartialEq, Eq)]
pub struct House {
    /// The text it was read from, for records to carry.
    pub(crate) source: String,
    pub(crate) title: String,
    welcome: String,
    start: usize,
    pub(crate) floors: Vec<Floor>,
    pub(crate) rooms: Vec<Room>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Room {
    pub name: String,
    pub floor: usize,
    /// Where the player is drawn on the floor's plan.
    pub spot: Position,
    text: String,
    pub picture: Option<String>,
    doors: Vec<Door>,
    pub items: Vec<Item>,
}

#[derive(Debug, PartialEq, Eq)]
struct Door {
    say: String,
    to: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Item {
    pub name: String,
    ending: String,
    farewell: String,
    /// The name of its drawing. The rules never look at the drawing itself.
    pub picture: Option<String>,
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

    /// Every ending, as the number of its room and of its item there.
    pub(crate) fn endings(&self) -> impl Iterator<Item = (usize, usize)> {
        let rooms = self.rooms.iter().enumerate();
        rooms.flat_map(|(index, room)| (0..room.items.len()).map(move |item| (index, item)))
    }
}

/// One of the options that a room offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice(Pick);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pick {
    Door(usize),
    Item(usize),
}

impl Choice {
    /// Whether this explores an item, and so ends the game.
    pub fn is_item(self) -> bool {
        matches!(self.0, Pick::Item(_))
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
    came_from: Option<usize>,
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
    pub(crate) fn ended_at(house: Arc<House>, name: &str, (room, item): (usize, usize)) -> Self {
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
        self.personal(&self.house.welcome)
    }

    /// What the player finds in this room or, once the game is over, how it ended.
    pub fn story(&self) -> String {
        self.personal(self.item().map_or(&self.room().text, |item| &item.ending))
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
        let onward = doors.filter(|(_, door)| Some(door.to) != self.came_from);
        let items = self.room().items.iter().enumerate();
        (onward.map(|(index, door)| (Choice(Pick::Door(index)), door.say.as_str())))
            .chain(items.map(|(index, item)| (Choice(Pick::Item(index)), item.name.as_str())))
            .collect()
    }

    /// The option that an answer means: by its words, its number, or a part that only it has.
    pub fn choose(&self, typed: &str) -> Result<Choice, Refusal> {
        let answer = text::plain_answer(typed);
        // Options are shown with these verbs, so players type them.
        let after_verb =
            ["go to ", "explore "].into_iter().find_map(|verb| answer.strip_prefix(verb));
        let options = self.options();
        let named =
            |answer: &str| options.iter().find(|(_, words)| text::plain_answer(words) == answer);
        let answer = after_verb
            .filter(|_| named(&answer).is_none())
            .map_or(answer.clone(), text::plain_answer);
        let exact = named(&answer);
        let numbered =
            answer.parse::<usize>().ok().and_then(|number| options.get(number.checked_sub(1)?));
        if let Some(&(choice, _)) = exact.or(numbered) {
            return Ok(choice);
        }
        let has_part = |(_, words): &&(Choice, &str)| {
            !answer.is_empty() && text::plain_answer(words).contains(&answer)
        };
        let matches: Vec<_> = options.iter().filter(has_part).copied().collect();
        let quoted = |options: &[(Choice, &str)]| {
            text::list(options.iter().map(|(_, words)| format!("\"{words}\"")), "or")
        };
        let typed = text::one_line(&answer, MAX_NAME_WIDTH);
        match matches[..] {
            _ if self.is_over() => Err(Refusal::NotOffered),
            [(only, _)] => Ok(only),
            [] => Err(Refusal::Unknown { typed, offered: quoted(&options) }),
            _ => Err(Refusal::Ambiguous { typed, matches: quoted(&matches) }),
        }
    }

    pub(crate) fn room_index(&self) -> usize {
        self.room
    }

    pub(crate) fn room(&self) -> &Room {
        &self.house.rooms[self.room]
    }

    /// Which of [`House::endings`] this visit came to.
    pub(crate) fn ending(&self) -> Option<(usize, usize)> {
        self.explored.map(|item| (self.room, item))
    }

    pub(crate) fn item(&self) -> Option<&Item> {
        self.explored.map(|index| &self.room().items[index])
    }

    /// The ending's last word, if it has one.
    pub(crate) fn farewell(&self) -> String {
        self.personal(self.item().map_or("", |item| &item.farewell))
    }

    fn personal(&self, prose: &str) -> String {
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
            Pick::Door(index) => {
                let (from, to) = (self.room, self.room().doors[index].to);
                (self.came_from, self.room) = (Some(from), to);
                self.walked.insert((from, to));
                Ok(Event::Entered)
            }
            Pick::Item(index) => {
                self.explored = Some(index);
                Ok(Event::Explored)
            }
        }
    }

    fn is_over(&self) -> bool {
        self.explored.is_some()
    }
}
