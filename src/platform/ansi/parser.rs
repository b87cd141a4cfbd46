//! Turns a terminal's bytes into events. The caller passes in the time, measured from any fixed start.
//!
//! crossterm's parser cannot be told that time has passed. So it keeps an unfinished sequence for
//! ever and joins the next key to it, and it takes two quick presses of Esc for one.

use std::time::Duration;

use super::event::Event;
use super::sequence::{self, ESC, Parsed};
use crate::tui::event::{Key, MAX_PASTE_BYTES};

/// After this long with no input, a lone ESC is the Esc key, and the next byte may be a new key.
const ESC_TIMEOUT: Duration = Duration::from_millis(50);
/// How long a slow connection may hold back one byte of a sequence or a character.
const SLOW_TIMEOUT: Duration = Duration::from_millis(500);
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// The most that is stored of a paste or of an unfinished sequence.
pub const MAX_BYTES: usize = MAX_PASTE_BYTES + char::MAX.len_utf8();

#[derive(Default)]
pub struct Parser {
    /// The start of a sequence or character whose end has not arrived.
    pending: Vec<u8>,
    /// The text so far, while a paste is coming in.
    paste: Option<Vec<u8>>,
    last_input: Duration,
    /// How long the terminal is known to have sent nothing. Only `tick` raises this: a late read
    /// proves no silence, since the bytes may have been waiting.
    silence: Duration,
}

impl Parser {
    pub fn feed(&mut self, bytes: &[u8], now: Duration) -> Vec<Event> {
        if self.silence >= ESC_TIMEOUT {
            self.resynchronise(bytes);
        }
        (self.last_input, self.silence) = (now, Duration::ZERO);
        self.pending.extend(bytes);
        self.parse()
    }

    /// When to call [`tick`](Self::tick), if no input has come by then.
    pub fn deadline(&self) -> Option<Duration> {
        if self.paste.is_none() && self.pending.is_empty() {
            return None;
        }
        let timeout = [ESC_TIMEOUT, SLOW_TIMEOUT].into_iter().find(|&time| time > self.silence)?;
        Some(self.last_input + timeout)
    }

    /// Tells the parser that there is no input to read at this time.
    pub fn tick(&mut self, now: Duration) -> Vec<Event> {
        if self.deadline().is_none() {
            return Vec::new();
        }
        self.silence = now.saturating_sub(self.last_input);
        self.parse()
    }

    /// After a silence, decides whether `bytes` continue what came before or are a new key.
    fn resynchronise(&mut self, bytes: &[u8]) {
        if self.paste.is_some() {
            // A paste that stalls and is followed by a lone key press is never going to end.
            let is_end = [&self.pending, bytes].concat().ends_with(PASTE_END);
            if matches!(bytes, [_] | [ESC, _, b'A'..=b'Z']) && !is_end {
                (self.paste, self.pending) = (None, Vec::new());
            }
        } else if self.pending.first() == Some(&ESC) {
            if !sequence::is_continued_by(&self.pending, bytes, self.silence < SLOW_TIMEOUT) {
                self.pending.clear();
            }
        } else if self.pending.is_empty() && matches!(bytes, [b'[' | b']', _, ..]) {
            // The rest of a sequence whose ESC has been taken for the Esc key.
            self.pending.push(ESC);
        }
    }

    fn parse(&mut self) -> Vec<Event> {
        let (pending, mut events) = (std::mem::take(&mut self.pending), Vec::new());
        let mut rest = pending.as_slice();
        while let Some((length, event)) = self.next_event(rest) {
            events.extend(event);
            rest = &rest[length..];
        }
        self.pending = rest[..rest.len().min(MAX_BYTES)].to_vec();
        events
    }

    /// Reads one event from the front of `bytes`.
    fn next_event(&mut self, bytes: &[u8]) -> Parsed {
        let key = |length, key| Some((length, Some(Event::Key(key))));
        match *bytes {
            [] => None,
            _ if self.paste.is_some() => self.continue_paste(bytes),
            _ if bytes.starts_with(PASTE_START) => {
                self.paste = Some(Vec::new());
                Some((PASTE_START.len(), None))
            }
            [ESC] if self.silence < ESC_TIMEOUT => None,
            // Arrows, function keys and the pointer.
            [ESC, b'[' | b'O', ..] => sequence::control_sequence(bytes),
            // A terminal's replies, which are skipped.
            [ESC, b']' | b'P' | b'_', ..] => sequence::control_string(bytes),
            // Alt+Backspace does nothing. Read as Esc, it would leave the screen.
            [ESC, 0x08 | 0x7f, ..] => Some((2, None)),
            [ESC, b' '..=u8::MAX, ..] => {
                let (length, typed) = self.character(&bytes[1..])?;
                key(1 + length, Key::Alt(typed))
            }
            [ESC, ..] => key(1, Key::Esc),
            [b'\r' | b'\n', ..] => key(1, Key::Enter),
            [b'\t', ..] => key(1, Key::Tab),
            [0x08 | 0x7f, ..] => key(1, Key::Backspace),
            // Ctrl+A is byte 1, Ctrl+B is byte 2, and so on.
            [control @ ..b' ', ..] => {
                key(1, Key::Ctrl(char::from(control | 0x40).to_ascii_lowercase()))
            }
            _ => {
                let (length, typed) = self.character(bytes)?;
                key(length, Key::Char(typed))
            }
        }
    }

