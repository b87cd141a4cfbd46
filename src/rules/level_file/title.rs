//! Tells the title from the top row.
//!
//! A room may hold any character and a title may hold glyphs, so each line has to be weighed.

use std::collections::HashMap;

use super::error::LevelError;
use super::exact::{self, is_scenery};
use super::file::GridRules;
use super::line::{GRID_MARK, Line, TITLE_MARK};

/// A line that is a row or a part of the title.
pub struct Candidate<'a> {
    pub line: Line<'a>,
    /// Its cells, if it is a row.
    pub text: String,
    /// Whether it is spaced out as the rows are.
    pub is_spaced_out: bool,
}

#[derive(PartialEq)]
enum Verdict {
    Title,
    Row,
    Unsure,
}

/// How many of the lines are the title.
pub fn length(lines: &[Candidate], rules: GridRules) -> Result<usize, LevelError> {
    let page = Page::new(lines, rules);
    for (index, Candidate { line, .. }) in lines.iter().enumerate() {
        match page.verdict(index) {
            Verdict::Title => {}
            Verdict::Row => return Ok(index),
            Verdict::Unsure => {
                return Err(line.error(format!(
                    "this line could be part of the title or the top row: put the line \
                     `{GRID_MARK}` just above the top row, or `{TITLE_MARK}` before the title"
                )));
            }
        }
    }
    Ok(lines.len())
}

struct Page<'a> {
    lines: &'a [Candidate<'a>],
    rules: GridRules<'a>,
    /// The width of the last line, and so of the grid.
    width: usize,
    /// For each character, the last line of that width to hold it.
    last_seen: HashMap<char, usize>,
}

