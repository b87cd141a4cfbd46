//! What the Night says.

use super::game::GameWords;
use super::{campaign, cats, origin};
use crate::content::pieces::{self, LegendEntry, PieceSet};

use super::puzzle::{self, PuzzleWords};
use super::speech::{Speaker, Speech};
use crate::content::art::{Poster, Vignette};

use crate::play::campaign::{Crossing, Entrance};
use crate::play::playable::Playable;
use crate::play::puzzle::{Analysis, Par, Solution, SolveStatus};
use crate::play::run::Run;
use crate::play::score::Score;
use crate::rules::night::{Ending, Haunting, Night};
use crate::text::count;

/// What ends a game: "a trap", "cat B".
pub fn culprit(ending: Ending, board: &Night) -> String {
    match ending {
        Ending::Home => "the hole".to_owned(),
        Ending::Trapped => "a trap".to_owned(),
        Ending::Swept => "the broom".to_owned(),
        Ending::Spooked => "the ghost".to_owned(),
        Ending::Eaten(cat) => {
            format!(
                "cat {}",
                cats::letter(board.cats().iter().take_while(|&&other| other != cat).count())
            )
        }
    }
}

/// What is said of a win on a numbered board. On the Way Home it speaks only of the exit taken.
pub fn win_line(level: usize, won: &Night) -> &'static str {
    let of_exit =
        won.carried().and_then(|item| Night::LEVELS.tagged(level, &format!("out {item}")));
    of_exit.unwrap_or(Night::LEVELS.idea(level))
}

impl GameWords for Night {
    const POSTER: Poster = Poster::Night;
    const RULES: &str = "Eat all the cheese, then reach your hole. In each beat you move or wait; \
        then the doll, the broom and the ghost move, in that order; then the cats look. There is no \
        clock, and undo is free. Stars: a win, within 10% of par, at par.";

    fn caption(run: &Run<Self>) -> String {
        origin::caption(run)
    }

    fn command(run: &Run<Self>) -> String {
        origin::command_with_item(run)
    }
}

impl PuzzleWords for Night {
    const PIECES: &PieceSet = &pieces::night::PIECE_SET;
    const MOVE: &str = "beat";
    const PLACE: &str = "board";
    const CLEARED: &str = "won";
    const PAR: &str = "the shortest win";

    fn pieces(&self) -> Vec<LegendEntry> {
        pieces::night::for_help(self)
    }

    fn why_not_solved(&self, solution: &Solution) -> Option<String> {
        match solution.status {
            SolveStatus::Clears => None,
            SolveStatus::FallsShort => Some(match Entrance::matching(self) {
                Some(Entrance { brought, .. }) => {
                    format!(
                        "this board cannot be won with {} brought to it",
                        campaign::thing(brought)
                    )
                }
                None => "this board cannot be won".to_owned(),
            }),
            _ => Some(
                "the search gave up after two million states, so this board has no par".to_owned(),
            ),
        }
    }

    fn headline(&self) -> (Vignette, &'static str) {
        match self.ending() {
            Some(Ending::Trapped) => (Vignette::Trapped, "Trapped!"),
            Some(Ending::Eaten(_)) => (Vignette::Fed, "Eaten!"),
            Some(Ending::Swept) => (Vignette::Swept, "Swept up!"),
            Some(Ending::Spooked) => (Vignette::Spooked, "Spooked!"),
            Some(Ending::Home) | None => (Vignette::Cheer, "Safe!"),
        }
    }

    fn speech(&self) -> Vec<Speech> {
        Vec::from_iter(self.ending().map(|ending| match ending {
            Ending::Home => Speech::hooray(),
            Ending::Trapped => Speech::ouch(),
            Ending::Eaten(_) => Speech::boast(&count(self.cheese_left(), "piece")),
            Ending::Swept => Speaker::Broom.says("Swept up! And not a crumb left behind."),
            Ending::Spooked => Speaker::Ghost.says("Boo! Oh dear, was that too loud?"),
        }))
    }

    fn summary(run: &Run<Self>, analysis: &Analysis) -> String {
        let beats = count(run.moves_made(), "beat");
        match run.now().ending() {
            Some(Ending::Home) => {
                let with = Crossing::of(run).map(|crossing| campaign::thing(crossing.carried_out));
                let with = with.map(|thing| format!(" with {thing}")).unwrap_or_default();
                format!("In the hole{with} in {beats}{}.", puzzle::par_clause(analysis.par))
            }
            Some(loss) => format!("Caught by {} after {beats}.", culprit(loss, run.now())),
            None => format!("Stopped after {beats}."),
        }
    }

    fn advice(run: &Run<Self>, score: Score, par: usize) -> Option<String> {
        puzzle::next_star(score, par, Self::MOVE).filter(|_| puzzle::has_stars(run))
    }

    fn caveat(start: &Self, analysis: &Analysis) -> Option<String> {
        let entrance = (analysis.par == Par::Unclearable).then(|| Entrance::matching(start));
        match entrance.flatten() {
            // Finding that out is the last board's puzzle.
            Some(entrance) if entrance.is_last() => None,
            Some(entrance) => Some(campaign::no_way_through(entrance.brought)),
            None => puzzle::why_no_par::<Self>(analysis.par),
        }
    }
}

/// What a haunting does, to follow its name.
pub fn about(haunting: Haunting) -> &'static str {
    match haunting {
        Haunting::Crate => "is pushed, and casts a shadow",
        Haunting::Wet => "sends everything sliding",
        Haunting::Broom => "chases at twice your speed",
        Haunting::Ghost => "drifts through anything",
        Haunting::Mirror => "bends a cat's gaze",
        Haunting::Doll => "copies you, left for right",
    }
}
