//! A level in play, from its opening to its result.
//!
//! A front end opens a [`Session`], sends it the player's commands, and shows what it answers.
//!
//! 1. [`Session::open`] resumes the level's save, and starts the searches for par and for whether
//!    the level is a daily. Play never waits for either (see `session/searches.rs`).
//! 2. Each move, undo, redo or retry ends in `changed`, which counts a try and stores a result.
//! 3. A hint (see `session/hints.rs`), or the best route, marks this try and those after it.
//! 4. [`Session::save`] is called when the front end has a moment, and before the level is left.
//! 5. [`Session::result`] says how a finished run stands, and [`Session::onward`] where it leads.
//!
//! A run has two marks. `assisted` is this try's, and goes into its score. `hinted` is the level's
//! until it is left, and makes every retry assisted too.

mod hints;
mod searches;

use super::onward::{self, Onward};
use super::open_profile::Deed;
use super::{Progress, calendar, journal, saves, scoring};
use crate::content::words::campaign;
use crate::content::words::messages::{NOTHING_TO_REDO, NOTHING_TO_UNDO};
use crate::content::words::puzzle::grade;
use crate::content::words::room::WELL_FED;
use crate::play::campaign::{CampaignProgress, Crossing};
use crate::play::games::{AnyRun, Listed, with_puzzle};
use crate::play::job::Pending;
use crate::play::origin::Origin;
use crate::play::puzzle::{Puzzle, SolveStatus};
use crate::play::run::{Redone, Run};
use crate::play::score::Score;
use crate::play::search::Found;
use crate::rules::history::History;
use crate::rules::night::Exit;
use crate::store::library::{Edited, LibraryEdit, Listing};
use crate::store::save_queue::SaveRequest;
use crate::store::saves::Save;
use hints::Hints;

/// How a level is opened.
#[derive(Clone, PartialEq, Eq)]
pub enum Opening {
    /// Goes on from the level's newest save, if it has one.
    Resume,
    /// Starts over, whatever saves it has.
    Afresh,
    /// Goes on from the save of this name.
    Continue(String),
    /// The run is a replay as far as it was watched. It is assisted, and touches no other save.
    Takeover,
    /// The editor holds the level, so it is scored but not saved.
    Trial,
    /// A replay or a script. Nothing is stored.
    Unscored,
}

#[derive(Clone)]
pub struct Session<G: Listed> {
    run: Run<G>,
    opening: Opening,
    /// Par and a best route. The house has none.
    analysis: Option<Pending<Found>>,
    /// On the Way Home, the exits that par and hints do not aim at.
    barred_exits: Vec<Exit>,
    has_checked_stars: bool,
    /// Which daily or seed the level is, if that has to be found out by dealing.
    true_origin: Pending<Found>,
    hints: Hints,
    /// The profile's count of hints when this session last read it.
    hints_shown: usize,
    /// Unique to this session, so that it cannot clash with another running copy's save.
    save_name: String,
    /// The level's other saves, as they were when it was opened.
    other_saves: Vec<Save>,
    is_resumed: bool,
    /// The try that was resumed was assisted. A retry starts clean of that, but an undo or a redo
    /// straight after it brings that try's moves back, and the mark with them.
    resumed_with_help: bool,
    campaign_at_start: CampaignProgress,
    is_new_ending: bool,
    /// My levels, once a level is won that may be in a pack though its origin does not say so.
    library: Option<Pending<Listing>>,
    /// The request to add the run, as it stands, to the library.
    kept: Option<Pending<Edited>>,
}

/// What the profile adds to a finished run on a grid.
pub struct OwnResult {
    /// The line to paste, on a daily.
    pub line: Option<String>,
    pub best: Option<Score>,
    /// Why a won daily does not count for the streak.
    pub streak_note: Option<&'static str>,
    /// What the win has opened in the Night's house.
    pub opened: Option<String>,
}

