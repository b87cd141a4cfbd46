//! The floor colours of the Night's rooms, from `assets/night_floors.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::play::campaign::NightRoom;

static BY_ROOM_NAME: LazyLock<BTreeMap<String, [u32; 2]>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/night_floors.toml")).expect("the floors are tested")
});

/// The RGB colours of a room's dark squares and of its light ones.
pub fn of(room: &NightRoom) -> [u32; 2] {
    BY_ROOM_NAME[&room.name]
}
