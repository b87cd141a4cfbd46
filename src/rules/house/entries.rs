//! A house file's tables, as they are written.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HouseFile {
    pub format: Option<Spanned<u32>>,
    pub title: Option<String>,
    pub welcome: Option<Spanned<String>>,
    pub start: Spanned<String>,
    pub floor: Vec<FloorEntry>,
    pub room: Vec<RoomEntry>,
    #[serde(default)]
    pub picture: BTreeMap<String, IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FloorEntry {
    pub name: Spanned<String>,
    pub plan: Spanned<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoomEntry {
    pub name: Spanned<String>,
    pub floor: Spanned<usize>,
    pub spot: Spanned<Spot>,
    pub text: Option<Spanned<String>>,
    pub picture: Option<Spanned<String>>,
    #[serde(default)]
    pub doors: Vec<DoorEntry>,
    #[serde(default)]
    pub item: Vec<ItemEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spot {
    pub row: usize,
    pub column: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DoorEntry {
    pub say: Spanned<String>,
    pub to: Spanned<String>,
    #[serde(default)]
    pub aliases: Vec<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemEntry {
    pub name: Spanned<String>,
    #[serde(default)]
    pub aliases: Vec<Spanned<String>>,
    pub ending: Spanned<String>,
    pub farewell: Option<Spanned<String>>,
    pub picture: Option<Spanned<String>>,
}
