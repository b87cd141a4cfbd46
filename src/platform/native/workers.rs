//! The threads that write files and run searches, so that no key waits for either. Saves have a
//! thread to themselves.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::disk;
use crate::platform::ansi::event::Waker;
use crate::play::job::Job;
use crate::play::search::{Found, Search};
use crate::progress::Reload;
use crate::store::backup::Backup;
use crate::store::folders::{Folders, LIBRARY_LOCK, PROFILE_LOCK};
use crate::store::library::{Edited, Library, LibraryEdit, LibraryFolder, Listing};
use crate::store::report::Report;
use crate::store::save_queue::{SaveQueue, SaveRequest};

/// A failed save is tried again after each of these many seconds. After that the thread sleeps,
/// and it is tried with the next save and on the way out.
const RETRY_SECONDS: [u64; 8] = [1, 1, 2, 2, 4, 8, 16, 32];

const MAX_RELOAD_WAIT: Duration = Duration::from_millis(20);

/// Each thread but the one for saves starts with its first job.
pub struct Workers {
    folders: Folders,
    reporter: Reporter,
    saves: Sender<Message<SaveJob>>,
    library: Option<Sender<Message<LibraryJob>>>,
    searches: Option<Sender<Job<Search, Found>>>,
    pub reports: Receiver<Report>,
}

enum Message<Work> {
    Work(Work),
    /// Answered once all earlier work has been tried, with what is still unwritten.
    Flush(Sender<Backup>),
}

enum SaveJob {
    Write(SaveRequest),
    /// The sender is dropped once the job is done.
    Reload(Reload, Sender<()>),
}

enum LibraryJob {
    Edit(Job<LibraryEdit, Edited>),
    List(Job<LibraryFolder, Listing>),
}

/// How a thread gets the loop's attention.
#[derive(Clone)]
struct Reporter {
    reports: Sender<Report>,
    wake: Waker,
}

impl Workers {
    pub fn start(folders: Folders, queue: SaveQueue, wake: Waker) -> Self {
        let (sender, reports) = mpsc::channel();
        let reporter = Reporter { reports: sender, wake };
        let saves = spawn({
            let (folders, reporter) = (folders.clone(), reporter.clone());
            move |messages| serve_saves(queue, &messages, &folders, &reporter)
        });
        Self { folders, reporter, saves, library: None, searches: None, reports }
    }

    pub fn save(&self, request: SaveRequest) {
        let _ = self.saves.send(Message::Work(SaveJob::Write(request)));
    }

    /// Waits a moment for the answer. One that comes later wakes the loop.
    pub fn reload(&self, job: Reload) {
        let (sender, done) = mpsc::channel();
        let _ = self.saves.send(Message::Work(SaveJob::Reload(job, sender)));
        let _ = done.recv_timeout(MAX_RELOAD_WAIT);
    }

    pub fn edit_library(&mut self, job: Job<LibraryEdit, Edited>) {
        self.send_to_library(LibraryJob::Edit(job));
    }

    pub fn list_library(&mut self, job: Job<LibraryFolder, Listing>) {
        self.send_to_library(LibraryJob::List(job));
    }

    pub fn search(&mut self, job: Job<Search, Found>) {
        let reporter = self.reporter.clone();
        let serve = move |jobs: Receiver<Job<Search, Found>>| {
            for job in jobs {
                job.run(Search::run);
                reporter.send([]);
            }
        };
        let _ = self.searches.get_or_insert_with(|| spawn(serve)).send(job);
    }

    /// Blocks until every write has been tried, and gives those that failed.
    pub fn flush(&self) -> Backup {
        let (sender, answers) = mpsc::channel();
        let _ = self.saves.send(Message::Flush(sender.clone()));
        if let Some(library) = &self.library {
            let _ = library.send(Message::Flush(sender.clone()));
        }
        drop(sender);
        answers.into_iter().fold(Backup::default(), Backup::join)
    }

    fn send_to_library(&mut self, job: LibraryJob) {
        let (folders, reporter) = (self.folders.clone(), self.reporter.clone());
        let serve = move |messages| serve_library(messages, &folders, &reporter);
        let _ = self.library.get_or_insert_with(|| spawn(serve)).send(Message::Work(job));
    }
}

impl Reporter {
    fn send(&self, reports: impl IntoIterator<Item = Report>) {
        for report in reports {
            let _ = self.reports.send(report);
        }
        (self.wake)();
    }
}

fn spawn<T: Send + 'static>(serve: impl FnOnce(Receiver<T>) + Send + 'static) -> Sender<T> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || serve(receiver));
    sender
}

fn serve_saves(
    mut queue: SaveQueue,
    messages: &Receiver<Message<SaveJob>>,
    folders: &Folders,
    reporter: &Reporter,
) {
    let mut retries = RETRY_SECONDS.iter();
    loop {
        let first = match retries.next().filter(|_| !queue.is_empty()) {
            Some(&seconds) => messages.recv_timeout(Duration::from_secs(seconds)),
            None => messages.recv().map_err(RecvTimeoutError::from),
        };
        match first {
            Ok(_) => retries = RETRY_SECONDS.iter(),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        let mut flushes = Vec::new();
        for message in first.into_iter().chain(messages.try_iter()) {
            match message {
                Message::Work(SaveJob::Write(request)) => queue.push(request),
                Message::Work(SaveJob::Reload(job, _done)) => {
                    job.finish(queue.changes_elsewhere());
                    reporter.send([]);
                }
                Message::Flush(answer) => flushes.push(answer),
            }
        }
        let lock = queue.has_changes().then(|| disk::lock(folders, PROFILE_LOCK));
        let reports = queue.flush();
        drop(lock);
        if !reports.is_empty() {
            reporter.send(reports);
        }
        for answer in flushes {
            let _ = answer.send(queue.unsaved_work());
        }
    }
}

fn serve_library(messages: Receiver<Message<LibraryJob>>, folders: &Folders, reporter: &Reporter) {
    let mut library = Library::new(folders.clone());
    for message in messages {
        match message {
            Message::Work(LibraryJob::Edit(job)) => {
                let _lock = disk::lock(folders, LIBRARY_LOCK);
                let (edited, report) = library.edit(&job.request);
                job.finish(edited);
                reporter.send(report);
            }
            // It comes through here to follow earlier edits, and moves on so as to delay none.
            Message::Work(LibraryJob::List(job)) => {
                let (folders, reporter) = (folders.clone(), reporter.clone());
                thread::spawn(move || {
                    job.run(|folder, should_continue| folder.list(&folders, should_continue));
                    reporter.send([]);
                });
            }
            Message::Flush(answer) => drop(answer.send(library.unsaved_work())),
        }
    }
}
