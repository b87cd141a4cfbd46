//! `journal.toml`: the player's name, and the endings found in the built-in house.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::rules::house::{House, ItemId};

pub const FILE: &str = "journal.toml";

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
        self.endings.contains(&written(ending))
    }
}

fn written(ItemId { room, item }: ItemId) -> String {
    let room = &House::built_in().rooms[room];
    format!("{}: {}", room.name, room.items[item].name)
}

impl Document for Journal {
    type Change = JournalEntry;

    fn apply(&mut self, entry: &JournalEntry) {
        match entry {
            JournalEntry::Name(name) => self.name = Some(name.clone()),
            JournalEntry::Ending(ending) => self.endings.extend([written(*ending)]),
        }
    }
}
