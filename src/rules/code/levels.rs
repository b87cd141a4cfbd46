//! From a level to a code, and back.

use super::contents::Code;
use super::word::CodeError;
use crate::rules::level_file::LevelFormat;
use crate::rules::sketch::Sketch;

impl From<Sketch> for Code {
    fn from(Sketch { kind, title, glyphs, .. }: Sketch) -> Self {
        Self { kind, glyphs, title, steps: None, to_beat: None }
    }
}

impl Code {
    pub fn sketch(&self) -> Sketch {
        let Self { kind, glyphs, title, .. } = self.clone();
        Sketch { kind, title, glyphs, notes: String::new() }
    }

    /// The level, if it passes the checks that its game makes of a file.
    pub fn level<L: LevelFormat>(&self) -> Result<L, CodeError> {
        self.sketch().level().map_err(|error| CodeError::Unplayable(error.cause))
    }
}
