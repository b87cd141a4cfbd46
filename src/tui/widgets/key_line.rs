//! The keys that work now.

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::tui::theme;

const GAP: u16 = 2;

/// A key's name and what it does.
#[derive(Clone)]
pub struct KeyLabel {
    pub key: String,
    pub action: &'static str,
}

/// Where not all fit, it leaves out those just before the last two.
pub struct KeyLine<'a>(pub Vec<&'a KeyLabel>);

impl KeyLabel {
    pub fn line(&self) -> Line<'_> {
        let (key, action) =
            (Span::styled(&self.key, theme::KEY), Span::styled(self.action, theme::QUIET));
        vec![key, " ".into(), action].into()
    }

    pub fn width(&self) -> u16 {
        // Every glyph here is one cell wide, and this runs for each key on each frame.
        (self.key.chars().count() + 1 + self.action.chars().count()) as u16
    }
}

impl KeyLine<'_> {
    pub fn index_at(&self, at: Position, area: Rect) -> Option<usize> {
        self.layout(area).into_iter().find(|(_, place)| place.contains(at)).map(|(index, _)| index)
    }

    fn layout(&self, area: Rect) -> Vec<(usize, Rect)> {
        let mut shown: Vec<_> = self.0.iter().map(|label| label.width()).enumerate().collect();
        while shown.len() > 2
            && shown.iter().map(|(_, width)| width + GAP).sum::<u16>() > area.width
        {
            shown.remove(shown.len() - 3);
        }
        let columns = Layout::horizontal(shown.iter().map(|&(_, width)| width));
        let places = columns.spacing(GAP).flex(Flex::Center).split(area);
        shown.into_iter().map(|(index, _)| index).zip(places.iter().copied()).collect()
    }
}

impl Widget for KeyLine<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (index, place) in self.layout(area) {
            buffer.set_line(place.x, place.y, &self.0[index].line(), place.width);
        }
    }
}
