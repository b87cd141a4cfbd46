//! Asks where a level is to go: into a pack, or out of one.

use std::path::PathBuf;
use std::time::Duration;

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use super::library::detach_drafts;
use crate::store::library::{Contents, LibraryEdit, LibraryFolder, Listing, Shelf};
use crate::text::{self, count};
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::job::Pending;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Properties, Reply, Screen};
use crate::tui::screens::dialogs::TitlePrompt;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::chooser::{Chooser, Entry};
use crate::tui::widgets::text::{centered_rect, dialog};

const WIDTH: u16 = 48;
const NAME_WIDTH: usize = 30;
const MAX_ROWS: usize = 12;
const DEFAULT_NAME: &str = "My pack";

pub struct MoveLevel {
    path: PathBuf,
    listing: Pending<Listing>,
    /// Empty until My levels has been read.
    choices: Vec<Choice>,
    selected: usize,
}

struct Choice {
    name: String,
    detail: String,
    /// None for a new pack, which has yet to be named.
    shelf: Option<Shelf>,
}

impl MoveLevel {
    pub fn ask(path: PathBuf, cx: &mut Context) -> Next {
        let listing = cx.list_library(LibraryFolder::Levels);
        Next::push(Self { path, listing, choices: Vec::new(), selected: 0 })
    }

    fn choices_in(&self, levels: &Listing) -> Vec<Choice> {
        let is_elsewhere = |listing: &Listing| self.path.parent() != Some(&listing.folder);
        let plain = |name: &str, shelf| Choice { name: name.into(), detail: String::new(), shelf };
        let packs = levels.files.iter().filter_map(|file| match &file.contents {
            Contents::Pack(pack) if is_elsewhere(pack) => Some(Choice {
                name: text::one_line(&file.name(), NAME_WIDTH) + "/",
                detail: count(pack.pack().levels.len(), "level"),
                shelf: Some(Shelf::Pack(file.path.clone())),
            }),
            _ => None,
        });
        let out = is_elsewhere(levels).then(|| plain("Out, to My levels", Some(Shelf::Loose)));
        out.into_iter().chain(packs).chain([plain("A new pack", None)]).collect()
    }

    fn list(&self) -> Chooser<'_> {
        let entries = (self.choices.iter())
            .map(|choice| Entry::new(&choice.name, Span::styled(&choice.detail, theme::QUIET)));
        Chooser { entries: entries.collect(), selected: Some(self.selected) }
    }

    /// The dialog, and the list in it.
    fn layout(&self, area: Rect, cx: &Context) -> [Rect; 2] {
        let rect = centered_rect(
            area,
            WIDTH,
            self.choices.len().clamp(1, MAX_ROWS) as u16 * cx.row_height() + 4,
        );
        [rect, rect.inner(Margin::new(2, 2))]
    }

    fn move_to(&self, to: Shelf, cx: &mut Context) -> Next {
        detach_drafts(&self.path, cx);
        if let Shelf::Pack(folder) = &to {
            detach_drafts(folder, cx);
        }
        cx.edit_library(LibraryEdit::Move { path: self.path.clone(), to });
        Next::Pop
    }
}

impl Screen for MoveLevel {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let [whole, list] = self.layout(area, cx);
        frame.cover(whole);
        frame.render_widget(dialog("Move it where?"), whole);
        self.list().draw(frame, list);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let keys = [KeyHint::group("↑↓", "choose"), KeyHint::new(Input::Confirm, "move it", cx)];
        KeyHint::with_help_and_back(keys, cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        if input == Input::Back {
            return Next::Pop;
        }
        if !input.navigate(&mut self.selected, self.choices.len()) {
            return Next::Stay;
        }
        match self.choices[self.selected].shelf.clone() {
            Some(shelf) => self.move_to(shelf, cx),
            None => TitlePrompt::offer(DEFAULT_NAME),
        }
    }

    fn resume(&mut self, reply: Option<Reply>, cx: &mut Context) -> Next {
        match reply {
            Some(Reply::Title(name)) => self.move_to(Shelf::NewPack(name), cx),
            _ => Next::Stay,
        }
    }

    fn tick(&mut self, _: Duration, _: &mut Context) -> Next {
        if let Some(listing) = self.listing.answer().filter(|_| self.choices.is_empty()) {
            self.choices = self.choices_in(listing);
        }
        Next::Stay
    }

    fn properties(&self) -> Properties {
        Properties::OVERLAY
    }
}
