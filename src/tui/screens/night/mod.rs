//! The Night.

mod endless;
mod map;
mod plan;
mod story;
mod tricks;
mod view;

use super::deal::DealDialog;
use super::game::{ScreenGame, star_tally};
use super::puzzle::play::PlayScreen;
use super::puzzle::stage::PuzzleStage;
use crate::play::games::night::NightSetup;
use crate::play::run::Run;
use crate::rules::night::Night;
use crate::tui::context::Context;
use crate::tui::screen::Screen;
use view::NightView;

impl ScreenGame for Night {
    type Stage = PuzzleStage<NightView>;

    fn open(setup: NightSetup, cx: &mut Context) -> Box<dyn Screen> {
        match setup {
            NightSetup::FloorPlan(level) => Box::new(map::HouseMap::new(level, cx)),
            NightSetup::Item(level) => Box::new(story::Story::of_item(level, cx)),
            NightSetup::Dawn => Box::new(story::Story::of_dawn(cx)),
            NightSetup::Endless => Box::new(DealDialog::new(endless::form(), None)),
            NightSetup::Deal(with, seed) => Box::new(endless::Dealing::new(with, seed, cx)),
            NightSetup::Ready(run) => Self::play_run(run, cx),
        }
    }

    fn play_run(run: Run<Self>, cx: &mut Context) -> Box<dyn Screen> {
        Box::new(PlayScreen::<NightView>::new(run, cx))
    }

    fn tally(cx: &Context) -> String {
        star_tally::<Self>(&cx.profile)
    }
}
