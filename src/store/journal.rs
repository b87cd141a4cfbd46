//! `journal.toml`: the player's name, and the endings found in the built-in house.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::rules::house::{House, ItemId};

pub const FILE: &str = "journal.toml";
/// An ending is written as its room and its item, with this between them.
const JOINT: &str = ": ";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Journal {
    pub name: Option<String>,
    endings: BTreeSet<String>,
}

#[derive(Clone)]
pub enum JournalEntry {
    Name(String),
    Ending(ItemId),
}

impl Journal {
    pub fn has(&self, ending: ItemId) -> bool {
        let house = House::built_in();
        let (room, item) = names(&house, ending);
        // Every key in the house asks this of every ending, so nothing is formatted.
        self.endings.iter().any(|written| {
            written.strip_prefix(room).and_then(|rest| rest.strip_prefix(JOINT)) == Some(item)
        })
    }
}

fn names(house: &House, ItemId { room, item }: ItemId) -> (&str, &str) {
    (&house.rooms[room].name, &house.rooms[room].items[item].name)
}

impl Document for Journal {
    type Change = JournalEntry;

    fn apply(&mut self, entry: &JournalEntry) {
        match entry {
            JournalEntry::Name(name) => self.name = Some(name.clone()),
            JournalEntry::Ending(ending) => {
                let house = House::built_in();
                let (room, item) = names(&house, *ending);
                self.endings.insert([room, item].join(JOINT));
            }
        }
    }
}
