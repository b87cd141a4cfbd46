//! A folder of the player's, as a list to choose from.

use std::path::{Path, PathBuf};

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Span, Text};

use super::dialogs::Question;
use super::showcase::{Exhibit, Showcase, ShowcaseLayout};
use crate::content::art::Poster;
use crate::store::drafts::Draft;
use crate::store::shelves::Shelves;
use crate::text::{self, count};
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{HelpTopic, Next, Reply, Screen};
use crate::tui::search::Search;
use crate::tui::terminal::event::Key;
use crate::tui::widgets::chooser::{Chooser, Entry};
use crate::tui::widgets::header::Header;

/// Something that is kept on a shelf.
pub trait Ware: Sized + Send + Sync + 'static {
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

    fn exhibit(&self) -> Exhibit<'_>;

    fn about(&self, cx: &Context) -> Text<'static>;

    fn keys(&self, cx: &Context) -> Vec<KeyHint>;

    fn input(&self, input: Input, cx: &mut Context) -> Next;

    fn delete(&self, cx: &mut Context);

    /// Takes the answer to a prompt that it opened.
    fn rename(&self, _title: String, _cx: &mut Context) {}
}

pub struct Shelf<W> {
    shown: Search<(PathBuf, Vec<W>)>,
    /// The folder is being read again. Until that is done, the old list is only for looking at.
    next: Option<Search<(PathBuf, Vec<W>)>>,
    selected: usize,
}

impl<W: Ware> Shelf<W> {
    pub fn unread() -> Self {
        Self { shown: Search::awaited().0, next: None, selected: 0 }
    }

    fn wares(&self) -> &[W] {
        self.shown.answer().map_or(&[], |(_, wares)| wares)
    }

    fn list(&self, area: Rect, cx: &Context) -> Chooser<'static> {
        let place = ShowcaseLayout::new(area).list;
        let width = usize::from(place.width) - 9;
        let entries = self.wares().iter().enumerate().map(|(index, ware)| {
            if index.abs_diff(self.selected) > place.height.into() {
                return Entry::new("", "");
            }
            let name = text::one_line(&ware.name(), width);
            let padding = " ".repeat(width.saturating_sub(Span::raw(&name).width()));
            Entry::new(name + &padding, Span::raw(" ") + ware.tag(cx))
        });
        Chooser { entries: entries.collect(), selected: Some(self.selected) }
    }
}

impl<W: Ware> Screen for Shelf<W> {
    fn draw(&self, frame: &mut Frame, area: Rect, cx: &Context) {
        let folder = self.shown.answer().map(|(folder, _)| folder.display());
        let (exhibit, words) = match self.wares().get(self.selected) {
            Some(ware) => (ware.exhibit(), ware.about(cx)),
            None if folder.is_none() => (Exhibit::Nothing, "Looking...".into()),
            None => (Exhibit::Poster(Poster::Room), W::NONE_YET.into()),
        };
        let facts = Vec::from_iter(folder.is_some().then(|| count(self.wares().len(), W::NOUN)));
        let footnote = folder.map(|folder| text::printable(&folder.to_string()));
        let showcase = Showcase {
            header: Header { title: "Workshop", subject: W::SHELF, facts },
            list: self.list(area, cx),
            exhibit,
            words,
            footnote: footnote.unwrap_or_default(),
            look: cx.look(),
        };
        frame.render_widget(showcase, area);
    }

    fn height(&self, area: Rect, _: &Context) -> u16 {
        ShowcaseLayout::new(area).height()
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let keys = self.wares().get(self.selected).into_iter().flat_map(|ware| {
            let delete = KeyHint::new(Input::Key(Key::Delete), "delete", cx);
            ware.keys(cx).into_iter().chain([delete, KeyHint::group("↑↓", "choose")])
        });
        KeyHint::with_usual(keys, cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        if let Some(index) = input.list_move(self.selected, self.wares().len()) {
            self.selected = index;
            return Next::Stay;
        }
        match (input, self.wares().get(self.selected).filter(|_| self.next.is_none())) {
            (Input::Back, _) => Next::Pop,
            (Input::Pick(index, _), _) if index != self.selected => {
                self.selected = index;
                Next::Stay
            }
            (Input::Pick(..), Some(ware)) => ware.input(Input::Confirm, cx),
            (Input::Key(Key::Delete | Key::Backspace), Some(ware)) => {
                let words = format!("Delete \"{}\" for good?", ware.name());
                Question::ask("Delete", &words, &["Delete it", "Leave it"])
            }
            (input, Some(ware)) => ware.input(input, cx),
            (_, None) => Next::Stay,
        }
    }

    fn input_at(&self, at: Position, area: Rect, cx: &Context) -> Option<Input> {
        ShowcaseLayout::new(area).input_at(at, &self.list(area, cx))
    }

    /// Whatever was on top may have changed the folder.
    fn resume(&mut self, reply: Option<Reply>, cx: &mut Context) -> Next {
        match (reply, self.wares().get(self.selected)) {
            (Some(Reply::Choice(0)), Some(ware)) => ware.delete(cx),
            (Some(Reply::Text(title)), Some(ware)) => ware.rename(title, cx),
            _ => {}
        }
        let drafts = cx.profile.drafts.clone();
        let read = |shelves: &Shelves| (W::folder(shelves).to_owned(), W::list(shelves, drafts));
        self.next = Some(cx.fetch(read));
        Next::Stay
    }

    fn tick(&mut self, _: std::time::Duration, _: &mut Context) -> Next {
        if let Some(next) = self.next.take_if(|next| next.answer().is_some()) {
            let names = |wares: &[W]| wares.iter().map(W::name).collect::<Vec<_>>();
            let before = names(self.wares());
            self.shown = next;
            // What is new or renamed is what the player was last busy with.
            let after = names(self.wares());
            let news = after.iter().position(|name| !before.contains(name));
            self.selected = news.unwrap_or(self.selected).min(after.len().saturating_sub(1));
        }
        Next::Stay
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic { title: W::SHELF, rules: W::HELP, legend: None })
    }
}
