//! What a session has worked out while the player plays: par, and which daily its level is.

use super::{Opening, Session};
use crate::play::games::{AnyRun, Listed, with_puzzle};
use crate::play::job::Pending;
use crate::play::origin::Origin;
use crate::play::puzzle::{Analysis, Par};
use crate::play::run::Run;
use crate::play::search::{Found, GameState, Search};
use crate::progress::Progress;

impl<G: Listed> Session<G> {
    /// Starts the search, unless it has been made. Only on the Way Home is there ever a second,
    /// since par there goes by an exit.
    pub(super) fn search_for_par(&mut self, cx: &mut impl Progress) {
        let run = self.any_run();
        let barred_exits = match &run {
            AnyRun::Night(run) => cx.profile().campaign_progress().barred_exits(run),
            _ => Vec::new(),
        };
        if self.analysis.is_none() || barred_exits != self.barred_exits {
            let start =
                with_puzzle!(&run, run => GameState::start_of(run).barring(barred_exits.clone()));
            self.analysis = start.map(|start| cx.search(Search::Analysis(start)));
            self.barred_exits = barred_exits;
        }
    }

    pub fn is_solving(&self) -> bool {
        self.analysis.as_ref().is_some_and(|search| search.answer().is_none())
    }

    /// While the search is running, this has neither par nor a route.
    pub fn analysis(&self) -> &Analysis {
        let found = self.analysis.as_ref().and_then(Pending::answer);
        found.and_then(Found::try_as_analysis_ref).unwrap_or(Analysis::UNKNOWN)
    }

    pub fn par(&self) -> Par {
        self.analysis().par
    }
}

/// A friend's board may be a daily, and a record may claim any seed or day. Only dealing can tell.
pub(super) fn search_for_origin<G: Listed>(
    run: &mut Run<G>,
    opening: &Opening,
    cx: &mut impl Progress,
) -> Pending<Found> {
    // Copying a large room takes milliseconds, and most levels need no search.
    let is_in_doubt = *opening == Opening::Takeover || matches!(run.origin, Origin::Code { .. });
    let level = is_in_doubt.then(|| G::any_run(run.clone()).raw_level()).flatten();
    match (opening, &run.origin, level) {
        (Opening::Takeover, Origin::Daily(_) | Origin::Dealt { .. }, Some(level)) => {
            let claimed = std::mem::replace(&mut run.origin, Origin::Record);
            cx.search(Search::Origin(level, vec![claimed.to_string()]))
        }
        (_, Origin::Code { .. }, Some(level)) if *opening != Opening::Unscored => {
            cx.search(Search::which_daily(level, cx.today()))
        }
        (_, origin, _) => Pending::done(Found::Origin(Some(origin.to_string()))),
    }
}
