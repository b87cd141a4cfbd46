//! A list, with a preview of its selected entry and some text about it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Text};

use super::chooser::Chooser;
use super::header::Header;
use super::picture::Drawing;
use super::preview::Preview;
use super::text::{centered_rect, prose};
use crate::content::art::Poster;
use crate::rules::raw_level::RawLevel;
use crate::tui::capabilities::Capabilities;
use crate::tui::input::Input;
use crate::tui::surface::{Surface, SurfaceWidget};
use crate::tui::theme;

pub struct Browser<'a> {
    pub header: Header<'a>,
    pub list: Chooser<'a>,
    pub illustration: Illustration<'a>,
    pub text: Text<'a>,
    pub footnote: String,
    pub capabilities: Capabilities,
}

pub enum Illustration<'a> {
    Level(&'a RawLevel),
    Poster(Poster),
    Nothing,
}

pub struct BrowserLayout {
    header: Rect,
    pub list: Rect,
    illustration: Rect,
    text: Rect,
    footnote: Rect,
}

impl BrowserLayout {
    pub fn new(area: Rect) -> Self {
        // A board of 8 by 8 has just room beside the list in the usual window.
        let list = if area.width < 80 { 18 } else { (area.width / 3).clamp(30, 44) };
        let whole = centered_rect(area, list + 116, 54);
        let rows = Layout::vertical([Length(1), Fill(1), Length(3), Length(1)]);
        let [header, body, text, footnote] = rows.areas(whole);
        let [list, illustration] = Layout::horizontal([Length(list), Fill(1)]).areas(body);
        let [list, text, footnote] = [
            list.inner(Margin::new(0, 1)),
            text.inner(Margin::new(1, 0)),
            footnote.inner(Margin::new(1, 0)),
        ];
        Self { header, list, illustration, text, footnote }
    }
}

impl Browser<'_> {
    /// A click picks an entry, or opens the one in the preview.
    pub fn draw(self, frame: &mut Surface, area: Rect) {
        let layout = BrowserLayout::new(area);
        frame.render_widget(self.header, layout.header);
        let is_empty = self.list.entries.is_empty();
        let space =
            if is_empty { layout.illustration.union(layout.list) } else { layout.illustration };
        // A short list is centred beside the illustration.
        let rows = u16::try_from(self.list.entries.len() * usize::from(frame.row_height));
        self.list.draw(frame, layout.list.centered_vertically(Length(rows.unwrap_or(u16::MAX))));
        self.illustration.draw(frame, space, self.capabilities);
        frame.on_click(layout.illustration, Input::Confirm);
        frame.render_widget(prose(self.text).centered(), layout.text);
        // Aligned to the right, a path that is too long loses its start.
        let footnote = Line::styled(self.footnote, theme::FAINT);
        let fits = footnote.width() <= layout.footnote.width.into();
        let footnote = if fits { footnote.centered() } else { footnote.right_aligned() };
        frame.render_widget(footnote, layout.footnote);
    }
}

impl Illustration<'_> {
    /// In cells alone.
    pub fn render(self, space: Rect, capabilities: Capabilities, buffer: &mut Buffer) {
        let capabilities = Capabilities::new(capabilities.colours, capabilities.charset);
        self.draw(&mut Surface::new(buffer, 1, None), space, capabilities);
    }

    pub fn draw(self, frame: &mut Surface, space: Rect, capabilities: Capabilities) {
        match self {
            Self::Level(raw_level) => {
                let mouse = raw_level.find('@').next().unwrap_or_default();
                Preview::new(raw_level, space, capabilities).around(mouse).draw(frame, space);
            }
            Self::Poster(poster) => {
                Drawing::new(poster.picture(), capabilities).fitted().draw(frame, space)
            }
            Self::Nothing => {}
        }
    }
}
