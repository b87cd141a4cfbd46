//! Levels as records and saves hold them: every character of a row is a cell.
//!
//! Stored games depend on this reading, so it never changes. A level whose title or top row it
//! would mistake is written under two marks, which say outright which is which.

use super::error::LevelError;
use super::file::{GridRules, LevelFile, Row};
use super::line::{self, AS_DRAWN_MARK, Line, TITLE_MARK};
use crate::rules::item::Item;
use crate::text;

/// A level that is stored and read back with no allowance for chat, mail or spreadsheets.
pub trait LevelFormat: Sized {
    const GRID_RULES: GridRules<'static>;

    /// The level that a grid shows, if the game allows it.
    fn from_file(file: LevelFile) -> Result<Self, LevelError>;

    /// The title, and the grid with one row a line.
    fn title_and_rows(&self) -> (&str, String);

    /// The item that the mouse holds, in a game that has items.
    fn carried(&self) -> Option<Item> {
        None
    }

    fn read_exact(source: &str) -> Result<Self, LevelError> {
        Self::from_file(read(source, Self::GRID_RULES)?)
    }

    fn write_exact(&self) -> String {
        let (title, rows) = self.title_and_rows();
        let top_row = rows.lines().next().unwrap_or_default();
        let reads_back = read(&format!("{title}\n{top_row}"), Self::GRID_RULES)
            .is_ok_and(|file| file.title == title && file.glyphs.height == 1);
        let rows = line::carry_line(self.carried()) + &rows;
        match title {
            _ if !reads_back => format!("{TITLE_MARK} {title}\n{AS_DRAWN_MARK}\n{rows}"),
            "" => rows,
            _ => format!("{title}\n{rows}"),
        }
    }
}

fn read(source: &str, rules: GridRules) -> Result<LevelFile, LevelError> {
    let source = text::tidy(source);
    let all = line::lines(&source).map(Line::trim);
    let lines = all.clone().filter(|line| line.is_content());
    let mut head = all.map(|line| line.text);
    let carried = head.clone().find_map(line::carried_item).filter(|_| rules.has_items());
    let (title, top) = match (head.next().and_then(|l| l.strip_prefix(TITLE_MARK)), head.next()) {
        (Some(title), Some(AS_DRAWN_MARK)) => (title.to_owned(), 0),
        _ => {
            let width = lines.clone().last().map_or(0, Line::width);
            let is_title = |&(index, line): &(usize, Line)| {
                (index > 0 && line::is_dashes(line.text))
                    || !is_row(line.text, rules.alphabet, width)
            };
            let title = lines.clone().enumerate().take_while(is_title).map(|(_, line)| line.text);
            (line::join_title(title.clone()), title.count())
        }
    };
    let rows = lines.skip(top).map(|line| Row::new(line.number, line.characters(), rules.max_side));
    let mut file = LevelFile::new(&title, rows, rules.max_side)?;
    file.carried = carried;
    Ok(file)
}

/// The common glyphs that are neither letters nor digits.
pub fn is_symbol(c: char) -> bool {
    matches!(c, '.' | '#' | '%' | '@' | '^')
}

/// Whether a line has enough glyphs to be a row. A room may hold letters, and a title glyphs.
pub fn is_row(text: &str, alphabet: &str, grid_width: usize) -> bool {
    let width = text.chars().count();
    let has_symbol = text.contains(is_symbol);
    let has_letters = text.chars().any(char::is_alphanumeric);
    let mostly_glyphs = 2 * text.chars().filter(|&c| alphabet.contains(c)).count() > width;
    // As in "Hmm...".
    let word = text.trim_end_matches('.');
    let is_word_and_dots = word.len() > 1 && word.chars().all(char::is_alphabetic);
    match (has_letters, width == grid_width) {
        (false, fits) => fits || has_symbol,
        (true, true) => mostly_glyphs || (has_symbol && !text.contains(' ')),
        (true, false) => mostly_glyphs && !is_word_and_dots && 2 * width > grid_width,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOM: GridRules =
        GridRules { alphabet: ".#%@", item_glyphs: "", max_side: 500, takes_any_glyph: true };

    #[test]
    fn stored_levels_keep_the_reading_they_were_played_with() {
        let cases = [
            ("```\n@#%\n.#.\n```\n", "", (3, 4)),
            ("@ # %\n. # .\n", "", (5, 2)),
            ("> @,%\n> .,.\n", "", (5, 2)),
            ("@…%\n#…#\n", "", (3, 2)),
            ("Mr.Mouse\n@..%....\n", "", (8, 2)),
            ("Den\n-----\n@..%.\n-----\n", "Den", (5, 2)),
            ("; Hm..\nxxxx\n@..%\n", "xxxx", (4, 1)),
        ];
        for (source, title, size) in cases {
            let file = read(source, ROOM).unwrap();
            assert_eq!((&*file.title, (file.glyphs.width, file.glyphs.height)), (title, size));
        }
    }
}
