//! Cheese Eater.

mod sizes;
mod steps;
mod view;

use super::deal::DealDialog;
use super::game::ScreenGame;
use super::puzzle::play::PlayScreen;
use super::puzzle::stage::PuzzleStage;
use crate::play::games::room::RoomSetup;
use crate::play::run::Run;
use crate::progress::tally::room_tally;
use crate::rules::room::RoomGame;
use crate::tui::context::Context;
use crate::tui::screen::Screen;
use steps::StepsPrompt;
use view::RoomView;

impl ScreenGame for RoomGame {
    type Stage = PuzzleStage<RoomView>;

    fn open(setup: RoomSetup, cx: &mut Context) -> Box<dyn Screen> {
        let RoomSetup::Ready(ready) = setup else {
            return Box::new(DealDialog::new(sizes::form(), None));
        };
        let Some(steps) = ready.steps else { return Box::new(StepsPrompt::new(ready)) };
        let mut screen = PlayScreen::<RoomView>::new(ready.run(steps), cx);
        screen.view_mut().reuses_steps = true;
        Box::new(screen)
    }

    fn play_run(run: Run<Self>, cx: &mut Context) -> Box<dyn Screen> {
        Box::new(PlayScreen::<RoomView>::new(run, cx))
    }

    fn tally(cx: &Context) -> String {
        room_tally(&cx.profile)
    }
}
