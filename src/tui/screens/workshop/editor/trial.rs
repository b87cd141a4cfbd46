//! Plays the level in the editor on its game's ordinary screen.

use crate::play::origin::Origin;
use crate::play::puzzle::Puzzle;
use crate::play::run::Run;
use crate::rules::raw_level::RawLevel;
use crate::tui::context::Context;
use crate::tui::screen::Next;
use crate::tui::screens::game::ScreenGame;
use crate::tui::screens::puzzle::play::PlayScreen;
use crate::tui::screens::puzzle::stage::PuzzleStage;
use crate::tui::screens::puzzle::view::PuzzleView;

pub fn start<G, V>(raw_level: &RawLevel, steps: usize, is_hinted: bool, cx: &mut Context) -> Next
where
    G: Puzzle + ScreenGame<Stage = PuzzleStage<V>>,
    V: PuzzleView<Game = G>,
{
    let Ok(level) = raw_level.level() else { return Next::Stay };
    let mut run = Run::new(G::on_level(level, steps), Origin::Editor);
    if is_hinted {
        run.take_hint();
    }
    Next::push(PlayScreen::<V>::trial(run, cx))
}
