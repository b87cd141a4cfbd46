//! The screens, and which of them a game opens with.

pub mod dance;
pub mod help;
mod house;
mod journal;
mod levels;
mod menu;
mod mode;
mod name;
mod replay;
mod room;
mod settings;
mod steps;
pub mod world;

use super::screen::{Context, Screen};
use super::session::Session;
use crate::rules::grid::Direction;
use crate::run::AnyRun;
use crate::start::Start;

/// The stack at the start, bottom first. The menu lies under a game that was started directly.
pub fn opening(start: Start, cx: &mut Context) -> Vec<Box<dyn Screen>> {
    let game: Option<Box<dyn Screen>> = match start {
        Start::Menu | Start::Demo => None,
        Start::Room(start) => Some(steps::open_room(start, cx)),
        Start::ChooseMode(seed) => Some(Box::new(mode::ModeDialog::new(seed))),
        Start::World(run) => Some(Box::new(world::WorldScreen::start(run, cx.settings().pace, cx))),
        Start::House(start) => Some(name::open_house(start, cx)),
        Start::Replay(run) => return vec![Box::new(replay::Replay::new("replay", run))],
    };
    let menu: Box<dyn Screen> = Box::new(menu::Menu::default());
    std::iter::once(menu).chain(game).collect()
}

/// The screen for a game that is under way.
fn resume(run: AnyRun, save_name: String) -> Box<dyn Screen> {
    match run {
        AnyRun::Room(run) => {
            Box::new(room::RoomScreen::new(Session::resume(run, save_name), false))
        }
        AnyRun::World(run, pace) => {
            Box::new(world::WorldScreen::new(Session::resume(run, save_name), pace))
        }
        AnyRun::House(run) => Box::new(house::HouseScreen::new(Session::resume(run, save_name))),
    }
}

/// The entry before or after `index`, going round at the ends of the list.
fn cycle(index: usize, way: Direction, length: usize) -> usize {
    match way {
        Direction::Up | Direction::Left => (index + length - 1) % length,
        Direction::Down | Direction::Right => (index + 1) % length,
    }
}

/// The first entry to show so that the selected one is among `rows` of them.
fn scroll(selected: usize, length: usize, rows: u16) -> usize {
    let rows = usize::from(rows);
    selected.saturating_sub(rows / 2).min(length.saturating_sub(rows))
}
