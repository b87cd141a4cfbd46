//! The page that the menu and its short lists share: the logo, a poster, a list, and a line on it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};

use super::chooser::{Chooser, Entry};
use super::picture::{Drawing, POSTER, scale_to_fit};
use super::split::is_wide;
use super::text::{centered_rect, prose};
use crate::content::art::Poster;
use crate::tui::capabilities::Capabilities;
use crate::tui::surface::Surface;
use crate::tui::theme;

const LIST_WIDTH: u16 = 40;
/// What the pointer and the spaces round a name leave of it.
const TEXT_WIDTH: usize = LIST_WIDTH as usize - 3;
const NAME_WIDTH: usize = 14;
const LOGO: Size = Size::new(58, 4);
const SMALL_LOGO: Size = Size::new(38, 3);
/// A larger poster would dwarf the list.
const MAX_SCALE: u16 = 2;
const ABOUT_ROWS: u16 = 2;

pub struct MenuPage<'a> {
    /// The main menu has none.
    pub heading: Option<&'a str>,
    pub poster: Poster,
    pub list: Chooser<'a>,
    /// Rows to keep free under the list.
    pub form_rows: u16,
    pub about: Text<'a>,
    pub capabilities: Capabilities,
}

/// Where a screen may add to the page.
pub struct MenuPageAreas {
    pub form: Rect,
    pub about: Rect,
}

/// An entry whose detail starts in the same column as the others', unless it would not fit there.
pub fn entry(name: &str, detail: &str) -> Entry<'static> {
    let column = NAME_WIDTH.min(TEXT_WIDTH.saturating_sub(Span::raw(detail).width()));
    let padding = " ".repeat(column.saturating_sub(name.len()).max(1));
    Entry::new(name, Span::styled(padding + detail, theme::QUIET))
}

/// Whether an entry is whole in any window.
pub fn fits(name: &str, detail: &str) -> bool {
    name.len() + Span::raw(detail).width() < TEXT_WIDTH
}

impl MenuPage<'_> {
    /// The list comes first, then the logo, and the poster has what is left.
    pub fn draw(self, frame: &mut Surface, area: Rect) -> MenuPageAreas {
        let list_rows = self.list.entries.len() as u16 * frame.row_height;
        let heading_rows = 2 * u16::from(self.heading.is_some());
        let column_rows = (heading_rows + list_rows + self.form_rows).min(area.height - ABOUT_ROWS);
        let spare = area.height - ABOUT_ROWS - column_rows;

        let (logo, logo_size) = self.logo(area);
        let logo_rows = if logo_size.height < spare { logo_size.height + 1 } else { 0 };
        let space = match is_wide(area) {
            true => Size::new(area.width - LIST_WIDTH - 2, column_rows + spare - logo_rows),
            false => Size::new(area.width, (spare - logo_rows).saturating_sub(1)),
        };
        let scale = scale_to_fit(POSTER, space, self.capabilities).min(MAX_SCALE);
        let poster = Size::new((POSTER.width + 2) * scale, POSTER.height * scale);
        let body = match is_wide(area) {
            true => Size::new(poster.width + LIST_WIDTH, poster.height.max(column_rows)),
            false => Size::new(area.width, poster.height + scale.min(1) + column_rows),
        };

        let gap = u16::from(logo_rows + body.height + ABOUT_ROWS < area.height);
        let whole = centered_rect(area, area.width, logo_rows + body.height + gap + ABOUT_ROWS);
        let [top, middle, _, about] =
            Layout::vertical([logo_rows, body.height, gap, ABOUT_ROWS]).areas(whole);
        let middle = centered_rect(middle, body.width, body.height);
        let [picture, column] = match is_wide(area) {
            true => Layout::horizontal([Fill(1), Length(LIST_WIDTH)]).areas(middle),
            false => Layout::vertical([poster.height, column_rows])
                .flex(Flex::SpaceBetween)
                .areas(middle),
        };
        let rows = Layout::vertical([Length(heading_rows), Fill(1), Length(self.form_rows)]);
        let [heading, list, form] = rows.areas(centered_rect(column, LIST_WIDTH, column_rows));

        let drawing = |poster: Poster| Drawing::new(poster.picture(), self.capabilities).fitted();
        frame.render_widget(drawing(logo), Rect { height: logo_rows.saturating_sub(1), ..top });
        frame.render_widget(drawing(self.poster), picture);
        let title = self.heading.map(|heading| Line::styled(heading, theme::TITLE));
        frame.render_widget(title, heading.inner(Margin::new(2, 0)));
        // A long detail, such as a save's, may run on to the edge of the window.
        let width = (area.right() - list.x).min(LIST_WIDTH + 10);
        self.list.draw(frame, Rect { width, ..list });
        frame.render_widget(prose(self.about).centered().style(theme::SPOOKY), about);
        MenuPageAreas { form: form.inner(Margin::new(2, 0)), about }
    }

    fn logo(&self, area: Rect) -> (Poster, Size) {
        let space = Size::new(area.width, (area.height / 5).max(LOGO.height));
        match scale_to_fit(LOGO, space, self.capabilities) {
            0 => (Poster::SmallTitle, SMALL_LOGO),
            scale => (Poster::Title, Size::new(LOGO.width * scale, LOGO.height * scale)),
        }
    }
}
