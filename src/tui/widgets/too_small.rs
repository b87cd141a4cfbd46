//! What is shown in place of the game, in a window that is too small for it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::text::{height, prose};
use crate::tui::theme;

pub struct TooSmall {
    pub needed: Size,
}

impl Widget for TooSmall {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (size, needed) = (area.as_size(), self.needed);
        let text = format!(
            "Window too small: {size} of {needed}. Enlarge it, or press q to quit and use --plain."
        );
        let notice = prose(text).centered().style(theme::STRONG);
        let rows = area.centered_vertically(Length(height(&notice, area.width)));
        notice.render(rows, buffer);
    }
}
