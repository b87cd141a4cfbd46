//! The page of tricks: a table that the boards won so far fill in.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Text};
use strum::VariantArray;

use crate::content::words::tricks::{self, COLUMNS, PAGE_HELP, ROWS, place};
use crate::play::job::Pending;
use crate::play::playable::Playable;
use crate::play::search::{Found, Search};
use crate::rules::grid::Direction;
use crate::rules::night::{Night, Trick};
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::{self, Input};
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::header::Header;
use crate::tui::widgets::text::{centered_rect, prose};

/// The headings, and the selected trick's name, sentence and boards.
const HEADING_ROWS: u16 = 2;
const DETAIL_ROWS: u16 = 6;
const LABEL_WIDTH: u16 = 9;
/// Room for a name between brackets. In a narrower column a trick is only a dot.
const NAME_WIDTH: u16 = 14;

pub struct TrickPage {
    /// Each won board, and the tricks that it needs.
    boards: Pending<Found>,
    selected: Trick,
}

struct PageLayout {
    header: Rect,
    headings: Rect,
    table: Rect,
    details: Rect,
    row_height: u16,
    gap: u16,
}

impl PageLayout {
    fn new(area: Rect) -> Self {
        let rows = ROWS.len() as u16;
        let spare = area.height.saturating_sub(1 + HEADING_ROWS + rows + DETAIL_ROWS);
        let (gap, row_height) = (u16::from(spare >= 3), if spare >= 3 + rows { 2 } else { 1 });
        let parts = [1, gap, HEADING_ROWS, rows * row_height + gap, gap];
        let page = centered_rect(area, 80, parts.iter().sum::<u16>() + DETAIL_ROWS);
        let [header, _, headings, table, _, details] =
            Layout::vertical(parts.map(Length).into_iter().chain([Fill(1)])).areas(page);
        let details = details.inner(Margin::new(1, 0));
        Self { header, headings, table, details, row_height, gap }
    }

    fn row(&self, row: usize) -> Rect {
        // The last row is not under the headings, so a gap sets it apart.
        let gap = if row == ROWS.len() - 1 { self.gap } else { 0 };
        let y = self.table.y + row as u16 * self.row_height + gap;
        Rect { y, height: self.row_height, ..self.table }
    }

    fn cell(&self, trick: Trick) -> Rect {
        let (row, column) = place(trick);
        column_of(self.row(row), column)
    }
}

fn column_of(row: Rect, column: usize) -> Rect {
    let width = (row.width - 1 - LABEL_WIDTH) / COLUMNS.len() as u16;
    Rect { x: row.x + 1 + LABEL_WIDTH + column as u16 * width, width, ..row }
}

/// Left and right go round a row. Up and down go to the nearest trick in the next one.
fn neighbour(trick: Trick, direction: Direction) -> Trick {
    let (row, column) = place(trick);
    let tricks_in = |row: usize| ROWS[row].1.into_iter().flatten();
    match direction {
        Direction::Left | Direction::Right => {
            let tricks: Vec<_> = tricks_in(row).collect();
            let index = tricks.iter().position(|&other| other == trick).unwrap_or(0);
            tricks[input::cycle(index, direction, tricks.len())]
        }
        Direction::Up | Direction::Down => {
            let next = tricks_in(input::cycle(row, direction, ROWS.len()));
            next.min_by_key(|&other| place(other).1.abs_diff(column)).unwrap_or(trick)
        }
    }
}

impl TrickPage {
    pub fn new(cx: &mut Context) -> Self {
        let won = cx.profile.campaign_progress().wins().collect();
        Self { boards: cx.search(Search::Tricks(won)), selected: Trick::CrateGaze }
    }

    /// The won boards that need a trick, once the search is over.
    fn boards_needing(&self, trick: Trick) -> Option<Vec<usize>> {
        Some(tricks::levels_needing(trick, self.boards.answer()?.try_as_tricks_ref()?))
    }

    fn is_found(&self, trick: Trick) -> bool {
        self.boards_needing(trick).is_some_and(|boards| !boards.is_empty())
    }

    fn label(&self, trick: Trick, width: u16) -> Line<'static> {
        let (text, style) = match self.is_found(trick) {
            true if width >= NAME_WIDTH => (tricks::of(trick).name, theme::STRONG),
            true => ("●", theme::GOOD),
            false if self.boards.answer().is_none() => ("·", theme::FAINT),
            false => ("?", theme::QUIET),
        };
        if trick == self.selected {
            return Line::styled(format!("[{text}]"), theme::TITLE).centered();
        }
        Line::styled(text, style).centered()
    }

    fn details(&self) -> Text<'static> {
        let words = tricks::of(self.selected);
        match self.boards_needing(self.selected) {
            None => Text::styled("Looking through the boards that you have won...", theme::QUIET),
            Some(boards) if boards.is_empty() => Text::from(vec![
                Line::styled("Not found yet", theme::SPOOKY),
                Line::raw(tricks::invitation(self.selected)),
                Line::styled("Win a board in the house that needs it.", theme::QUIET),
            ]),
            Some(boards) => Text::from(vec![
                Line::styled(words.name, theme::TITLE),
                Line::raw(words.sentence),
                Line::styled(tricks::needed_on(&boards), theme::QUIET),
            ]),
        }
    }
}

impl Screen for TrickPage {
    fn draw(&self, frame: &mut Surface, area: Rect, _: &Context) {
        let layout = PageLayout::new(area);
        let found = Trick::VARIANTS.iter().filter(|&&trick| self.is_found(trick)).count();
        let tally =
            self.boards.answer().map(|_| format!("{found} of {} found", Trick::VARIANTS.len()));
        let header =
            Header { title: Night::TITLE, subject: "Tricks", facts: Vec::from_iter(tally) };
        frame.render_widget(header, layout.header);

        let inset = Margin::new(1, 0);
        frame.render_widget(
            Text::styled("This\nstops...", theme::QUIET),
            layout.headings.inner(inset),
        );
        for (column, heading) in COLUMNS.into_iter().enumerate() {
            let heading = Text::styled(heading, theme::SPOOKY).centered();
            frame.render_widget(heading, column_of(layout.headings, column));
        }
        for (row, &(label, _)) in ROWS.iter().enumerate() {
            frame.render_widget(Line::styled(label, theme::SPOOKY), layout.row(row).inner(inset));
        }
        for (index, &trick) in Trick::VARIANTS.iter().enumerate() {
            let cell = layout.cell(trick);
            frame.on_click(cell, Input::Pick(index));
            frame.render_widget(self.label(trick, cell.width), cell);
        }
        frame.render_widget(prose(self.details()), layout.details);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        KeyHint::with_help_and_back([KeyHint::group(KeyHint::ARROWS, "trick")], cx)
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        match input {
            Input::Back => return Next::Pop,
            Input::Move(direction) | Input::Scroll(direction) => {
                self.selected = neighbour(self.selected, direction);
            }
            Input::Pick(index) => self.selected = Trick::VARIANTS[index],
            _ => {}
        }
        Next::Stay
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::new("Tricks", PAGE_HELP))
    }
}
