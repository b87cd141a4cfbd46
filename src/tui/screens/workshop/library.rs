//! One of the library's folders, as a list to choose from.

use std::path::{Path, PathBuf};
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Span, Text};

use crate::content::art::Poster;
use crate::store::library::{LibraryFile, LibraryFolder, Listing};
use crate::text::{self, count};
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::job::Pending;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Decision, Next, Reply, Screen};
use crate::tui::screens::dialogs::Question;
use crate::tui::screens::paste;
use crate::tui::widgets::browser::{Browser, BrowserLayout, Illustration};
use crate::tui::widgets::chooser::{Chooser, Entry};
use crate::tui::widgets::header::Header;

/// One entry of a folder's list.
pub trait LibraryEntry: Sized {
    const FOLDER: LibraryFolder;
    const TITLE: &str;
    const NOUN: &str;
    const HELP: &str;
    /// What an empty list says.
    const NONE_YET: &str;

    fn list(files: &[LibraryFile], cx: &Context) -> Vec<Self>;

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

pub struct LibraryScreen<T> {
    /// None until the folder has been read.
    folder: Option<PathBuf>,
    items: Vec<T>,
    /// The folder is being read again. Until that is done, the old entries cannot be opened.
    pending_listing: Option<Pending<Listing>>,
    selected: usize,
}

impl<T: LibraryEntry> LibraryScreen<T> {
    pub fn new() -> Self {
        Self { folder: None, items: Vec::new(), pending_listing: None, selected: 0 }
    }

    fn list(&self, area: Rect, cx: &Context) -> Chooser<'static> {
        let rect = BrowserLayout::new(area).list;
        let width = usize::from(rect.width) - 9;
        let entries = self.items.iter().enumerate().map(|(index, item)| {
            if index.abs_diff(self.selected) > rect.height.into() {
                return Entry::new("", "");
            }
            let name = text::one_line(&item.name(), width);
            let padding = " ".repeat(width.saturating_sub(Span::raw(&name).width()));
            Entry::new(name + &padding, Span::raw(" ") + item.tag(cx))
        });
        Chooser { entries: entries.collect(), selected: Some(self.selected) }
    }
}

impl<T: LibraryEntry> Screen for LibraryScreen<T> {
    fn draw(&self, frame: &mut Frame, area: Rect, cx: &Context) {
        let folder = self.folder.as_deref().map(Path::display);
        let has_folder = !cx.machine.is_browser;
        let (illustration, text) = match self.items.get(self.selected) {
            Some(item) => (item.illustration(), item.about(cx)),
            None if folder.is_none() => (Illustration::Nothing, "Looking...".into()),
            None => {
                let tip = if has_folder { " You can also put a file in this folder." } else { "" };
                (Illustration::Poster(Poster::Room), format!("{}{tip}", T::NONE_YET).into())
            }
        };
        let facts = Vec::from_iter(folder.is_some().then(|| count(self.items.len(), T::NOUN)));
        let footnote =
            folder.filter(|_| has_folder).map(|folder| text::printable(&folder.to_string()));
        let browser = Browser {
            header: Header { title: "Workshop", subject: T::TITLE, facts },
            list: self.list(area, cx),
            illustration,
            text,
            footnote: footnote.unwrap_or_default(),
            capabilities: cx.capabilities(),
        };
        frame.render_widget(browser, area);
    }

    fn height(&self, area: Rect, _: &Context) -> u16 {
        BrowserLayout::new(area).height()
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let keys = self.items.get(self.selected).into_iter().flat_map(|item| {
            let delete = KeyHint::new(Input::Key(Key::Delete), "delete", cx);
            item.keys(cx).into_iter().chain([delete, KeyHint::group("↑↓", "choose")])
        });
        KeyHint::with_help_and_back(keys, cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        let length = self.items.len();
        let opens = input.navigate(&mut self.selected, length);
        match (input, self.items.get(self.selected).filter(|_| self.pending_listing.is_none())) {
            (Input::Back, _) => Next::Pop,
            (Input::Key(Key::Paste(text)), _) => paste::open(text, cx),
            (_, Some(item)) if opens => item.input(Input::Confirm, cx),
            (Input::Key(Key::Delete | Key::Backspace), Some(item)) => {
                let text = format!("Delete \"{}\" for good?", item.name());
                let options = &[("Delete it", Some(Decision::Delete)), ("Leave it", None)];
                Question::ask("Delete", &text, options)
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
        match (reply, self.items.get(self.selected)) {
            (Some(Reply::Decision(Decision::Delete)), Some(item)) => item.delete(cx),
            (Some(Reply::Title(title)), Some(item)) => item.rename(title, cx),
            _ => {}
        }
        self.pending_listing = Some(cx.list_library(T::FOLDER));
        Next::Stay
    }

    fn tick(&mut self, _: Duration, cx: &mut Context) -> Next {
        let Some(listing) = self.pending_listing.as_ref().and_then(Pending::answer) else {
            return Next::Stay;
        };
        let old_names: Vec<_> = self.items.iter().map(T::name).collect();
        (self.folder, self.items) = (Some(listing.folder.clone()), T::list(&listing.files, cx));
        self.pending_listing = None;
        // Select an entry that is new or renamed, since the player has just worked on it.
        let new = self.items.iter().position(|item| !old_names.contains(&item.name()));
        self.selected = new.unwrap_or(self.selected).min(self.items.len().saturating_sub(1));
        Next::Stay
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::new(T::TITLE, T::HELP))
    }
}
