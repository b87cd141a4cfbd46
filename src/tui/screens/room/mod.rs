//! Cheese Eater.

mod sizes;
mod steps;
mod view;

use super::deal::DealDialog;
use super::game::ScreenGame;
use super::levels::LevelList;
use super::puzzle::play::PlayScreen;
use super::puzzle::stage::PuzzleStage;
use crate::play::games::room::RoomSetup;
use crate::progress::saves;
use crate::progress::session::{Opening, Session};
use crate::rules::room::RoomGame;
use crate::tui::context::Context;
use crate::tui::screen::Screen;
use steps::StepsPrompt;
use view::RoomView;

impl ScreenGame for RoomGame {
    type Stage = PuzzleStage<RoomView>;

    fn open(setup: RoomSetup, cx: &mut Context) -> Box<dyn Screen> {
        let ready = match setup {
            RoomSetup::Deal => return Box::new(DealDialog::new(sizes::form(), None)),
            RoomSetup::Levels => return Box::new(LevelList::<Self>::new(cx)),
            RoomSetup::Ready(ready) => ready,
        };
        let Some(steps) = ready.steps_or(saves::steps_to_resume(&ready, &cx.profile)) else {
            return Box::new(StepsPrompt::new(ready));
        };
        let session = Session::open(ready.run(steps), Opening::Resume, cx);
        let mut screen = PlayScreen::<RoomView>::new(session, cx);
        screen.view_mut().reuses_steps = ready.steps.is_some();
        Box::new(screen)
    }

    fn play_session(session: Session<Self>, cx: &mut Context) -> Box<dyn Screen> {
        Box::new(PlayScreen::<RoomView>::new(session, cx))
    }

    fn short_list(_: &Context) -> Box<dyn Screen> {
        Box::new(DealDialog::short_list(sizes::form()))
    }
}
