//! From a level to a code, and back.

use super::contents::Code;
use super::word::CodeError;
use crate::rules::level_file::LevelFormat;
use crate::rules::raw_level::RawLevel;

impl From<RawLevel> for Code {
    fn from(RawLevel { kind, title, glyphs, carried, .. }: RawLevel) -> Self {
        Self { kind, glyphs, carried, title, steps: None, to_beat: None }
    }
}

impl Code {
    pub fn raw_level(&self) -> RawLevel {
        let Self { kind, glyphs, carried, title, .. } = self.clone();
        RawLevel { kind, title, glyphs, carried, notes: String::new() }
    }

    /// The level, if it passes the checks that its game makes of a file.
    pub fn level<L: LevelFormat>(&self) -> Result<L, CodeError> {
        self.raw_level().level().map_err(|error| CodeError::Unplayable(error.cause))
    }
}
