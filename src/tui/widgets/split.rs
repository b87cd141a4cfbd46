//! The one rule for whether two parts of a screen go side by side or one above the other.

use ratatui::layout::{Constraint, Layout, Rect};

const LEAST_WIDTH: u16 = 60;

/// Whether there is room for two parts side by side. A cell is about twice as high as it is wide,
/// so an area that looks higher than it is wide never has.
pub fn is_wide(area: Rect) -> bool {
    area.width >= LEAST_WIDTH && area.width >= 2 * area.height
}

/// Splits a wide area into two columns by `beside`, and any other into two rows by `below`.
pub fn beside_or_below(area: Rect, beside: [Constraint; 2], below: [Constraint; 2]) -> [Rect; 2] {
    let layout = if is_wide(area) { Layout::horizontal(beside) } else { Layout::vertical(below) };
    layout.areas(area)
}
