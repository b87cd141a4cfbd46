//! The profile of whoever is typing, and its files. A script has an empty one that never changes.

use std::fs::File;

use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};

use crate::play::games::AnyRun;
use crate::play::origin;
use crate::progress::{Progress, saves};
use crate::store::folders::{Folders, LIBRARY_LOCK, PROFILE_LOCK};
use crate::store::library::{Edited, Library, LibraryEdit, LibraryFolder, Listing};
use crate::store::profile::{Change, Profile};
use crate::store::profile_files::ProfileFiles;
use crate::store::report::Report;
use crate::store::save_queue::{SaveQueue, SaveRequest};
use crate::store::saves::Save;

/// Shuts other running copies out until the file is dropped.
pub type Lock = fn(&Folders, &str) -> Option<File>;

#[derive(Default)]
pub struct Player {
    profile: Profile,
    files: Option<Files>,
    /// What the player has yet to be told about their files.
    notices: Vec<String>,
    /// The name under which the game in play is saved, once it has been.
    save_name: Option<String>,
    names_given: usize,
    /// The Night's daily that was last played, and its rows.
    pub night_daily: Option<(Date, String)>,
}

struct Files {
    folders: Folders,
    lock: Lock,
    queue: SaveQueue,
    library: Library,
}

impl Player {
    pub fn load(folders: Folders, lock: Lock) -> Self {
        let mut files = ProfileFiles::new(folders.clone());
        let (profile, notices) = (files.load(false), files.take_notices());
        let (queue, library) = (SaveQueue::new(files, None), Library::new(folders.clone()));
        let files = Some(Files { folders, lock, queue, library });
        Self { profile, files, notices, ..Self::default() }
    }

    /// Saves the game in play, or removes its save if it is over.
    pub fn save(&mut self, run: AnyRun) {
        let name = self.save_name.get_or_insert_with(|| {
            self.names_given += 1;
            saves::fresh_name(Timestamp::now(), origin::fresh_seed(), self.names_given)
        });
        saves::update(Save { name: name.clone(), run }, self);
    }

    /// Makes a saved game the one in play.
    pub fn resume(&mut self, save: &Save) {
        self.save(save.run.clone());
        self.store(Change::RemoveSave(save.name.clone()));
    }

    /// The next game gets a save of its own.
    pub fn leave_game(&mut self) {
        self.save_name = None;
    }

    pub fn edit_library(&mut self, edit: &LibraryEdit) -> Option<Edited> {
        let files = self.files.as_mut()?;
        let _lock = (files.lock)(&files.folders, LIBRARY_LOCK);
        let (edited, report) = files.library.edit(edit);
        self.notices.extend(report.and_then(problem));
        Some(edited)
    }

    pub fn list_library(&self, folder: &LibraryFolder) -> Option<Listing> {
        Some(folder.list(&self.files.as_ref()?.folders, &|| true))
    }

    /// Writes every change so far, and gives what the player must be told.
    pub fn flush(&mut self) -> Vec<String> {
        if let Some(files) = self.files.as_mut().filter(|files| files.queue.has_changes()) {
            let _lock = (files.lock)(&files.folders, PROFILE_LOCK);
            self.notices.extend(files.queue.flush().into_iter().filter_map(problem));
        }
        std::mem::take(&mut self.notices)
    }

    /// The text of whatever could not be written.
    pub fn unsaved_work(&self) -> Vec<String> {
        let work = |files: &Files| [files.queue.unsaved_work(), files.library.unsaved_work()];
        self.files.iter().flat_map(work).flatten().collect()
    }
}

fn problem(report: Report) -> Option<String> {
    if let Report::Problem(words) = report { Some(words) } else { None }
}

impl Progress for Player {
    fn profile(&self) -> &Profile {
        &self.profile
    }

    fn store(&mut self, change: Change) {
        if let Some(files) = &mut self.files {
            self.profile.apply(&change);
            files.queue.push(SaveRequest::Change(change));
        }
    }

    fn local_time(&self) -> ZonedDateTime {
        ZonedDateTime::now()
    }
}
