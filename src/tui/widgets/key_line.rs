//! The line at the foot of the screen that lists the keys that work now.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::text::centered_rect;
use crate::tui::theme;

const MAX_KEYS: usize = 7;
const GAP: u16 = 2;

/// A key's name and what it does.
#[derive(Clone)]
pub struct KeyLabel {
    pub key: String,
    pub action: &'static str,
}

impl KeyLabel {
    pub fn spans(&self) -> [Span<'_>; 3] {
        [Span::styled(&self.key, theme::KEY), " ".into(), Span::styled(self.action, theme::QUIET)]
    }

    pub fn width(&self) -> u16 {
        // Every glyph here is one cell wide, and this runs for each key on each frame.
        (self.key.chars().count() + 1 + self.action.chars().count()) as u16
    }
}

/// The index and the area of each label that is shown, given their widths, most useful first.
/// Labels are left out from the right, except for the last two, which are help and the way back.
pub fn layout(widths: &[u16], area: Rect) -> Vec<(usize, Rect)> {
    let width = |shown: &[usize]| {
        shown.iter().map(|&index| widths[index] + GAP).sum::<u16>().saturating_sub(GAP)
    };
    let mut shown: Vec<_> = (0..widths.len()).collect();
    while shown.len() > MAX_KEYS || (shown.len() > 2 && width(&shown) > area.width) {
        shown.remove(shown.len() - 3);
    }
    let mut x = centered_rect(area, width(&shown), 1).x;
    let mut places = Vec::new();
    for index in shown {
        places.push((index, Rect { x, width: widths[index], ..area }.intersection(area)));
        x += widths[index] + GAP;
    }
    places
}
