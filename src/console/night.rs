//! The Night in the console.

use color_eyre::eyre::Result;

use super::board::ConsoleBoard;
use super::levels;
use super::lines::Console;
use super::{calendar, campaign};
use crate::content::words::describe::night as describe;
use crate::content::words::night::win_line;
use crate::play::campaign::CAMPAIGN;
use crate::play::games::night::NightSetup;
use crate::play::origin::{self, Origin};
use crate::play::run::Run;
use crate::progress::session::Session;
use crate::rules::night::Night;
use crate::text;

impl ConsoleBoard for Night {
    const SHOWS_EVERY_MOVE: bool = false;

    fn set_up(console: &mut Console, setup: NightSetup) -> Result<Option<Run<Self>>> {
        Ok(match setup {
            NightSetup::Ready(run) => Some(run),
            NightSetup::Deal(with, seed) => Some(Run::dealt_night(with, seed)),
            NightSetup::Day(date) => Some(calendar::run_on(date)),
            NightSetup::Daily => calendar::today(console, NightSetup::Calendar)?,
            NightSetup::Calendar => calendar::choose_day(console, NightSetup::Calendar)?,
            NightSetup::Endless => {
                let prompt = "One or two of crate, wet, broom, ghost, mirror and doll, or any: ";
                let parse = |typed: &str| {
                    (text::plain_answer(typed) != "any").then(|| typed.parse()).transpose()
                };
                console
                    .ask_or_quit(prompt, parse)?
                    .map(|with| Run::dealt_night(with, origin::fresh_seed()))
            }
            NightSetup::Doorway(_, entrance) => Some(entrance.run()?),
            NightSetup::FloorPlan(_) | NightSetup::Tales(..) => match console.is_interactive {
                true => campaign::choose_board(console)?,
                false => levels::choose_any::<Self>(console)?.map(Run::level),
            },
        })
    }

    fn introduce(console: &mut Console, run: &Run<Self>) -> Result<()> {
        match run.origin {
            Origin::Level(level) if console.is_interactive => campaign::enter_room(console, level),
            _ => Ok(()),
        }
    }

    fn situation(&self) -> (Vec<String>, String) {
        let mut lines = describe::status(self);
        lines.push(describe::losing_moves(self));
        (lines, "Your move (WASD, or . to wait): ".to_owned())
    }

    fn after_win(console: &mut Console, session: &Session<Self>) -> Result<()> {
        let Origin::Level(level) = session.run().origin else { return Ok(()) };
        console.say(win_line(level, session.run().now()))?;
        if console.is_interactive {
            return campaign::after_win(console, level, session);
        }
        console.say_all(CAMPAIGN.item_of(level).map(|item| &item.story))
    }
}
