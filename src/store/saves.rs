//! `saves/`: one record for each unfinished game.

use std::sync::{Arc, OnceLock};

use crate::play::games::AnyRun;
use crate::play::record;

/// A player may have thousands, so a stored one is parsed only when its run is asked for.
#[derive(Clone)]
pub struct Save {
    /// The name of its file.
    pub name: String,
    /// None if it was made by this copy of the game.
    stored: Option<Arc<str>>,
    run: Arc<OnceLock<Result<AnyRun, String>>>,
}

impl Save {
    pub fn new(name: String, run: AnyRun) -> Self {
        Self { name, stored: None, run: Arc::new(Ok(run).into()) }
    }

    pub fn stored(name: String, text: &str) -> Self {
        Self { name, stored: Some(text.into()), run: Arc::default() }
    }

    /// The run, or what is wrong with its file.
    pub fn run(&self) -> Result<&AnyRun, &str> {
        let text = self.stored.as_deref().unwrap_or_default();
        let run = self.run.get_or_init(|| record::read(text).map_err(|error| error.to_string()));
        run.as_ref().map_err(String::as_str)
    }

    pub fn text(&self) -> String {
        match &self.stored {
            Some(text) => text.to_string(),
            None => self.run().map(record::write_save).unwrap_or_default(),
        }
    }

    /// A quick test, which is false only if its file lacks one of these.
    pub fn may_hold(&self, parts: &[&str]) -> bool {
        self.stored.as_ref().is_none_or(|text| parts.iter().all(|part| text.contains(part)))
    }
}
