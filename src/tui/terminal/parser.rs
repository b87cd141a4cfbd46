//! Turns a terminal's bytes into keys.
//!
//! crossterm's parser cannot be told that time has passed. So it keeps an unfinished sequence for
//! ever and joins the next key to it, and it takes two quick presses of Esc for one.

use std::time::Duration;

use encoding_rs::{UTF_8, WINDOWS_1252};
use ratatui::layout::Position;

use super::event::{Event, Key, Pointer};
use crate::rules::grid::Direction;

/// How long the rest of a sequence may lag behind its start.
pub const GRACE: Duration = Duration::from_millis(50);
const ESC: u8 = 0x1b;
const PASTE_END: &[u8] = b"\x1b[201~";
const MAX_PASTE_BYTES: usize = 256 << 10;
const MAX_SEQUENCE_BYTES: usize = 32;

#[derive(Default)]
pub struct Parser {
    pending: Vec<u8>,
    /// The text so far, while a paste is coming in.
    paste: Option<Vec<u8>>,
    /// Nothing has come for the length of [`GRACE`].
    has_paused: bool,
}

/// How many bytes were read, and what they meant. There is none while more bytes are needed.
type Parsed = Option<(usize, Option<Event>)>;

impl Parser {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        if std::mem::take(&mut self.has_paused) {
            // A paste that stalls and is followed by a lone key press is never going to end.
            let is_end = [&self.pending, bytes].concat().ends_with(PASTE_END);
            let is_key =
                bytes.len() == 1 || (bytes[0] == ESC && bytes.len() == 3 && bytes[2] != b'2');
            if self.paste.is_some() && is_key && !is_end {
                (self.paste, self.pending) = (None, Vec::new());
            }
            // The tail of a pointer report whose ESC came too early to wait for.
            if self.paste.is_none() && self.pending.is_empty() && bytes.starts_with(b"[<") {
                self.pending.push(ESC);
            }
        }
        self.pending.extend(bytes);
        self.parse()
    }

    /// Whether [`pause`](Self::pause) is due if nothing comes within [`GRACE`].
    pub fn is_waiting(&self) -> bool {
        !self.has_paused && (self.paste.is_some() || !self.pending.is_empty())
    }

    pub fn pause(&mut self) -> Vec<Event> {
        self.has_paused = true;
        self.parse()
    }

    fn parse(&mut self) -> Vec<Event> {
        let (pending, mut events) = (std::mem::take(&mut self.pending), Vec::new());
        let mut rest = pending.as_slice();
        while let Some((length, event)) = self.next(rest) {
            events.extend(event);
            rest = &rest[length..];
        }
        self.pending = rest.to_vec();
        events
    }

    fn next(&mut self, bytes: &[u8]) -> Parsed {
        let key = |length, key| Some((length, Some(Event::Key(key))));
        match *bytes {
            [] => None,
            _ if self.paste.is_some() => self.pasted(bytes),
            [ESC, b'[', ..] => self.sequence(bytes),
            [ESC, b'O', last @ b' '..=b'~', ..] => Some((3, application_key(last).map(Event::Key))),
            [ESC, b'O', _, ..] => Some((2, None)),
            [ESC, b'O'] => self.has_paused.then_some((2, None)),
            [ESC] if !self.has_paused => None,
            // Alt and a key looks the same as Esc and then that key.
            [ESC, ..] => key(1, Key::Esc),
            [b'\r' | b'\n', ..] => key(1, Key::Enter),
            [b'\t', ..] => key(1, Key::Tab),
            [0x08 | 0x7f, ..] => key(1, Key::Backspace),
            [control @ ..b' ', ..] => {
                key(1, Key::Ctrl(char::from(control | 0x40).to_ascii_lowercase()))
            }
            [first, ..] => {
                let start = &bytes[..bytes.len().min(4)];
                let is_cut_short = str::from_utf8(start).is_err_and(|e| e.error_len().is_none());
                match start.utf8_chunks().next()?.valid().chars().next() {
                    Some(typed) => key(typed.len_utf8(), Key::Char(typed)),
                    None if is_cut_short && !self.has_paused => None,
                    // Whatever is not UTF-8 was typed in Latin-1.
                    None => key(1, Key::Char(char::from(first))),
                }
            }
        }
    }

    fn pasted(&mut self, bytes: &[u8]) -> Parsed {
        if bytes.starts_with(PASTE_END) {
            let pasted = self.paste.take()?;
            // A paste that was cut off may end in the middle of a character.
            let is_latin = str::from_utf8(&pasted).is_err() && pasted.len() < MAX_PASTE_BYTES;
            let text = if is_latin { WINDOWS_1252 } else { UTF_8 }.decode(&pasted).0.into_owned();
            return Some((PASTE_END.len(), Some(Event::Key(Key::Paste(text)))));
        }
        let paste = self.paste.as_mut().filter(|_| !PASTE_END.starts_with(bytes))?;
        if paste.len() < MAX_PASTE_BYTES {
            paste.push(bytes[0]);
        }
        Some((1, None))
    }

    /// `ESC [`, some parameters, and one last byte that says what it is.
    fn sequence(&mut self, bytes: &[u8]) -> Parsed {
        let length = bytes[2..].iter().take_while(|byte| matches!(byte, b'0'..=b'?')).count();
        let (parameters, after) = bytes[2..].split_at(length);
        let (so_far, is_pointer) = (2 + length, parameters.starts_with(b"<"));
        let gives_up = (self.has_paused && !is_pointer) || length > MAX_SEQUENCE_BYTES;
        let numbers: Vec<u16> = (str::from_utf8(parameters).ok()?.split(['<', ';']))
            .filter_map(|number| number.parse().ok())
            .collect();
        let at = |x: u16, y: u16| Position::new(x.saturating_sub(1), y.saturating_sub(1));
        let event = match (&numbers[..], after) {
            // The old form of a pointer report, and the Linux console's function keys.
            ([], [b'M', button, x, y, ..]) => {
                let [button, x, y] = [button, x, y].map(|byte| u16::from(byte.saturating_sub(32)));
                return Some((so_far + 4, pointer(button, at(x, y))));
            }
            ([], [b'[', b'A'..=b'E', ..]) => return Some((so_far + 2, None)),
            (_, []) | ([], [b'M', ..] | [b'[']) => return gives_up.then_some((bytes.len(), None)),
            (&[button, x, y], [b'M', ..]) if is_pointer => pointer(button, at(x, y)),
            (_, [b'm', ..]) => None,
            // Whatever broke the sequence off is a key of its own.
            (_, [..b' ' | 0x7f.., ..]) => return Some((so_far, None)),
            _ if is_pointer => return Some((so_far, None)),
            (&[y, x], [b'R', ..]) => Some(Event::CursorAt(at(x, y))),
            ([200], [b'~', ..]) => {
                self.paste = Some(Vec::new());
                None
            }
            ([1 | 7, ..], [b'~', ..]) => Some(Event::Key(Key::Home)),
            ([4 | 8, ..], [b'~', ..]) => Some(Event::Key(Key::End)),
            ([3, ..], [b'~', ..]) => Some(Event::Key(Key::Delete)),
            (_, &[last @ b'A'..=b'H', ..]) => application_key(last).map(Event::Key),
            _ => None,
        };
        Some((so_far + 1, event))
    }
}

