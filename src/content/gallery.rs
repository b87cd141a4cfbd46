//! The pictures of a house: its file's own, or the game's for the built-in one.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::picture::Picture;
use crate::rules::house::{self, House};
use crate::rules::level_file::LevelError;
use crate::rules::toml_reader::{from_own_toml, from_toml};

const BUILT_IN_ART: &str = concat!(
    include_str!("../../assets/art/rooms.toml"),
    "\n",
    include_str!("../../assets/art/endings.toml")
);

#[derive(Default, Deserialize)]
pub struct Gallery {
    #[serde(default)]
    picture: BTreeMap<String, Picture>,
}

impl Gallery {
    /// The rules leave a house's pictures unread, so a fault in one is found here.
    pub fn read(source: &str) -> Result<Self, LevelError> {
        from_toml(source)
    }

    pub fn of(house: &House) -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Gallery>> =
            LazyLock::new(|| Arc::new(from_own_toml(BUILT_IN_ART).expect("the art is tested")));
        if house.is_built_in() {
            return BUILT_IN.clone();
        }
        Arc::new(Self::read(&house.source).unwrap_or_default())
    }

    pub fn get(&self, name: Option<&str>) -> Option<&Picture> {
        self.picture.get(name?)
    }
}

/// The built-in house with its pictures, as a player would write it.
pub fn built_in_house_file() -> String {
    format!("{}\n{BUILT_IN_ART}", house::BUILT_IN)
}
