//! Writes a level file that reads back as the same level.

use std::fmt;

use super::exact::LevelFormat;
use super::file::{self, GridRules, LevelFile};
use super::line::{self, AS_DRAWN_MARK, GRID_MARK, TITLE_MARK};
use crate::rules::item::Item;

/// Writes the title and the rows, with no more marks than they need.
pub fn write<L: LevelFormat>(f: &mut fmt::Formatter, level: &L) -> fmt::Result {
    let (title, rows) = level.title_and_rows();
    let carry = line::carry_line(level.carried());
    f.write_str(&with_marks(&carry, title, &rows, L::GRID_RULES, |file| file.title == title))
}

/// A file to be saved, which starts with comment lines and gets no notice about its title.
/// The grid need not be a finished level.
pub fn text(
    notes: &str,
    carried: Option<Item>,
    title: &str,
    rows: &str,
    rules: GridRules,
) -> String {
    let notes = notes.to_owned() + &line::carry_line(carried);
    with_marks(&notes, title, rows, rules, |file| file.has_clear_title(title))
}

fn with_marks(
    notes: &str,
    title: &str,
    rows: &str,
    rules: GridRules,
    has_title: impl Fn(&LevelFile) -> bool,
) -> String {
    let marked_title =
        if title.is_empty() { String::new() } else { format!("{TITLE_MARK} {title}\n") };
    let plain_title = if title.is_empty() { String::new() } else { format!("{title}\n") };
    let reads_back = |text: &String| {
        LevelFile::read(text, rules).is_ok_and(|file| {
            let glyphs = &file.glyphs;
            has_title(&file) && file::rows(glyphs.width, glyphs.height, |at| glyphs[at]) == rows
        })
    };
    let heads = [plain_title, marked_title.clone(), format!("{marked_title}{GRID_MARK}\n")];
    let text = heads.into_iter().map(|head| format!("{notes}{head}{rows}")).find(reads_back);
    text.unwrap_or_else(|| format!("{notes}{marked_title}{AS_DRAWN_MARK}\n{rows}"))
}
