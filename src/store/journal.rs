//! `journal.toml`: the player's name, and the endings found in the built-in house.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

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
        // Every key in the house asks this of every ending, so nothing is formatted.
        self.endings.iter().any(|written| {
            let (room, item) = names(ending);
            written.strip_prefix(room).and_then(|rest| rest.strip_prefix(JOINT)) == Some(item)
        })
    }
}

fn names(ItemId { room, item }: ItemId) -> (&'static str, &'static str) {
    static HOUSE: LazyLock<Arc<House>> = LazyLock::new(House::built_in);
    (&HOUSE.rooms[room].name, &HOUSE.rooms[room].items[item].name)
}

impl Document for Journal {
    type Change = JournalEntry;

    fn apply(&mut self, entry: &JournalEntry) {
        match entry {
            JournalEntry::Name(name) => self.name = Some(name.clone()),
            JournalEntry::Ending(ending) => {
                let (room, item) = names(*ending);
                self.endings.insert([room, item].join(JOINT));
            }
        }
    }
}
