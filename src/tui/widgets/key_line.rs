//! The line at the foot of the screen that lists the keys that work now.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::text::centered_rect;
use crate::tui::theme;

const MAX_KEYS: usize = 7;
const MAX_WIDTH: u16 = 78;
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

/// The index and the area of each label that is shown, given their widths, most useful first. The
/// last two, which are help and the way back, stand at the right. The others start at the left, so
/// that a key which two screens share can keep its place, and are shown as far as they fit.
pub fn layout(widths: &[u16], area: Rect) -> Vec<(usize, Rect)> {
    // A narrow window has no columns to spare for margins.
    let margins = if area.width < 60 { 0 } else { 2 };
    let line = centered_rect(area, (area.width - margins).min(MAX_WIDTH), 1);
    let last_two = widths.len().saturating_sub(2);
    let place =
        |index: usize, x| (index, Rect { x, width: widths[index], ..line }.intersection(line));
    let mut places = Vec::new();
    let mut right = line.right() + GAP;
    for index in (last_two..widths.len()).rev() {
        right = right.saturating_sub(widths[index] + GAP);
        places.push(place(index, right));
    }
    let mut x = line.x;
    for (index, width) in widths[..last_two].iter().enumerate().take(MAX_KEYS - 2) {
        if x + width + GAP > right {
            break;
        }
        places.push(place(index, x));
        x += width + GAP;
    }
    places
}
