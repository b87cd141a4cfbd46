//! Writes a level file that reads back as the same level.

use std::fmt;

use super::exact::Exact;
use super::file::{self, LevelFile};
use super::line::{AS_DRAWN_MARK, GRID_MARK, TITLE_MARK};

/// Writes the title and the rows, with no more marks than they need.
pub fn write<L: Exact>(f: &mut fmt::Formatter, level: &L) -> fmt::Result {
    let (title, rows) = level.title_and_rows();
    let marked_title =
        if title.is_empty() { String::new() } else { format!("{TITLE_MARK} {title}\n") };
    let plain_title = if title.is_empty() { String::new() } else { format!("{title}\n") };
    let reads_back = |text: &String| {
        LevelFile::read(text, L::LEGEND).is_ok_and(|file| {
            let glyphs = &file.glyphs;
            file.title == title && file::rows(glyphs.width, glyphs.height, |at| glyphs[at]) == rows
        })
    };
    let heads = [plain_title, marked_title.clone(), format!("{marked_title}{GRID_MARK}\n")];
    let text = heads.into_iter().map(|head| head + &rows).find(reads_back);
    f.write_str(&text.unwrap_or_else(|| format!("{marked_title}{AS_DRAWN_MARK}\n{rows}")))
}
