//! Plays the whole app with no terminal, on a clock that the test winds.

mod player;

use proptest::test_runner::{Config, RngSeed};

use super::terminal::capabilities::{Capabilities, Charset, Colours};
use crate::play::games::Listed;
use crate::play::games::house::{Doorstep, HouseSetup};
use crate::play::games::night::NightSetup;
use crate::play::games::room::{ReadyRoom, RoomRecipe, RoomSetup};
use crate::play::games::world::WorldSetup;
use crate::play::origin::Origin;
use crate::play::puzzle::Puzzle;
use crate::play::run::Run;
use crate::play::start::Start;
use crate::rules::house::Visit;
use crate::rules::night::Night;
use crate::rules::room::RoomGame;
use crate::rules::world::World;
use crate::sound::Cue;
use player::Player;

/// Every fresh deal has this seed.
const SEED: u64 = 7;
const PIXELS: Capabilities = Capabilities { colours: Colours::True, charset: Charset::Unicode };
const LINES: Capabilities = Capabilities { colours: Colours::None, charset: Charset::Unicode };

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn room(steps: Option<usize>) -> Start {
    let ready = ReadyRoom { steps, ..ReadyRoom::dealt(RoomRecipe::default(), SEED) };
    Start::game::<RoomGame>(RoomSetup::Ready(ready))
}

fn own_room(level: &str, steps: usize) -> Start {
    let (room, origin) = (level.parse().unwrap(), Origin::File("own".into()));
    Start::game::<RoomGame>(RoomSetup::Ready(ReadyRoom { room, origin, steps: Some(steps) }))
}

fn world(setup: WorldSetup) -> Start {
    Start::game::<World>(setup)
}

fn level(number: usize) -> Start {
    world(WorldSetup::Ready(Run::level(number)))
}

fn night(setup: NightSetup) -> Start {
    Start::game::<Night>(setup)
}

fn night_level(number: usize) -> Start {
    night(NightSetup::Ready(Run::level(number)))
}

/// A board from its rows, with a space between them.
fn own_board<G: Listed + std::str::FromStr<Err: std::fmt::Debug>>(rows: &str) -> Run<G> {
    Run::new(rows.replace(' ', "\n").parse().unwrap(), Origin::File("own".into()))
}

fn own_night(rows: &str) -> Start {
    Start::play(own_board::<Night>(rows))
}

fn house() -> Start {
    Start::game::<Visit>(HouseSetup::Walk(Doorstep::built_in(Some("Quinn".into()))))
}

/// The keys of the best route.
fn route<G: Puzzle>(run: &Run<G>) -> String {
    run.now().solve(&|| true).moves.iter().map(|action| action.key()).collect()
}

fn room_route() -> String {
    crate::play::tour::cleared_room().history.moves().iter().map(|way| way.key()).collect()
}
