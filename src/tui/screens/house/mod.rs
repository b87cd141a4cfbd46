//! Haunted House.

mod journal;
mod layout;
mod name;
mod scenery;
mod stage;
mod walk;

use super::game::ScreenGame;
use crate::play::games::house::HouseSetup;
use crate::play::run::Run;
use crate::progress::journal::record_name;
use crate::progress::tally::ending_tally;
use crate::rules::house::Visit;
use crate::tui::context::Context;
use crate::tui::screen::Screen;

impl ScreenGame for Visit {
    type Stage = stage::HouseStage;

    fn open(setup: HouseSetup, cx: &mut Context) -> Box<dyn Screen> {
        let HouseSetup::Walk(visit_setup) = setup else {
            return Box::new(journal::JournalScreen::new(None, cx));
        };
        let Some(name) = &visit_setup.name else {
            return Box::new(name::NamePrompt::new(visit_setup, cx));
        };
        let run = visit_setup.run(name);
        record_name(run.now(), cx);
        Self::play_run(run, cx)
    }

    fn play_run(run: Run<Self>, cx: &mut Context) -> Box<dyn Screen> {
        Box::new(walk::Walk::new(run, cx))
    }

    fn tally(cx: &Context) -> String {
        ending_tally(&cx.profile.journal)
    }
}
