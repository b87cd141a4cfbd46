//! The colours and styles that the screens use, named by role.

use ratatui::style::{Color, Style};

use crate::content::palette;

/// A palette colour by its letter.
pub const fn paint(letter: u8) -> Color {
    Color::from_u32(palette::RGB[letter as usize % palette::RGB.len()])
}

const fn ink(letter: u8) -> Style {
    Style::new().fg(paint(letter))
}

/// The colours of text and of the page, wherever no other is set.
pub const PAGE: [Color; 2] = [paint(b'G'), paint(b'n')];

pub const FLOOR: [Color; 2] = [paint(b'd'), paint(b'1')];
pub const WATCHED_FLOOR: [Color; 2] = [paint(b'2'), paint(b'3')];
pub const HINTED_FLOOR: Color = paint(b'E');
pub const WET_FLOOR: [Color; 2] = [paint(b'6'), paint(b'7')];
pub const DARK_ROOM: Color = paint(b'k');
pub const LIT_ROOM: Color = paint(b'5');

pub const TEXT: Style = ink(b'G');
pub const STRONG: Style = ink(b'w').bold();
pub const TITLE: Style = ink(b'y').bold();
pub const QUIET: Style = ink(b'g');
pub const FAINT: Style = ink(b'4');
pub const BORDER: Style = ink(b'4');
pub const KEY: Style = ink(b'y');
pub const CHEESE: Style = ink(b'y');
pub const GOOD: Style = ink(b'e').bold();
pub const DANGER: Style = ink(b'r').bold();
pub const SPOOKY: Style = ink(b't');
pub const HOUSE_WALL: Style = ink(b'v');
/// Reversed and not just coloured, so that it shows without colour too.
pub const SELECTED: Style = ink(b'y').bold().reversed();
pub const SPEECH: Style = ink(b'c').reversed();
/// Being reversed, it takes its text colour from its background.
pub const SPEAKER: Style = SPEECH.bg(paint(b'R')).bold();
pub const GLARE: Style = ink(b'y');
pub const AWAKE_GAZE: Style = ink(b'r');
pub const SLEEPING_GAZE: Style = ink(b'4');
