//! The profile that this copy of the game has open. Anyone can read it. Only `progress/` can put
//! a score, a day, an ending or a save into it.

use std::collections::VecDeque;
use std::ops::Deref;

use jiff::civil::Date;

use crate::play::games::{AnyRun, GameId};
use crate::play::job::{Job, Pending};
use crate::play::run::Pace;
use crate::play::search::Found;
use crate::store::drafts::Draft;
use crate::store::profile::{Change, Profile};
use crate::store::save_queue::SaveRequest;
use crate::store::settings::Setting;

#[derive(Default)]
pub struct OpenProfile {
    profile: Profile,
    writes: Vec<Write>,
    /// What has been done in play, and cannot be stored in full until a search is over.
    pub(super) entries: Vec<Entry>,
    /// Requests to read the files again, oldest first.
    reloads: VecDeque<Pending<Vec<Change>>>,
    /// How many hints and routes have been shown, on any level.
    pub(super) hints_shown: usize,
    names_given: usize,
    /// A replay or the demo was asked for, so nothing is written.
    pub is_read_only: bool,
    /// `--record` was given, so every level starts afresh.
    pub is_recording: bool,
    /// The pace that the command line asked for.
    pub forced_pace: Option<Pace>,
}

pub(super) struct Entry {
    pub game: GameId,
    /// The answer to a `Search::Origin`.
    pub origin: Pending<Found>,
    pub deed: Deed,
    pub done_on: Date,
}

pub(super) enum Deed {
    Try,
    Hint,
    /// The run, and the search for its par.
    Win(Box<AnyRun>, Option<Pending<Found>>),
}

/// Asks the save queue for what other running copies have stored.
pub type Reload = Job<(), Vec<Change>>;

/// A request for the save queue. Only this layer can make one.
pub struct Write(SaveRequest);

impl From<Write> for SaveRequest {
    fn from(write: Write) -> Self {
        write.0
    }
}

impl Deref for OpenProfile {
    type Target = Profile;

    fn deref(&self) -> &Profile {
        &self.profile
    }
}

impl OpenProfile {
    pub fn new(profile: Profile) -> Self {
        Self { profile, ..Self::default() }
    }

    pub fn set(&mut self, setting: Setting) {
        self.store(Change::Setting(setting));
    }

    /// Applies a setting for this run of the program only.
    pub fn override_setting(&mut self, setting: Setting) {
        self.profile.apply(&Change::Setting(setting));
        if let Setting::Pace(pace) = setting {
            self.forced_pace = Some(pace);
        }
    }

    /// Puts everything but the settings out of sight.
    pub fn hide_progress(&mut self) {
        self.profile = Profile { settings: self.settings, ..Profile::default() };
    }

    pub fn forget_save(&mut self, name: String) {
        self.store(Change::RemoveSave(name));
    }

    pub fn save_draft(&mut self, draft: Draft) {
        self.store(Change::Draft(draft));
    }

    pub fn remove_draft(&mut self, name: String) {
        self.store(Change::RemoveDraft(name));
    }

    /// Has the player told whether the drafts so far have been written.
    pub fn confirm_drafts(&mut self) {
        self.request(SaveRequest::ConfirmDrafts);
    }

    /// Compared with an earlier value, it tells whether a hint was shown in between.
    pub fn hints_shown(&self) -> usize {
        self.hints_shown
    }

    /// The job must reach the save queue after the writes so far.
    pub fn reload(&mut self) -> Reload {
        let (job, pending) = Job::new(());
        self.reloads.push_back(pending);
        job
    }

    /// Says whether any had been answered.
    pub(super) fn apply_reloads(&mut self) -> bool {
        let awaited = self.reloads.len();
        while let Some(reload) = self.reloads.pop_front_if(|reload| reload.answer().is_some()) {
            reload.answer().into_iter().flatten().for_each(|change| self.profile.apply(change));
        }
        self.reloads.len() < awaited
    }

    /// What the platform is to write, oldest first.
    pub fn take_writes(&mut self) -> Vec<Write> {
        std::mem::take(&mut self.writes)
    }

    /// Changes the profile at once, and has the change written.
    pub(super) fn store(&mut self, change: Change) {
        self.profile.apply(&change);
        self.request(SaveRequest::Change(change));
    }

    pub(super) fn request(&mut self, request: SaveRequest) {
        if !self.is_read_only {
            self.writes.push(Write(request));
        }
    }

    pub(super) fn count_name(&mut self) -> usize {
        self.names_given += 1;
        self.names_given
    }
}
