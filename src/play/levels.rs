//! A game's designed levels: a folder of level files, numbered from 1 in the order of their names.
//! Scores are kept by number, so a new level goes at the end.

use std::ops::RangeInclusive;
use std::str::FromStr;

use include_dir::{Dir, DirEntry};

use crate::rules::level_file::LevelError;

#[derive(Clone, Copy)]
pub struct Levels(&'static [DirEntry<'static>]);

impl Levels {
    pub const NONE: Self = Self(&[]);

    pub const fn in_folder(folder: &Dir<'static>) -> Self {
        Self(folder.entries())
    }

    pub fn numbers(self) -> RangeInclusive<usize> {
        1..=self.0.len()
    }

    pub fn board<G: FromStr<Err = LevelError>>(self, number: usize) -> G {
        self.text(number).parse().expect("the levels are tested")
    }

    /// The idea that a level is about: the first comment in its file.
    pub fn idea(self, number: usize) -> &'static str {
        self.text(number).lines().find_map(|line| line.strip_prefix("; ")).unwrap_or_default()
    }

    pub fn parse_number(self, typed: &str) -> Result<usize, String> {
        let number = typed.trim().parse().ok().filter(|number| self.numbers().contains(number));
        number.ok_or_else(|| format!("The levels run from 1 to {}.", self.0.len()))
    }

    fn text(self, number: usize) -> &'static str {
        let file = self.0[number - 1].as_file();
        file.and_then(|file| file.contents_utf8()).expect("the levels are tested")
    }
}
