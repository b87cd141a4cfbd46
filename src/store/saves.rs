//! `saves/`: one record for each unfinished game.

use crate::play::games::AnyRun;
use crate::play::record;

#[derive(Clone)]
pub struct Save {
    /// The name of its file.
    pub name: String,
    pub run: AnyRun,
}

impl Save {
    pub fn parse(name: String, text: &str) -> Result<Self, String> {
        Ok(Self { name, run: record::read(text).map_err(|error| error.to_string())? })
    }
}
