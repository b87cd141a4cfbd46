//! What Cheese Eater says.

use super::game::GameWords;
use super::origin;
use crate::content::pieces::{self, PieceSet};

use super::puzzle::{self, PuzzleWords};
use super::speech::Speech;
use crate::content::art::{Poster, Vignette};

use crate::play::games::room::steps_taken;
use crate::play::origin::Origin;
use crate::play::playable::Playable;
use crate::play::puzzle::{Analysis, Par, Solution, SolveStatus};
use crate::play::run::Run;
use crate::play::score::Score;
use crate::rules::room::RoomGame;
use crate::text::count;

pub const WELCOME: &str = "Welcome to the Cheese Eater simulation.";
pub const ASK_STEPS: &str = "Enter the number of steps for this simulation to run: ";
pub const THANKS: &str = "Thank you for running the Cheese Eater simulation.";

/// A numbered room's title and idea.
pub fn lesson(origin: &Origin<RoomGame>) -> Option<String> {
    let &Origin::Level(number) = origin else { return None };
    Some(format!("{}. {}", RoomGame::LEVELS.title(number), RoomGame::LEVELS.idea(number)))
}

/// Said of a run that has eaten all that its steps allowed.
pub const WELL_FED: &str = "Well fed!";

pub fn cheese_count(game: &RoomGame) -> String {
    format!("The mouse has eaten {} cheese!", game.eaten())
}

impl GameWords for RoomGame {
    const POSTER: Poster = Poster::Room;
    const RULES: &str = "Eat every cheese before your steps run out. Bumping into a wall costs \
        nothing.\n\nOne star for clearing the room, two within 10% of par, three at par. Undo and \
        hints mark a run as assisted.";

    fn caption(run: &Run<Self>) -> String {
        match run.start().room().title() {
            "" => format!("{}, {} left", Self::TITLE, count(run.now().steps_left(), "step")),
            _ => origin::caption(run),
        }
    }

    fn command(run: &Run<Self>) -> String {
        let command = origin::command(&run.origin);
        match run.origin {
            Origin::Code { .. } | Origin::Editor | Origin::Record => command,
            _ => format!("{command} --steps {}", run.start().steps_left()),
        }
    }
}

impl PuzzleWords for RoomGame {
    const PIECES: &PieceSet = &pieces::room::PIECE_SET;
    const MOVE: &str = "step";
    const PLACE: &str = "room";
    const CLEARED: &str = "cleared";
    const PAR: &str = "the shortest win";
    const NO_MOVE: &str = "No cheese is in reach, and ";

    fn why_not_solved(&self, solution: &Solution) -> Option<String> {
        let (reached, all) = (solution.cheese, self.room().cheese_left());
        if reached < all {
            return Some(format!(
                "this room cannot be cleared: only {reached} of its {all} cheese can be reached"
            ));
        }
        let (length, steps) = (solution.moves.len(), count(self.steps_left(), "step"));
        if length <= self.steps_left() {
            return None;
        }
        Some(match solution.status {
            SolveStatus::Clears => {
                format!("this room cannot be cleared in {steps}: its par is {length}")
            }
            _ => format!(
                "no route was found that clears this room in {steps}: it has too much cheese to \
                solve exactly, and going to the nearest each time takes {length}"
            ),
        })
    }

    fn headline(&self) -> (Vignette, &'static str) {
        match self.is_cleared() {
            true => (Vignette::Cheer, "Room cleared!"),
            false => (Vignette::Tired, "Out of steps"),
        }
    }

    fn speech(&self) -> Vec<Speech> {
        Vec::new()
    }

    fn summary(run: &Run<Self>, Analysis { solution, par }: &Analysis) -> String {
        let eaten = run.now().eaten();
        if run.now().is_cleared() {
            let taken = count(steps_taken(run), "step");
            return format!("You ate all {eaten} in {taken}{}.", puzzle::par_clause(*par));
        }
        let steps = count(run.start().steps_left(), "step");
        if solution.is_proven() && eaten == solution.cheese && eaten > 0 {
            return format!("You ate {eaten}, the most that can be eaten in {steps}.");
        }
        let possible = solution.cheese.max(eaten);
        let bound = if solution.is_proven() { "" } else { "at least " };
        let verb = if possible == 1 { "was" } else { "were" };
        format!("You ate {eaten}; {bound}{possible} {verb} possible in {steps}.")
    }

    fn advice(run: &Run<Self>, score: Score, par: usize) -> Option<String> {
        if par > run.start().steps_left() {
            return Some(format!("Clearing it takes {par}."));
        }
        puzzle::next_star(score, par, Self::MOVE)
    }

    fn caveat(start: &Self, analysis: &Analysis) -> Option<String> {
        match analysis.par {
            Par::Is(par) if par > start.steps_left() => Some(format!(
                "This room cannot be cleared in {}: its par is {par}.",
                count(start.steps_left(), "step")
            )),
            Par::Unclearable => Some("This room cannot be cleared: cheese is walled off.".into()),
            par => puzzle::why_no_par::<Self>(par),
        }
    }
}
