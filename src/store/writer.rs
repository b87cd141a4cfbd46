//! Does the writing on a thread of its own, so that a slow disk never delays a key.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::Store;
use super::profile::Change;
use crate::files;
use crate::run::AnyRun;

pub enum Task {
    Change(Change),
    /// Writes the `--record` file.
    Record(AnyRun),
    /// Dropped once everything before it is on disk.
    Signal(Sender<()>),
}

pub struct Scribe(Sender<Task>);

struct Desk<F> {
    store: io::Result<Store>,
    record: Option<PathBuf>,
    notify: F,
    has_complained: bool,
}

impl Scribe {
    /// `notify` is given whatever the player should be told.
    pub fn start(
        store: io::Result<Store>,
        record: Option<PathBuf>,
        notify: impl Fn(String) + Send + 'static,
    ) -> Self {
        let (sender, tasks) = mpsc::channel();
        let mut desk = Desk { store, record, notify, has_complained: false };
        thread::spawn(move || {
            while let Ok(first) = tasks.recv() {
                desk.work(std::iter::once(first).chain(tasks.try_iter()).collect());
            }
        });
        Self(sender)
    }

    pub fn send(&self, task: Task) {
        let _ = self.0.send(task);
    }

    /// Blocks until everything sent so far is written.
    pub fn wait(&self) {
        let (signal, done) = mpsc::channel();
        self.send(Task::Signal(signal));
        let _ = done.recv();
    }
}

impl<F: Fn(String)> Desk<F> {
    fn work(&mut self, batch: Vec<Task>) {
        let (mut changes, mut last_run, mut signals) = (Vec::new(), None, Vec::new());
        for task in batch {
            match task {
                Task::Change(change) => changes.push(change),
                Task::Record(run) if run.has_moves() || last_run.is_none() => last_run = Some(run),
                Task::Record(_) => {}
                Task::Signal(signal) => signals.push(signal),
            }
        }
        if !changes.is_empty() {
            self.keep(&changes);
        }
        if let (Some(run), Some(path)) = (last_run, &self.record)
            && let Err(error) = files::write_record(path, &run)
        {
            (self.notify)(format!("Recording has stopped: {}: {error}.", path.display()));
            self.record = None;
        }
    }

    fn keep(&mut self, changes: &[Change]) {
        let failure = match &mut self.store {
            Ok(store) => {
                let result = store.apply(changes);
                store.notices.drain(..).for_each(&self.notify);
                result.err().map(|error| error.to_string())
            }
            Err(error) => Some(error.to_string()),
        };
        if let Some(cause) = failure.filter(|_| !self.has_complained) {
            self.has_complained = true;
            (self.notify)(format!("Progress cannot be saved: {cause}. You can still play."));
        }
    }
}
