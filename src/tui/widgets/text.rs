//! ratatui's own widgets, set up the way every screen uses them.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Span, Text};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Wrap};

use crate::tui::theme;

pub fn prose<'a>(text: impl Into<Text<'a>>) -> Paragraph<'a> {
    Paragraph::new(text).wrap(Wrap { trim: true })
}

/// How many rows a paragraph takes at this width.
pub fn height(paragraph: &Paragraph, width: u16) -> u16 {
    paragraph.line_count(width).try_into().unwrap_or(u16::MAX)
}

/// A rectangle in the middle of `area`, cut down to it if need be.
pub fn centered_rect(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(Constraint::Length(width), Constraint::Length(height))
}

pub fn board_frame() -> Block<'static> {
    Block::bordered().border_type(BorderType::Rounded).border_style(theme::BORDER)
}

pub fn dialog(title: &str) -> Block<'static> {
    let title = Span::styled("─", theme::KEY) + Span::styled(format!(" {title} "), theme::TITLE);
    board_frame().border_style(theme::KEY).title(title).padding(Padding::horizontal(1))
}
