//! Turns the console's key records into keys.
//!
//! crossterm's events have lost too much: Ctrl-C is named by the letter that the layout puts on
//! that key, and an Alt code looks like the release of any other key.

use crate::rules::grid::Direction;
use crate::tui::event::Key;

const VK_ALT: u16 = 0x12;
const VK_END: u16 = 0x23;
const VK_HOME: u16 = 0x24;
const VK_LEFT: u16 = 0x25;
const VK_UP: u16 = 0x26;
const VK_RIGHT: u16 = 0x27;
const VK_DOWN: u16 = 0x28;
const VK_INSERT: u16 = 0x2d;
const VK_DELETE: u16 = 0x2e;
const VK_NUMPAD_0: u16 = 0x60;
const VK_NUMPAD_9: u16 = 0x69;

/// Raw mode turns off the classic console's own ways to paste, so each of them becomes this key.
pub const PASTE: Key = Key::Ctrl('v');

/// The parts of Windows' `KEY_EVENT_RECORD` that matter here.
#[derive(Clone, Copy)]
pub struct KeyRecord {
    pub is_down: bool,
    pub has_alt: bool,
    pub has_ctrl: bool,
    pub has_shift: bool,
    pub virtual_key: u16,
    /// The UTF-16 code unit that the key types, or 0. With Ctrl it is a control code.
    pub unit: u16,
}

#[derive(Default)]
pub struct KeyDecoder {
    /// The first half of a character that takes two records.
    high_surrogate: Option<u16>,
}

impl KeyDecoder {
    pub fn decode(&mut self, record: KeyRecord) -> Option<Key> {
        match record.virtual_key {
            // An Alt code's character comes with the release of Alt, and its digits type nothing.
            VK_ALT if !record.is_down => self.typed(record.unit),
            VK_NUMPAD_0..=VK_NUMPAD_9 if record.has_alt => None,
            _ if !record.is_down => None,
            VK_UP => Some(Key::Arrow(Direction::Up)),
            VK_DOWN => Some(Key::Arrow(Direction::Down)),
            VK_LEFT => Some(Key::Arrow(Direction::Left)),
            VK_RIGHT => Some(Key::Arrow(Direction::Right)),
            VK_HOME => Some(Key::Home),
            VK_END => Some(Key::End),
            VK_INSERT if record.has_shift => Some(PASTE),
            VK_DELETE => Some(Key::Delete),
            // Ctrl with Alt is how Windows reports AltGr, which only picks a character.
            _ => match self.typed(record.unit)? {
                Key::Char(typed) if record.has_alt && !record.has_ctrl => Some(Key::Alt(typed)),
                key => Some(key),
            },
        }
    }

    fn typed(&mut self, unit: u16) -> Option<Key> {
        if unit == 0 {
            return None;
        }
        if (0xd800..0xdc00).contains(&unit) {
            self.high_surrogate = Some(unit);
            return None;
        }
        let units = self.high_surrogate.take().into_iter().chain([unit]);
        Some(match char::decode_utf16(units).last()?.ok()? {
            '\r' | '\n' => Key::Enter,
            '\t' => Key::Tab,
            '\x1b' => Key::Esc,
            '\x08' | '\x7f' => Key::Backspace,
            control @ ..' ' => Key::Ctrl(char::from(control as u8 | 0x40).to_ascii_lowercase()),
            character => Key::Char(character),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VK_C: u16 = b'C' as u16;

    fn down(virtual_key: u16, unit: u16) -> KeyRecord {
        KeyRecord {
            is_down: true,
            has_alt: false,
            has_ctrl: false,
            has_shift: false,
            virtual_key,
            unit,
        }
    }

    fn up(virtual_key: u16, unit: u16) -> KeyRecord {
        KeyRecord { is_down: false, ..down(virtual_key, unit) }
    }

    fn with_alt(record: KeyRecord) -> KeyRecord {
        KeyRecord { has_alt: true, ..record }
    }

    fn keys(records: impl IntoIterator<Item = KeyRecord>) -> Vec<Key> {
        let mut decoder = KeyDecoder::default();
        records.into_iter().filter_map(|record| decoder.decode(record)).collect()
    }

    #[test]
    fn ctrl_v_and_shift_insert_ask_for_a_paste() {
        let insert = down(VK_INSERT, 0);
        let records = [down(b'V'.into(), 0x16), insert, KeyRecord { has_shift: true, ..insert }];
        assert_eq!(keys(records), [PASTE, PASTE]);
    }

    #[test]
    fn presses_and_repeats_count_but_releases_do_not() {
        let arrow = Key::Arrow(Direction::Up);
        assert_eq!(keys([down(VK_UP, 0), down(VK_UP, 0), up(VK_UP, 0)]), [arrow.clone(), arrow]);
        // Shift went down between the two, so they name different characters.
        assert_eq!(keys([down(VK_C, b'c'.into()), up(VK_C, b'C'.into())]), [Key::Char('c')]);
    }

    #[test]
    fn ctrl_c_is_the_same_in_every_layout() {
        // What the key types alone in the Russian, Greek, Hebrew and Arabic layouts.
        for letter in ['с', 'ψ', 'ב', 'ؤ'] {
            let records = [down(VK_C, letter as u16), down(VK_C, 3)];
            assert_eq!(keys(records), [Key::Char(letter), Key::Ctrl('c')]);
        }
    }

    #[test]
    fn control_codes_that_have_keys_are_those_keys() {
        let records = [0x0d, 0x09, 0x1b, 0x08, 0x1c].map(|unit| down(0, unit));
        let expected = [Key::Enter, Key::Tab, Key::Esc, Key::Backspace, Key::Ctrl('\\')];
        assert_eq!(keys(records), expected);
    }

    #[test]
    fn an_alt_code_types_its_character_and_not_its_digits() {
        let digits = [1, 3, 0].map(|digit| down(VK_NUMPAD_0 + digit, u16::from(b'0') + digit));
        let held = [down(VK_ALT, 0)].into_iter().chain(digits).map(with_alt);
        assert_eq!(keys(held.chain([up(VK_ALT, 'é' as u16)])), [Key::Char('é')]);
        assert_eq!(keys([with_alt(down(VK_ALT, 0)), up(VK_ALT, 0)]), []);
    }

    #[test]
    fn altgr_is_a_character_and_alt_is_not() {
        let altgr = KeyRecord { has_ctrl: true, ..with_alt(down(VK_C, 'ć' as u16)) };
        let alt = with_alt(down(VK_C, b'c'.into()));
        assert_eq!(keys([altgr, alt]), [Key::Char('ć'), Key::Alt('c')]);
    }

    #[test]
    fn surrogate_pairs_are_joined_and_lone_halves_are_dropped() {
        let press = |unit| [down(0, unit), up(0, unit)];
        assert_eq!(keys("🐭".encode_utf16().flat_map(press)), [Key::Char('🐭')]);
        let broken = [0xdc2d, 0xd83d, b'a'.into()];
        assert_eq!(keys(broken.into_iter().flat_map(press)), [Key::Char('a')]);
    }
}
