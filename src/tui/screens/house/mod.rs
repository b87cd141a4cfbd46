//! Haunted House.

mod journal;
mod layout;
mod name;
mod scenery;
mod stage;
mod walk;

use super::game::ScreenGame;
use crate::play::games::house::HouseSetup;
use crate::progress::session::{Opening, Session};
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
        Self::play_run(visit_setup.run(name), Opening::Resume, cx)
    }

    fn play_session(session: Session<Self>, cx: &mut Context) -> Box<dyn Screen> {
        Box::new(walk::Walk::new(session, cx))
    }
}
