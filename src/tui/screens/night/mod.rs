//! The Night.

mod credits;
mod dealing;
mod endless;
mod listing;
mod look;
mod map;
mod map_layout;
mod plan;
mod story;
mod tricks;
mod view;

use ratatui::layout::Size;

use super::calendar::Calendar;
use super::deal::DealDialog;
use super::game::ScreenGame;
use super::puzzle::play::{OwnCommands, PlayScreen};
use super::puzzle::stage::PuzzleStage;
use super::stage::Stage;
use crate::play::campaign::{Entrance, Tale};
use crate::play::destination::Destination;
use crate::play::games::night::NightSetup;
use crate::play::origin::Origin;
use crate::progress::calendar;
use crate::progress::session::{Opening, Session};
use crate::rules::night::Night;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::screen::{Next, Screen};
use dealing::Dealing;
use view::NightView;

const LARGEST_DAILY: Size = Size::new(6, 5);

impl ScreenGame for Night {
    type Stage = PuzzleStage<NightView>;

    fn open(setup: NightSetup, cx: &mut Context) -> Box<dyn Screen> {
        match setup {
            NightSetup::FloorPlan(level) => Box::new(map::HouseMap::new(level, cx)),
            NightSetup::Doorway(level, entrance) => {
                Box::new(map::HouseMap::at(level, entrance, cx))
            }
            NightSetup::Tales(tales, level) => match tales.split_first() {
                None => Box::new(map::HouseMap::new(Some(level), cx)),
                Some((Tale::Credits, _)) => Box::new(credits::Credits::new(level, cx)),
                Some((&tale, rest)) => Box::new(story::Story::new(tale, rest.to_vec(), level, cx)),
            },
            NightSetup::Endless => Box::new(DealDialog::new(endless::form(), None)),
            NightSetup::Deal(with, seed) => Box::new(Dealing::of_seed(with, seed, cx)),
            NightSetup::Daily if calendar::is_due::<Self>(cx) => {
                Box::new(Dealing::of_day(cx.today(), cx))
            }
            NightSetup::Daily | NightSetup::Calendar => {
                Box::new(Calendar::<Self>::new(LARGEST_DAILY, cx))
            }
            NightSetup::Day(date) => Box::new(Dealing::of_day(date, cx)),
            NightSetup::Ready(run) => Self::play_run(run, Opening::Resume, cx),
        }
    }

    fn play_session(session: Session<Self>, cx: &mut Context) -> Box<dyn Screen> {
        let commands = OwnCommands { key: (Input::Look, "look"), input: own_input };
        Box::new(PlayScreen::new(session, cx).with_commands(commands))
    }
}

/// A move can be looked at first, and going back from a numbered board leads to the floor plan.
fn own_input(stage: &PuzzleStage<NightView>, input: &Input) -> Option<Next> {
    let run = stage.run();
    match (input, &run.origin) {
        (Input::Look, _) if !run.is_finished() => {
            Some(Next::push(look::LookScreen::new(stage.clone())))
        }
        (Input::Back, &Origin::Level(level)) => {
            let doorway = Entrance::of(run).map(|entrance| NightSetup::Doorway(level, entrance));
            let plan = doorway.unwrap_or(NightSetup::FloorPlan(Some(level)));
            Some(Next::Switch(Destination::game::<Night>(plan)))
        }
        _ => None,
    }
}