impl<G: Listed> Session<G> {
    pub fn open(mut run: Run<G>, opening: Opening, cx: &mut impl Progress) -> Self {
        let mut other_saves = match opening {
            Opening::Takeover | Opening::Trial | Opening::Unscored => Vec::new(),
            _ => saves::of_level(&run, cx.profile()),
        };
        let resumed = match &opening {
            Opening::Resume => saves::newest(&run, &other_saves, cx.open_profile()),
            // Another copy of the game may have played on with it, under a name of its own.
            Opening::Continue(name) => {
                other_saves.iter().find(|save| save.name == *name).or(other_saves.first())
            }
            _ => None,
        };
        let resumed = resumed.map(|save| saves::resume(&mut run, save));
        // The level has been left, so a retry starts clean. A daily's hint is stored with its day.
        run.hinted &= resumed.is_none();
        let true_origin = searches::search_for_origin(&mut run, &opening, cx);
        other_saves.retain(|save| Some(&save.name) != resumed.as_ref());
        let mut session = Self {
            analysis: None,
            barred_exits: Vec::new(),
            has_checked_stars: false,
            true_origin,
            hints: Hints::default(),
            hints_shown: cx.open_profile().hints_shown,
            save_name: cx.fresh_name(),
            other_saves,
            is_resumed: resumed.is_some() && run.is_in_progress(),
            resumed_with_help: resumed.is_some() && run.assisted,
            campaign_at_start: cx.profile().campaign_progress(),
            is_new_ending: false,
            library: None,
            kept: None,
            run,
            opening,
        };
        session.search_for_par(cx);
        if let Some(name) = resumed {
            session.save(cx);
            cx.open_profile().forget_save(name);
        }
        match &session.any_run() {
            _ if session.opening == Opening::Takeover => session.take_hint(cx),
            AnyRun::House(run) if session.is_scored() => journal::record_name(run.now(), cx),
            _ => {}
        }
        session.update(cx);
        session
    }

    /// Takes in the searches that have ended, and any hint that was shown on another screen.
    pub fn update(&mut self, cx: &mut impl Progress) {
        self.receive_hint(cx);
        if !self.is_scored() {
            return;
        }
        cx.open_profile().catch_up();
        if scoring::adopt_origin(&mut self.run, &self.true_origin, || cx.today()) {
            self.save(cx);
        }
        if matches!(self.run.origin, Origin::Daily(date) if cx.profile().day::<G>(date).hinted) {
            self.run.take_hint();
        }
        // A hint in the editor, or in a trial from it, gives this level away too.
        if self.hints_shown != cx.open_profile().hints_shown {
            self.take_hint(cx);
        }
        if !self.has_checked_stars && !self.is_solving() {
            self.has_checked_stars = true;
            with_puzzle!(&self.any_run(), run => scoring::correct_stars(run, self.par(), cx));
        }
    }

    pub fn play(
        &mut self,
        action: G::Move,
        cx: &mut impl Progress,
    ) -> Result<G::Event, G::Refusal> {
        self.receive_hint(cx);
        let before = Before::of(&self.run);
        let event = self.run.play(action)?;
        self.changed(before, cx);
        Ok(event)
    }

    /// Makes the last moves one walk, which is undone whole.
    pub fn join_walk(&mut self, moves: usize) {
        self.run.history.join(moves);
    }

