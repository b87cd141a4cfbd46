//! What characters say, in bubbles.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Length, Max};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Clear, Padding, Paragraph, Widget};

use super::text::{height, prose};
use super::tiles::Tiles;
use crate::content::sprites::{BOARD_SHEETS, Sprite};
use crate::content::words::speech::{Speaker, Speech};
use crate::tui::capabilities::Capabilities;
use crate::tui::surface::{Surface, SurfaceWidget};
use crate::tui::theme;

/// The first speaker's face, and a bubble beside it.
pub struct SpeechBubble<'a> {
    pub lines: &'a [Speech],
    pub capabilities: Capabilities,
}

impl SpeechBubble<'_> {
    const FACE: u16 = 8;

    pub fn width(&self) -> u16 {
        self.text().width() as u16 + 2 + Self::FACE
    }

    pub fn height(&self, width: u16) -> u16 {
        let (bubble, face) = self.bubble(width);
        height(&bubble, width - face - if face > 0 { 2 } else { 0 })
    }

    fn text(&self) -> Text<'_> {
        let line = |speech: &Speech| {
            Span::styled(format!("{}:", speech.speaker), theme::SPEAKER)
                + Span::raw(format!(" {}", speech.words))
        };
        self.lines.iter().map(line).collect()
    }

    /// Also returns the face's width, which is 0 where the words need the room.
    fn bubble(&self, width: u16) -> (Paragraph<'_>, u16) {
        let bubble = prose(self.text()).style(theme::SPEECH);
        if width < self.width() {
            return (bubble, 0);
        }
        (bubble.block(Block::new().padding(Padding::horizontal(1))), Self::FACE)
    }
}

impl SurfaceWidget for SpeechBubble<'_> {
    fn draw(self, frame: &mut Surface, area: Rect) {
        let Some(first) = self.lines.first().filter(|_| !area.is_empty()) else { return };
        let (bubble, face_width) = self.bubble(area.width);
        let columns = [Length(face_width), Max(self.width() - Self::FACE)];
        let [face, text] = Layout::horizontal(columns).areas(area);
        let rows = height(&bubble, text.width - if face_width > 0 { 2 } else { 0 });
        bubble.render(Rect { height: rows.min(area.height), ..text }, frame.buffer_mut());
        if face_width > 0 {
            let sprite = match first.speaker {
                Speaker::Mouse | Speaker::Trap => Sprite::Mouse,
                Speaker::Cat => Sprite::Fed,
                Speaker::Broom => Sprite::Broom,
                Speaker::Ghost => Sprite::Ghost,
            };
            Tiles::of_height(&BOARD_SHEETS, area.height.min(2), self.capabilities)
                .sprite(sprite)
                .draw(frame, face.inner(Margin::new(1, 0)));
            frame.buffer_mut()[(text.x - 1, text.y)]
                .set_char('◄')
                .set_style(theme::SPEECH.not_reversed());
        }
    }
}

/// A word over or under a tile, moved to lie inside the area it is given.
pub struct Exclamation {
    pub text: String,
    pub style: Style,
    pub tile: Rect,
    pub is_below: bool,
}

impl Widget for Exclamation {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let line = Line::styled(format!(" {} ", self.text), self.style.reversed());
        let (tile, width) = (self.tile, line.width() as u16);
        // At the edge of the area it changes sides, rather than cover the tile.
        let is_below = tile.y <= area.y || (self.is_below && tile.bottom() < area.bottom());
        let y = if is_below { tile.bottom() } else { tile.y - 1 };
        let bubble =
            Rect::new((tile.x + tile.width / 2).saturating_sub(width / 2), y, width, 1).clamp(area);
        Clear.render(bubble, buffer);
        line.render(bubble, buffer);
    }
}
