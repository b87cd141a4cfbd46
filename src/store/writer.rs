//! Does the writing on a thread of its own, so that a slow disk never delays a key.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{io, thread};

use super::disk::Disk;
use super::profile::Change;
use super::recording::Recording;
use super::shelves::ShelfJob;
use crate::play::games::AnyRun;

/// A failed write is tried again after each of these many seconds. After that the thread sleeps,
/// and it is tried with the next write and on the way out.
const RETRY_SECONDS: [u64; 8] = [1, 1, 2, 2, 4, 8, 16, 32];

pub struct SaveWriter(Sender<Request>);

enum Request {
    Change(Change),
    Record(AnyRun),
    ShelfJob(ShelfJob),
    /// Dropped once everything before it has been tried.
    Flush(Sender<()>),
}

struct Backlog<F> {
    disk: io::Result<Disk>,
    recording: Option<Recording>,
    changes: Vec<Change>,
    run_to_record: Option<AnyRun>,
    notify: F,
    /// Each failure is reported once.
    cannot_save: bool,
    cannot_record: bool,
}

impl SaveWriter {
    /// `notify` is given whatever the player should be told, and is also called after each job.
    pub fn start(
        disk: io::Result<Disk>,
        recording: Option<Recording>,
        notify: impl Fn(Option<String>) + Send + 'static,
    ) -> Self {
        let (sender, requests) = mpsc::channel();
        let backlog = Backlog {
            disk,
            recording,
            changes: Vec::new(),
            run_to_record: None,
            notify,
            cannot_save: false,
            cannot_record: false,
        };
        thread::spawn(move || backlog.serve(&requests));
        Self(sender)
    }

    pub fn keep(&self, change: Change) {
        let _ = self.0.send(Request::Change(change));
    }

    /// Writes the `--record` file, if there is one.
    pub fn record(&self, run: AnyRun) {
        let _ = self.0.send(Request::Record(run));
    }

    pub fn run_job(&self, job: ShelfJob) {
        let _ = self.0.send(Request::ShelfJob(job));
    }

    /// Blocks until everything sent so far has been tried.
    pub fn flush(&self) {
        let (signal, done) = mpsc::channel();
        let _ = self.0.send(Request::Flush(signal));
        let _ = done.recv();
    }
}

impl<F: Fn(Option<String>)> Backlog<F> {
    fn serve(mut self, requests: &Receiver<Request>) {
        let mut retries = RETRY_SECONDS.iter();
        loop {
            let is_behind = !self.changes.is_empty() || self.run_to_record.is_some();
            let first = match retries.next().filter(|_| is_behind) {
                Some(&seconds) => requests.recv_timeout(Duration::from_secs(seconds)),
                None => requests.recv().map_err(RecvTimeoutError::from),
            };
            match first {
                Ok(_) => retries = RETRY_SECONDS.iter(),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            let batch = first.into_iter().chain(requests.try_iter());
            let _flushes: Vec<_> = batch.filter_map(|request| self.take(request)).collect();
            self.write_changes();
            self.write_record();
        }
    }

    fn take(&mut self, request: Request) -> Option<Sender<()>> {
        match request {
            Request::Change(change) => {
                // Only the last state of a game or a draft is worth writing.
                let replaced = file_name(&change);
                self.changes.retain(|old| replaced.is_none() || file_name(old) != replaced);
                self.changes.push(change);
            }
            Request::Record(run) if run.has_moves() || self.run_to_record.is_none() => {
                self.run_to_record = self.recording.as_ref().map(|_| run);
            }
            Request::Record(_) => {}
            Request::ShelfJob(job) => (self.notify)(match &self.disk {
                Ok(disk) => disk.run_job(job),
                Err(no_home) => Some(format!("Levels and runs cannot be kept: {no_home}.")),
            }),
            Request::Flush(signal) => return Some(signal),
        }
        None
    }

    fn write_changes(&mut self) {
        if self.changes.is_empty() {
            return;
        }
        let failure = match &mut self.disk {
            Ok(disk) => {
                let result = disk.apply(&mut self.changes);
                disk.take_notices().into_iter().map(Some).for_each(&self.notify);
                result.err().map(|error| error.to_string())
            }
            Err(no_home) => {
                self.changes.clear();
                Some(no_home.to_string())
            }
        };
        if let Some(cause) = failure.filter(|_| !std::mem::replace(&mut self.cannot_save, true)) {
            (self.notify)(Some(format!("Progress cannot be saved: {cause}. You can still play.")));
        }
    }

    fn write_record(&mut self) {
        let (Some(run), Some(recording)) = (&self.run_to_record, &self.recording) else { return };
        match recording.write(run) {
            Ok(()) => self.run_to_record = None,
            Err(_) if std::mem::replace(&mut self.cannot_record, true) => {}
            Err(error) => {
                let path = recording.path.display();
                (self.notify)(Some(format!("Cannot record to {path}: {error}.")));
            }
        }
    }
}

fn file_name(change: &Change) -> Option<&str> {
    match change {
        Change::Save(save) => Some(&save.name),
        Change::Draft(draft) => Some(&draft.name),
        Change::Forget(name) | Change::Discard(name) => Some(name),
        _ => None,
    }
}
