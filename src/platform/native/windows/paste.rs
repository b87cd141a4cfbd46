//! Tells a paste from typing. The console reports both as keys, so only their speed differs.

use std::time::Duration;

use crate::platform::ansi::event::Event;
use crate::tui::event::{Key, MAX_PASTE_BYTES};

/// Two keys can go down together, but nobody types this many with only `KEY_GAP` between them.
const MIN_PASTE_KEYS: usize = 3;
/// A typed character is held back for this long. A held key repeats every 30 ms at the fastest.
const KEY_GAP: Duration = Duration::from_millis(5);
/// A long paste arrives in pieces, so it ends only after a longer silence.
const PASTE_GAP: Duration = Duration::from_millis(50);

/// Gives `first` and whatever follows it at once. `next` waits at most the given time for an event.
pub fn read_burst(first: Event, mut next: impl FnMut(Duration) -> Option<Event>) -> Vec<Event> {
    let mut events = vec![first];
    while events.last().and_then(character).is_some() {
        if events.len() == MIN_PASTE_KEYS {
            return finish_paste(events.iter().filter_map(character).collect(), next);
        }
        let Some(event) = next(KEY_GAP) else { break };
        events.push(event);
    }
    events
}

fn finish_paste(mut text: String, mut next: impl FnMut(Duration) -> Option<Event>) -> Vec<Event> {
    let mut others = Vec::new();
    while let Some(event) = next(PASTE_GAP) {
        // Control codes in the text arrive as keys, and must not fire.
        if !matches!(event, Event::Key(_)) {
            others.push(event);
        } else if text.len() <= MAX_PASTE_BYTES {
            text.extend(character(&event));
        }
    }
    others.insert(0, Event::Key(Key::Paste(text)));
    others
}

fn character(event: &Event) -> Option<char> {
    match event {
        Event::Key(Key::Char(character)) => Some(*character),
        Event::Key(Key::Enter) => Some('\n'),
        Event::Key(Key::Tab) => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;

    fn key(character: char) -> Event {
        match character {
            '\r' => Event::Key(Key::Enter),
            '\x03' => Event::Key(Key::Ctrl('c')),
            '↔' => Event::Resize,
            _ => Event::Key(Key::Char(character)),
        }
    }

    fn paste(text: &str) -> Event {
        Event::Key(Key::Paste(text.to_owned()))
    }

    /// The keys of each piece arrive together, `gap_ms` after the piece before.
    fn events(gap_ms: u64, pieces: &[&str]) -> Vec<Event> {
        let mut queue = VecDeque::new();
        for piece in pieces {
            let delays = std::iter::once(gap_ms).chain(std::iter::repeat(0));
            queue.extend(delays.map(Duration::from_millis).zip(piece.chars().map(key)));
        }
        let mut events = Vec::new();
        while let Some((_, first)) = queue.pop_front() {
            let next = |gap| Some(queue.pop_front_if(|(delay, _)| *delay <= gap)?.1);
            events.extend(read_burst(first, next));
        }
        events
    }

    #[test]
    fn a_pasted_code_neither_mutes_nor_quits() {
        assert_eq!(events(0, &["mhole10f9q"]), [paste("mhole10f9q")]);
        assert_eq!(events(2, &["m", "h", "q"]), [paste("mhq")]);
    }

    #[test]
    fn typing_and_a_held_key_stay_keys() {
        assert_eq!(events(30, &["d", "d", "d", "d"]), ['d'; 4].map(key));
        assert_eq!(events(30, &["wd", "s\r"]), ['w', 'd', 's', '\r'].map(key));
    }

    #[test]
    fn a_paste_in_pieces_is_one_paste_and_a_later_key_is_a_key() {
        assert_eq!(events(40, &["one\r", "two", "q"]), [paste("one\ntwoq")]);
        assert_eq!(events(60, &["one", "q"]), [paste("one"), key('q')]);
    }

    #[test]
    fn a_paste_fires_no_control_code_and_hides_no_resize() {
        assert_eq!(events(0, &["one\x03t↔wo"]), [paste("onetwo"), Event::Resize]);
    }

    #[test]
    fn a_key_that_is_not_text_is_not_held_back() {
        assert_eq!(read_burst(key('\x03'), |_| panic!("it waited")), [key('\x03')]);
    }

    #[test]
    fn a_paste_is_capped_just_past_the_limit() {
        let text = "q".repeat(MAX_PASTE_BYTES + 9);
        assert_eq!(events(0, &[&text]), [paste(&text[..=MAX_PASTE_BYTES])]);
    }
}
