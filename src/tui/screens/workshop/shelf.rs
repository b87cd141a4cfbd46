//! A folder of the player's, as a list to choose from.

use std::path::{Path, PathBuf};

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Span, Text};

use super::dialogs::Question;
use crate::content::art::Poster;
use crate::store::drafts::Draft;
use crate::store::shelves::Shelves;
use crate::text::{self, count};
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Reply, Screen};
use crate::tui::terminal::event::Key;
use crate::tui::widgets::browser::{Browser, BrowserLayout, Illustration};
use crate::tui::widgets::chooser::{Chooser, Entry};
use crate::tui::widgets::header::Header;
use crate::tui::worker::Pending;

/// Something that is kept on a shelf.
pub trait ShelfItem: Sized + Send + Sync + 'static {
    const SHELF: &str;
    const NOUN: &str;
    const HELP: &str;
    /// What an empty shelf says.
    const NONE_YET: &str;

    fn folder(shelves: &Shelves) -> &Path;

    /// Runs on the writer's thread.
    fn list(shelves: &Shelves, drafts: Vec<Draft>) -> Vec<Self>;

    fn name(&self) -> String;

    /// A word or a score for the list, at most five columns wide.
    fn tag(&self, cx: &Context) -> Span<'static>;

    fn illustration(&self) -> Illustration<'_>;

    fn about(&self, cx: &Context) -> Text<'static>;

    fn keys(&self, cx: &Context) -> Vec<KeyHint>;

    fn input(&self, input: Input, cx: &mut Context) -> Next;

    fn delete(&self, cx: &mut Context);

    /// Takes the answer to a prompt that it opened.
    fn rename(&self, _title: String, _cx: &mut Context) {}
}

pub struct Shelf<T> {
    shown: Pending<(PathBuf, Vec<T>)>,
    /// The folder is being read again. Until that is done, the old list is only for looking at.
    next: Option<Pending<(PathBuf, Vec<T>)>>,
    selected: usize,
}

impl<T: ShelfItem> Shelf<T> {
    pub fn unread() -> Self {
        Self { shown: Pending::awaited().0, next: None, selected: 0 }
    }

    fn items(&self) -> &[T] {
        self.shown.answer().map_or(&[], |(_, items)| items)
    }

    fn list(&self, area: Rect, cx: &Context) -> Chooser<'static> {
        let place = BrowserLayout::new(area).list;
        let width = usize::from(place.width) - 9;
        let entries = self.items().iter().enumerate().map(|(index, item)| {
            if index.abs_diff(self.selected) > place.height.into() {
                return Entry::new("", "");
            }
            let name = text::one_line(&item.name(), width);
            let padding = " ".repeat(width.saturating_sub(Span::raw(&name).width()));
            Entry::new(name + &padding, Span::raw(" ") + item.tag(cx))
        });
        Chooser { entries: entries.collect(), selected: Some(self.selected) }
    }
}

impl<T: ShelfItem> Screen for Shelf<T> {
    fn draw(&self, frame: &mut Frame, area: Rect, cx: &Context) {
        let folder = self.shown.answer().map(|(folder, _)| folder.display());
        let (illustration, words) = match self.items().get(self.selected) {
            Some(item) => (item.illustration(), item.about(cx)),
            None if folder.is_none() => (Illustration::Nothing, "Looking...".into()),
            None => (Illustration::Poster(Poster::Room), T::NONE_YET.into()),
        };
        let facts = Vec::from_iter(folder.is_some().then(|| count(self.items().len(), T::NOUN)));
        let footnote = folder.map(|folder| text::printable(&folder.to_string()));
        let browser = Browser {
            header: Header { title: "Workshop", subject: T::SHELF, facts },
            list: self.list(area, cx),
            illustration,
            words,
            footnote: footnote.unwrap_or_default(),
            look: cx.look(),
        };
        frame.render_widget(browser, area);
    }

    fn height(&self, area: Rect, _: &Context) -> u16 {
        BrowserLayout::new(area).height()
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let keys = self.items().get(self.selected).into_iter().flat_map(|item| {
            let delete = KeyHint::new(Input::Key(Key::Delete), "delete", cx);
            item.keys(cx).into_iter().chain([delete, KeyHint::group("↑↓", "choose")])
        });
        KeyHint::with_usual(keys, cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        let length = self.items().len();
        let opens = input.navigate(&mut self.selected, length);
        match (input, self.items().get(self.selected).filter(|_| self.next.is_none())) {
            (Input::Back, _) => Next::Pop,
            (_, Some(item)) if opens => item.input(Input::Confirm, cx),
            (Input::Key(Key::Delete | Key::Backspace), Some(item)) => {
                let words = format!("Delete \"{}\" for good?", item.name());
                Question::ask("Delete", &words, &["Delete it", "Leave it"])
            }
            (input, Some(item)) => item.input(input, cx),
            (_, None) => Next::Stay,
        }
    }

    fn input_at(&self, at: Position, area: Rect, cx: &Context) -> Option<Input> {
        BrowserLayout::new(area).input_at(at, &self.list(area, cx))
    }

    /// Whatever was on top may have changed the folder.
    fn resume(&mut self, reply: Option<Reply>, cx: &mut Context) -> Next {
        match (reply, self.items().get(self.selected)) {
            (Some(Reply::Choice(0)), Some(item)) => item.delete(cx),
            (Some(Reply::Text(title)), Some(item)) => item.rename(title, cx),
            _ => {}
        }
        let drafts = cx.profile.drafts.clone();
        let read = |shelves: &Shelves| (T::folder(shelves).to_owned(), T::list(shelves, drafts));
        self.next = Some(cx.ask_shelves(read));
        Next::Stay
    }

    fn tick(&mut self, _: std::time::Duration, _: &mut Context) -> Next {
        if let Some(next) = self.next.take_if(|next| next.answer().is_some()) {
            let names = |items: &[T]| items.iter().map(T::name).collect::<Vec<_>>();
            let before = names(self.items());
            self.shown = next;
            // What is new or renamed is what the player was last busy with.
            let after = names(self.items());
            let news = after.iter().position(|name| !before.contains(name));
            self.selected = news.unwrap_or(self.selected).min(after.len().saturating_sub(1));
        }
        Next::Stay
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::new(T::SHELF, T::HELP))
    }
}
