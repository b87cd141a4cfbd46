//! CheeseWorld in the console.

use color_eyre::eyre::Result;

use super::board::{self, ConsoleBoard};
use super::calendar;
use super::game::Next;
use super::lines::Console;
use super::puzzle::ConsolePuzzle;
use super::result::Onward;
use crate::content::words::describe::{Describe, world as describe};
use crate::content::words::puzzle::standing;
use crate::play::campaign::CampaignProgress;
use crate::play::destination::Destination;
use crate::play::games::world::WorldSetup;
use crate::play::origin::{self, Origin};
use crate::play::playable::Playable;
use crate::play::run::Run;
use crate::progress::Progress;
use crate::progress::tally::star_tally;
use crate::rules::world::{Event, Mode, World};

impl ConsolePuzzle for World {
    fn rules(&self, describe: bool) -> Vec<String> {
        let goal = "Get home with all the cheese you can. Keep off traps and watched cells.";
        let rest: &[&str] = match describe {
            true => &[
                "An awake cat watches its row and column, up to a barrel or a cat.",
                "Directions go round barrels and traps, but do not mind the cats.",
            ],
            false => {
                &["@ mouse, H home, % cheese, # barrel, ^ trap, 1-4 a cat that naps that long."]
            }
        };
        [goal].iter().chain(rest).map(ToString::to_string).collect()
    }
}

impl ConsoleBoard for World {
    const SHOWS_EVERY_MOVE: bool = true;

    fn set_up(console: &mut Console, setup: WorldSetup) -> Result<Next> {
        let run = match setup {
            WorldSetup::NextLevel | WorldSetup::Levels if console.is_interactive => {
                choose_level(console)?
            }
            WorldSetup::NextLevel | WorldSetup::Levels => board::choose_any_level(console)?,
            WorldSetup::Daily => calendar::today(console, WorldSetup::Calendar)?,
            WorldSetup::Calendar => calendar::choose_day(console, WorldSetup::Calendar)?,
            WorldSetup::Fresh(mode) => Some(Run::dealt(mode, origin::fresh_seed())),
            WorldSetup::Deal(seed) => console
                .ask_or_quit("Choose a mode (1 easy, 2 normal, 3 hard): ", str::parse::<Mode>)?
                .map(|mode| Run::<Self>::dealt(mode, seed.unwrap_or_else(origin::fresh_seed))),
            WorldSetup::Ready(run) => Some(calendar::as_daily(console, run)),
        };
        run.map_or(Ok(None), |run| board::play(console, run))
    }

    fn introduce(console: &mut Console, run: &Run<Self>) -> Result<()> {
        let Origin::Level(number) = run.origin else { return Ok(()) };
        let idea = Self::LEVELS.idea(number);
        // Two lessons teach the full screen's keys, which would mislead a listener.
        let names_a_key = ["Arrows", "Space"].iter().any(|key| idea.contains(key));
        console.say_all((!console.describe || !names_a_key).then_some(idea))
    }

    fn situation(&self) -> (Vec<String>, String) {
        let lines = [self.status(), vec![describe::watched_cells(self)]].concat();
        (lines, format!("You are on cell {}. Your move (WASD, or . to wait): ", self.mouse()))
    }

    fn event_line(event: &Event) -> Option<&'static str> {
        event.ate.then_some("You eat cheese.")
    }

    fn after_win(_: &mut Console, run: &Run<Self>, _: &CampaignProgress) -> Result<Option<Onward>> {
        let Origin::Level(number) = run.origin else { return Ok(None) };
        let (name, setup) = match Self::LEVELS.after(number) {
            Some(next) => (board::level_name::<Self>(next), WorldSetup::Ready(Run::level(next))),
            None => ("the daily".to_owned(), WorldSetup::Daily),
        };
        Ok(Some(Onward { name, destination: Destination::game::<Self>(setup) }))
    }
}

fn choose_level(console: &mut Console) -> Result<Option<Run<World>>> {
    let profile = console.player.profile();
    let (tally, next) = (star_tally::<World>(profile), profile.first_unwon::<World>());
    let entry = |number| {
        let best = standing(profile.best_on_level::<World>(number));
        format!("  {number}. {}: {best}.", board::title::<World>(number))
    };
    let list = Vec::from_iter(World::LEVELS.numbers().map(entry)).join("\n");
    console.say(format!("{}: {tally}.", World::TITLE))?;
    console.say_all(next.map(|next| format!("Next: {}.", board::level_name::<World>(next))))?;
    let prompt = "Type next, a level's number, list or quit: ";
    let number = console.choose(prompt, |answer| match answer {
        "next" => next.ok_or("Every level is won.".to_owned()),
        "list" | "help" => Err(list.clone()),
        number => World::LEVELS.parse_number(number),
    })?;
    console.return_to = number.map(|_| Destination::game::<World>(WorldSetup::Levels));
    Ok(number.map(Run::level))
}
