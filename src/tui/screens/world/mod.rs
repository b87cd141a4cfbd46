//! CheeseWorld.

mod modes;
mod view;

use super::calendar::Calendar;
use super::deal::DealDialog;
use super::game::ScreenGame;
use super::levels::LevelList;
use super::puzzle::play::PlayScreen;
use super::puzzle::stage::PuzzleStage;
use crate::play::games::world::WorldSetup;
use crate::play::origin::Origin;
use crate::play::run::{Pace, Run};
use crate::progress::calendar;
use crate::progress::session::{Opening, Session};
use crate::rules::world::World;
use crate::tui::context::Context;
use crate::tui::screen::Screen;
use view::WorldView;

impl ScreenGame for World {
    type Stage = PuzzleStage<WorldView>;

    fn open(setup: WorldSetup, cx: &mut Context) -> Box<dyn Screen> {
        let run = match setup {
            WorldSetup::Ready(run) => run,
            WorldSetup::Levels => return Box::new(LevelList::<Self>::new(cx)),
            WorldSetup::Daily if calendar::is_due::<Self>(cx) => Run::daily(cx.today()),
            WorldSetup::Daily | WorldSetup::Calendar => {
                return Box::new(Calendar::<Self>::new(view::CELLS, cx));
            }
            WorldSetup::Deal(seed) => return Box::new(DealDialog::new(modes::form(cx), seed)),
        };
        // Only a dealt board follows the setting: any other is turn-based by default.
        let pace = match run.origin {
            Origin::Dealt { .. } => cx.settings().pace,
            _ => cx.profile.forced_pace.unwrap_or(Pace::Turns),
        };
        Self::play_run(Run { pace, ..run }, Opening::Resume, cx)
    }

    fn play_session(session: Session<Self>, cx: &mut Context) -> Box<dyn Screen> {
        Box::new(PlayScreen::<WorldView>::new(session, cx))
    }

    fn short_list(cx: &Context) -> Box<dyn Screen> {
        Box::new(DealDialog::short_list(modes::form(cx)))
    }
}