    pub fn undo(&mut self, cx: &mut impl Progress) -> Result<(), &'static str> {
        let before = Before::of(&self.run);
        if !self.run.undo() {
            return Err(NOTHING_TO_UNDO);
        }
        self.run.assisted |= self.resumed_with_help && !before.had_begun;
        self.changed(before, cx);
        Ok(())
    }

    /// Gives the event if it was a single move.
    pub fn redo(&mut self, cx: &mut impl Progress) -> Result<Option<G::Event>, &'static str> {
        let before = Before::of(&self.run);
        let redone = self.run.redo().ok_or(NOTHING_TO_REDO)?;
        self.run.assisted |= self.resumed_with_help && !before.had_begun;
        self.changed(before, cx);
        Ok(if let Redone::Move(event) = redone { Some(event) } else { None })
    }

    pub fn retry(&mut self, cx: &mut impl Progress) {
        let before = Before::of(&self.run);
        self.run.retry();
        self.changed(before, cx);
    }

    pub fn switch_pace(&mut self) {
        self.run.pace = self.run.pace.other();
    }

    fn changed(&mut self, before: Before, cx: &mut impl Progress) {
        self.dismiss_hint();
        self.kept = None;
        if before.was_finished != self.run.is_finished() {
            self.search_for_par(cx);
        }
        // An undo that crosses a retry goes back to a try that has been counted.
        let is_new_try =
            !before.had_begun && self.run.has_begun() && self.run.later_tries.is_empty();
        if is_new_try && !matches!(self.run.origin, Origin::Level(_) | Origin::Dealt { .. }) {
            self.note(Deed::Try, cx);
        }
        if !before.was_finished && self.run.is_finished() && self.is_scored() {
            self.finish(cx);
        }
    }

    fn finish(&mut self, cx: &mut impl Progress) {
        self.update(cx);
        if self.is_won() {
            match (self.any_run(), self.analysis.clone()) {
                (AnyRun::House(run), _) => {
                    self.is_new_ending = journal::record_ending(run.now(), cx);
                }
                (run, analysis) => self.note(Deed::Win(run.into(), analysis), cx),
            }
            saves::remove_unchanged(std::mem::take(&mut self.other_saves), cx.open_profile());
            // A save does not name its pack.
            let is_alone = matches!(self.run.origin, Origin::File(_) | Origin::Code { .. });
            self.library = is_alone.then(|| cx.list_my_levels());
        }
        self.save(cx);
    }

    /// Marks this try and every later one as assisted. A finished try keeps its result.
    fn take_hint(&mut self, cx: &mut impl Progress) {
        let is_first = !self.run.hinted;
        self.run.take_hint();
        if !self.is_scored() {
            return;
        }
        self.note(Deed::Hint, cx);
        // A code has been compared with the dailies already.
        let may_be_copy =
            self.run.origin.is_players_own() && !matches!(self.run.origin, Origin::Code { .. });
        match self.any_run().raw_level() {
            Some(level) if is_first && may_be_copy => scoring::note_route_shown(&level, cx),
            _ => cx.open_profile().hints_shown += 1,
        }
        self.hints_shown = cx.open_profile().hints_shown;
    }

    fn note(&self, deed: Deed, cx: &mut impl Progress) {
        if self.is_scored() {
            scoring::note(G::ID, self.true_origin.clone(), deed, cx);
        }
    }

    /// Saves a game in progress even if it has not changed, since another running copy may have
    /// continued that save and removed it. Any other game's save is removed.
    pub fn save(&self, cx: &mut impl Progress) {
        if self.is_scored() && !self.is_trial() {
            let (name, run) = (self.save_name.clone(), self.any_run());
            cx.open_profile().request(SaveRequest::Record(run.clone()));
            saves::update(name, run, cx.open_profile());
        }
    }

    /// Adds the run to the player's kept runs, with a line on how it went, unless it is there.
    pub fn keep(&mut self, result: String, cx: &mut impl Progress) {
        let has_failed = |request: &Pending<Edited>| matches!(request.answer(), Some(Err(_)));
        if self.kept.as_ref().is_none_or(has_failed) {
            let name = format!("{} {}", cx.today(), G::NAME);
            let edit = LibraryEdit::AddRun { name, run: self.any_run(), result };
            self.kept = Some(cx.add_to_library(edit));
        }
    }

    /// Where a win leads.
    pub fn onward(&self, cx: &impl Progress) -> Option<Onward> {
        let library = self.library.as_ref().and_then(Pending::answer);
        let run = self.is_won().then(|| self.any_run())?;
        onward::after(&run, library, &self.campaign_at_start, cx.profile())
    }

    /// A copy that stands at another position, to be shown. Nothing that it does is stored.
    pub fn showing(&self, history: History<G>) -> Self {
        let mut copy = Self { opening: Opening::Unscored, hints: Hints::default(), ..self.clone() };
        copy.run.history = history;
        copy
    }

    pub fn run(&self) -> &Run<G> {
        &self.run
    }

    pub fn is_scored(&self) -> bool {
        self.opening != Opening::Unscored
    }

    pub fn is_trial(&self) -> bool {
        self.opening == Opening::Trial
    }

    pub fn is_resumed(&self) -> bool {
        self.is_resumed
    }

    /// In the house, any ending is a win.
    pub fn is_won(&self) -> bool {
        self.run.is_finished()
            && with_puzzle!(&self.any_run(), run => Puzzle::score(run, None).is_win())
                .unwrap_or(true)
    }

    /// Whether the run has an ending of the house that the journal lacked.
    pub fn is_new_ending(&self) -> bool {
        self.is_new_ending && self.run.is_finished()
    }

    pub fn is_kept(&self) -> bool {
        matches!(self.kept.as_ref().and_then(Pending::answer), Some(Ok(_)))
    }

    pub fn campaign_at_start(&self) -> &CampaignProgress {
        &self.campaign_at_start
    }

    fn any_run(&self) -> AnyRun {
        G::any_run(self.run.clone())
    }
}

