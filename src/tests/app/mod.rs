//! Plays the whole app with no terminal, on a clock that the test winds.

mod art;
mod board;
mod browser;
mod campaign;
mod daily;
mod fair;
mod friends;
mod gallery;
mod house;
mod items;
mod look;

mod menu;
mod never_lost;
mod night;
mod night_daily;
mod own_files;
mod play;

mod pointer;
mod progress;
mod repeats;
mod rooms;
mod screens;
mod shelves;
mod sizes;
mod small_hours;
mod small_windows;
mod sprites;
mod time;
mod tricks;
mod truthful;
mod way_home;
mod workshop_editor;
mod workshop_packs;
mod workshop_sharing;
mod workshop_windows;

use proptest::test_runner::{Config, RngSeed};

use crate::platform::test::player::{LINES, Player, SEED};
use crate::play::campaign::{Crossing, Dawn, Entrance, Tale, WAY_HOME};
use crate::play::destination::Destination;
use crate::play::games::Listed;
use crate::play::games::house::{HouseSetup, VisitSetup};
use crate::play::games::night::NightSetup;
use crate::play::games::room::{ReadyRoom, RoomRecipe, RoomSetup};
use crate::play::games::world::WorldSetup;
use crate::play::origin::Origin;
use crate::play::playable::Playable;
use crate::play::puzzle::Puzzle;
use crate::play::run::{Pace, Run};
use crate::play::score::Score;
use crate::rules::house::Visit;
use crate::rules::night::Night;
use crate::rules::room::RoomGame;
use crate::rules::world::World;
use crate::sound::Cue;
use crate::store::profile::Change;
use crate::store::scores::NewScore;
use crate::tui::capabilities::{Capabilities, Charset, Colours};

const PIXELS: Capabilities = Capabilities::new(Colours::True, Charset::Unicode);

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn room(steps: Option<usize>) -> Destination {
    let ready = ReadyRoom { steps, ..ReadyRoom::dealt(RoomRecipe::default(), SEED) };
    Destination::game::<RoomGame>(RoomSetup::Ready(ready))
}

fn own_room(level: &str, steps: usize) -> Destination {
    let (room, origin) = (level.parse().unwrap(), Origin::File("own".into()));
    Destination::game::<RoomGame>(RoomSetup::Ready(ReadyRoom { room, origin, steps: Some(steps) }))
}

fn world(setup: WorldSetup) -> Destination {
    Destination::game::<World>(setup)
}

fn level(number: usize) -> Destination {
    world(WorldSetup::Ready(Run::level(number)))
}

fn live_level(number: usize) -> Destination {
    Destination::play(Run::<World> { pace: Pace::Live, ..Run::level(number) })
}

fn night(setup: NightSetup) -> Destination {
    Destination::game::<Night>(setup)
}

fn night_level(number: usize) -> Destination {
    night(NightSetup::Ready(Run::level(number)))
}

/// A board from its rows, with a space between them.
fn own_board<G: Listed + std::str::FromStr<Err: std::fmt::Debug>>(rows: &str) -> Run<G> {
    Run::new(rows.replace(' ', "\n").parse().unwrap(), Origin::File("own".into()))
}

/// The rows that are left out are bare floor.
fn own_world(rows: &str) -> Destination {
    world(WorldSetup::Ready(own_board(&format!(
        "{rows} {}",
        "........ ".repeat(7 - rows.matches(' ').count())
    ))))
}

fn own_night(rows: &str) -> Destination {
    Destination::play(own_board::<Night>(rows))
}

fn house() -> Destination {
    Destination::game::<Visit>(HouseSetup::Walk(VisitSetup::built_in(Some("Quinn".into()))))
}

/// The keys of the best route.
fn route<G: Puzzle>(run: &Run<G>) -> String {
    run.now().solve(&|| true).moves.iter().map(|action| action.key()).collect()
}

fn room_route() -> String {
    crate::play::tour::cleared_room()
        .history
        .moves()
        .iter()
        .map(|direction| direction.key())
        .collect()
}

/// What is on the disk of a player who has won these boards of the Night, with two stars each.
fn night_wins(levels: impl IntoIterator<Item = usize>) -> Vec<Change> {
    night_scores(levels.into_iter().map(|level| format!("level {level}")))
}

fn night_scores(keys: impl IntoIterator<Item = impl Into<String>>) -> Vec<Change> {
    let score = Score { stars: 2, cheese: 1, moves: 99, assisted: false };
    let win = |key: _| NewScore { file: Night::SCORES, key: Into::into(key), score };
    keys.into_iter().map(win).map(Change::Score).collect()
}

fn tale(tale: Tale) -> Destination {
    night(NightSetup::Tales(vec![tale], 1))
}

fn star_tally<G: Playable>(stars: usize) -> String {
    let way_home = if G::ID == Night::ID { WAY_HOME.len() } else { 0 };
    format!("{stars} of {} stars", 3 * (G::LEVELS.numbers().count() - way_home))
}
