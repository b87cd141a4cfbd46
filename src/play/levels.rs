//! A game's designed levels: a folder of level files, numbered from 1 in the order of their names.
//! Scores are stored by number, so a new level goes at the end.
//!
//! A file holds a title, a comment with the level's idea, any tagged comments, and the grid.

use std::ops::RangeInclusive;
use std::str::FromStr;

use include_dir::{Dir, DirEntry, File};

use crate::rules::games::Kind;
use crate::rules::level_file::LevelError;

#[derive(Clone, Copy)]
pub struct Levels {
    /// What one of them is called. Its score is stored under this word and its number, so games
    /// that share a file of scores must not share the word.
    pub noun: &'static str,
    entries: &'static [DirEntry<'static>],
}

impl Levels {
    pub const NONE: Self = Self { noun: "level", entries: &[] };

    pub const fn in_folder(folder: &Dir<'static>) -> Self {
        Self { entries: folder.entries(), ..Self::NONE }
    }

    pub const fn called(self, noun: &'static str) -> Self {
        Self { noun, ..self }
    }

    pub fn numbers(self) -> RangeInclusive<usize> {
        1..=self.files().count()
    }

    /// The level that follows this one, unless it is the last.
    pub fn after(self, number: usize) -> Option<usize> {
        Some(number + 1).filter(|next| self.numbers().contains(next))
    }

    pub fn board<G: FromStr<Err = LevelError>>(self, number: usize) -> G {
        self.text(number).parse().expect("the levels are tested")
    }

    pub fn title(self, number: usize) -> &'static str {
        self.text(number).lines().next().unwrap_or_default()
    }

    /// The idea that a level is about: the first comment in its file.
    pub fn idea(self, number: usize) -> &'static str {
        self.text(number).lines().find_map(|line| line.strip_prefix("; ")).unwrap_or_default()
    }

    /// The question that is a level's first hint.
    pub fn question(self, number: usize) -> Option<&'static str> {
        self.tagged(number, "hint")
    }

    /// The text of the comment that starts `; [tag]`.
    pub fn tagged(self, number: usize, tag: &str) -> Option<&'static str> {
        let start = format!("; [{tag}] ");
        self.text(number).lines().find_map(|line| line.strip_prefix(&start))
    }

    pub fn parse_number(self, typed: &str) -> Result<usize, String> {
        let number = typed.trim().parse().ok().filter(|number| self.numbers().contains(number));
        number.ok_or_else(|| format!("The levels run from 1 to {}.", self.numbers().end()))
    }

    fn text(self, number: usize) -> &'static str {
        let file = self.files().nth(number - 1);
        file.and_then(File::contents_utf8).expect("the levels are tested")
    }

    /// The folder is built in whole, with any hidden, swap or backup file that was in it.
    fn files(self) -> impl Iterator<Item = &'static File<'static>> {
        self.entries.iter().filter_map(DirEntry::as_file).filter(|file| is_level(file))
    }
}

/// Whether the file is named like `01.night`.
fn is_level(file: &File) -> bool {
    let name = file.path().to_string_lossy();
    let Some((number, extension)) = name.split_once('.') else { return false };
    number.parse::<usize>().is_ok() && Kind::named(extension).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_numbered_level_files_count() {
        const fn file(name: &'static str, text: &'static str) -> DirEntry<'static> {
            DirEntry::File(File::new(name, text.as_bytes()))
        }
        const FILES: &[DirEntry] = &[
            file("#01.night#", ""),
            file(".01.night.swp", ""),
            file(".DS_Store", ""),
            file("01 copy.night", ""),
            file("01.bak", ""),
            file("01.night", "; first"),
            file("01.night~", ""),
            file("02.night", "; second"),
            file("Thumbs.db", ""),
        ];
        let levels = Levels::in_folder(&Dir::new("", FILES));
        assert_eq!(levels.numbers(), 1..=2);
        assert_eq!([levels.idea(1), levels.idea(2)], ["first", "second"]);
    }
}
