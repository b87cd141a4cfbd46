//! The key of the best score on a player's own level. A file can be edited or renamed, so the key
//! is made from the grid and the item carried.

use std::fmt;

use crate::rules::games::Kind;
use crate::rules::item::Item;
use crate::rules::raw_level::RawLevel;

#[derive(Clone, Copy, PartialEq)]
pub struct GridKey {
    kind: Kind,
    checksum: u32,
}

impl GridKey {
    pub fn of(level: &RawLevel) -> Self {
        let text = level.rows() + level.carried.map_or("", Item::name);
        Self { kind: level.kind, checksum: crc32fast::hash(text.as_bytes()) }
    }

    /// The key that earlier releases wrote, which is still read.
    pub fn without_game(self) -> String {
        format!("own {:08x}", self.checksum)
    }
}

impl fmt::Display for GridKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "own {} {:08x}", self.kind.name(), self.checksum)
    }
}
