//! What the command line asked for. A front end asks the player for whatever is still open.

use std::sync::Arc;

use crate::origin::Origin;
use crate::rules::house::House;
use crate::rules::room::{self, Plan, Room};
use crate::rules::world::World;
use crate::run::{AnyRun, Run};

pub enum Start {
    Menu,
    Room(RoomStart),
    /// CheeseWorld with no mode yet, and perhaps a seed.
    ChooseMode(Option<u64>),
    World(Run<World>),
    House(HouseStart),
    Replay(AnyRun),
    Demo,
}

pub struct RoomStart {
    pub room: Room,
    pub origin: Origin,
    pub steps: Option<usize>,
}

pub struct HouseStart {
    pub house: Arc<House>,
    pub origin: Origin,
    pub name: Option<String>,
}

impl Start {
    /// Whether the player only watches, in which case no file is written.
    pub fn is_watching(&self) -> bool {
        matches!(self, Self::Replay(_) | Self::Demo)
    }
}

impl RoomStart {
    pub fn dealt(plan: Plan, seed: u64, steps: Option<usize>) -> Self {
        Self { room: room::deal(plan, seed), origin: Origin::Room { plan, seed }, steps }
    }
}

impl HouseStart {
    pub fn built_in(name: Option<String>) -> Self {
        Self { house: House::built_in(), origin: Origin::BuiltInHouse, name }
    }
}
