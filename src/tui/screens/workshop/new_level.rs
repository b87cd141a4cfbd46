//! The editor's first screen: which game to draw for, or which draft to continue.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::text::Span;
use strum::VariantArray;

use crate::content::words::puzzle::piece_set;
use crate::content::words::workshop;
use crate::play::destination::Destination;
use crate::play::raw_levels::LevelSource;
use crate::rules::games::Kind;
use crate::rules::raw_level::RawLevel;
use crate::store::drafts::Draft;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen};
use crate::tui::screens::paste;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::browser::{Browser, Illustration};
use crate::tui::widgets::chooser::{Chooser, Entry};
use crate::tui::widgets::header::Header;

#[derive(Default)]
pub struct NewLevel {
    /// Counts the drafts first, and then the games.
    selected: usize,
}

enum Selection<'a> {
    Draft(&'a Draft),
    NewLevel(Kind),
}

/// The newest game first.
fn kinds() -> Vec<Kind> {
    let mut kinds = Kind::VARIANTS.to_vec();
    kinds.sort_unstable_by_key(|&kind| Reverse(kind as usize));
    kinds
}

impl NewLevel {
    fn selection<'a>(&self, cx: &'a Context) -> Selection<'a> {
        let drafts = &cx.profile.drafts;
        match drafts.get(self.selected) {
            Some(draft) => Selection::Draft(draft),
            None => Selection::NewLevel(kinds()[self.selected - drafts.len()]),
        }
    }

    fn list(&self, cx: &Context) -> Chooser<'static> {
        let drafts = cx.profile.drafts.iter().map(|Draft { raw_level, .. }| {
            let title =
                if raw_level.title.is_empty() { raw_level.kind.title() } else { &raw_level.title };
            Entry::new("Draft", Span::styled(title.to_owned(), theme::SPOOKY))
        });
        let games = kinds().into_iter().map(|kind| Entry::new(kind.title(), ""));
        Chooser { entries: drafts.chain(games).collect(), selected: Some(self.selected) }
    }
}

impl Screen for NewLevel {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let sample;
        let (raw_level, text) = match self.selection(cx) {
            Selection::Draft(draft) => (&*draft.raw_level, "Go on where you left off.".to_owned()),
            Selection::NewLevel(kind) => {
                sample = RawLevel::from_rows(kind, "", piece_set(kind).sample);
                (&sample, format!("Draw a new one. {}", workshop::sizes(kind)))
            }
        };
        let browser = Browser {
            header: Header { title: "Workshop", subject: "What shall it be?", facts: Vec::new() },
            list: self.list(cx),
            has_more: false,
            illustration: Illustration::Level(raw_level),
            text: text.into(),
            footnote: String::new(),
            capabilities: cx.capabilities(),
        };
        browser.draw(frame, area);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let keys = [KeyHint::group("↑↓", "choose"), KeyHint::new(Input::Confirm, "draw", cx)];
        KeyHint::with_help_and_back(keys, cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        if let Input::Key(Key::Paste(text)) = input {
            return paste::open(text, cx);
        }
        let length = cx.profile.drafts.len() + Kind::VARIANTS.len();
        if !input.navigate(&mut self.selected, length) {
            return if input == Input::Back { Next::Pop } else { Next::Stay };
        }
        Next::Switch(match self.selection(cx) {
            Selection::Draft(draft) => {
                let source = LevelSource::Draft(draft.name.clone(), draft.file.clone());
                Destination::edit(RawLevel::clone(&draft.raw_level), source)
            }
            Selection::NewLevel(kind) => Destination::edit(kind.blank(), LevelSource::Blank),
        })
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::new("Editor", workshop::EDITOR_HELP))
    }
}
