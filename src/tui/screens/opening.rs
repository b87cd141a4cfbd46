//! The screen that each place in the program opens with.

use super::game::ScreenGame;
use super::menu::Menu;
use super::workshop;
use crate::play::games::{with_run, with_setup};
use crate::play::start::Start;
use crate::store::library::LibraryEdit;
use crate::tui::context::Context;
use crate::tui::screen::Screen;

pub fn screen(start: Start, cx: &mut Context) -> Box<dyn Screen> {
    match start {
        Start::Menu | Start::Demo => Box::new(Menu::default()),
        Start::Game(setup) => with_setup!(setup, G, setup => G::open(setup, cx)),
        Start::Play(run) => with_run!(run, run => ScreenGame::play_run(run, cx)),
        Start::Code(challenge) => {
            cx.edit_library(LibraryEdit::Receive(challenge.clone()));
            screen(Start::on_code(challenge), cx)
        }
        Start::Workshop(place) => workshop::open(place, cx),
        Start::Replay(run) => with_run!(run, run => ScreenGame::replay(run, cx)),
    }
}
