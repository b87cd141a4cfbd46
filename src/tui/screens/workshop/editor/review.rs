//! A level's best route, marks and needs, computed in the background while the player edits it.

use crate::play::job::Pending;
use crate::play::search::{BestRoute, Found, Search};
use crate::rules::games::Kind;
use crate::rules::night::{Marks, Need};
use crate::rules::raw_level::RawLevel;
use crate::tui::context::Context;

/// Dropping it stops its searches.
pub struct Review {
    route: Pending<Found>,
    marks: Option<Pending<Found>>,
    needs: Option<Pending<Found>>,
}

impl Review {
    /// Par comes first, since the marks take many searches more.
    pub fn of(raw_level: &RawLevel, cx: &mut Context) -> Self {
        let route = cx.search(Search::BestRoute(raw_level.clone()));
        let is_night = raw_level.kind == Kind::Night;
        let marks = is_night.then(|| cx.search(Search::Marks(raw_level.clone())));
        let needs = is_night.then(|| cx.search(Search::Needs(raw_level.clone())));
        Self { route, marks, needs }
    }

    pub fn is_unplayable(&self) -> bool {
        matches!(self.route.answer(), Some(Found::Unplayable))
    }

    pub fn route(&self) -> Option<&BestRoute> {
        self.route.answer()?.try_as_best_route_ref()
    }

    /// Nothing until they are proven.
    pub fn needs(&self) -> Option<&[Need]> {
        self.needs.as_ref()?.answer()?.try_as_needs_ref()?.as_deref().ok()
    }

    pub fn marks(&self) -> Option<&Marks> {
        self.marks.as_ref()?.answer()?.try_as_marks_ref()
    }
}
