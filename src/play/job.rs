//! A request that the platform works on in the background, and its answer.

use std::sync::{Arc, OnceLock, Weak};

/// The half that the platform holds.
pub struct Job<Request, Answer> {
    pub request: Request,
    answer: Weak<OnceLock<Answer>>,
}

/// The half that its asker holds: an answer that may not have come yet. Dropping its last
/// copy cancels a search or a listing, but not a write.
pub struct Pending<Answer>(Arc<OnceLock<Answer>>);

impl<Request, Answer> Job<Request, Answer> {
    pub fn new(request: Request) -> (Self, Pending<Answer>) {
        let answer = Arc::default();
        (Self { request, answer: Arc::downgrade(&answer) }, Pending(answer))
    }

    pub fn should_continue(&self) -> bool {
        self.answer.strong_count() > 0
    }

    /// Computes the answer, unless the job is cancelled. `work` can check that too as it runs.
    pub fn run(self, work: impl FnOnce(&Request, &dyn Fn() -> bool) -> Answer) {
        if self.should_continue() {
            let answer = work(&self.request, &|| self.should_continue());
            self.finish(answer);
        }
    }

    pub fn finish(self, answer: Answer) {
        if let Some(slot) = self.answer.upgrade() {
            let _ = slot.set(answer);
        }
    }
}

impl<Answer> Pending<Answer> {
    pub fn done(answer: Answer) -> Self {
        Self(Arc::new(answer.into()))
    }

    /// For a request that nobody will work on.
    pub fn never() -> Self {
        Self(Arc::default())
    }

    /// Blocks until there is an answer, so another thread must have the job.
    pub fn wait(&self) {
        self.0.wait();
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.0.get()
    }
}

impl<Answer> Clone for Pending<Answer> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
