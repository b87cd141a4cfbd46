//! A list, with a preview of its selected entry and some text about it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Position, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::chooser::Chooser;
use super::header::Header;
use super::picture::Drawing;
use super::preview::Preview;
use super::text::{centered_rect, prose};
use crate::content::art::Poster;
use crate::rules::raw_level::RawLevel;
use crate::tui::capabilities::Capabilities;
use crate::tui::input::Input;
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

    pub fn height(&self) -> u16 {
        self.footnote.bottom() - self.header.top()
    }

    /// A short list is centred beside the illustration.
    fn rows_of(&self, list: &Chooser) -> Rect {
        self.list.centered_vertically(Length(list.entries.len().try_into().unwrap_or(u16::MAX)))
    }

    /// A click picks an entry, or opens the one in the preview.
    pub fn input_at(&self, at: Position, list: &Chooser) -> Option<Input> {
        let picked = list.index_at(at, self.rows_of(list)).map(Input::Pick);
        picked.or(self.illustration.contains(at).then_some(Input::Confirm))
    }
}

impl Widget for Browser<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let layout = BrowserLayout::new(area);
        self.header.render(layout.header, buffer);
        let is_empty = self.list.entries.is_empty();
        let space =
            if is_empty { layout.illustration.union(layout.list) } else { layout.illustration };
        let rows = layout.rows_of(&self.list);
        self.list.render(rows, buffer);
        self.illustration.render(space, self.capabilities, buffer);
        prose(self.text).centered().render(layout.text, buffer);
        // Aligned to the right, a path that is too long loses its start.
        let footnote = Line::styled(self.footnote, theme::FAINT);
        let fits = footnote.width() <= layout.footnote.width.into();
        let footnote = if fits { footnote.centered() } else { footnote.right_aligned() };
        footnote.render(layout.footnote, buffer);
    }
}

impl Illustration<'_> {
    pub fn render(self, space: Rect, capabilities: Capabilities, buffer: &mut Buffer) {
        match self {
            Self::Level(raw_level) => {
                let mouse = raw_level.find('@').next().unwrap_or_default();
                Preview::new(raw_level, space, capabilities).around(mouse).render(space, buffer);
            }
            Self::Poster(poster) => {
                Drawing::new(poster.picture(), capabilities).fitted().render(space, buffer)
            }
            Self::Nothing => {}
        }
    }
}
