//! Asks where a level is to go: into a pack, or out of one.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::play::job::Pending;
use crate::store::library::{LibraryEdit, LibraryFile, LibraryFolder, Listing, Shelf};
use crate::text::{self, count};
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Properties, Reply, Screen};
use crate::tui::screens::dialogs::{TitlePrompt, draw_strip};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::chooser::{Chooser, Entry};
use crate::tui::widgets::text::centered_rect;

const WIDTH: u16 = 38;
const NAME_WIDTH: usize = 24;
/// It takes the place of the lines about the level.
const MIN_ROWS: usize = 3;
const MAX_ROWS: usize = 8;
const DEFAULT_NAME: &str = "My pack";

pub struct MoveLevel {
    file: LibraryFile,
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
    pub fn ask(file: LibraryFile, cx: &mut Context) -> Next {
        let listing = cx.list_library(LibraryFolder::Levels);
        Next::push(Self { file, listing, choices: Vec::new(), selected: 0 })
    }

    fn choices_in(&self, levels: &Listing) -> Vec<Choice> {
        let is_elsewhere = |listing: &Listing| self.file.path().parent() != Some(&listing.folder);
        let plain = |name: &str, shelf| Choice { name: name.into(), detail: String::new(), shelf };
        let out = is_elsewhere(levels).then(|| plain("Out, to My levels", Some(Shelf::Loose)));
        let packs = levels.packs.iter().filter(|pack| self.file.is_level && is_elsewhere(pack));
        let packs = packs.map(|pack| Choice {
            name: text::one_line(&pack.name, NAME_WIDTH) + "/",
            detail: format!(" {}", count(pack.pack().levels.len(), "level")),
            shelf: Some(Shelf::Pack(pack.folder.clone())),
        });
        // A folder with nothing playable in it would be no pack.
        let new = self.file.pack_level().map(|_| plain("A new pack", None));
        out.into_iter().chain(packs).chain(new).collect()
    }

    fn list(&self) -> Chooser<'_> {
        let entries = (self.choices.iter())
            .map(|choice| Entry::new(&choice.name, Span::styled(&choice.detail, theme::QUIET)));
        Chooser { entries: entries.collect(), selected: Some(self.selected) }
    }

    fn move_to(&self, to: Shelf, cx: &mut Context) -> Next {
        cx.edit_library(LibraryEdit::Move { file: self.file.version.clone(), to });
        Next::Pop
    }
}

impl Screen for MoveLevel {
    fn draw(&self, frame: &mut Surface, area: Rect, _: &Context) {
        let rows = self.choices.len().clamp(MIN_ROWS, MAX_ROWS) as u16 * frame.row_height;
        let inside = draw_strip("Move it where?", rows, frame, area);
        self.list().draw(frame, centered_rect(inside, WIDTH, inside.height));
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

    fn tick(&mut self, _: Duration, cx: &mut Context) -> Next {
        let Some(listing) = self.listing.answer() else { return Next::Stay };
        self.choices = self.choices_in(listing);
        if self.choices.is_empty() {
            cx.notify(
                "Only a finished level can go in a pack. Finish it and keep it, in the editor.",
            );
            return Next::Pop;
        }
        Next::Stay
    }

    fn properties(&self) -> Properties<'_> {
        Properties::OVERLAY
    }
}
