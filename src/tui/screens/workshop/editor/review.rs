//! What the solver makes of a sketch, worked out while the player draws on.

use std::sync::Arc;

use crate::content::words::puzzle::{self, PuzzleWords};
use crate::content::words::workshop;
use crate::play::games::with_kind;
use crate::play::puzzle::{Analysis, IsWanted, Puzzle};
use crate::rules::grid;
use crate::rules::night::Marks;
use crate::rules::sketch::Sketch;
use crate::tui::context::Context;
use crate::tui::worker::Pending;

/// Dropping it stops its searches.
pub struct Review {
    route: Pending<BestRoute>,
    marks: Option<Pending<Option<Marks>>>,
}

pub struct BestRoute {
    /// Or why there is none.
    pub par: Result<usize, String>,
    pub stops: Vec<grid::Position>,
}

impl Review {
    /// Par comes first, since the marks take many searches more.
    pub fn of(sketch: &Arc<Sketch>, cx: &mut Context) -> Self {
        with_kind!(sketch.kind, G => {
            let (solved, judged) = (sketch.clone(), sketch.clone());
            let route = cx.search(move |is_wanted| BestRoute::of::<G>(&solved, is_wanted));
            let marks = G::JUDGE.map(|judge| {
                cx.search(move |is_wanted| Some((judge.marks)(&judged.game()?, is_wanted)))
            });
            Self { route, marks }
        })
    }

    pub fn route(&self) -> Option<&BestRoute> {
        self.route.answer()
    }

    pub fn marks(&self) -> Option<&Marks> {
        self.marks.as_ref()?.answer()?.as_ref()
    }
}

impl BestRoute {
    fn of<G: PuzzleWords>(sketch: &Sketch, is_wanted: IsWanted) -> Self {
        let Some(game) = sketch.game::<G>() else {
            return Self {
                par: Err(workshop::fault(sketch).unwrap_or_default()),
                stops: Vec::new(),
            };
        };
        let Analysis { solution, par } = Analysis::of(&game, is_wanted);
        let par = par.moves().ok_or_else(|| puzzle::why_no_par::<G>(par).unwrap_or_default());
        Self { par, stops: solution.stops(game) }
    }
}
