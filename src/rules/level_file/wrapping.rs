//! Takes off what chat and mail put round a file: quoting, backticks, fences, and the talk outside.
//!
//! Whatever goes is blanked, so that the rest keeps its lines and columns.

use std::ops::Range;

/// A kind of file, as far as finding one in a message goes.
pub trait Contents {
    /// How surely a line belongs to the file, from 0 for one that may be talk.
    fn weight(&self, line: &str) -> usize;

    /// Whether the text is known to have nothing round it.
    fn is_bare(&self, text: &str) -> bool;
}

/// The file that a message holds. Lines must end in `\n`.
pub fn unwrap(mut text: String, contents: &dyn Contents) -> String {
    // Twice, since any of these may lie inside another.
    let layers = [Message::unquote, Message::untick_lines, Message::untick, Message::untilde];
    for peel in [layers, layers].concat() {
        let Some(message) = Message::new(&text, contents) else { break };
        text = peel(message).unwrap_or(text);
    }
    text
}

struct Message<'a> {
    text: &'a str,
    contents: &'a dyn Contents,
    /// A byte that is surely in the file. Only what surrounds it can be wrapping.
    anchor: usize,
}

impl<'a> Message<'a> {
    fn new(text: &'a str, contents: &'a dyn Contents) -> Option<Self> {
        if contents.is_bare(text) {
            return None;
        }
        let mut best = (0, 0);
        for (start, line) in pieces(text, '\n') {
            let is_comment = without_quotes(line).trim_start_matches('`').starts_with(';');
            for (offset, piece) in pieces(line, '`') {
                let weight = contents.weight(without_quotes(piece).trim_end());
                if weight > best.0 && (!is_comment || piece.contains(';')) {
                    best = (weight, start + offset);
                }
            }
        }
        (best.0 > 0).then_some(Self { text, contents, anchor: best.1 })
    }

    /// `> ` before every line, as often as it stands before the anchor.
    fn unquote(message: Message) -> Option<String> {
        let line = &message.text[message.line_at(message.anchor)];
        let depth = line[..line.len() - without_quotes(line).len()].matches('>').count();
        message.peel_lines(depth, |line| {
            let rest = (0..depth).try_fold(line, |rest, _| rest.trim_start().strip_prefix('>'))?;
            Some(line.len() - rest.len()..line.len())
        })
    }

    /// Backticks at both ends of every line.
    fn untick_lines(message: Message) -> Option<String> {
        let line = message.text[message.line_at(message.anchor)].trim();
        let ticks = &line[..line.len() - line.trim_start_matches('`').len()];
        message.peel_lines(ticks.len(), |line| {
            let rest = line.trim_start().strip_prefix(ticks)?;
            let start = line.len() - rest.len();
            Some(start..start + rest.trim_end().strip_suffix(ticks)?.len())
        })
    }

    /// A Markdown fence, even one that has lost an end, or fewer backticks round the whole.
    fn untick(message: Message) -> Option<String> {
        let Message { text, anchor, .. } = message;
        let is_alone = |run: &Range<usize>| message.trimmed_line_at(run.start).len() == run.len();
        let can_open = |run: &Range<usize>| {
            let before = text[..run.start].chars().next_back();
            before.is_none_or(|c| c.is_whitespace() || c == ':')
        };
        let before = || tick_runs(text, 0..anchor).filter(can_open);
        let after = || tick_runs(text, anchor..text.len());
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
            return Some(keep(text, open.end + tag.map_or(0, str::len)..end));
        }
        let last = after().last()?;
        if last.len() >= 3 && is_alone(&last) {
            return Some(keep(text, 0..last.start));
        }
        let open = before().last().filter(|open| open.len() == last.len())?;
        let lines = text[message.line_at(open.start).start..message.line_at(last.end).end].lines();
        // Backticks round the whole make its first and last lines stick out.
        let widths = lines.map(|line| line.trim().chars().count());
        let are_cells = widths.clone().count() > 2 && widths.clone().min() == widths.max();
        let can_close = !text[last.end..].starts_with(['.', '#', '%', '@', '^']);
        let inside = open.end..last.start;
        (can_close && !are_cells && message.stands_apart(&inside)).then(|| keep(text, inside))
    }

    /// A fence of tildes. Those are wet floor too, so a run as wide as the rows is left alone.
    fn untilde(message: Message) -> Option<String> {
        let Message { text, anchor, .. } = message;
        let fences = pieces(text, '\n').filter(|(_, line)| is_tilde_fence(line));
        let (start, open) = fences.clone().next().filter(|&(start, _)| start < anchor)?;
        let is_closer = |line: &str| line.trim().bytes().all(|byte| byte == b'~');
        let (end, _) = fences.filter(|&(end, line)| end > anchor && is_closer(line)).last()?;
        let inside = start + open.len()..end;
        let row = message.trimmed_line_at(anchor);
        let widths = [row, &row.replace('…', "...")].map(|row| row.chars().count());
        let is_row = is_closer(open) && widths.contains(&open.trim().len());
        (!is_row && message.stands_apart(&(start..end))).then(|| keep(text, inside))
    }

    /// Keeps the part of each line that `inner` finds, from the first such line to the last.
    fn peel_lines(
        &self,
        thickness: usize,
        inner: impl Fn(&str) -> Option<Range<usize>>,
    ) -> Option<String> {
        inner(&self.text[self.line_at(self.anchor)]).filter(|_| thickness > 0)?;
        let wrapped = pieces(self.text, '\n').filter(|(_, line)| inner(line).is_some());
        let block = wrapped.map(|(start, line)| start..start + line.len());
        let block = block.reduce(|first, last| first.start..last.end)?;
        if !self.stands_apart(&block) {
            return None;
        }
        let mut peeled = keep(self.text, block.start..block.start);
        for line in self.text[block].lines() {
            peeled += &keep(line, inner(line).unwrap_or(0..line.len()));
            peeled.push('\n');
        }
        Some(peeled)
    }

    /// False if the file seems to go on in the line before or after, so that this is no wrapping.
    fn stands_apart(&self, block: &Range<usize>) -> bool {
        let above = self.text[..self.line_at(block.start).start].lines().next_back();
        let below = self.text[self.line_at(block.end).end..].lines().nth(1);
        above.into_iter().chain(below).all(|line| self.contents.weight(line.trim()) == 0)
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
fn pieces(text: &str, separator: char) -> impl Iterator<Item = (usize, &str)> + Clone {
    text.split(separator)
        .scan(0, |next, piece| Some((std::mem::replace(next, *next + piece.len() + 1), piece)))
}

fn tick_runs(text: &str, within: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut from = within.start;
    std::iter::from_fn(move || {
        let start = from + text[from..within.end].find('`')?;
        from = within.end - text[start..within.end].trim_start_matches('`').len();
        Some(start..from)
    })
}

/// That part of the text, in its place.
fn keep(text: &str, part: Range<usize>) -> String {
    let (above, left) = text[..part.start].rsplit_once('\n').unzip();
    let lines = above.map_or(0, |above| above.matches('\n').count() + 1);
    let columns = left.unwrap_or(&text[..part.start]).chars().count();
    ["\n".repeat(lines).as_str(), &" ".repeat(columns), &text[part]].concat()
}

fn rest_of_line(text: &str, offset: usize) -> &str {
    text[offset..].split('\n').next().unwrap_or_default()
}

pub fn without_quotes(line: &str) -> &str {
    line.trim_start_matches(|c: char| c == '>' || c.is_whitespace())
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
