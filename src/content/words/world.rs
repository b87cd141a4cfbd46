//! What CheeseWorld says.

use super::game::GameWords;
use super::origin;
use crate::content::pieces::{self, LegendEntry, PieceSet};

use super::puzzle::{self, PuzzleWords};
use super::speech::{Speaker, Speech};
use crate::content::art::{Poster, Vignette};

use crate::play::puzzle::{Analysis, Solution};
use crate::play::run::Run;
use crate::play::score::Score;
use crate::rules::world::{Ending, World};
use crate::text::count;

impl GameWords for World {
    const POSTER: Poster = Poster::World;
    const RULES: &str = "Get home, keeping off traps. Each move or wait is a beat. A cat naps, \
        then for 2 beats sees along its row and column, up to a barrel or a cat; its strip shows \
        when. End a move on a ! and you are eaten. At live pace, a second's pause is a wait. \
        Stars: home, every cheese, par. Cells are numbered 1 to 64, in reading order.";

    fn caption(run: &Run<Self>) -> String {
        origin::caption(run)
    }
}

impl PuzzleWords for World {
    const PIECES: &PieceSet = &pieces::world::PIECE_SET;
    const MOVE: &str = "beat";
    const PLACE: &str = "board";
    const CLEARED: &str = "cleared";
    // A shorter way home may leave cheese behind.
    const PAR: &str = "shortest, all cheese";
    const NO_MOVE: &str = "There is no way home, and ";

    fn pieces(&self) -> Vec<LegendEntry> {
        pieces::world::on(self)
    }

    fn why_not_solved(&self, solution: &Solution) -> Option<String> {
        let (carried, all) = (solution.cheese, self.cheese_left());
        if solution.moves.is_empty() {
            return Some("this board cannot be won: there is no way home".to_owned());
        }
        (carried < all && solution.is_proven()).then(|| format!("this board cannot be cleared: the best way home takes {carried} of its {all} cheese"))
    }

    fn headline(&self) -> (Vignette, &'static str) {
        match self.ending() {
            Some(Ending::Trapped) => (Vignette::Trapped, "Trapped!"),
            Some(Ending::Eaten(_)) => (Vignette::Fed, "Eaten!"),
            Some(Ending::Home) | None => (Vignette::Cheer, "Home!"),
        }
    }

    fn speech(&self) -> Vec<Speech> {
        match self.ending() {
            None => Vec::new(),
            Some(Ending::Home) => vec![
                Speech::hooray(),
                Speaker::Mouse.says("Congratulations! You win the Game."),
                Speaker::Mouse.says(format!("Total cheese points earned={}", self.points())),
            ],
            Some(Ending::Trapped) => vec![
                Speech::ouch(),
                Speaker::Trap
                    .says(format!("CheekyMouse is trapped at grid cell {}.", self.mouse())),
            ],
            // The exact message says "pieces" even for one.
            Some(Ending::Eaten(_)) => {
                vec![Speech::boast(&format!("{} pieces", self.cheese_left()))]
            }
        }
    }

    fn summary(run: &Run<Self>, analysis: &Analysis) -> String {
        let (world, mouse) = (run.now(), run.now().mouse());
        let haul = format!("{} of {} cheese", world.points(), run.start().cheese_left());
        match world.ending() {
            Some(Ending::Home) => {
                let beats = count(run.moves_made(), "beat");
                format!("Home with {haul} in {beats}{}.", puzzle::par_clause(analysis.par))
            }
            Some(Ending::Trapped) => format!("Trapped on cell {mouse} with {haul}."),
            Some(Ending::Eaten(cat)) => {
                format!("The cat on cell {} saw you on cell {mouse}, with {haul}.", cat.cell)
            }
            None => format!("Stopped on cell {mouse} with {haul}."),
        }
    }

    fn advice(_: &Run<Self>, score: Score, par: usize) -> Option<String> {
        match score.stars {
            0 => None,
            1 => Some("Next star: every cheese.".to_owned()),
            2 => Some(format!("Next star: {par} beats.")),
            _ => Some("Nobody could be quicker.".to_owned()),
        }
    }
}
