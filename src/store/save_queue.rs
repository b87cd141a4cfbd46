//! The changes that have yet to be written. Those that fail stay here, to be tried again.

use std::mem;

use super::backup::Backup;
use super::profile::{Change, Profile};
use super::profile_files::ProfileFiles;
use super::recording::Recording;
use super::report::Report;
use crate::play::games::AnyRun;
use crate::play::record;

pub enum SaveRequest {
    Change(Change),
    /// Writes the `--record` file, if there is one.
    Record(AnyRun),
    /// Tells the player whether the drafts so far have been written.
    ConfirmDrafts,
}

pub struct SaveQueue {
    files: ProfileFiles,
    recording: Option<Recording>,
    changes: Vec<Change>,
    run_to_record: Option<AnyRun>,
    confirms_drafts: bool,
    /// Each kind of failure is reported once.
    has_failed_to_save: bool,
    has_failed_to_record: bool,
}

impl SaveQueue {
    pub fn new(files: ProfileFiles, recording: Option<Recording>) -> Self {
        Self {
            files,
            recording,
            changes: Vec::new(),
            run_to_record: None,
            confirms_drafts: false,
            has_failed_to_save: false,
            has_failed_to_record: false,
        }
    }

    pub fn push(&mut self, request: impl Into<SaveRequest>) {
        match request.into() {
            SaveRequest::Change(change) => {
                // Only the last state of a game or a draft is worth writing.
                if let Some(name) = change.file_name() {
                    self.changes.retain(|old| old.file_name() != Some(name));
                }
                self.changes.push(change);
            }
            SaveRequest::Record(run) if run.has_moves() || self.run_to_record.is_none() => {
                self.run_to_record = self.recording.as_ref().map(|_| run);
            }
            SaveRequest::Record(_) => {}
            SaveRequest::ConfirmDrafts => self.confirms_drafts = true,
        }
    }

    pub fn has_changes(&self) -> bool {
        !self.changes.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        !self.has_changes() && self.run_to_record.is_none()
    }

    /// What other running copies have stored, except over a file that this one has yet to write.
    pub fn changes_elsewhere(&mut self) -> Vec<Change> {
        let mut changes = self.files.changes_elsewhere();
        let is_waiting = |name: &str| self.changes.iter().any(|own| own.file_name() == Some(name));
        changes.retain(|change| !change.file_name().is_some_and(is_waiting));
        changes
    }

    /// Tries to write everything that is waiting.
    pub fn flush(&mut self) -> Vec<Report> {
        let failure = self.write_changes();
        let mut reports: Vec<_> =
            self.files.take_notices().into_iter().map(Report::Problem).collect();
        if let Some(cause) = &failure
            && !mem::replace(&mut self.has_failed_to_save, true)
        {
            let words = format!("Progress cannot be saved: {cause}. You can still play.");
            reports.push(Report::Problem(words));
        }
        if mem::take(&mut self.confirms_drafts) {
            let is_lost = self.changes.iter().any(|change| matches!(change, Change::Draft(_)));
            reports.push(if is_lost {
                Report::Problem("Your draft is not saved. It is printed when you quit.".to_owned())
            } else {
                Report::Done("Your draft waits in the workshop.".to_owned())
            });
        }
        reports.extend(self.write_record());
        reports
    }

    /// The progress that is still unwritten.
    pub fn unsaved_work(&self) -> Backup {
        let (mut unsaved, mut backup) = (Profile::default(), Backup::default());
        for change in self.changes.iter().filter(|change| change.is_progress()) {
            unsaved.apply(change);
        }
        backup.add_profile(&unsaved, &self.files.folders);
        if let Some(run) = self.run_to_record.as_ref().filter(|run| run.has_moves()) {
            backup.add("runs/recorded.run".as_ref(), record::write(run));
        }
        backup
    }

    /// Gives the cause of the last failure.
    fn write_changes(&mut self) -> Option<String> {
        let (mut failure, mut has_lost_progress) = (None, false);
        // A save is removed only once what replaces it, a newer save or a score, is written.
        self.changes.sort_by_key(Change::is_removal);
        self.changes.retain(|change| {
            if has_lost_progress && change.is_removal() {
                return true;
            }
            let Err(error) = self.files.apply(change) else { return false };
            has_lost_progress |= change.is_progress();
            failure = Some(error.to_string());
            true
        });
        failure
    }

    fn write_record(&mut self) -> Option<Report> {
        let (run, recording) = (self.run_to_record.as_ref()?, self.recording.as_ref()?);
        let Err(error) = recording.write(run) else {
            self.run_to_record = None;
            return None;
        };
        let words = format!("Cannot record to {}: {error}.", recording.path.display());
        (!mem::replace(&mut self.has_failed_to_record, true)).then_some(Report::Problem(words))
    }
}