    /// The first character and its length, or `None` while the rest of it may still come.
    fn character(&self, bytes: &[u8]) -> Option<(usize, char)> {
        let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
        match chunk.valid().chars().next() {
            Some(typed) => Some((typed.len_utf8(), typed)),
            // The input ends partway through a character.
            None if chunk.invalid() == bytes && self.silence < SLOW_TIMEOUT => None,
            None => Some((chunk.invalid().len(), char::REPLACEMENT_CHARACTER)),
        }
    }

    fn continue_paste(&mut self, bytes: &[u8]) -> Parsed {
        if bytes.starts_with(PASTE_END) {
            let text = String::from_utf8_lossy(&self.paste.take()?).into_owned();
            return Some((PASTE_END.len(), Some(Event::Key(Key::Paste(text)))));
        }
        if PASTE_END.starts_with(bytes) {
            return None;
        }
        let paste = self.paste.as_mut()?;
        if paste.len() < MAX_BYTES {
            paste.push(bytes[0]);
        }
        Some((1, None))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::layout::Position;

    use super::*;
    use crate::rules::grid::Direction;
    use crate::tui::event::Pointer;

    const UP: Event = Event::Key(Key::Arrow(Direction::Up));
    const ESCAPE: Event = Event::Key(Key::Esc);

    fn typed(character: char) -> Event {
        Event::Key(Key::Char(character))
    }

    /// Feeds each read after that many milliseconds with no input, and then waits for a second.
    fn timed_events(reads: &[(u64, &[u8])]) -> Vec<Event> {
        let (mut parser, mut events) = (Parser::default(), Vec::new());
        let mut now = Duration::ZERO;
        for &(delay, bytes) in reads {
            now += Duration::from_millis(delay);
            events.extend(parser.tick(now));
            events.extend(parser.feed(bytes, now));
        }
        events.extend(parser.tick(now + Duration::from_secs(1)));
        events
    }

    /// `|` separates two reads, and `_` separates two that are 120 ms apart.
    fn events(script: &[u8]) -> Vec<Event> {
        let mut reads = Vec::new();
        for burst in script.split(|&byte| byte == b'_') {
            let parts = burst.split(|&byte| byte == b'|').filter(|read| !read.is_empty());
            reads.extend(std::iter::once(120).chain(std::iter::repeat(0)).zip(parts));
        }
        timed_events(&reads)
    }

    #[test]
    fn esc_waits_50_ms_for_the_rest_of_a_sequence() {
        assert_eq!(timed_events(&[(0, b"\x1b"), (20, b"[A")]), [UP]);
        assert_eq!(timed_events(&[(0, b"\x1b"), (49, b"[A")]), [UP]);
        assert_eq!(timed_events(&[(0, b"\x1b"), (50, b"d")]), [ESCAPE, typed('d')]);

        let mut parser = Parser::default();
        parser.feed(b"\x1b", Duration::from_millis(7));
        assert_eq!(parser.deadline(), Some(Duration::from_millis(57)));
        assert_eq!(parser.feed(b"[A", Duration::from_secs(9)), [UP], "only the read was late");
        assert_eq!(parser.deadline(), None);
    }

    #[test]
    fn a_sequence_means_the_same_wherever_it_is_delayed_after_its_second_byte() {
        let keys = ["\x1b[A", "\x1bOA", "\x1b[1;5A", "\x1b[3~", "\x1bO2Q", "\x1b[15~", "\x1b[[A"];
        let reports = ["\x1b[<0;12;4M", "\x1b[<0;12;4m", "\x1b[?1007;1$y", "\x1b[?62;4c"];
        let strings = ["\x1b]11;rgb:dd/aa/00\x07", "\x1b]10;q\x1b\\", "\x1bP>|tmux 3.3a\x1b\\"];
        for whole in [&keys[..], &reports, &strings].concat().into_iter().map(str::as_bytes) {
            let expected = timed_events(&[(0, whole), (0, b"d")]);
            for (start, rest) in (2..whole.len()).map(|at| whole.split_at(at)) {
                let delayed = timed_events(&[(0, start), (120, rest), (0, b"d")]);
                assert_eq!(delayed, expected, "{} {}", start.escape_ascii(), rest.escape_ascii());
            }
        }
    }

    #[test]
    fn unknown_keys_and_replies_are_skipped_whole() {
        for stray in [
            "\x1bO2Q",
            "\x1bO1;2P",
            "\x1b[?1007;1$y",
            "\x1b]11;rgb:dd/aa/00\x07",
            "\x1b]52;c;cXE=\x1b\\",
            "\x1bP1$r2 q\x1b\\",
            "\x1b_Gi=1;OK\x1b\\",
            "\x1b\x7f",
        ] {
            assert_eq!(timed_events(&[(0, format!("{stray}d").as_bytes())]), [typed('d')]);
        }
    }

    #[test]
    fn a_key_long_after_an_unfinished_sequence_is_never_part_of_it() {
        for start in ["\x1b[", "\x1bO", "\x1b[<0;1", "\x1b]11;", "\x1bP"] {
            for key in *b"A8md" {
                let events = timed_events(&[(0, start.as_bytes()), (500, &[key])]);
                assert_eq!(events, [typed(key.into())], "{start:?}");
            }
        }
    }

    #[test]
    fn a_split_sequence_is_joined_again() {
        assert_eq!(events(b"\x1b|[A\x1b|OA\x1b[|1;5A\x1b|[15~\x1b[[A"), [UP, UP, UP]);
        assert_eq!(events(b"\x1b|[200~ddq\x1b[2|01~"), [Event::Key(Key::Paste("ddq".into()))]);
        assert_eq!(events(b"\xe7|\x8c\xab"), [typed('猫')]);
    }

    #[test]
    fn esc_is_a_key_however_quickly_another_follows() {
        assert_eq!(events(b"\x1b"), [ESCAPE]);
        assert_eq!(events(b"\x1b\x1b"), [ESCAPE, ESCAPE]);
        assert_eq!(events(b"\x1b\x1b[A"), [ESCAPE, UP]);
        assert_eq!(events(b"\x1b\r"), [ESCAPE, Event::Key(Key::Enter)]);
    }

    #[test]
    fn esc_and_a_character_in_one_read_is_alt() {
        assert_eq!(events("\x1bb\x1bц".as_bytes()), ['b', 'ц'].map(|c| Event::Key(Key::Alt(c))));
    }

    #[test]
    fn an_unfinished_sequence_fires_nothing_and_spoils_no_key() {
        for start in [
            "\x1bO_",
            "\x1b[_",
            "\x1b[3$",
            "\x1b[200~dq_",
            "\x1b[<0;1_",
            "\x1b[M _",
            "\x1b]_",
            "\x1bP_",
        ] {
            for (key, event) in
                [("\x1b[A", UP), ("\x03", Event::Key(Key::Ctrl('c'))), ("d", typed('d'))]
            {
                assert_eq!(events(format!("{start}{key}").as_bytes()), [event], "{start:?}");
            }
        }
        assert_eq!(events(b"\x1bO\x1b[A\x1b[1\x1b[A"), [UP, UP]);
    }

    #[test]
    fn a_slow_paste_stays_a_paste() {
        let pasted = [Event::Key(Key::Paste("dq\x03dq\u{fffd}".into()))];
        assert_eq!(events(b"\x1b[200~dq_\x03dq\xeb\x1b[201_~"), pasted);
    }

    #[test]
    fn pointer_reports_are_read_in_both_forms_and_never_as_keys() {
        let click = || Event::Pointer(Pointer::Click(Position::new(9, 4)));
        assert_eq!(events(b"\x1b[<0;10;5M\x1b[<0;10;5m\x1b[M *%\x1b[M#*%"), [click(), click()]);
        assert_eq!(events(b"\x1b|[<0;1_0;5M\x1b[<35;1;1M"), [click()]);
        assert_eq!(events(b"\x1b[<65;1;1M"), [Event::Pointer(Pointer::Wheel(Direction::Down))]);
        assert_eq!(events(b"\x1b_[<35;1;1M"), [ESCAPE]);
    }

    #[test]
    fn the_number_pad_gives_its_characters() {
        assert_eq!(events(b"\x1bOx\x1bOu\x1b[E\x1bOn"), ['8', '5', '5', '.'].map(typed));
    }

    #[test]
    fn a_bad_byte_is_a_replacement_character_and_spoils_nothing_around_it() {
        const BAD: char = char::REPLACEMENT_CHARACTER;
        assert_eq!(events(b"\xebe\xff\xe7\x8c_d\xe9"), [BAD, 'e', BAD, BAD, 'd', BAD].map(typed));
        assert_eq!(events(b"\xe9\x1b[A"), [typed(BAD), UP]);
        assert_eq!(events(b"\xe7_\x8c\xab"), [typed('猫')]);
        let pasted = Event::Key(Key::Paste(format!("é{BAD}")));
        assert_eq!(events(b"\x1b[200~\xc3\xa9\xe9\x1b[201~"), [pasted]);
    }

    proptest! {
        #![proptest_config(crate::tests::app::seeded(2000))]

        #[test]
        fn ctrl_c_gets_through_after_anything(junk in "(\x1b|\x1b\\[|[\\[\\]<OPM0-9;~$|é]|200~){0,12}") {
            let events = events(format!("{junk}_\x03").as_bytes());
            prop_assert_eq!(events.last(), Some(&Event::Key(Key::Ctrl('c'))));
        }
    }
}
