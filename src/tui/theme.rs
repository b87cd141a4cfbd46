//! The one palette, and the styles that the screens use, named by role.

use ratatui::style::{Color, Style};

/// One colour at each depth that a terminal may have.
pub struct Paint {
    /// How art files and [`paint`] name it.
    pub letter: u8,
    pub rgb: u32,
    pub indexed: u8,
    /// The SGR code of the nearest basic text colour.
    pub basic: u8,
}

const fn mix(letter: u8, rgb: u32, indexed: u8, basic: u8) -> Paint {
    Paint { letter, rgb, indexed, basic }
}

pub const PALETTE: [Paint; 30] = [
    mix(b'k', 0x0e0c16, 232, 90), // black
    mix(b'n', 0x1b1a2b, 234, 90), // night
    mix(b'd', 0x2c2a45, 236, 90), // dusk
    mix(b'D', 0x4d4b70, 60, 90),  // slate
    mix(b'g', 0x8f8eab, 103, 37), // grey
    mix(b'G', 0xc8c8da, 252, 37), // silver
    mix(b'w', 0xf7f3ea, 255, 97), // white
    mix(b'p', 0xf4a3b8, 218, 95), // pink
    mix(b'r', 0xee5a5f, 203, 91), // red
    mix(b'R', 0x7e2438, 88, 31),  // wine
    mix(b'o', 0xf08c36, 208, 33), // orange
    mix(b'O', 0xb85c22, 130, 33), // rust
    mix(b'y', 0xffd552, 221, 93), // yellow
    mix(b'Y', 0xd9a227, 178, 33), // gold
    mix(b'c', 0xffe9b8, 223, 97), // cream
    mix(b'b', 0x9a6438, 137, 33), // brown
    mix(b'B', 0x573620, 94, 33),  // dark brown
    mix(b'e', 0x6cc470, 77, 92),  // green
    mix(b'E', 0x2f6b4a, 29, 32),  // pine
    mix(b't', 0x9be8e0, 116, 96), // ghost teal
    mix(b'u', 0x5b9bf0, 75, 94),  // blue
    mix(b'U', 0x2a4590, 25, 34),  // navy
    mix(b'v', 0xb18cea, 141, 95), // violet
    mix(b'V', 0x54357f, 54, 35),  // plum
    mix(b's', 0xe8b48a, 180, 33), // skin
    mix(b'1', 0x363457, 237, 90), // the chequer's light squares
    mix(b'2', 0x5c2338, 52, 31),  // watched, dark squares
    mix(b'3', 0x6b2940, 88, 31),  // watched, light squares
    mix(b'4', 0x6c6a94, 243, 90), // cell numbers
    mix(b'5', 0x4a4026, 58, 33),  // lamplight
];

/// A palette colour by its letter. The painter turns it into what the terminal has.
pub const fn paint(letter: u8) -> Color {
    Color::Indexed(letter)
}

const fn ink(letter: u8) -> Style {
    Style::new().fg(paint(letter))
}

pub const TEXT_LETTER: u8 = b'G';
/// Every cell is painted, so the game reads the same on a light terminal as on a dark one.
pub const BACKGROUND_LETTER: u8 = b'n';

pub const FLOOR: [Color; 2] = [paint(b'd'), paint(b'1')];
pub const WATCHED_FLOOR: [Color; 2] = [paint(b'2'), paint(b'3')];
pub const HINTED_FLOOR: Color = paint(b'E');
pub const LIT_ROOM: Color = paint(b'5');

pub const TEXT: Style = ink(TEXT_LETTER);
pub const STRONG: Style = ink(b'w').bold();
pub const TITLE: Style = ink(b'y').bold();
pub const QUIET: Style = ink(b'g');
pub const FAINT: Style = ink(b'4');
pub const BORDER: Style = ink(b'4');
pub const KEY: Style = ink(b'y');
pub const CHEESE: Style = ink(b'y');
pub const CAT: Style = ink(b'o').bold();
pub const GOOD: Style = ink(b'e').bold();
pub const DANGER: Style = ink(b'r').bold();
pub const SPOOKY: Style = ink(b't');
pub const HOUSE_WALL: Style = ink(b'v');
/// Reversed and not just coloured, so that it shows without colour too.
pub const SELECTED: Style = ink(b'y').bold().reversed();
