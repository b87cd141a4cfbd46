//! Writes a level file that reads back as the same level.

use std::fmt;

use super::exact::LevelFormat;
use super::file::{self, GridRules, LevelFile};
use super::line::{AS_DRAWN_MARK, GRID_MARK, TITLE_MARK};

/// Writes the title and the rows, with no more marks than they need.
pub fn write<L: LevelFormat>(f: &mut fmt::Formatter, level: &L) -> fmt::Result {
    let (title, rows) = level.title_and_rows();
    f.write_str(&text(title, &rows, L::GRID_RULES))
}

/// The same for a grid that need not be a finished level.
pub fn text(title: &str, rows: &str, rules: GridRules) -> String {
    let marked_title =
        if title.is_empty() { String::new() } else { format!("{TITLE_MARK} {title}\n") };
    let plain_title = if title.is_empty() { String::new() } else { format!("{title}\n") };
    let reads_back = |text: &String| {
        LevelFile::read(text, rules).is_ok_and(|file| {
            let glyphs = &file.glyphs;
            file.title == title && file::rows(glyphs.width, glyphs.height, |at| glyphs[at]) == rows
        })
    };
    let heads = [plain_title, marked_title.clone(), format!("{marked_title}{GRID_MARK}\n")];
    let text = heads.into_iter().map(|head| head + rows).find(reads_back);
    text.unwrap_or_else(|| format!("{marked_title}{AS_DRAWN_MARK}\n{rows}"))
}

/// A file's comment lines, but for the marks, which are written afresh.
pub fn comments(source: &str) -> String {
    let marks = [TITLE_MARK, GRID_MARK, AS_DRAWN_MARK];
    let is_comment =
        |line: &&str| line.starts_with(';') && !marks.iter().any(|mark| line.starts_with(mark));
    let source = crate::text::tidy(source);
    source.lines().map(str::trim).filter(is_comment).flat_map(|line| [line, "\n"]).collect()
}