impl<'a> Page<'a> {
    fn new(lines: &'a [Candidate<'a>], rules: GridRules<'a>) -> Self {
        let width = lines.last().map_or(0, |last| last.text.chars().count());
        let mut page = Self { lines, rules, width, last_seen: HashMap::new() };
        for (index, line) in lines.iter().enumerate() {
            if page.fits(index) {
                page.last_seen.extend(line.text.chars().map(|c| (c, index)));
            }
        }
        page
    }

    fn verdict(&self, index: usize) -> Verdict {
        let text = &self.lines[index].text;
        if index > 0 && is_dashes(text) {
            return self.underline_or_row(index);
        }
        if self.last_seen.get(&'@') == Some(&index) {
            return Verdict::Row;
        }
        let next = self.lines.get(index + 1);
        let is_underlined = next.is_some_and(|next| is_dashes(&next.text) && !self.fits(index + 1));
        if is_underlined && text.contains(char::is_alphanumeric) {
            Verdict::Title
        } else if self.rules.takes_any_glyph {
            self.above_room(index)
        } else if self.is_row_of_board(index) {
            Verdict::Row
        } else {
            Verdict::Title
        }
        .unless(self.is_number_or_cats(index))
    }

    /// A line of dashes under a title.
    fn underline_or_row(&self, index: usize) -> Verdict {
        let [above, this] = [&self.lines[index - 1], &self.lines[index]];
        let gap_after = |index: usize| {
            let next = self.lines.get(index + 1);
            next.is_some_and(|next| next.line.number > self.lines[index].line.number + 1)
        };
        let has_gap_below = gap_after(index) && !gap_after(index + 1);
        if !self.rules.takes_any_glyph
            || !self.fits(index)
            || (has_gap_below && !gap_after(index - 1))
        {
            return Verdict::Title;
        }
        let is_detached = this.is_spaced_out || gap_after(index - 1) || is_dashes(&above.text);
        let is_border = self.is_drawn_below(index) || self.last_seen.contains_key(&'|');
        // A border above a single row would frame nothing.
        let is_heading = self.fits(index - 1) || index + 2 == self.lines.len();
        match (is_border, is_heading) {
            _ if is_detached => Verdict::Row,
            (true, false) => Verdict::Row,
            (false, true) => Verdict::Title,
            _ => Verdict::Unsure,
        }
    }

    fn above_room(&self, index: usize) -> Verdict {
        let Candidate { text, is_spaced_out, .. } = &self.lines[index];
        let is_known = self.is_drawn_below(index);
        let is_framed = text.starts_with(is_scenery) && text.ends_with(is_scenery);
        let has_word = longest_word(text) > 1;
        let is_plain_name = is_name(text) && !text.contains(['#', '%', '^']);
        match (exact::is_row(text, self.rules.alphabet, self.width), self.fits(index)) {
            (true, _) if is_known => Verdict::Row,
            (true, _) if is_plain_name && !is_mostly_scenery(text) => Verdict::Title,
            (true, fits) => Verdict::Row.unless(fits && !is_framed && could_be_prose(text)),
            (false, true) => {
                Verdict::Title.unless(is_known || is_framed || *is_spaced_out || !has_word)
            }
            // It may be a top row that has lost or gained a cell.
            (false, false) => Verdict::Title.unless(is_known && !has_word && text.len() > 2),
        }
    }

    /// A line taken for a board's row is refused if it has other characters, so doubt means row.
    fn is_row_of_board(&self, index: usize) -> bool {
        let text = &self.lines[index].text;
        let looks_like_row = exact::is_row(text, self.rules.alphabet, self.width);
        let is_board_full = self.rows_below(index) == self.rules.max_side;
        if text.chars().all(|c| self.rules.has(c)) {
            let is_word = text.chars().all(char::is_alphanumeric);
            let is_short_row = text.len() > 2 && is_mostly_scenery(text);
            return if is_board_full {
                looks_like_row && !is_word
            } else {
                looks_like_row || is_short_row
            };
        }
        let is_foreign_word =
            |word: &str| longest_word(word) > 1 && word.chars().any(|c| !self.rules.has(c));
        let has_word = text.split(|c: char| !c.is_alphabetic()).any(is_foreign_word);
        let is_title = match is_mostly_scenery(text) {
            true => has_word && (is_board_full || is_name(text)),
            false => has_word || is_board_full,
        };
        looks_like_row && !is_title
    }

    /// As `2024` is, above a board of four columns that could have any number of rows.
    fn is_number_or_cats(&self, index: usize) -> bool {
        let GridRules { max_side, takes_any_glyph, .. } = self.rules;
        let is_piece = |c: char| c.is_alphanumeric() && self.rules.has(c);
        !takes_any_glyph
            && self.fits(index)
            && (4..max_side).contains(&self.width)
            && (1..max_side).contains(&self.rows_below(index))
            && self.lines[index].text.chars().all(is_piece)
            && !is_dashes(&self.lines[index + 1].text)
    }

    fn rows_below(&self, index: usize) -> usize {
        self.lines.len() - index - 1
    }

    fn fits(&self, index: usize) -> bool {
        self.lines[index].text.chars().count() == self.width
    }

    /// Whether the line has only glyphs, and characters that the rows below have too.
    fn is_drawn_below(&self, index: usize) -> bool {
        let is_below = |c| self.last_seen.get(&c).is_some_and(|&last| last > index);
        self.lines[index].text.chars().all(|c| self.rules.has(c) || is_below(c))
    }
}

impl Verdict {
    fn unless(self, is_in_doubt: bool) -> Self {
        if is_in_doubt { Self::Unsure } else { self }
    }
}

fn is_dashes(text: &str) -> bool {
    text.chars().all(|c| matches!(c, '=' | '-'))
}

pub fn is_mostly_scenery(text: &str) -> bool {
    2 * text.matches(is_scenery).count() > text.chars().count()
}

/// The longest run of letters and digits that is not one character over and over.
pub fn longest_word(text: &str) -> usize {
    let runs = text.split(|c: char| !c.is_alphanumeric());
    let words = runs.filter(|run| run.chars().any(|c| !run.starts_with(c)));
    words.map(|word| word.chars().count()).max().unwrap_or(0)
}

/// Whether it starts with a capital and a small letter, as `Mr.Mouse` does.
pub fn is_name(text: &str) -> bool {
    text.strip_prefix(char::is_uppercase).is_some_and(|rest| rest.starts_with(char::is_lowercase))
}

/// As `wait....`, `v1.2` and `R.I.P.` could.
fn could_be_prose(text: &str) -> bool {
    let capitals: String = text.matches(char::is_uppercase).collect();
    if is_mostly_scenery(text) {
        is_name(text) || (text.starts_with(char::is_alphanumeric) && longest_word(text) > 2)
    } else {
        longest_word(text) > 2 || longest_word(&capitals) > 1 || text.contains(char::is_numeric)
    }
}
