//! What the settings, scores, days and journal share: each is one TOML file with a format number.

use serde::Serialize;
use serde::de::DeserializeOwned;

const FORMAT: i64 = 1;

pub trait Document: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// Files are updated by changes, not overwritten from memory, so that two running copies of
    /// the game add to each other's work. Making a change twice is the same as making it once.
    type Change;

    fn apply(&mut self, change: &Self::Change);

    fn parse(text: &str) -> Result<Self, String> {
        let damaged = |error: toml::de::Error| format!("it is damaged: {}", error.message());
        let mut table: toml::Table = text.parse().map_err(damaged)?;
        match table.remove("format").and_then(|format| format.as_integer()) {
            Some(FORMAT) => table.try_into().map_err(damaged),
            Some(format @ FORMAT..) => Err(format!("format {format} needs a newer Mousehole")),
            _ => Err("it is damaged: it names no format".to_owned()),
        }
    }

    fn to_text(&self) -> String {
        let fields = toml::to_string_pretty(self).expect("a document is plain TOML");
        format!("format = {FORMAT}\n{fields}")
    }
}
