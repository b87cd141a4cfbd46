//! Removes what chat and mail put round a file: quoting, backticks, fences, and the text outside.
//!
//! What is removed is blanked, so that the rest keeps its lines and columns.

use std::ops::Range;

use super::line::TITLE_MARK;

/// How to recognise a kind of file in a message.
pub trait FileKind {
    /// How surely a line belongs to the file, from 0 for one that may be part of the message.
    fn score(&self, line: &str) -> usize;

    /// Whether the text is known to have nothing round it.
    fn is_unwrapped(&self, text: &str) -> bool;
}

/// The file that a message holds. Lines must end in `\n`.
pub fn unwrap(mut text: String, kind: &dyn FileKind) -> String {
    // Twice, since any of these may lie inside another.
    let steps = [
        Message::strip_quoting,
        Message::strip_line_backticks,
        Message::strip_backtick_fence,
        Message::strip_tilde_fence,
    ];
    for strip in [steps, steps].concat() {
        let Some(message) = Message::new(&text, kind) else { break };
        text = strip(message).unwrap_or(text);
    }
    text
}

struct Message<'a> {
    text: &'a str,
    kind: &'a dyn FileKind,
    /// A byte that is surely in the file. Only what surrounds it can be wrapping.
    anchor: usize,
}

impl<'a> Message<'a> {
    fn new(text: &'a str, kind: &'a dyn FileKind) -> Option<Self> {
        if kind.is_unwrapped(text) {
            return None;
        }
        let (title, mut best) = (marked_title(text), (0, 0));
        for (start, line) in split_with_offsets(text, '\n') {
            let is_comment = without_quotes(line).trim_start_matches('`').starts_with(';');
            for (offset, piece) in split_with_offsets(line, '`') {
                let score = kind.score(without_quotes(piece).trim_end());
                if score > best.0
                    && !title.contains(&(start + offset))
                    && (!is_comment || piece.contains(';'))
                {
                    best = (score, start + offset);
                }
            }
        }
        (best.0 > 0).then_some(Self { text, kind, anchor: best.1 })
    }

    /// `> ` before every line, as often as it stands before the anchor.
    fn strip_quoting(message: Message) -> Option<String> {
        let line = &message.text[message.line_at(message.anchor)];
        let depth = line[..line.len() - without_quotes(line).len()].matches('>').count();
        message.strip_lines(depth, |line| {
            let rest = (0..depth).try_fold(line, |rest, _| rest.trim_start().strip_prefix('>'))?;
            Some(line.len() - rest.len()..line.len())
        })
    }

    /// Backticks at both ends of every line.
    fn strip_line_backticks(message: Message) -> Option<String> {
        let line = message.text[message.line_at(message.anchor)].trim();
        let ticks = &line[..line.len() - line.trim_start_matches('`').len()];
        message.strip_lines(ticks.len(), |line| {
            let rest = line.trim_start().strip_prefix(ticks)?;
            let start = line.len() - rest.len();
            Some(start..start + rest.trim_end().strip_suffix(ticks)?.len())
        })
    }

    /// A Markdown fence, even one that has lost an end, or fewer backticks round the whole.
    fn strip_backtick_fence(message: Message) -> Option<String> {
        let Message { text, anchor, .. } = message;
        let is_alone = |run: &Range<usize>| message.trimmed_line_at(run.start).len() == run.len();
        let title = marked_title(text);
        let can_open = |run: &Range<usize>| {
            let before = text[..run.start].chars().next_back();
            !title.contains(&run.start) && before.is_none_or(|c| c.is_whitespace() || c == ':')
        };
        let before = || backtick_runs(text, 0..anchor).filter(can_open);
        let after = || backtick_runs(text, anchor..text.len());
        let is_in_comment =
            |run: &Range<usize>| message.trimmed_line_at(run.start).starts_with(';');
        let fence = before().filter(|run| run.len() >= 3).last().filter(|run| !is_in_comment(run));
        if let Some(open) = fence {
            let closers = || after().filter(|run| run.len() >= open.len());
            let ends_line = |run: &Range<usize>| {
                text[run.end..].trim_start_matches(' ').chars().next().is_none_or(|c| c == '\n')
            };
            let close = closers().filter(ends_line).find(is_alone).or_else(|| closers().last());
            let tag = Some(rest_of_line(text, open.end)).filter(|rest| is_language_tag(rest));
            let end = close.map_or(text.len(), |close| close.start);
            return Some(blank_outside(text, open.end + tag.map_or(0, str::len)..end));
        }
        let last = after().last()?;
        if last.len() >= 3 && is_alone(&last) {
            return Some(blank_outside(text, 0..last.start));
        }
        let open = before().last().filter(|open| open.len() == last.len())?;
        let lines = text[message.line_at(open.start).start..message.line_at(last.end).end].lines();
        // Backticks round the whole make its first and last lines stick out.
        let widths = lines.map(|line| line.trim().chars().count());
        let are_cells = widths.clone().count() > 2 && widths.clone().min() == widths.max();
        let can_close = !text[last.end..].starts_with(['.', '#', '%', '@', '^']);
        let inside = open.end..last.start;
        (can_close && !are_cells && message.holds_whole_file(&inside))
            .then(|| blank_outside(text, inside))
    }

