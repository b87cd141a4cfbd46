//! CheeseWorld in the console.

use color_eyre::eyre::Result;

use super::board::ConsoleBoard;
use super::calendar;
use super::levels;
use super::lines::Console;
use crate::content::words::describe::{Describe, world as describe};
use crate::play::games::world::WorldSetup;
use crate::play::origin::{self, Origin};
use crate::play::playable::Playable;
use crate::play::run::Run;
use crate::progress::Progress;
use crate::rules::world::{Event, Mode, World};
use crate::text;

impl ConsoleBoard for World {
    const SHOWS_EVERY_MOVE: bool = true;

    fn set_up(console: &mut Console, setup: WorldSetup) -> Result<Option<Run<Self>>> {
        Ok(match setup {
            WorldSetup::Levels => {
                levels::choose::<Self>(console, WorldSetup::Levels)?.map(Run::level)
            }
            WorldSetup::Daily => calendar::today(console, WorldSetup::Calendar)?,
            WorldSetup::Calendar => calendar::choose_day(console, WorldSetup::Calendar)?,
            WorldSetup::Deal(seed) => choose_mode(console, seed)?,
            WorldSetup::Ready(run) => Some(run),
        })
    }

    fn introduce(console: &mut Console, run: &Run<Self>) -> Result<()> {
        let Origin::Level(number) = run.origin else { return Ok(()) };
        console.say(Self::LEVELS.idea(number))
    }

    fn situation(&self) -> (Vec<String>, String) {
        let lines = [self.status(), vec![describe::watched_cells(self)]].concat();
        (lines, format!("You are on cell {}. Your move (WASD, or . to wait): ", self.mouse()))
    }

    fn event_line(event: &Event) -> Option<&'static str> {
        event.ate.then_some("You eat cheese.")
    }
}

/// The menu names the lessons on this game's row, so a person may ask for them here too.
fn choose_mode(console: &mut Console, seed: Option<u64>) -> Result<Option<Run<World>>> {
    let is_person = console.is_interactive;
    let parse = |typed: &str| match &*text::plain_answer(typed) {
        "learn" if is_person => Ok(Choice::Lesson),
        "levels" if is_person => Ok(Choice::Levels),
        _ => typed.parse().map(Choice::Mode),
    };
    Ok(match console.ask_or_quit("Choose a mode (1 easy, 2 normal, 3 hard): ", parse)? {
        Some(Choice::Mode(mode)) => Some(Run::dealt(mode, seed.unwrap_or_else(origin::fresh_seed))),
        Some(Choice::Lesson) => {
            Some(Run::level(console.player.profile().first_unwon::<World>().unwrap_or(1)))
        }
        Some(Choice::Levels) => World::set_up(console, WorldSetup::Levels)?,
        None => None,
    })
}

enum Choice {
    Mode(Mode),
    Lesson,
    Levels,
}
