//! Names what chat, mail and spreadsheets add to a level, where it could be taken for cells.

use super::error::LevelError;
use super::exact::is_scenery;
use super::file::{GridRules, LevelFile};
use super::line::{AS_DRAWN_MARK, GRID_MARK, Line};
use super::title::{is_mostly_scenery, is_name, longest_word};
use super::wrapping::Contents;

const SIGN_OFFS: [&str; 7] = ["thanks", "thx", "cheers", "regards", "bye", "enjoy", "lol"];

/// Something in a line that may be no part of its row.
struct Clutter<'a> {
    line: Line<'a>,
    text: &'a str,
    what: &'static str,
    /// The line without it.
    rest: String,
}

/// Refuses rows that seem to have something added. `reading` is what the lines give as they
/// stand, and `reads` says whether another text would be a grid.
pub fn check_rows(
    lines: &[Line],
    rules: GridRules,
    reading: Option<&LevelFile>,
    reads: impl Fn(&str) -> bool,
) -> Result<(), LevelError> {
    let content = lines.iter().copied().filter(|line| line.is_content());
    let found = content.clone().filter_map(Clutter::find);
    let mut in_rows = found.filter(|clutter| rules.weight(&clutter.rest) > 0);
    let culprit = match reading {
        Some(file) => {
            let mut rows = content.filter(|line| line.number >= file.top_line());
            let is_in_all = rows.all(|row| Clutter::find(row).is_some());
            let is_title_sure = lines.iter().any(|line| line.text.starts_with(GRID_MARK));
            let is_row_in_title = |clutter: &Clutter| {
                !is_title_sure
                    && clutter.line.number < file.top_line()
                    && clutter.rest.chars().count() == file.glyphs.width
            };
            in_rows.find(|clutter| is_in_all || is_row_in_title(clutter))
        }
        None => {
            let clean = |&line: &Line| match Clutter::find(line) {
                Some(clutter) if line.is_content() => clutter.rest + "\n",
                _ => format!("{}\n", line.text),
            };
            in_rows.next().filter(|_| reads(&lines.iter().map(clean).collect::<String>()))
        }
    };
    let Some(Clutter { line, text, what, .. }) = culprit else { return Ok(()) };
    let could_be_cells = rules.takes_any_glyph || text.chars().all(|c| rules.has(c));
    let cause = format!("`{text}` looks like {what}: leave only the cells in each row");
    let at = line.skip(line.text.find(text).unwrap_or(0));
    Err(refusal(at, &cause, could_be_cells && reading.is_some()))
}

/// Refuses a sign-off or other talk under the grid, which `is_even` if it could be a row.
pub fn check_below(lines: &[Line], rules: GridRules, is_even: bool) -> Result<(), LevelError> {
    let Some(mouse) = lines.iter().rposition(|line| rules.weight(line.text) > 1) else {
        return Ok(());
    };
    let is_talk = |above: &str, text: &str| {
        let is_foreign = |word: &str| longest_word(word) > 1 && word.contains(|c| !rules.has(c));
        let has_word = text.split(|c: char| !c.is_alphabetic()).any(is_foreign);
        let is_drawn =
            text.starts_with(is_scenery) || text.contains(['#', '%']) || is_mostly_scenery(text);
        if !is_even {
            return text == "--" || (has_word && !is_drawn);
        }
        let words = text.trim_end_matches(['.', ',', '!']);
        let is_prose = is_name(words.trim_start_matches(['-', '~']))
            || words.contains(' ')
            || SIGN_OFFS.contains(&&*words.to_lowercase());
        let is_apart = above.is_empty() || above == "--";
        has_word
            && !is_drawn
            && (is_apart || !rules.takes_any_glyph || (is_prose && !words.contains('.')))
    };
    let mut below = lines[mouse..].windows(2).filter(|pair| pair[1].is_content());
    let Some(pair) = below.find(|pair| is_talk(pair[0].text, pair[1].text)) else { return Ok(()) };
    let cause = "this looks like text under the grid: delete it or start each line of it with ;";
    Err(refusal(pair[1], cause, rules.takes_any_glyph && is_even))
}

fn refusal(at: Line, cause: &str, could_be_cells: bool) -> LevelError {
    match could_be_cells {
        true => at.error(format!(
            "{cause} or, if every character is a cell, put the line `{AS_DRAWN_MARK}` just above \
             the top row"
        )),
        false => at.error(cause),
    }
}

impl<'a> Clutter<'a> {
    fn find(line: Line<'a>) -> Option<Self> {
        const QUOTES: [char; 3] = ['"', '“', '”'];
        let whole = line.text;
        let found = |text, what, rest: &str| Some(Self { line, text, what, rest: rest.into() });
        if let Some((first, rest)) = whole.split_once(' ') {
            let number = first.strip_suffix(['.', ')']).and_then(|n| n.parse::<u16>().ok());
            if number.is_some() || matches!(first, "-" | "*" | "+" | "•") {
                return found(first, "a list's number or bullet", rest.trim_start());
            } else if matches!(first, ">" | ">>>") {
                return found(first, "a chat's quoting", rest);
            }
        }
        if let Some(end) = whole.rfind(": ").max(whole.rfind("> "))
            && let (sender, rest) = whole.split_at(end + 1)
            && sender.contains(char::is_alphanumeric)
            && !sender.starts_with(['.', '#', '%'])
        {
            return found(sender, "a chat's name or time", rest.trim_start());
        }
        for tag in ["<br>", "<br/>", "<br />", "=20", "(edited)"] {
            if let Some(rest) = whole.strip_suffix(tag) {
                return found(tag, "a line ending from the web, mail or chat", rest.trim_end());
            }
        }
        let escapes =
            [(r"\#", "Markdown's way to write #"), ("'@", "a spreadsheet's way to write @")];
        if let Some((escape, what)) = escapes.into_iter().find(|(e, _)| whole.contains(e)) {
            return found(escape, what, &whole.replace(escape, &escape[1..]));
        }
        let rest = whole.strip_prefix(QUOTES).or(whole.strip_suffix(QUOTES))?;
        let quote = whole.matches(QUOTES).next().filter(|_| !rest.contains(QUOTES))?;
        found(quote, "a quotation mark round the whole grid", rest)
    }
}
