//! Searches, which run one at a time in a worker that has its own copy of this module.

use std::collections::VecDeque;

use wasm_bindgen::prelude::*;

use super::host::Host;
use crate::play::job::Job;
use crate::play::search::{Found, Search};

#[derive(Default)]
pub struct Searches {
    running: Option<Job<Search, Found>>,
    waiting: VecDeque<Job<Search, Found>>,
}

impl Searches {
    pub fn push(&mut self, job: Job<Search, Found>) {
        self.waiting.push_back(job);
    }

    /// Stops a search that is no longer wanted, and starts the next that is.
    pub fn update(&mut self, host: &Host) {
        if self.running.take_if(|job| !job.should_continue()).is_some() {
            host.stop_search();
        }
        self.waiting.retain(Job::should_continue);
        if self.running.is_none()
            && let Some(job) = self.waiting.pop_front()
        {
            host.start_search(postcard::to_allocvec(&job.request).expect("a search is plain data"));
            self.running = Some(job);
        }
    }

    pub fn finish(&mut self, answer: &[u8]) {
        if let Some(job) = self.running.take() {
            job.finish(postcard::from_bytes(answer).expect("`run_search` wrote it"));
        }
    }

    /// The worker has died, so the running search will have no answer.
    pub fn abandon(&mut self) {
        self.running = None;
    }
}

/// It never asks whether to continue: the page cancels a search by ending its worker.
#[wasm_bindgen(js_name = runSearch)]
pub fn run_search(search: &[u8]) -> Vec<u8> {
    let search: Search = postcard::from_bytes(search).expect("`Searches` wrote it");
    postcard::to_allocvec(&search.run(&|| true)).expect("an answer is plain data")
}
