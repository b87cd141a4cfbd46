//! A level's best route and marks, computed in the background while the player edits it.

use crate::play::games::with_kind;
use crate::play::puzzle::Puzzle;
use crate::play::search::{BestRoute, Found, Search};
use crate::rules::night::Marks;
use crate::rules::raw_level::RawLevel;
use crate::tui::context::Context;
use crate::tui::job::Pending;

/// Dropping it stops its searches.
pub struct Review {
    route: Pending<Found>,
    marks: Option<Pending<Found>>,
}

impl Review {
    /// Par comes first, since the marks take many searches more.
    pub fn of(raw_level: &RawLevel, cx: &mut Context) -> Self {
        let route = cx.search(Search::BestRoute(raw_level.clone()));
        let has_marks = with_kind!(raw_level.kind, G => G::HAS_MARKS);
        Self { route, marks: has_marks.then(|| cx.search(Search::Marks(raw_level.clone()))) }
    }

    pub fn is_unplayable(&self) -> bool {
        matches!(self.route.answer(), Some(Found::Unplayable))
    }

    pub fn route(&self) -> Option<&BestRoute> {
        self.route.answer()?.try_as_best_route_ref()
    }

    pub fn marks(&self) -> Option<&Marks> {
        self.marks.as_ref()?.answer()?.try_as_marks_ref()
    }
}
