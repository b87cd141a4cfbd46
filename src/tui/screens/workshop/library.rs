//! One of the library's folders, as a list to choose from.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Span, Text};

use super::entry_menu::EntryMenu;
use crate::content::art::Poster;
use crate::play::job::Pending;
use crate::store::library::{LibraryEdit, LibraryFolder, Listing};
use crate::text;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Decision, Next, Reply, Screen};
use crate::tui::screens::dialogs::Question;
use crate::tui::screens::paste;
use crate::tui::surface::Surface;
use crate::tui::widgets::browser::{Browser, Illustration};
use crate::tui::widgets::chooser::{Chooser, Entry};
use crate::tui::widgets::header::Header;
use crate::tui::widgets::split::is_wide;

const TAG_WIDTH: usize = 5;

/// A folder, and how it is listed.
pub struct LibraryPage {
    pub folder: LibraryFolder,
    pub help_title: &'static str,
    pub help: &'static str,
    /// What an empty list says.
    pub none_yet: &'static str,
    pub entries: fn(&Listing, &Context) -> Vec<Box<dyn LibraryEntry>>,
    /// For the top right corner.
    pub summary: fn(&Listing, &Context) -> String,
}

/// One entry of a folder's list.
pub trait LibraryEntry {
    fn name(&self) -> String;

    /// Tells it from every other entry. A draft gives its name.
    fn path(&self) -> &Path;

    /// Whether it has a place in a pack's order.
    fn is_level(&self) -> bool {
        false
    }

    /// Whether a pack that is opened starts on it, unless an earlier entry says so too.
    fn is_still_to_win(&self, _cx: &Context) -> bool {
        false
    }

    /// A word or a score for the list, at most [`TAG_WIDTH`] columns wide.
    fn tag(&self, cx: &Context) -> Span<'static>;

    fn illustration(&self) -> Illustration<'_>;

    fn about(&self, cx: &Context) -> Text<'static>;

    fn keys(&self, cx: &Context) -> Vec<KeyHint>;

    fn input(&self, input: Input, cx: &mut Context) -> Next;

    /// None for a file that is not the game's to delete.
    fn delete_question(&self) -> Option<String>;

    fn delete(&self, cx: &mut Context);

    /// Takes the answer to a prompt that it opened.
    fn rename(&self, _title: String, _cx: &mut Context) {}
}

pub struct LibraryScreen {
    page: LibraryPage,
    /// None until the folder has been read.
    folder: Option<PathBuf>,
    title: String,
    summary: Option<String>,
    items: Vec<Box<dyn LibraryEntry>>,
    /// The folder is being read again. Until that is done, the old entries cannot be opened.
    pending_listing: Option<Pending<Listing>>,
    selected: usize,
}

impl LibraryScreen {
    pub fn new(page: LibraryPage) -> Self {
        let (folder, title, summary, items, pending_listing, selected) = Default::default();
        Self { page, folder, title, summary, items, pending_listing, selected }
    }

    /// The selected entry, if it can be put earlier or later.
    fn level_in_pack(&self) -> Option<&dyn LibraryEntry> {
        let is_pack = matches!(self.page.folder, LibraryFolder::Pack(_));
        self.items.get(self.selected).map(Box::as_ref).filter(|item| is_pack && item.is_level())
    }

    /// What can be done with the selected entry, most useful first.
    fn commands(&self, cx: &Context) -> Vec<KeyHint> {
        let Some(item) = self.items.get(self.selected) else { return Vec::new() };
        let key = |key, action| KeyHint::new(Input::Key(key), action, cx);
        let mut keys = item.keys(cx);
        if self.level_in_pack().is_some() {
            // Straight after the first, so that a narrow window keeps them.
            let at = keys.len().min(1);
            keys.splice(at..at, [key(Key::Char('-'), "earlier"), key(Key::Char('+'), "later")]);
        }
        keys.extend(item.delete_question().map(|_| key(Key::Delete, "delete")));
        keys
    }

    fn shift(&mut self, by: isize, cx: &mut Context) -> Next {
        let Some(item) = self.level_in_pack() else { return Next::Stay };
        cx.edit_library(LibraryEdit::Shift { path: item.path().to_owned(), by });
        self.resume(None, cx)
    }

    fn list(&self, area: Rect, cx: &Context) -> Chooser<'static> {
        let width = Browser::entry_width(area) - 1 - TAG_WIDTH;
        let entries = self.items.iter().enumerate().map(|(index, item)| {
            if index.abs_diff(self.selected) > area.height.into() {
                return Entry::new("", "");
            }
            Entry::new(text::padded(&item.name(), width), Span::raw(" ") + item.tag(cx))
        });
        Chooser { entries: entries.collect(), selected: Some(self.selected) }
    }
}

