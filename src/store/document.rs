//! What the settings, scores, days and journal share: each is one TOML file with a format number.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::rules::toml_reader::from_toml;

const FORMAT: i64 = 1;

pub trait Document: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// Files are updated by changes, not overwritten from memory, so that two running copies of
    /// the game add to each other's work. Making a change twice is the same as making it once.
    type Change;

    fn apply(&mut self, change: &Self::Change);

    fn parse(text: &str) -> Result<Self, String> {
        let damaged = |cause: &str| format!("it is damaged: {cause}");
        let mut table: toml::Table = from_toml(text).map_err(|error| damaged(&error.cause))?;
        match table.remove("format").and_then(|format| format.as_integer()) {
            Some(FORMAT) => table.try_into().map_err(|error| damaged(error.message())),
            Some(format @ FORMAT..) => Err(format!("format {format} needs a newer Mousehole")),
            _ => Err(damaged("it names no format")),
        }
    }

    fn to_text(&self) -> String {
        let fields = toml::to_string_pretty(self).expect("a document is plain TOML");
        format!("format = {FORMAT}\n{fields}")
    }
}
