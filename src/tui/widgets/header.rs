//! The top row of a screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::text::Lines;
use crate::tui::theme;

/// The screen's name and what is being played, and some facts on the right.
pub struct Header<'a> {
    pub title: &'a str,
    pub subject: &'a str,
    pub facts: Vec<String>,
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let facts = Span::styled(self.facts.join("   "), theme::QUIET);
        let columns = Layout::horizontal([Fill(1), Length(facts.width() as u16)]);
        let [left, right] = columns.horizontal_margin(1).spacing(2).areas(area);
        let joint = if self.subject.is_empty() { "" } else { " · " };
        let title =
            Span::styled(self.title, theme::TITLE) + Span::raw(joint) + Span::raw(self.subject);
        // Where both do not fit, what is being played matters more.
        let is_cut = title.width() > left.width.into() && !self.subject.is_empty();
        let title = if is_cut { Span::styled(self.subject, theme::TITLE).into() } else { title };
        Lines(vec![title]).render(left, buffer);
        facts.render(right, buffer);
    }
}
