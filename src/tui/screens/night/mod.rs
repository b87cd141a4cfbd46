//! The Night.

mod credits;
mod dealing;
mod endless;
mod listing;
mod map;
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
use crate::play::origin::Origin;
use crate::play::run::Run;
use crate::progress::tally::daily_tally;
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
            NightSetup::Daily if cx.profile.best_on_day::<Self>(cx.today()).is_none() => {
                Box::new(Dealing::of_day(cx.today(), cx))
            }
            NightSetup::Daily | NightSetup::Calendar => Box::new(Calendar::<Self>::new(cx)),
            NightSetup::Day(date) => Box::new(Dealing::of_day(date, cx)),
            NightSetup::Ready(run) if dealing::may_be_sent_daily(&run) => {
                Box::new(Dealing::of_code(run, cx))
            }
            NightSetup::Ready(run) => Self::play_run(run, cx),
        }
    }

    fn play_run(run: Run<Self>, cx: &mut Context) -> Box<dyn Screen> {
        if let Origin::Daily(date) = run.origin {
            cx.night_daily = Some((date, run.start().rows()));
        }
        Box::new(PlayScreen::<NightView>::new(run, cx))
    }

    fn tally(cx: &Context) -> String {
        daily_tally::<Self>(cx)
    }
}
