//! Where each escape sequence ends, and what it means.

use ratatui::layout::Position;

use super::event::Event;
use crate::rules::grid::Direction;
use crate::tui::event::{Key, Pointer};

pub const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;

/// How many bytes were read, and their event if they have one. `None` while more bytes are needed.
pub type Parsed = Option<(usize, Option<Event>)>;

/// `ESC [` or `ESC O`, then parameters, then one last byte that says what the sequence is.
pub fn control_sequence(bytes: &[u8]) -> Parsed {
    let position = |x: u16, y: u16| Position::new(x.saturating_sub(1), y.saturating_sub(1));
    match *bytes {
        // The old form of a pointer report.
        [ESC, b'[', b'M', button, x, y, ..] => {
            let [button, x, y] = [button, x, y].map(|byte| u16::from(byte.saturating_sub(32)));
            return Some((6, pointer(button, position(x, y))));
        }
        // The Linux console's function keys.
        [ESC, b'[', b'[', b'A'..=b'E', ..] => return Some((4, None)),
        [ESC, b'[', b'M', ..] | [ESC, b'[', b'['] => return None,
        _ => {}
    }
    // rxvt ends some keys with `$`. In a reply, which has several parameters, it is not the end.
    let mut has_separator = false;
    let length = bytes[2..].iter().position(|&byte| {
        has_separator |= byte == b';';
        !(matches!(byte, b'0'..=b'?') || (byte == b'$' && has_separator))
    })?;
    let (parameters, last) = (str::from_utf8(&bytes[2..][..length]).ok()?, bytes[2 + length]);
    let numbers: Vec<u16> = parameters.split(['<', ';']).flat_map(str::parse).collect();
    let event = match (&numbers[..], last) {
        // This byte cannot end a sequence, so it is a key of its own.
        (_, ..b' ' | 0x7f..) => return Some((2 + length, None)),
        _ if bytes[1] == b'O' => application_key(last).map(Event::Key),
        (&[button, x, y], b'M') if parameters.starts_with('<') => pointer(button, position(x, y)),
        (&[y, x], b'R') => Some(Event::CursorAt(position(x, y))),
        ([1 | 7, ..], b'~') => Some(Event::Key(Key::Home)),
        ([4 | 8, ..], b'~') => Some(Event::Key(Key::End)),
        ([3, ..], b'~') => Some(Event::Key(Key::Delete)),
        (_, b'A'..=b'H') => application_key(last).map(Event::Key),
        _ => None,
    };
    Some((2 + length + 1, event))
}

/// An OSC, DCS or APC string: a terminal's reply to some other program, which is skipped.
pub fn control_string(bytes: &[u8]) -> Parsed {
    let end = 2 + bytes[2..].iter().position(u8::is_ascii_control)?;
    match bytes[end..] {
        [BELL, ..] => Some((end + 1, None)),
        [ESC, b'\\', ..] => Some((end + 2, None)),
        [ESC] => None,
        // Any other control code is a key of its own.
        _ => Some((end, None)),
    }
}

/// Whether `late`, which came after a silence, is more of the unfinished sequence `start`.
///
/// A person's keys come one to a read, so a lone byte counts only while the start `is_recent`.
pub fn is_continued_by(start: &[u8], late: &[u8], is_recent: bool) -> bool {
    if late.len() == 1 && !is_recent {
        return false;
    }
    match (start, late) {
        // Two bytes alone may be Alt and a key, so only what commonly follows them counts.
        ([_, _], [b'0'..=b'>' | b'~', ..] | [b'?' | b'[', _, ..]) => true,
        ([_, b'[' | b'O'], [b'A'..=b'S'] | [b'A'..=b'S', ESC, ..]) => true,
        ([_, _], _) => false,
        // Replies start with `?`, and end in any letter. Keys and pointer reports end in few.
        ([_, b'[', b'?', ..], _) => true,
        ([_, b'[' | b'O', ..], _) => {
            matches!(late, [b'0'..=b'?' | b'A'..=b'S' | b'm' | b'~', ..])
        }
        _ => true,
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
