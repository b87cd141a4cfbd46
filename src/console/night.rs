//! The Night in the console.

use color_eyre::eyre::Result;

use super::board::{self, ConsoleBoard};

use super::lines::Console;
use crate::content::pieces::night::{CARRYING_RULE, pieces_on};
use crate::content::words::daily::DailyLine;
use crate::content::words::describe::night as describe;
use crate::play::campaign::CAMPAIGN;
use crate::play::daily;
use crate::play::games::night::NightSetup;
use crate::play::origin::{self, Origin};
use crate::play::playable::Playable;
use crate::play::puzzle::Par;
use crate::play::run::Run;
use crate::rules::night::{Ending, Event, Night};
use crate::text;

impl ConsoleBoard for Night {
    const SHOWS_EVERY_MOVE: bool = false;

    fn choose_run(console: &mut Console, setup: NightSetup) -> Result<Option<Run<Self>>> {
        let on_day = |date| Run::new(daily::night_board(date), Origin::Daily(date));
        Ok(match setup {
            NightSetup::Ready(run) => Some(run),
            NightSetup::Deal(with, seed) => Some(Run::dealt_night(with, seed)),
            NightSetup::Day(date) => Some(on_day(date)),
            NightSetup::Daily | NightSetup::Calendar => {
                Some(on_day(jiff::ZonedDateTime::now().date()))
            }
            NightSetup::Endless => {
                let prompt = "One or two of crate, wet, broom, ghost, mirror and doll, or any: ";
                let parse = |typed: &str| {
                    (text::plain_answer(typed) != "any").then(|| typed.parse()).transpose()
                };
                console.ask(prompt, parse)?.map(|with| Run::dealt_night(with, origin::fresh_seed()))
            }
            // The console stores no progress, so every board is open.
            NightSetup::FloorPlan(_) | NightSetup::Doorway(..) | NightSetup::Tales(..) => {
                board::choose_level(console)?
            }
        })
    }

    fn introduction(run: &Run<Self>, describe: bool) -> Vec<String> {
        let rules = pieces_on(run.start()).map(|kind| match describe {
            true => format!("{} {}", kind.piece.rule, kind.piece.details).trim_end().to_owned(),
            false => format!("({}) {}", kind.glyphs, kind.piece.rule),
        });
        let mut lines: Vec<_> = rules.collect();
        if !run.start().items().is_empty() {
            lines.push(CARRYING_RULE.to_owned());
        }
        if describe {
            lines.push(
                "Move with up, down, left, right and wait. A number after one repeats it."
                    .to_owned(),
            );
            lines.extend(describe::overview(run.start()));
        }
        lines
    }

    fn under_board(&self) -> Option<String> {
        self.carried().map(describe::carrying)
    }

    fn situation(&self, describe: bool) -> (Vec<String>, String) {
        let mut lines = describe::status(self);
        if describe {
            lines.extend(describe::surroundings(self));
            return (lines, "Your move: ".to_owned());
        }
        lines.push(describe::losing_moves(self));
        (lines, "Your move (WASD, or . to wait): ".to_owned())
    }

    fn overview(&self) -> Vec<String> {
        describe::overview(self)
    }

    fn describe_event(event: &Event, describe: bool) -> Vec<String> {
        if describe { describe::beat_events(event) } else { Vec::new() }
    }

    fn epilogue(run: &Run<Self>, par: Par) -> Vec<String> {
        if let Some(line) = DailyLine::of(run, par) {
            return vec![line.to_string()];
        }
        let (Origin::Level(level), Some(Ending::Home)) = (&run.origin, run.now().ending()) else {
            return Vec::new();
        };
        let story = CAMPAIGN.item_of(*level).map(|item| item.story.clone());
        [Self::LEVELS.idea(*level).to_owned()].into_iter().chain(story).collect()
    }
}
