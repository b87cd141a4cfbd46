//! Every result in a pack, each beside a friend's.

use std::cmp::Ordering;
use std::ops::RangeInclusive;
use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::text::{Line, Span, Text};

use crate::content::words::{packs as words, workshop};
use crate::play::destination::Destination;
use crate::play::pack::{LevelResult, Pack};
use crate::progress::packs;
use crate::text;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen};
use crate::tui::screens::paste;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::browser::Illustration;
use crate::tui::widgets::chooser::{Chooser, Entry};
use crate::tui::widgets::facts::star_tag;
use crate::tui::widgets::header::Header;
use crate::tui::widgets::text::{centered_rect, prose};

const TABLE_WIDTH: u16 = 56;
/// Of the pointer and the spaces round a name, and of the stars.
const FIXED_WIDTH: usize = 3 + 5;
const SCORE_WIDTH: usize = 10;
/// The headings, a gap, the totals, and the scores of the selected level.
const OTHER_ROWS: u16 = 6;
/// From a whole board in the smallest tiles, to one in the usual.
const PICTURE_ROWS: RangeInclusive<u16> = 10..=18;

pub struct PackResults {
    pack: Arc<Pack>,
    selected: usize,
}

impl PackResults {
    pub fn new(pack: Arc<Pack>) -> Self {
        Self { pack, selected: 0 }
    }

    /// The headings of the columns, and a row for each level.
    fn table(&self, results: &[LevelResult], width: u16) -> (Line<'static>, Chooser<'static>) {
        let has_friend = results.iter().any(|result| result.friend.is_some());
        let names = &["You", "Friend"][..1 + usize::from(has_friend)];
        let name_width = usize::from(width).saturating_sub(FIXED_WIDTH + names.len() * SCORE_WIDTH);
        let mut heading = " ".repeat(FIXED_WIDTH + name_width);
        heading.extend(names.iter().map(|name| format!("{name:>SCORE_WIDTH$}")));
        let rows = self.pack.places().zip(results).map(|(place, result)| {
            let own = result.own.map(|score| (score.cheese, score.moves));
            let friend = result.friend.map(|score| (score.cheese, score.moves));
            let stars = star_tag(result.own);
            let mut cells = vec![Span::styled(format!(" {:4}", stars.content), stars.style)];
            cells.push(score_cell(own, result.outcome() == Some(Ordering::Greater)));
            if has_friend {
                cells.push(score_cell(friend, result.outcome() == Some(Ordering::Less)));
            }
            Entry::new(text::padded(&words::level_name(&place), name_width), cells)
        });
        let list = Chooser { entries: rows.collect(), selected: Some(self.selected) };
        (Line::styled(heading, theme::QUIET), list)
    }
}

/// "3 in 14", for 3 cheese in 14 moves. The winner has a mark, as well as a colour.
fn score_cell(score: Option<(usize, usize)>, has_won: bool) -> Span<'static> {
    let (words, style) = match score {
        Some((cheese, moves)) if has_won => (format!("• {cheese} in {moves}"), theme::GOOD),
        Some((cheese, moves)) => (format!("{cheese} in {moves}"), theme::TEXT),
        None => ("-".to_owned(), theme::FAINT),
    };
    Span::styled(format!("{words:>SCORE_WIDTH$}"), style)
}

impl Screen for PackResults {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let results = packs::results(&self.pack, &cx.profile);
        let whole = centered_rect(area, 80, 36);
        let [header, body] = Layout::vertical([Length(1), Fill(1)]).areas(whole);
        let body = centered_rect(body, TABLE_WIDTH + 2, body.height).inner(Margin::new(1, 0));
        let facts = Vec::new();
        frame.render_widget(Header { title: "Results", subject: &self.pack.name, facts }, header);

        // The picture has only the room that the table leaves.
        let wanted_rows = (results.len() as u16).saturating_mul(frame.row_height);
        let table_rows = wanted_rows.min(body.height - OTHER_ROWS);
        let spare = (body.height - OTHER_ROWS - table_rows).min(*PICTURE_ROWS.end());
        let picture_rows = if PICTURE_ROWS.contains(&spare) { spare } else { 0 };
        let [picture, heading, table, _, total, detail] =
            Layout::vertical([picture_rows, 1, table_rows, 1, 2, 2]).flex(Flex::Center).areas(body);
        let level = &self.pack.levels[self.selected].level;
        Illustration::Level(level).draw(frame, picture, cx.capabilities());
        frame.on_click(picture, Input::Confirm);
        let (headings, list) = self.table(&results, table.width);
        frame.render_widget(headings, heading);
        list.draw(frame, table);
        let total_text = Text::styled(words::summary(&results).join("\n"), theme::TITLE);
        frame.render_widget(prose(total_text).centered(), total);
        let lines = words::result_lines(level.kind, results[self.selected]).join("\n");
        frame.render_widget(prose(Text::styled(lines, theme::QUIET)).centered(), detail);
        frame.reserve(whole);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let key = |input, action| KeyHint::new(input, action, cx);
        let keys = [
            key(Input::Share, "share"),
            key(Input::Confirm, "play"),
            KeyHint::group("↑↓", "choose"),
        ];
        KeyHint::with_help_and_back(keys, cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        if input.navigate(&mut self.selected, self.pack.levels.len()) {
            let place = self.pack.places().nth(self.selected);
            return place.map_or(Next::Stay, |place| Next::Switch(Destination::in_pack(place)));
        }
        match input {
            Input::Back => return Next::Pop,
            Input::Key(Key::Paste(text)) => return paste::open(text, cx),
            Input::Share => cx.share_pack(&self.pack),
            _ => {}
        }
        Next::Stay
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::new("Results", workshop::RESULTS_HELP))
    }
}