/// The arrows, and the number pad in application mode.
fn application_key(last: u8) -> Option<Key> {
    Some(match last {
        b'A' => Key::Arrow(Direction::Up),
        b'B' => Key::Arrow(Direction::Down),
        b'C' => Key::Arrow(Direction::Right),
        b'D' => Key::Arrow(Direction::Left),
        b'E' | b'G' => Key::Char('5'),
        b'F' => Key::End,
        b'H' => Key::Home,
        b'M' => Key::Enter,
        b'j'..=b'y' => Key::Char(char::from(last - (b'p' - b'0'))),
        _ => return None,
    })
}

fn pointer(button: u16, at: Position) -> Option<Event> {
    const SHIFT_ALT_CTRL: u16 = 0b11100;
    Some(Event::Pointer(match button & !SHIFT_ALT_CTRL {
        0 => Pointer::Click(at),
        32 => Pointer::Drag(at),
        64 => Pointer::Wheel(Direction::Up),
        65 => Pointer::Wheel(Direction::Down),
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const UP: Event = Event::Key(Key::Arrow(Direction::Up));
    const ESCAPE: Event = Event::Key(Key::Esc);

    fn typed(character: char) -> Event {
        Event::Key(Key::Char(character))
    }

    /// `|` parts two reads, and `_` is a pause.
    fn events(script: &[u8]) -> Vec<Event> {
        let (mut parser, mut events) = (Parser::default(), Vec::new());
        for burst in script.split(|&byte| byte == b'_') {
            for read in burst.split(|&byte| byte == b'|').filter(|read| !read.is_empty()) {
                events.extend(parser.feed(read));
            }
            if parser.is_waiting() {
                events.extend(parser.pause());
            }
        }
        events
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
        assert_eq!(events(b"\x1bd"), [ESCAPE, typed('d')]);
    }

    #[test]
    fn an_unfinished_sequence_fires_nothing_and_spoils_no_key() {
        for start in ["\x1bO_", "\x1b[_", "\x1b[3$", "\x1b[200~dq_", "\x1b[<0;1_", "\x1b[M _"] {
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
        let pasted = [Event::Key(Key::Paste("dq\x03dq\u{eb}".into()))];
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
    fn the_number_pad_and_latin_1_give_their_characters() {
        assert_eq!(events(b"\x1bOx\x1bOu\x1b[E\x1bOn"), ['8', '5', '5', '.'].map(typed));
        assert_eq!(events(b"\xebe\xe9"), ['ë', 'e', 'é'].map(typed));
    }

    proptest! {
        #![proptest_config(crate::tui::tests::seeded(2000))]

        #[test]
        fn ctrl_c_gets_through_after_anything(junk in "(\x1b|\x1b\\[|[\\[<OM0-9;~$|é]|200~){0,12}") {
            let events = events(format!("{junk}_\x03").as_bytes());
            prop_assert_eq!(events.last(), Some(&Event::Key(Key::Ctrl('c'))));
        }
    }
}
