//! The colours and styles that the screens use, named by role.

use ratatui::style::{Color, Style};

use crate::content::palette;

/// A palette colour by its letter.
pub const fn colour(letter: u8) -> Color {
    Color::from_u32(palette::RGB[letter as usize % palette::RGB.len()])
}

const fn fg(letter: u8) -> Style {
    Style::new().fg(colour(letter))
}

/// The default foreground and background.
pub const DEFAULT_COLOURS: [Color; 2] = [colour(b'G'), colour(b'n')];

/// A floor has two colours: that of its dark squares, and that of its light ones.
pub const FLOOR: [Color; 2] = [colour(b'd'), colour(b'1')];
pub const WATCHED_FLOOR: [Color; 2] = [colour(b'2'), colour(b'3')];
pub const HINTED_FLOOR: Color = colour(b'E');
pub const WET_FLOOR: [Color; 2] = [colour(b'6'), colour(b'7')];
pub const DARK_ROOM: Color = colour(b'k');
pub const LIT_ROOM: Color = colour(b'5');

pub const TEXT: Style = fg(b'G');
pub const STRONG: Style = fg(b'w').bold();
pub const TITLE: Style = fg(b'y').bold();
pub const QUIET: Style = fg(b'g');
pub const FAINT: Style = fg(b'4');
pub const BORDER: Style = fg(b'4');
pub const LEGEND: Style = Style::new().bg(colour(b'k'));
pub const KEY: Style = fg(b'y');
pub const CHEESE: Style = fg(b'y');
pub const GOOD: Style = fg(b'e').bold();
pub const DANGER: Style = fg(b'r').bold();
pub const SPOOKY: Style = fg(b't');
pub const HOUSE_WALL: Style = fg(b'v');
/// Reversed and not just coloured, so that it shows without colour too.
pub const SELECTED: Style = fg(b'y').bold().reversed();
pub const SPEECH: Style = fg(b'c').reversed();
/// Being reversed, it takes its text colour from its background.
pub const SPEAKER: Style = SPEECH.bg(colour(b'R')).bold();
pub const CRATE_TRAIL: Style = fg(b's');
pub const DOLL_TRAIL: Style = fg(b'p');
pub const GLARE: Style = fg(b'y');
pub const AWAKE_GAZE: Style = fg(b'r');
pub const SLEEPING_GAZE: Style = fg(b'4');
