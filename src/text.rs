//! Makes text from outside safe to parse and to show.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Drops a byte-order mark and DOS's end-of-file mark, and makes every line ending `\n`.
pub fn tidy(source: &str) -> String {
    let source = source.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    let mut lines = source.split('\r');
    let mut tidied = String::with_capacity(source.len());
    tidied.extend(lines.next());
    tidied.extend(lines.flat_map(|line| ["\n", line.strip_prefix('\n').unwrap_or(line)]));
    tidied
}

/// Drops the colour codes that text copied from a terminal may hold.
pub fn without_colour_codes(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let code = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';' || c == ':');
        // `grep` follows each colour with `K`, which erases to the end of the line.
        match code.strip_prefix(['m', 'K']) {
            Some(rest) => plain += rest,
            None => plain.extend(["\x1b[", part]),
        }
    }
    plain
}

/// Makes the non-breaking spaces that web pages and mail put in into ordinary ones.
pub fn plain_spaces(text: String) -> String {
    const NON_BREAKING: [char; 3] = ['\u{a0}', '\u{2007}', '\u{202f}'];
    if text.contains(NON_BREAKING) { text.replace(NON_BREAKING, " ") } else { text }
}

/// False for whatever a terminal would act on: control codes and changes of text direction.
pub fn is_printable(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with a space for each tab or line break, and `?` for any other control code.
pub fn printable(text: &str) -> String {
    let replacement = |c: char| if c.is_whitespace() { ' ' } else { '?' };
    text.chars().map(|c| if is_printable(c) { c } else { replacement(c) }).collect()
}

/// As much of the text as fits in `width` columns, cut between whole characters.
pub fn clip(text: &str, width: usize) -> &str {
    // No character is wider than its bytes are many.
    if text.len() <= width {
        return text;
    }
    // Combining marks take no room, so they need a limit of their own.
    let max_bytes = width.saturating_mul(16);
    let (mut used, mut end) = (0, 0);
    for character in text.graphemes(true) {
        used += character.width();
        if used > width || end + character.len() > max_bytes {
            break;
        }
        end += character.len();
    }
    &text[..end]
}

/// A printable, trimmed line of at most `width` columns.
pub fn one_line(text: &str, width: usize) -> String {
    clip(printable(text).trim(), width).trim_end().to_owned()
}

/// [`one_line`], filled up with spaces to `width` columns.
pub fn padded(text: &str, width: usize) -> String {
    let line = one_line(text, width);
    let padding = " ".repeat(width.saturating_sub(line.width()));
    line + &padding
}

/// An answer as it is compared: lower case, single spaces, and no quotes around it.
pub fn plain_answer(typed: &str) -> String {
    let bare = typed.trim().trim_matches(['"', '\'', '“', '”', '‘', '’']);
    bare.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// The text with its first letter, if that is ASCII, in upper case.
pub fn capitalized(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// "a", "a or b", "a, b or c".
pub fn list(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        only => only.unwrap_or_default(),
    }
}

/// "1 step", "2 steps".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_are_replaced() {
        assert_eq!(printable("a\x1b[2Jb\tc\u{9b}\u{202e}"), "a?[2Jb c??");
    }

    #[test]
    fn clipping_counts_columns_and_keeps_characters_whole() {
        assert_eq!(clip("Zoe\u{308}猫猫", 6), "Zoe\u{308}猫");
        assert_eq!(clip(&format!("ab{}", "\u{308}".repeat(9999)), 6), "a");
    }
}
