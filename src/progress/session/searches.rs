//! What a session has worked out while the player plays: par, and which daily its level is.

use super::{Opening, Session};
use crate::play::games::{AnyRun, Listed, with_puzzle};
use crate::play::job::Pending;
use crate::play::origin::Origin;
use crate::play::puzzle::{Analysis, Par, Puzzle};
use crate::play::run::Run;
use crate::play::search::{Found, GameState, Search};
use crate::progress::Progress;
use crate::rules::night::Exit;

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
            self.analysis = with_puzzle!(&run, run => analyse(run, barred_exits.clone(), cx));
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

/// Most levels are solved at once. Only the rest are written out for a worker.
fn analyse<G: Puzzle>(
    run: &Run<G>,
    barred_exits: Vec<Exit>,
    cx: &mut impl Progress,
) -> Pending<Found> {
    match barred_exits.is_empty().then(|| Analysis::if_quick(run.start())).flatten() {
        Some(analysis) => Pending::done(Found::Analysis(analysis)),
        None => cx.search(Search::Analysis(GameState::start_of(run).barring(barred_exits))),
    }
}

/// A friend's board may be a daily, and a record may claim any seed or day. Only dealing can tell.
pub(super) fn search_for_origin<G: Listed>(
    run: &mut Run<G>,
    opening: &Opening,
    cx: &mut impl Progress,
) -> Pending<Found> {
    let level = |run: &Run<G>| G::any_run(run.clone()).raw_level();
    let search = match run.origin {
        Origin::Daily(_) | Origin::Dealt { .. } if *opening == Opening::Takeover => {
            let claimed = std::mem::replace(&mut run.origin, Origin::Record);
            level(run).map(|level| Search::Origin(level, vec![claimed.to_string()]))
        }
        Origin::Code { .. } if *opening != Opening::Unscored => {
            level(run).map(|level| Search::which_daily(level, cx.today()))
        }
        _ => None,
    };
    match search {
        Some(search) => cx.search(search),
        None => Pending::done(Found::Origin(Some(run.origin.to_string()))),
    }
}
