//! The line at the foot of the screen that lists the keys that work now.

use ratatui::buffer::Buffer;

use ratatui::layout::{Position, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::text::centered_rect;
use crate::tui::theme;

const GAP: &str = "  ";

/// A key's name and what it does.
#[derive(Clone)]
pub struct KeyLabel {
    pub key: String,
    pub action: &'static str,
}

/// The labels, most useful first. Where not all fit, they are left out from the right, except for
/// the last two, which are help and the way back.
pub struct KeyLine<'a>(pub Vec<&'a KeyLabel>);

impl KeyLabel {
    pub fn spans(&self) -> [Span<'_>; 3] {
        [Span::styled(&self.key, theme::KEY), " ".into(), Span::styled(self.action, theme::QUIET)]
    }

    pub fn width(&self) -> u16 {
        // Every glyph here is one cell wide, and this runs for each key on each frame.
        (self.key.chars().count() + 1 + self.action.chars().count()) as u16
    }
}

impl KeyLine<'_> {
    /// Which label a click is on, and on which of its columns.
    pub fn label_at(&self, at: Position, area: Rect) -> Option<(usize, u16)> {
        let (shown, rect) = self.layout(area);
        let mut next_x = rect.x;
        shown.into_iter().find_map(|index| {
            let label = Rect { x: next_x, width: self.0[index].width(), ..rect };
            next_x = label.right() + GAP.len() as u16;
            label.contains(at).then(|| (index, at.x - label.x))
        })
    }

    /// Which keys are shown, and the area that they take.
    fn layout(&self, area: Rect) -> (Vec<usize>, Rect) {
        let gap = GAP.len() as u16;
        // This counts a gap after the last label too, which keeps a margin at the sides.
        let width =
            |shown: &[usize]| shown.iter().map(|&index| self.0[index].width() + gap).sum::<u16>();
        let mut shown: Vec<_> = (0..self.0.len()).collect();
        while shown.len() > 2 && width(&shown) > area.width {
            shown.remove(shown.len() - 3);
        }
        let rect = centered_rect(area, width(&shown).saturating_sub(gap), area.height);
        (shown, rect)
    }
}

impl Widget for KeyLine<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (shown, rect) = self.layout(area);
        let line = shown
            .into_iter()
            .flat_map(|index| self.0[index].spans().into_iter().chain([GAP.into()]));
        buffer.set_line(rect.x, rect.y, &line.collect::<Vec<_>>().into(), rect.width);
    }
}
