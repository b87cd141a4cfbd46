//! A pack's entry in My levels.

use std::path::Path;
use std::sync::Arc;

use ratatui::text::{Line, Span, Text};

use super::library::LibraryEntry;
use crate::content::words::packs as words;
use crate::play::destination::{Destination, WorkshopPlace};
use crate::play::pack::Pack;
use crate::progress::packs;
use crate::store::library::{LibraryEdit, Listing, file_name};
use crate::text::count;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::Next;
use crate::tui::screens::dialogs::TitlePrompt;
use crate::tui::theme;
use crate::tui::widgets::browser::Illustration;

pub struct MyPack {
    listing: Arc<Listing>,
    pack: Arc<Pack>,
}

impl MyPack {
    pub fn new(listing: Arc<Listing>) -> Self {
        Self { pack: listing.pack(), listing }
    }
}

impl LibraryEntry for MyPack {
    fn name(&self) -> String {
        format!("{}/", self.pack.name)
    }

    fn path(&self) -> &Path {
        &self.listing.folder
    }

    fn tag(&self, cx: &Context) -> Span<'static> {
        let bests = packs::bests(&self.pack, &cx.profile);
        let won = bests.iter().flatten().count();
        let style = if won == bests.len() && won > 0 { theme::TITLE } else { theme::QUIET };
        Span::styled(format!("{won}/{}", bests.len()), style)
    }

    fn illustration(&self) -> Illustration<'_> {
        let first = self.pack.levels.first();
        first.map_or(Illustration::Nothing, |entry| Illustration::Level(&entry.level))
    }

    fn about(&self, cx: &Context) -> Text<'static> {
        let levels = count(self.pack.levels.len(), "level");
        let size = format!("A pack of {levels} · {}", file_name(&self.listing.folder));
        let summary = words::summary(&packs::results(&self.pack, &cx.profile));
        [Line::styled(size, theme::QUIET)]
            .into_iter()
            .chain(summary.into_iter().map(Line::from))
            .collect()
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let keys = [
            (Input::Confirm, "open"),
            (Input::Share, "share"),
            (Input::BestRoute, "results"),
            (Input::Rename, "rename"),
        ];
        keys.map(|(input, action)| KeyHint::new(input, action, cx)).into()
    }

    fn input(&self, input: Input, cx: &mut Context) -> Next {
        match input {
            Input::Confirm => {
                let place = WorkshopPlace::Pack(self.listing.folder.clone());
                return Next::Open(Destination::Workshop(place));
            }
            Input::BestRoute => {
                return Next::Open(Destination::Workshop(WorkshopPlace::Results(
                    self.pack.clone(),
                )));
            }
            Input::Rename => return TitlePrompt::ask(&self.pack.name),
            Input::Share => cx.share_pack(&self.pack),
            _ => {}
        }
        Next::Stay
    }

    fn delete_question(&self) -> Option<String> {
        let (name, levels) = (&self.pack.name, count(self.listing.levels().count(), "level"));
        Some(match self.listing.is_link {
            true => format!("Delete the link to \"{name}\"? Its {levels} will not be touched."),
            false => format!("Delete the pack \"{name}\" and its {levels} for good?"),
        })
    }

    fn delete(&self, cx: &mut Context) {
        cx.edit_library(LibraryEdit::DeletePack(self.listing.clone()));
    }

    fn rename(&self, name: String, cx: &mut Context) {
        cx.edit_library(LibraryEdit::RenamePack { folder: self.listing.folder.clone(), name });
    }
}
