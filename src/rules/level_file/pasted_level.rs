//! Finds a room or a board in the message that it was pasted with.

use super::error::LevelError;
use super::exact::is_symbol;
use super::file::GridRules;
use super::line::{self, AS_DRAWN_MARK, ELLIPSIS, GRID_MARK, Line};
use super::title;
use super::wrapping::{self, FileKind};
use crate::text;

pub struct PastedLevel {
    /// The source with `\n` line endings and no colour codes.
    pub message: String,
    /// The same with all but the level blanked.
    pub unwrapped: String,
}

impl PastedLevel {
    pub fn new(source: &str, rules: GridRules) -> Result<Self, LevelError> {
        let message = text::without_colour_codes(&text::tidy(source));
        let unwrapped = wrapping::unwrap(message.clone(), &rules);
        check_wrapping(&message, &unwrapped, rules)?;
        Ok(Self { message, unwrapped })
    }
}

impl FileKind for GridRules<'_> {
    /// The mouse's row scores most, and more than an `@` that the message only mentions.
    fn score(&self, line: &str) -> usize {
        if line.starts_with(';') {
            return if line.starts_with(AS_DRAWN_MARK) { usize::MAX } else { 0 };
        }
        let is_plain = |c: char| self.has(c) || !c.is_alphanumeric();
        let is_mostly_plain = 2 * line.matches(is_plain).count() > line.chars().count();
        let has_no_words = line.chars().all(is_plain) || title::longest_word(line) < 3;
        let has_symbol = line.contains(is_symbol) || line.contains(ELLIPSIS);
        match has_symbol && has_no_words && (is_mostly_plain || title::longest_word(line) < 2) {
            true if line.contains('@') => 1 + line.chars().count(),
            is_row => usize::from(is_row),
        }
    }

    fn is_unwrapped(&self, text: &str) -> bool {
        let mut head = text.lines().map(str::trim).take_while(|l| !l.starts_with(['`', '~']));
        !text.contains(['`', '~', '>']) || head.any(|line| line == AS_DRAWN_MARK)
    }
}

/// Refuses a message in which the wrapping could be cells, or which holds another level.
fn check_wrapping<'a>(message: &str, file: &'a str, rules: GridRules) -> Result<(), LevelError> {
    let is_marked = file.contains(AS_DRAWN_MARK);
    let ambiguous = |line: Line, what: &str, remedy: &str| {
        Err(line.trim().error(format!(
            "this could be {what} or a part of the level: {remedy}, or put the line \
             `{AS_DRAWN_MARK}` just above the top row"
        )))
    };
    let kept_lines = file.lines().chain(std::iter::repeat(""));
    for (line, kept) in line::lines(message).zip(kept_lines) {
        let bare = wrapping::without_quotes(line.text);
        let is_mouse_row = rules.score(bare.trim_end().trim_matches('`')) > 3;
        let has_no_space_after_quote = line.text[..line.text.len() - bare.len()].ends_with('>');
        if is_mouse_row && kept.trim().is_empty() {
            return Err(line.trim().error("a second level seems to be here: keep only one"));
        } else if rules.takes_any_glyph
            && !is_marked
            && has_no_space_after_quote
            && kept.contains('@')
            && !kept.contains('>')
        {
            return ambiguous(line, "quoting", "put a space after each >");
        }
    }
    // Three tildes round rows of three cells are the one fence that is left on.
    let narrow = line::lines(file).map(Line::trim).filter(|l| l.is_content() && l.width() == 3);
    let tildes = |line: Option<Line<'a>>| line.filter(|line| line.text == "~~~");
    match (tildes(narrow.clone().next()), tildes(narrow.clone().last())) {
        (Some(top), Some(_))
            if narrow.clone().any(|line| line.text.contains('@'))
                && !(is_marked || file.contains(GRID_MARK)) =>
        {
            ambiguous(top, "a fence", "fence it with backticks")
        }
        _ => Ok(()),
    }
}