/// What only a game on a grid has.
impl<G: Puzzle + Listed> Session<G> {
    pub fn has_route(&self) -> bool {
        !self.analysis().solution.moves.is_empty()
    }

    /// Whether par goes by some exits only, so that a shorter win may exist.
    pub fn aims_at_an_exit(&self) -> bool {
        !self.barred_exits.is_empty()
    }

    /// Whether the route would give away a level that the player has never won, so that a front
    /// end must ask first.
    pub fn would_route_spoil(&self, cx: &impl Progress) -> bool {
        let is_other_exit = self.aims_at_an_exit() && !self.is_won();
        self.is_scored() && (is_other_exit || cx.profile().best_for(&self.run).is_none())
    }

    /// The level played by the best route, which counts as a hint.
    pub fn show_route(&mut self, cx: &mut impl Progress) -> Option<Run<G>> {
        let route = self.has_route().then(|| self.analysis().solution.played(&self.run))?;
        self.take_hint(cx);
        Some(route)
    }

    /// Whether the steps are spent, and have eaten all the cheese that so few could.
    pub fn is_well_fed(&self) -> bool {
        let best = &self.analysis().solution;
        let is_short_of_steps =
            self.run.now().steps() == Some(0) && best.status == SolveStatus::FallsShort;
        is_short_of_steps && best.cheese > 0 && self.score().cheese == best.cheese
    }

    /// "2 of 3 stars, assisted."
    pub fn grade(&self) -> String {
        if self.is_well_fed() { WELL_FED.to_owned() } else { grade(&self.run, self.par()) }
    }

    pub fn score(&self) -> Score {
        G::score(&self.run, self.par().moves())
    }

    pub fn result(&self, cx: &impl Progress) -> OwnResult {
        let opened = match self.any_run() {
            AnyRun::Night(run) if self.is_scored() => {
                campaign::opened(&run, &self.campaign_at_start, &cx.profile().campaign_progress())
            }
            _ => None,
        };
        OwnResult {
            line: calendar::result_line(&self.run, self.par(), cx),
            best: match Crossing::of(&self.run) {
                Some(crossing) => cx.profile().best::<G>(&crossing.to_string()),
                None => cx.profile().best_for(&self.run),
            },
            streak_note: calendar::why_not_counted(&self.run, cx),
            opened,
        }
    }
}

/// How a run stood before a command.
struct Before {
    had_begun: bool,
    was_finished: bool,
}

impl Before {
    fn of<G: Listed>(run: &Run<G>) -> Self {
        Self { had_begun: run.has_begun(), was_finished: run.is_finished() }
    }
}
