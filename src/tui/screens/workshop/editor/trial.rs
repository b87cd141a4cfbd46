//! Plays the level in the editor on its game's ordinary screen.

use crate::play::origin::Origin;
use crate::play::puzzle::Puzzle;
use crate::play::run::Run;
use crate::progress::session::Opening;
use crate::rules::raw_level::RawLevel;
use crate::tui::context::Context;
use crate::tui::screen::Next;
use crate::tui::screens::game::ScreenGame;

pub fn start<G: Puzzle + ScreenGame>(
    raw_level: &RawLevel,
    steps: usize,
    is_hinted: bool,
    cx: &mut Context,
) -> Next {
    let Ok(level) = raw_level.level() else { return Next::Stay };
    let mut run = Run::new(G::on_level(level, steps), Origin::Editor);
    if is_hinted {
        run.take_hint();
    }
    Next::Push(G::play_run(run, Opening::Trial, cx))
}
