//! A list, with a preview of its selected entry and some text about it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::text::{Line, Text};

use super::chooser::Chooser;
use super::header::Header;
use super::picture::Drawing;
use super::preview::Preview;
use super::split::is_wide;
use super::text::{centered_rect, prose};
use crate::content::art::Poster;
use crate::rules::raw_level::RawLevel;
use crate::tui::capabilities::Capabilities;
use crate::tui::input::Input;
use crate::tui::surface::{Surface, SurfaceWidget};
use crate::tui::theme;

/// At the end of a row. A click there gives [`Input::PickOption`], and does not open the entry.
const MORE: &str = " ··· ";
const MORE_WIDTH: u16 = 5;
/// A picture needs this many rows to be worth showing.
const LEAST_PICTURE_HEIGHT: u16 = 6;

pub struct Browser<'a> {
    pub header: Header<'a>,
    pub list: Chooser<'a>,
    /// Whether its entries have other commands than to be opened.
    pub has_more: bool,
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

struct BrowserLayout {
    header: Rect,
    list: Rect,
    illustration: Rect,
    text: Rect,
    footnote: Rect,
}

impl BrowserLayout {
    /// The list is beside the picture or, in an upright window, below it.
    fn new(area: Rect, list_rows: u16) -> Self {
        // A board of 8 by 8 has just room beside the list in the usual window.
        let list_width = if area.width < 80 {
            (area.width - 34).clamp(26, 30)
        } else {
            (area.width / 3).clamp(36, 44)
        };
        let whole = centered_rect(area, list_width + 116, 54);
        // The name of the folder gives way first, unless there is nothing else to show.
        let footnote_rows = u16::from(area.height >= 19 || list_rows == 0);
        let rows = [Length(1), Fill(1), Length(3), Length(footnote_rows)];
        let [header, body, text, footnote] = Layout::vertical(rows).areas(whole);

        let (list, illustration) = if list_rows == 0 {
            (Rect::ZERO, body)
        } else if is_wide(area) {
            let [list, picture] = Layout::horizontal([Length(list_width), Fill(1)]).areas(body);
            (centered_rect(list, list.width, list_rows.min(list.height - 2)), picture)
        } else {
            // A blank row parts the list from the text.
            let body = Rect { height: body.height - 1, ..body };
            let most = if body.height < 16 { body.height } else { body.height * 2 / 5 };
            let rows = list_rows.min(most);
            let picture =
                if body.height - rows < LEAST_PICTURE_HEIGHT { Length(0) } else { Fill(1) };
            let [picture, list] =
                Layout::vertical([picture, Length(rows)]).flex(Flex::Center).areas(body);
            (centered_rect(list, 56, list.height), picture)
        };
        let [text, footnote] = [text, footnote].map(|rect| rect.inner(Margin::new(1, 0)));
        Self { header, list, illustration, text, footnote }
    }
}

impl Browser<'_> {
    /// The columns that an entry's name and detail may take, between the pointer and [`MORE`].
    pub fn entry_width(area: Rect) -> usize {
        (BrowserLayout::new(area, 1).list.width - 3 - MORE_WIDTH).into()
    }

    /// A click opens an entry, or the one in the preview.
    pub fn draw(self, frame: &mut Surface, area: Rect) {
        let rows = u16::try_from(self.list.entries.len() * usize::from(frame.row_height));
        let layout = BrowserLayout::new(area, rows.unwrap_or(u16::MAX));
        frame.render_widget(self.header, layout.header);
        let rows = self.list.rows(layout.list, frame.row_height);
        self.list.draw(frame, layout.list);
        for (index, row) in rows.into_iter().filter(|_| self.has_more) {
            let end = Rect { x: row.right() - MORE_WIDTH, width: MORE_WIDTH, ..row };
            frame.render_widget(Line::styled(MORE, theme::QUIET), end);
            frame.on_click(end, Input::PickOption(index));
        }
        if !layout.illustration.is_empty() {
            self.illustration.draw(frame, layout.illustration, self.capabilities);
            frame.on_click(layout.illustration, Input::Confirm);
        }
        frame.render_widget(prose(self.text).centered(), layout.text);
        // Aligned to the right, a path that is too long loses its start.
        let footnote = Line::styled(self.footnote, theme::FAINT);
        let fits = footnote.width() <= layout.footnote.width.into();
        let footnote = if fits { footnote.centered() } else { footnote.right_aligned() };
        frame.render_widget(footnote, layout.footnote);
    }
}

impl Illustration<'_> {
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
