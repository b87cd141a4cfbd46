//! The endings found so far, to read again.

use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Text};

use crate::content::gallery::Gallery;
use crate::progress::journal::{BLANK_PAGE, page};
use crate::progress::tally::ending_tally;
use crate::rules::house::{House, ItemId, Visit};
use crate::store::journal::Journal;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::chooser::{Chooser, Entry};
use crate::tui::widgets::header::Header;
use crate::tui::widgets::picture::{Drawing, ENDING_PICTURE as PICTURE, scale_to_fit};
use crate::tui::widgets::split::{beside_or_below, is_wide};
use crate::tui::widgets::text::{centered_rect, height, prose};

const LIST_WIDTH: u16 = 25;
/// For a page's heading, story and farewell.
const TEXT_ROWS: u16 = 9;

pub struct JournalScreen {
    house: Arc<House>,
    endings: Vec<ItemId>,
    selected: usize,
}

impl JournalScreen {
    /// Opens at `ending`, or else at the first that has been found.
    pub fn new(ending: Option<ItemId>, cx: &Context) -> Self {
        let house = House::built_in();
        let endings: Vec<_> = house.endings().collect();
        let first_found = endings.iter().position(|&other| cx.profile.journal.has(other));
        let given = endings.iter().position(|&other| Some(other) == ending);
        let selected = given.or(first_found).unwrap_or(0);
        Self { house, endings, selected }
    }

    fn list(&self, journal: &Journal) -> Chooser<'static> {
        let entries = (1..).zip(&self.endings).map(|(number, &ending)| {
            let is_found = journal.has(ending);
            let name =
                if is_found { &self.house.rooms[ending.room].items[ending.item].name } else { "?" };
            Entry { is_faint: !is_found, ..Entry::new(format!("{number:2} {name}"), "") }
        });
        Chooser { entries: entries.collect(), selected: Some(self.selected) }
    }

    fn draw_page(&self, frame: &mut Surface, area: Rect, scale: u16, cx: &Context) {
        let (ending, journal) = (self.endings[self.selected], &cx.profile.journal);
        let visit = page(journal, ending);
        let mut text = Text::from(Line::styled(visit.room_name(), theme::TITLE));
        let Some(item) = visit.item().filter(|_| journal.has(ending)) else {
            text.push_line(Line::styled(BLANK_PAGE, theme::QUIET));
            return frame.render_widget(prose(text), area.centered_vertically(Length(5)));
        };
        text.extend([visit.story().into(), Line::styled(visit.farewell(), theme::SPOOKY)]);
        let text = prose(text);
        let spare = area.height.saturating_sub(height(&text, area.width));
        let picture_rows = if spare >= PICTURE.height * scale { PICTURE.height * scale } else { 0 };
        let rows = Layout::vertical([Length(picture_rows), Fill(1)])
            .spacing(u16::from(picture_rows > 0 && spare > picture_rows));
        let [above, below] = rows.areas(area);
        let gallery = Gallery::of(&self.house);
        let picture = gallery
            .get(item.picture.as_deref())
            .filter(|_| picture_rows > 0)
            .map(|picture| Drawing::new(picture, cx.capabilities()).scale(scale));
        frame.render_widget(picture, above);
        frame.render_widget(text, below);
    }
}

struct JournalLayout {
    header: Rect,
    list: Rect,
    page: Rect,
    /// How many times the page's picture is enlarged.
    scale: u16,
}

/// The page is beside the list or, in an upright window, above it.
fn layout(area: Rect, cx: &Context) -> JournalLayout {
    let space = match is_wide(area) {
        true => Size::new(area.width - LIST_WIDTH - 2, area.height.saturating_sub(TEXT_ROWS + 1)),
        false => Size::new(area.width - 2, area.height.saturating_sub(TEXT_ROWS + 9)),
    };
    let scale = scale_to_fit(PICTURE, space, cx.capabilities());
    let page_rows = PICTURE.height * scale + TEXT_ROWS;
    let whole = match is_wide(area) {
        true => centered_rect(
            area,
            (LIST_WIDTH + 2 + PICTURE.width * scale).max(74),
            page_rows.max(19) + 2,
        ),
        false => area,
    };
    let [header, body] = Layout::vertical([Length(1), Fill(1)]).spacing(1).areas(whole);
    let [first, second] =
        beside_or_below(body, [Length(LIST_WIDTH), Fill(1)], [Length(page_rows), Fill(1)]);
    let (list, page) = if is_wide(body) { (first, second) } else { (second, first) };
    JournalLayout { header, list, page: page.inner(Margin::new(1, 0)), scale }
}

impl Screen for JournalScreen {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let JournalLayout { header, list, page, scale } = layout(area, cx);
        let journal = &cx.profile.journal;
        let facts = vec![ending_tally(journal)];
        frame.render_widget(Header { title: "Journal", subject: "", facts }, header);
        self.list(journal).draw(frame, list);
        self.draw_page(frame, page, scale, cx);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        KeyHint::with_help_and_back([KeyHint::group("↑↓", "turn the page")], cx)
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        self.selected = match input {
            Input::Back | Input::Key(Key::Tab) => return Next::Pop,
            Input::Pick(index) => index,
            _ => input.list_move(self.selected, self.endings.len()).unwrap_or(self.selected),
        };
        Next::Stay
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::of::<Visit>())
    }
}