impl Screen for LibraryScreen {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let folder = self.folder.as_deref().map(Path::display);
        let has_folder = !cx.machine.is_browser;
        let (illustration, text) = match self.items.get(self.selected) {
            Some(item) => (item.illustration(), item.about(cx)),
            None if folder.is_none() => (Illustration::Nothing, "Looking...".into()),
            None => {
                let tip = if has_folder { " You can also put a file in this folder." } else { "" };
                (Illustration::Poster(Poster::Room), format!("{}{tip}", self.page.none_yet).into())
            }
        };
        let facts = Vec::from_iter(self.summary.clone());
        let (title, subject) =
            if is_wide(area) { ("Workshop", &*self.title) } else { (&*self.title, "") };
        let footnote =
            folder.filter(|_| has_folder).map(|folder| text::printable(&folder.to_string()));
        let browser = Browser {
            header: Header { title, subject, facts },
            list: self.list(area, cx),
            has_more: true,
            illustration,
            text,
            footnote: footnote.unwrap_or_default(),
            capabilities: cx.capabilities(),
        };
        browser.draw(frame, area);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let choose = (self.items.len() > 1).then(|| KeyHint::group("↑↓", "choose"));
        KeyHint::with_help_and_back(self.commands(cx).into_iter().chain(choose), cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        let length = self.items.len();
        let opens = input.navigate(&mut self.selected, length);
        match (input, self.items.get(self.selected).filter(|_| self.pending_listing.is_none())) {
            (Input::Back, _) => Next::Pop,
            (Input::Key(Key::Paste(text)), _) => paste::open(text, cx),
            (Input::PickOption(index), Some(_)) => {
                self.selected = index;
                let commands = self.commands(cx);
                if commands.is_empty() {
                    Next::Stay
                } else {
                    EntryMenu::ask(&self.items[index].name(), commands)
                }
            }
            (_, Some(item)) if opens => item.input(Input::Confirm, cx),
            (Input::Key(Key::Delete | Key::Backspace), Some(item)) => {
                let options = &[("Leave it", None), ("Delete it", Some(Decision::Delete))];
                let ask = |text: String| Question::ask("Delete", &text, options);
                item.delete_question().map_or(Next::Stay, ask)
            }
            (Input::Key(Key::Char('-')), _) => self.shift(-1, cx),
            (Input::Key(Key::Char('+' | '=')), _) => self.shift(1, cx),
            (input, Some(item)) => item.input(input, cx),
            (_, None) => Next::Stay,
        }
    }

    /// Whatever was on top may have changed the folder.
    fn resume(&mut self, reply: Option<Reply>, cx: &mut Context) -> Next {
        match (reply, self.items.get(self.selected)) {
            (Some(Reply::Decision(Decision::Delete)), Some(item)) => item.delete(cx),
            (Some(Reply::Input(command)), _) => return self.input(command, cx),
            (Some(Reply::Title(title)), Some(item)) => item.rename(title, cx),
            _ => {}
        }
        self.pending_listing = Some(cx.list_library(self.page.folder.clone()));
        Next::Stay
    }

    fn tick(&mut self, _: Duration, cx: &mut Context) -> Next {
        let Some(listing) = self.pending_listing.as_ref().and_then(Pending::answer) else {
            return Next::Stay;
        };
        let old: Vec<_> = self.items.iter().map(|item| item.path().to_owned()).collect();
        let is_first = self.folder.replace(listing.folder.clone()).is_none();
        self.items = (self.page.entries)(listing, cx);
        self.title.clone_from(&listing.name);
        self.summary = Some((self.page.summary)(listing, cx));
        self.pending_listing = None;

        // A new entry is selected, since the player has just worked on it.
        let known = HashSet::<_>::from_iter(old.iter().map(PathBuf::as_path));
        let new = self.items.iter().position(|item| match is_first {
            true => item.is_still_to_win(cx),
            false => !known.contains(item.path()),
        });
        let was_selected = old.get(self.selected).map(PathBuf::as_path);
        let same = self.items.iter().position(|item| Some(item.path()) == was_selected);
        let last = self.items.len().saturating_sub(1);
        self.selected = new.or(same).unwrap_or(self.selected).min(last);
        Next::Stay
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::new(self.page.help_title, self.page.help))
    }
}
