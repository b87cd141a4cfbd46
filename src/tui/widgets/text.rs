//! ratatui's own widgets, with the settings that every screen uses.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Widget, Wrap};

use crate::tui::theme;

pub fn prose<'a>(text: impl Into<Text<'a>>) -> Paragraph<'a> {
    Paragraph::new(text).wrap(Wrap { trim: true })
}

/// How many rows a paragraph takes at this width.
pub fn height(paragraph: &Paragraph, width: u16) -> u16 {
    paragraph.line_count(width).try_into().unwrap_or(u16::MAX)
}

/// How many rows a line takes. Faster than [`height`], since a line that fits is not wrapped.
pub fn line_height(line: &Line, width: u16) -> u16 {
    if line.width() <= width.into() { 1 } else { height(&prose(line.clone()), width) }
}

/// Lines from the top left corner. A `Text` would measure each, and restyle the area twice over.
pub struct Lines<'a>(pub Vec<Line<'a>>);

impl Widget for Lines<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (line, row) in self.0.iter().zip(area.intersection(buffer.area).rows()) {
            buffer.set_line(row.x, row.y, line, row.width);
        }
    }
}

/// A rectangle in the middle of `area`, cut down to it if need be.
/// `Rect::centered` gives the same, but solving its constraints takes an eighth of the start-up.
pub fn centered_rect(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    let x = area.x + (area.width - width).div_ceil(2);
    let y = area.y + (area.height - height).div_ceil(2);
    Rect { x, y, width, height }
}

pub fn board_border() -> Block<'static> {
    Block::bordered().border_type(BorderType::Rounded).border_style(theme::BORDER)
}

pub fn dialog(title: &str) -> Block<'static> {
    let title = Span::styled("─", theme::KEY) + Span::styled(format!(" {title} "), theme::TITLE);
    board_border().border_style(theme::KEY).title(title).padding(Padding::horizontal(1))
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Constraint::Length;

    use super::*;

    #[test]
    fn a_rectangle_is_centred_as_ratatui_would() {
        for (start, side, wanted) in (0..500).map(|n| (n % 5, n / 5 % 10, n / 50)) {
            let area = Rect::new(start, 3, side, side + 1);
            let expected = area.centered(Length(wanted), Length(wanted));
            assert_eq!(centered_rect(area, wanted, wanted), expected);
        }
    }
}