    /// A fence of tildes. Those are wet floor too, so a run as wide as the rows is left alone.
    fn strip_tilde_fence(message: Message) -> Option<String> {
        let Message { text, anchor, .. } = message;
        let fences = split_with_offsets(text, '\n').filter(|(_, line)| is_tilde_fence(line));
        let (start, open) = fences.clone().next().filter(|&(start, _)| start < anchor)?;
        let is_closer = |line: &str| line.trim().bytes().all(|byte| byte == b'~');
        let (end, _) = fences.filter(|&(end, line)| end > anchor && is_closer(line)).last()?;
        let inside = start + open.len()..end;
        let row = message.trimmed_line_at(anchor);
        let widths = [row, &row.replace('…', "...")].map(|row| row.chars().count());
        let is_row = is_closer(open) && widths.contains(&open.trim().len());
        (!is_row && message.holds_whole_file(&(start..end))).then(|| blank_outside(text, inside))
    }

    /// Keeps the part of each line that `inner` finds, from the first such line to the last.
    fn strip_lines(
        &self,
        marker_count: usize,
        inner: impl Fn(&str) -> Option<Range<usize>>,
    ) -> Option<String> {
        inner(&self.text[self.line_at(self.anchor)]).filter(|_| marker_count > 0)?;
        let wrapped = split_with_offsets(self.text, '\n').filter(|(_, line)| inner(line).is_some());
        let block = wrapped.map(|(start, line)| start..start + line.len());
        let block = block.reduce(|first, last| first.start..last.end)?;
        if !self.holds_whole_file(&block) {
            return None;
        }
        let mut stripped = blank_outside(self.text, block.start..block.start);
        for line in self.text[block].lines() {
            stripped += &blank_outside(line, inner(line).unwrap_or(0..line.len()));
            stripped.push('\n');
        }
        Some(stripped)
    }

    /// False if the file seems to go on in the line before or after, so that this is no wrapping.
    fn holds_whole_file(&self, block: &Range<usize>) -> bool {
        let above = self.text[..self.line_at(block.start).start].lines().next_back();
        let below = self.text[self.line_at(block.end).end..].lines().nth(1);
        above.into_iter().chain(below).all(|line| self.kind.score(line.trim()) == 0)
    }

    fn line_at(&self, offset: usize) -> Range<usize> {
        let start = self.text[..offset].rfind('\n').map_or(0, |end| end + 1);
        start..offset + rest_of_line(self.text, offset).len()
    }

    fn trimmed_line_at(&self, offset: usize) -> &str {
        self.text[self.line_at(offset)].trim()
    }
}

/// The parts of a text between separators, each with its offset.
fn split_with_offsets(text: &str, separator: char) -> impl Iterator<Item = (usize, &str)> + Clone {
    text.split(separator)
        .scan(0, |next, piece| Some((std::mem::replace(next, *next + piece.len() + 1), piece)))
}

fn backtick_runs(text: &str, within: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut from = within.start;
    std::iter::from_fn(move || {
        let start = from + text[from..within.end].find('`')?;
        from = within.end - text[start..within.end].trim_start_matches('`').len();
        Some(start..from)
    })
}

/// Only that part of the text, on the same line and column as before.
fn blank_outside(text: &str, part: Range<usize>) -> String {
    let (above, left) = text[..part.start].rsplit_once('\n').unzip();
    let lines = above.map_or(0, |above| above.matches('\n').count() + 1);
    let columns = left.unwrap_or(&text[..part.start]).chars().count();
    ["\n".repeat(lines).as_str(), &" ".repeat(columns), &text[part]].concat()
}

/// Where a comment gives the title. A backtick there is a part of the title.
fn marked_title(text: &str) -> Range<usize> {
    let Some(start) = text.find(TITLE_MARK) else { return 0..0 };
    start..start + rest_of_line(text, start).len()
}

fn rest_of_line(text: &str, offset: usize) -> &str {
    text[offset..].split('\n').next().unwrap_or_default()
}

pub fn without_quotes(line: &str) -> &str {
    line.trim_start_matches(|c: char| c == '>' || c.is_whitespace())
}

/// A part of a line that is outside the file, without its quoting, fence or language tag.
pub fn message_text(part: &str) -> &str {
    let text = without_quotes(part).trim_end();
    let after_fence = text.trim_start_matches(['`', '~']);
    let is_fence = text.len() - after_fence.len() >= 3
        && !after_fence.starts_with(' ')
        && is_language_tag(after_fence);
    if is_fence || after_fence.is_empty() { "" } else { text.trim_matches('`').trim() }
}

fn is_language_tag(text: &str) -> bool {
    let tag = text.trim();
    tag.starts_with(|c: char| c.is_ascii_alphabetic())
        && tag.chars().all(|c| c.is_ascii_alphanumeric() || "+-_".contains(c))
}

fn is_tilde_fence(line: &str) -> bool {
    let tag = line.trim().strip_prefix("~~~").map(|rest| rest.trim_start_matches('~'));
    tag.is_some_and(|tag| tag.is_empty() || (tag.len() > 1 && is_language_tag(tag)))
}
