//! CheeseWorld in the console.

use color_eyre::eyre::Result;

use super::board::{self, ConsoleBoard};

use super::lines::Console;
use crate::content::words::daily::DailyLine;
use crate::content::words::describe::world as describe;
use crate::play::games::world::WorldSetup;
use crate::play::origin::{self, Origin};
use crate::play::playable::Playable;
use crate::play::puzzle::Par;
use crate::play::run::Run;
use crate::rules::world::{Event, Mode, World};

impl ConsoleBoard for World {
    const SHOWS_EVERY_MOVE: bool = true;

    fn choose_run(console: &mut Console, setup: WorldSetup) -> Result<Option<Run<Self>>> {
        Ok(match setup {
            WorldSetup::NextLevel | WorldSetup::Levels => board::choose_level(console)?,
            WorldSetup::Daily | WorldSetup::Calendar => {
                Some(Run::daily(jiff::ZonedDateTime::now().date()))
            }
            WorldSetup::Deal(seed) => console
                .ask("Choose a mode (1 easy, 2 normal, 3 hard): ", str::parse::<Mode>)?
                .map(|mode| Run::<Self>::dealt(mode, seed.unwrap_or_else(origin::fresh_seed))),
            WorldSetup::Ready(run) => Some(run),
        })
    }

    fn introduction(run: &Run<Self>, describe: bool) -> Vec<String> {
        let mut lines = Vec::new();
        if let Origin::Level(number) = run.origin {
            lines.push(Self::LEVELS.idea(number));
        }
        lines.push("Get home with all the cheese you can. Keep off traps and watched cells.");
        if describe {
            lines.extend([
                "An awake cat watches its row and column, up to a barrel or a cat.",
                "Directions go round barrels and traps, but do not mind the cats.",
                "Move with up, down, left, right and wait. A number after one repeats it.",
            ]);
        } else {
            lines.push(
                "@ mouse, H home, % cheese, # barrel, ^ trap, 1-4 a cat that naps that long.",
            );
        }
        lines.into_iter().map(str::to_owned).collect()
    }

    fn situation(&self, describe: bool) -> (Vec<String>, String) {
        let mut lines = describe::status(self);
        if describe {
            lines.extend(describe::surroundings(self));
            return (lines, "Your move: ".to_owned());
        }
        lines.push(describe::watched_cells(self));
        (lines, format!("You are on cell {}. Your move (WASD, or . to wait): ", self.mouse()))
    }

    fn overview(&self) -> Vec<String> {
        describe::overview(self)
    }

    fn describe_event(event: &Event, _: bool) -> Vec<String> {
        Vec::from_iter(event.ate.then(|| "You eat cheese.".to_owned()))
    }

    fn epilogue(run: &Run<Self>, par: Par) -> Vec<String> {
        DailyLine::of(run, par).iter().map(DailyLine::to_string).collect()
    }
}
