//! What the solver makes of a sketch, worked out while the player draws on.

use std::sync::Arc;

use crate::content::words::puzzle;
use crate::play::drawable::Drawable;
use crate::play::games::room::MAX_STEPS;
use crate::play::games::with_kind;
use crate::play::puzzle::{Analysis, IsWanted, Par};
use crate::rules::grid::Position;
use crate::rules::night::Marks;
use crate::rules::sketch::Sketch;
use crate::text;
use crate::tui::context::Context;
use crate::tui::screens::workshop::games::easel::Easel;
use crate::tui::screens::workshop::preview::brushes;
use crate::tui::search::Search;

/// Dropping it stops its searches.
pub struct Study {
    finding: Search<Finding>,
    marks: Option<Search<Option<Marks>>>,
}

pub struct Finding {
    /// Or why there is none.
    pub par: Result<usize, String>,
    /// Where the mouse stands on the best route, before each move and after the last.
    pub route: Vec<Position>,
}

impl Study {
    /// Par comes first, since the marks take many searches more.
    pub fn of(sketch: &Arc<Sketch>, cx: &mut Context) -> Self {
        with_kind!(sketch.kind, G => {
            let (solved, judged) = (sketch.clone(), sketch.clone());
            let finding = cx.search(move |is_wanted| Finding::of::<G>(&solved, is_wanted));
            let marks = G::CRITIC.map(|critic| {
                cx.search(move |is_wanted| Some((critic.judge)(&game(&judged)?, is_wanted)))
            });
            Self { finding, marks }
        })
    }

    pub fn finding(&self) -> Option<&Finding> {
        self.finding.answer()
    }

    pub fn marks(&self) -> Option<&Marks> {
        self.marks.as_ref()?.answer()?.as_ref()
    }
}

impl Finding {
    fn of<G: Easel>(sketch: &Sketch, is_wanted: IsWanted) -> Self {
        let Some(mut game) = game::<G>(sketch) else {
            return Self { par: Err(fault(sketch).unwrap_or_default()), route: Vec::new() };
        };
        let Analysis { solution, par } = Analysis::of(&game, is_wanted);
        let mut route = vec![game.mouse_at()];
        for action in solution.moves.into_iter().filter_map(G::action) {
            route.extend(game.play(action).ok().map(|_| game.mouse_at()));
        }
        let par = match par {
            Par::Is(par) => Ok(par),
            _ => Err(puzzle::why_no_par::<G>(par).unwrap_or_default()),
        };
        Self { par, route }
    }
}

/// The game on a finished sketch, with as many steps as anyone could use.
pub fn game<G: Drawable>(sketch: &Sketch) -> Option<G> {
    sketch.level().ok().map(|level| G::on_level(level, MAX_STEPS))
}

/// Why a sketch cannot be played yet.
pub fn fault(sketch: &Sketch) -> Option<String> {
    let cause = sketch.check().err()?.cause;
    let lacking = sketch.lacks().filter_map(|glyph| {
        let brush = brushes(sketch).iter().find(|brush| brush.glyph == glyph)?;
        Some(format!("a {} ({glyph})", brush.name))
    });
    Some(match text::list(lacking, "and") {
        lacking if lacking.is_empty() => format!("It cannot be played: {cause}."),
        lacking => format!("It still needs {lacking}."),
    })
}
