//! A few small changes that would improve a board. The player may apply one.

use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::text::{Span, Text};

use super::layout::EditorLayout;
use super::{overlay, view};
use crate::content::words::puzzle::piece_set;
use crate::content::words::workshop;
use crate::play::job::Pending;
use crate::play::search::{Found, Search};
use crate::rules::games::Kind;
use crate::rules::night::{MarkStatus, Suggestion};
use crate::rules::raw_level::{FLOOR, RawLevel};
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::{self, Input};
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Reply, Screen};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::chooser::{Chooser, Entry};
use crate::tui::widgets::header::Header;
use crate::tui::widgets::preview::Preview;
use crate::tui::widgets::text::{centered_rect, prose};

pub struct Suggestions {
    before: Arc<RawLevel>,
    search: Pending<Found>,
    selected: usize,
}

impl Suggestions {
    /// None in a game that has no marks.
    pub fn new(before: Arc<RawLevel>, cx: &mut Context) -> Option<Self> {
        if before.kind != Kind::Night {
            return None;
        }
        let search = cx.search(Search::Suggestions(RawLevel::clone(&before)));
        Some(Self { before, search, selected: 0 })
    }

    fn all(&self) -> &[Suggestion] {
        self.search.answer().and_then(Found::try_as_suggestions_ref).map_or(&[], Vec::as_slice)
    }

    fn after(&self, suggestion: &Suggestion) -> RawLevel {
        RawLevel { glyphs: suggestion.glyphs.clone(), ..RawLevel::clone(&self.before) }
    }

    /// "Move crate"
    fn name(&self, suggestion: &Suggestion) -> String {
        let change = |&at| [self.before.glyphs[at], suggestion.glyphs[at]];
        let changes: Vec<_> = suggestion.changed.iter().map(change).collect();
        let (verb, glyph) = match changes[..] {
            [[FLOOR, glyph]] => ("Add", glyph),
            [[glyph, FLOOR]] => ("Remove", glyph),
            [[glyph, _]] => ("Change", glyph),
            [[FLOOR, glyph] | [glyph, _], ..] => ("Move", glyph),
            [] => ("Keep", FLOOR),
        };
        let brush = piece_set(self.before.kind).brushes.iter().find(|brush| brush.glyph == glyph);
        format!(
            "{verb} {}",
            brush.and_then(|brush| brush.name.split([',', ' ']).next()).unwrap_or_default()
        )
    }

    /// Each is its name, its par, and how many marks it meets.
    fn list(&self) -> Chooser<'static> {
        let entries = self.all().iter().map(|suggestion @ Suggestion { marks, .. }| {
            let (met, all) = (marks.count(MarkStatus::Met), marks.applicable());
            let result = format!("par {}, {met}/{all} ★", marks.par.unwrap_or_default());
            Entry::new(format!("{:14}", self.name(suggestion)), Span::styled(result, theme::QUIET))
        });
        Chooser { entries: entries.collect(), selected: Some(self.selected) }
    }
}

impl Screen for Suggestions {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let layout = EditorLayout::new(self.before.kind, area, cx);
        let facts = vec!["suggestions".to_owned()];
        frame.render_widget(
            Header { title: "Editor", subject: &self.before.title, facts },
            layout.header,
        );
        let chosen = self.all().get(self.selected);
        let after = chosen.map(|suggestion| self.after(suggestion));
        let level = Preview::new(
            after.as_ref().unwrap_or(&self.before),
            layout.level_area,
            cx.capabilities(),
        );
        frame.render_widget(level, layout.level_area);
        let changed = chosen.into_iter().flat_map(|suggestion| &suggestion.changed);
        for tile in changed.filter_map(|&at| level.tile(at)) {
            overlay::brackets(tile, theme::GOOD, frame.buffer_mut());
        }
        // The list goes where the editor has its palette.
        let space = layout.brushes.union(layout.brush_name).union(layout.size);
        let rows = self.all().len() as u16 * frame.row_height;
        self.list().draw(frame, centered_rect(space, space.width, rows));
        let text: Text = match chosen {
            Some(Suggestion { marks, .. }) => {
                view::draw_marks(Some(marks), frame, &layout.marks);
                let par =
                    Span::styled(format!("par {}", marks.par.unwrap_or_default()), theme::GOOD);
                (par + Span::raw(format!("  {}", workshop::marks_summary(marks)))).into()
            }
            None if self.search.answer().is_none() => "Trying small changes...".into(),
            None => "None of the small changes that were tried makes it better.".into(),
        };
        frame.render_widget(prose(text).centered(), layout.text);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let keys = [KeyHint::group("↑↓", "compare"), KeyHint::new(Input::Confirm, "take it", cx)];
        KeyHint::with_help_and_back(keys.into_iter().filter(|_| !self.all().is_empty()), cx)
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        let length = self.all().len();
        match input {
            Input::Back => return Next::Pop,
            Input::Move(direction) if length > 0 => {
                self.selected = input::cycle(self.selected, direction, length)
            }
            _ if input.navigate(&mut self.selected, length) => {
                return Next::Reply(Reply::RawLevel(self.after(&self.all()[self.selected])));
            }
            _ => {}
        }
        Next::Stay
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::new("The four marks", workshop::MARKS_HELP))
    }
}
