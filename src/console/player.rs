//! The profile of whoever is typing, and its files. A script has an empty one, and no files.

use std::fs::File;
use std::thread;

use jiff::{Timestamp, ZonedDateTime};

use crate::play::job::{Job, Pending};
use crate::play::origin;
use crate::play::search::{Found, Search};
use crate::progress::{OpenProfile, Progress};
use crate::store::backup::Backup;
use crate::store::folders::{Folders, LIBRARY_LOCK, PROFILE_LOCK};
use crate::store::library::{Edited, Library, LibraryEdit, LibraryFolder, Listing};
use crate::store::profile::Profile;
use crate::store::profile_files::ProfileFiles;
use crate::store::report::Report;
use crate::store::save_queue::SaveQueue;

/// Shuts other running copies out until the file is dropped.
pub type Lock = fn(&Folders, &str) -> Option<File>;

#[derive(Default)]
pub struct Player {
    pub profile: OpenProfile,
    files: Option<Files>,
    /// What the player has yet to be told about their files.
    notices: Vec<String>,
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
        Self { profile: OpenProfile::new(profile), files, notices }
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

    /// Reads what other running copies have stored.
    pub fn reload(&mut self) {
        self.queue_writes();
        if let Some(files) = &mut self.files {
            self.profile.reload().finish(files.queue.changes_elsewhere());
            self.profile.catch_up();
        }
    }

    fn queue_writes(&mut self) {
        let writes = self.profile.take_writes();
        if let Some(files) = &mut self.files {
            writes.into_iter().for_each(|write| files.queue.push(write));
        }
    }

    /// Writes every change so far, and gives what the player must be told.
    pub fn flush(&mut self) -> Vec<String> {
        self.queue_writes();
        if let Some(files) = self.files.as_mut().filter(|files| files.queue.has_changes()) {
            let _lock = (files.lock)(&files.folders, PROFILE_LOCK);
            self.notices.extend(files.queue.flush().into_iter().filter_map(problem));
        }
        std::mem::take(&mut self.notices)
    }

    pub fn unsaved_work(&self) -> Backup {
        let work = |files: &Files| files.queue.unsaved_work().join(files.library.unsaved_work());
        self.files.as_ref().map(work).unwrap_or_default()
    }
}

fn problem(report: Report) -> Option<String> {
    if let Report::Problem(words) = report { Some(words) } else { None }
}

impl Progress for Player {
    fn profile(&self) -> &Profile {
        &self.profile
    }

    fn open_profile(&mut self) -> &mut OpenProfile {
        &mut self.profile
    }

    fn fresh_seed(&self) -> u64 {
        origin::fresh_seed()
    }

    /// The player waits for every answer, except whether a friend's board is a daily.
    fn search(&mut self, search: Search) -> Pending<Found> {
        if !matches!(search, Search::Origin(..)) {
            return Pending::done(search.run(&|| true));
        }
        search.if_quick().map(Pending::done).unwrap_or_else(|| {
            let (job, pending) = Job::new(search);
            thread::spawn(|| job.run(Search::run));
            pending
        })
    }

    fn list_my_levels(&mut self) -> Pending<Listing> {
        self.list_library(&LibraryFolder::Levels).map_or_else(Pending::never, Pending::done)
    }

    fn add_to_library(&mut self, edit: LibraryEdit) -> Pending<Edited> {
        self.edit_library(&edit).map_or_else(Pending::never, Pending::done)
    }

    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn local_time(&self) -> ZonedDateTime {
        ZonedDateTime::now()
    }
}
