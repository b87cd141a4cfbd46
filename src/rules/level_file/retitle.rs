//! Changes the title in a level file's text, and leaves the rest as it was written.

use super::error::LevelError;
use super::file::{GridRules, LevelFile, MAX_TITLE_WIDTH};
use super::line::{self, Line, TITLE_MARK};
use super::pasted_level::PastedLevel;
use super::wrapping::without_quotes;
use crate::text;

/// Writes the title as plain text if it reads back that way, and else in a comment.
pub fn retitle(source: &str, rules: GridRules, title: &str) -> Result<String, LevelError> {
    let (old, title) = (LevelFile::read(source, rules)?, text::one_line(title, MAX_TITLE_WIDTH));
    if old.title == title {
        return Ok(source.to_owned());
    }
    let unwrapped = PastedLevel::new(source, rules)?.unwrapped;
    let lines: Vec<Line> = line::lines(&unwrapped).map(Line::trim).collect();
    let heading: Vec<Line> = old.title_lines.iter().map(|number| lines[number - 1]).collect();
    let worded = heading.iter().copied().filter(|line| line.text.contains(char::is_alphanumeric));
    let worded: Vec<Line> = if title.is_empty() { heading.clone() } else { worded.collect() };
    let first = lines.iter().find(|line| line.is_content() || line::is_mark(line.text));
    let first = *first.expect("a level has a row");

    let marked = format!("{TITLE_MARK} {title}");
    let plain =
        (!heading.iter().any(|line| line::is_mark(line.text))).then_some((&worded, &*title));
    let attempts = plain.into_iter().chain([(&heading, marked.trim_end())]);
    let mut texts = attempts.map(|(old_lines, new)| replace(source, old_lines, first, new));
    let reads_back = |text: &String| {
        let is_right = |new: LevelFile| new.has_clear_title(&title) && new.glyphs == old.glyphs;
        LevelFile::read(text, rules).is_ok_and(is_right)
    };
    let cause = "that title cannot be written here without changing the level";
    texts.find(reads_back).ok_or_else(|| first.error(cause))
}

/// Puts `new` in place of the `old` lines or, if there are none, on a new line above `first`.
fn replace(source: &str, old: &[Line], first: Line, new: &str) -> String {
    let body = source.trim_start_matches('\u{feff}');
    let mut result = source[..source.len() - body.len()].to_owned();
    let newline = ["\r\n", "\r"].into_iter().find(|&end| body.contains(end)).unwrap_or("\n");
    let mut old = old.iter().peekable();
    let target = old.peek().map_or(first.number, |line| line.number);
    for (whole, number) in lines_with_endings(body).zip(1..) {
        let old_line = old.next_if(|line| line.number == number);
        if old_line.is_none() && (number != target || new.is_empty()) {
            result += whole;
            continue;
        }
        let uncoloured = text::without_colour_codes(whole);
        let (before, after) = old_line.unwrap_or(&first).surroundings(&uncoloured);
        let ticks = without_quotes(before).trim_end();
        // True if the line has only quoting, indent or backticks of its own, and so no fence's end.
        let is_self_contained = ticks.chars().all(|c| c == '`') && after.trim() == ticks;
        let new = if number == target { new } else { "" };
        result += &match old_line {
            Some(_) if new.is_empty() && is_self_contained => String::new(),
            Some(_) => [before, new, after].concat(),
            None if is_self_contained => [before, new, ticks, newline, whole].concat(),
            None => {
                let quoting = &before[..before.len() - without_quotes(before).len()];
                [before, new, newline, quoting, first.text, after].concat()
            }
        };
    }
    result
}

/// Splits after each CRLF, CR or LF.
fn lines_with_endings(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let start = rest.find(['\r', '\n']).unwrap_or(rest.len());
        let ending = if rest[start..].starts_with("\r\n") { 2 } else { 1 };
        let line;
        (line, rest) = rest.split_at(rest.len().min(start + ending));
        (!line.is_empty()).then_some(line)
    })
}
