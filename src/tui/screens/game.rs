//! What the full-screen front end needs from each game.

use super::replay::Replay;
use super::short_list::ShortList;
use super::stage::Stage;
use crate::content::words::game::GameWords;
use crate::play::run::Run;
use crate::progress::menu::Section;
use crate::progress::session::{Opening, Session};
use crate::tui::context::Context;
use crate::tui::screen::Screen;

pub trait ScreenGame: GameWords {
    type Stage: Stage<Game = Self>;

    /// The game itself, or the screen that asks for what `setup` leaves open.
    fn open(setup: Self::Setup, cx: &mut Context) -> Box<dyn Screen>;

    fn play_session(session: Session<Self>, cx: &mut Context) -> Box<dyn Screen>;

    fn play_run(run: Run<Self>, opening: Opening, cx: &mut Context) -> Box<dyn Screen> {
        Self::play_session(Session::open(run, opening, cx), cx)
    }

    /// What its row of the menu opens.
    fn short_list(_cx: &Context) -> Box<dyn Screen> {
        Box::new(ShortList::new(Section::Game(Self::ID)))
    }

    fn replay(run: Run<Self>, cx: &mut Context) -> Box<dyn Screen> {
        Box::new(Replay::<Self::Stage>::new("replay", run, cx))
    }
}
