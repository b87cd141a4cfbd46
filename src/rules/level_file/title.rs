//! Finds where the title ends and the grid starts.
//!
//! A room may hold any character and a title may hold glyphs. A line that could be either is a
//! row, because a wrong row gets a notice or an error, and a wrong title would get neither.
//! The exception is a first line with an item's glyph and no floor, such as `3:00`, which is a title.

use std::collections::HashMap;

use super::exact::{self, is_symbol};
use super::file::GridRules;
use super::line::{Line, is_dashes};

/// A line that is a row or a part of the title.
pub struct Candidate<'a> {
    pub line: Line<'a>,
    /// Its cells, if it is a row.
    pub text: String,
    /// Whether it has the rows' separator between its characters.
    pub is_separated: bool,
}

/// How many of the lines are the title.
pub fn line_count(lines: &[Candidate], rules: GridRules) -> usize {
    let width = lines.last().map_or(0, |last| last.text.chars().count());
    let mut page = Page { lines, rules, width, last_seen: HashMap::new() };
    for (index, line) in lines.iter().enumerate() {
        if page.fits(index) {
            page.last_seen.extend(line.text.chars().map(|c| (c, index)));
        }
    }
    (0..lines.len()).take_while(|&index| page.is_title(index)).count()
}

struct Page<'a> {
    lines: &'a [Candidate<'a>],
    rules: GridRules<'a>,
    /// The width of the last line, and so of the grid.
    width: usize,
    /// For each character, the last line of that width to hold it.
    last_seen: HashMap<char, usize>,
}

impl Page<'_> {
    fn is_title(&self, index: usize) -> bool {
        let text = &self.lines[index].text;
        let next = self.lines.get(index + 1);
        let is_underlined = next.is_some_and(|next| is_dashes(&next.text) && !self.fits(index + 1));
        if index > 0 && is_dashes(text) {
            self.is_underline(index)
        } else if self.last_seen.get(&'@') == Some(&index) || self.is_labelled_row(index) {
            false
        } else if is_underlined && text.contains(char::is_alphanumeric) {
            true
        } else if self.rules.takes_any_glyph {
            self.is_title_of_room(index)
        } else {
            self.is_title_of_board(index)
        }
    }

    /// As in `Ann: #..#`. Taking it for the title would lose the top row.
    fn is_labelled_row(&self, index: usize) -> bool {
        let Some((label, row)) = self.lines[index].line.text.rsplit_once(' ') else { return false };
        let is_row = row.len() == self.width
            && is_mostly_symbols(row)
            && row.chars().all(|c| self.rules.has(c));
        is_row && label.ends_with([':', '>']) && !label.starts_with(is_symbol)
    }

    /// Whether a line of dashes belongs to the title above it. In a room it could be a row.
    fn is_underline(&self, index: usize) -> bool {
        let has_gap_after = |index: usize| {
            let next = self.lines.get(index + 1);
            next.is_some_and(|next| next.line.number > self.lines[index].line.number + 1)
        };
        let is_under_title = !has_gap_after(index - 1);
        let is_apart_from_grid = has_gap_after(index) && !has_gap_after(index + 1);
        if !self.rules.takes_any_glyph || !self.fits(index) {
            return true;
        }
        let is_border = self.has_only_grid_characters(index)
            || self.last_seen.contains_key(&'|')
            || self.lines[index].is_separated
            || is_dashes(&self.lines[index - 1].text);
        // A border above a single row would frame nothing.
        let is_heading = self.fits(index - 1) || index + 2 == self.lines.len();
        is_under_title && (is_apart_from_grid || (is_heading && !is_border))
    }

    fn is_title_of_room(&self, index: usize) -> bool {
        let Candidate { text, is_separated, .. } = &self.lines[index];
        let is_like_grid = self.has_only_grid_characters(index);
        let has_word = longest_word(text) > 1;
        if exact::is_row(text, self.rules.alphabet, self.width) {
            let is_name = is_capitalised(text) && !text.contains(['#', '%', '^']);
            is_name && !is_like_grid && !is_mostly_symbols(text)
        } else if self.fits(index) {
            let is_framed = text.starts_with(is_symbol) && text.ends_with(is_symbol);
            has_word && !is_like_grid && !is_framed && !is_separated
        } else {
            // Otherwise it is a top row that has lost or gained a cell.
            has_word || !is_like_grid || text.len() <= 2
        }
    }

    fn is_title_of_board(&self, index: usize) -> bool {
        let text = &self.lines[index].text;
        let has_the_hole = self.last_seen.get(&'H') == Some(&index);
        let is_board_full = self.lines.len() - index - 1 == self.rules.max_side;
        if text.contains(|c| self.rules.item_glyphs.contains(c)) {
            // One that is mostly walls is a row even if it has lost or gained a cell.
            let is_row_shaped = self.fits(index) || is_mostly_symbols(text);
            if index > 0 && is_row_shaped && !is_board_full && could_be_cells(text, self.rules) {
                return false;
            }
            if !text.contains('.') && !has_the_hole {
                return true;
            }
        }
        let is_like_row = exact::is_row(text, self.rules.alphabet, self.width);
        if text.chars().all(|c| self.rules.has(c)) {
            return if is_board_full {
                !is_like_row || text.chars().all(char::is_alphanumeric)
            } else {
                !is_like_row && (text.len() <= 2 || !is_mostly_symbols(text))
            };
        }
        let is_word = |word: &str| longest_word(word) > 1 && word.contains(|c| !self.rules.has(c));
        let has_word = text.split(|c: char| !c.is_alphabetic()).any(is_word);
        if is_mostly_symbols(text) {
            !is_like_row || (has_word && (is_board_full || is_capitalised(text)))
        } else {
            !is_like_row || has_word || is_board_full
        }
    }

    fn fits(&self, index: usize) -> bool {
        self.lines[index].text.chars().count() == self.width
    }

    /// Whether the line has only glyphs, and characters that the rows below have too.
    fn has_only_grid_characters(&self, index: usize) -> bool {
        let is_below = |c| self.last_seen.get(&c).is_some_and(|&last| last > index);
        self.lines[index].text.chars().all(|c| self.rules.has(c) || is_below(c))
    }
}

/// Whether a board could hold these characters. It has at most one of each item.
pub fn could_be_cells(text: &str, rules: GridRules) -> bool {
    let has_item_twice = rules.item_glyphs.chars().any(|item| text.matches(item).count() > 1);
    text.chars().all(|c| rules.allows(c)) && !has_item_twice
}

fn is_mostly_symbols(text: &str) -> bool {
    2 * text.matches(is_symbol).count() > text.chars().count()
}

/// The longest run of letters and digits that is not one character over and over.
pub fn longest_word(text: &str) -> usize {
    let runs = text.split(|c: char| !c.is_alphanumeric());
    let words = runs.filter(|run| run.chars().any(|c| !run.starts_with(c)));
    words.map(|word| word.chars().count()).max().unwrap_or(0)
}

/// Whether it starts with a capital and a small letter, as `Mr.Mouse` does.
fn is_capitalised(text: &str) -> bool {
    text.strip_prefix(char::is_uppercase).is_some_and(|rest| rest.starts_with(char::is_lowercase))
}
