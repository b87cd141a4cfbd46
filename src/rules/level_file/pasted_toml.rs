//! Finds a house or a record in the message that it was pasted with.

use super::error::LevelError;
use super::wrapping::{self, FileKind};
use crate::text;

/// Unwrapping copies the text, and no real file is this long.
const MAX_PASTED_BYTES: usize = 20 << 20;

/// TOML without its fence, quoting or backticks, still on the lines where it stood.
pub struct PastedToml {
    pub text: String,
    /// How many columns every line has lost.
    margin: usize,
}

impl PastedToml {
    /// A file with nothing round it only has its line endings tidied.
    pub fn new(source: &str) -> Self {
        let text = text::tidy(source);
        if text.len() > MAX_PASTED_BYTES || Toml.is_unwrapped(&text) {
            return Self { text, margin: 0 };
        }
        let text = wrapping::unwrap(text::plain_spaces(text), &Toml);
        let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
        let written = text.lines().filter(|line| !line.trim().is_empty());
        let margin = written.map(indent).min().unwrap_or(0);
        let lines = text.split_inclusive('\n').map(|line| &line[indent(line).min(margin)..]);
        Self { text: lines.collect(), margin }
    }

    /// Moves an error in [`Self::text`] to its place in the source.
    pub fn locate(&self, error: LevelError) -> LevelError {
        LevelError { column: error.column + self.margin, ..error }
    }
}

struct Toml;

impl FileKind for Toml {
    fn score(&self, line: &str) -> usize {
        let is_key = |key: &str| {
            !key.is_empty()
                && key.chars().all(|c| c.is_ascii_alphanumeric() || "_-.\"'".contains(c))
        };
        match line.split_once('=').map(|(key, _)| key.trim_end_matches([' ', '\t'])) {
            // Every record has a `format`, and every house a `start`.
            Some("format" | "start") => 2,
            key => usize::from(key.is_some_and(is_key)),
        }
    }

    fn is_unwrapped(&self, text: &str) -> bool {
        let mut lines = text.lines().map(|line| line.trim_matches([' ', '\t']));
        let first = lines.find(|line| !line.is_empty() && !line.starts_with('#'));
        first.is_none_or(|line| self.score(line) > 0)
    }
}
