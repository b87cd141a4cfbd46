//! The screen that each `Destination` opens.

use super::game::ScreenGame;
use super::menu::Menu;
use super::workshop;
use crate::play::destination::Destination;
use crate::play::games::{AnyRun, with_run, with_setup};
use crate::progress::packs;
use crate::progress::session::Opening;
use crate::tui::context::Context;
use crate::tui::screen::Screen;

pub fn screen(destination: Destination, cx: &mut Context) -> Box<dyn Screen> {
    match destination {
        Destination::Menu | Destination::Demo => Box::new(Menu::default()),
        Destination::Game(setup) => with_setup!(setup, G, setup => G::open(setup, cx)),
        Destination::Play(run) => play(run, Opening::Resume, cx),
        Destination::Continue(name, run) => play(run, Opening::Continue(name), cx),
        Destination::TakeOver(run) => {
            cx.profile.is_read_only = false;
            play(run, Opening::Takeover, cx)
        }
        Destination::Code(challenge) => screen(packs::receive_code(challenge, cx), cx),
        Destination::Pack(pack) => {
            let first = packs::first_to_play(&pack, &cx.profile);
            screen(first.map_or(Destination::Menu, Destination::in_pack), cx)
        }
        Destination::Codes(pack) => Box::new(workshop::PackArrival::new(pack, cx)),
        Destination::Workshop(page) => workshop::open(page, cx),
        Destination::Replay(run) => with_run!(run, run => ScreenGame::replay(run, cx)),
    }
}

fn play(run: AnyRun, opening: Opening, cx: &mut Context) -> Box<dyn Screen> {
    with_run!(run, run => ScreenGame::play_run(run, opening, cx))
}
