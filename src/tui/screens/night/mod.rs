//! The Night.

mod credits;
mod dealing;
mod endless;
mod listing;
mod map;
mod map_layout;
mod plan;
mod story;
mod tricks;
mod view;

use super::calendar::Calendar;
use super::deal::DealDialog;
use super::game::ScreenGame;
use super::puzzle::play::PlayScreen;
use super::puzzle::stage::PuzzleStage;
use crate::play::campaign::Tale;
use crate::play::games::night::NightSetup;
use crate::progress::calendar;
use crate::progress::session::{Opening, Session};
use crate::rules::night::Night;
use crate::tui::context::Context;
use crate::tui::screen::Screen;
use dealing::Dealing;
use view::NightView;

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
            NightSetup::Daily | NightSetup::Calendar => Box::new(Calendar::<Self>::new(cx)),
            NightSetup::Day(date) => Box::new(Dealing::of_day(date, cx)),
            NightSetup::Ready(run) => Self::play_run(run, Opening::Resume, cx),
        }
    }

    fn play_session(session: Session<Self>, cx: &mut Context) -> Box<dyn Screen> {
        Box::new(PlayScreen::<NightView>::new(session, cx))
    }
}
