//! Work that might take longer than a frame, and so is done on another thread.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;

use super::terminal::event::Waker;
use crate::play::puzzle::IsWanted;

pub type Job = Box<dyn FnOnce() + Send>;

/// An answer that may still be on its way. Dropping its last copy stops the search.
pub struct Pending<T>(Arc<OnceLock<T>>);

impl<T: Send + Sync + 'static> Pending<T> {
    pub fn done(answer: T) -> Self {
        Self(Arc::new(answer.into()))
    }

    /// Also gives the job that will fill the answer in.
    pub fn new(work: impl FnOnce(IsWanted) -> T + Send + 'static) -> (Self, Job) {
        let search = Self(Arc::default());
        let slot = Arc::downgrade(&search.0);
        let job = move || {
            let is_wanted = || slot.strong_count() > 0;
            if let (Some(answer), Some(slot)) =
                (is_wanted().then(|| work(&is_wanted)), slot.upgrade())
            {
                let _ = slot.set(answer);
            }
        };
        (search, Box::new(job))
    }

    /// An answer that is to come from elsewhere, and the means to fill it in.
    pub fn awaited() -> (Self, impl FnOnce(T) + Send + use<T>) {
        let slot = Arc::new(OnceLock::new());
        (Self(slot.clone()), move |answer| drop(slot.set(answer)))
    }

    pub fn answer(&self) -> Option<&T> {
        self.0.get()
    }
}

impl<T> Clone for Pending<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// Does jobs in turn, and wakes the loop after each.
pub struct SearchWorker(Sender<Job>);

impl SearchWorker {
    pub fn start(wake: Waker) -> Self {
        let (sender, jobs) = mpsc::channel::<Job>();
        thread::spawn(move || {
            for job in jobs {
                job();
                wake();
            }
        });
        Self(sender)
    }

    pub fn send(&self, job: Job) {
        let _ = self.0.send(job);
    }
}
