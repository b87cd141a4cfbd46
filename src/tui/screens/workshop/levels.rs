//! My levels: the drafts, the packs and then the files. A pack lists its levels in the same way.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ratatui::text::{Line, Span, Text};

use super::library::{LibraryEntry, LibraryPage};
use super::move_level::MoveLevel;
use super::packs::MyPack;
use crate::content::art::Poster;
use crate::content::words::puzzle::your_best;
use crate::content::words::{packs as words, sharing, workshop};
use crate::play::challenge::Challenge;
use crate::play::destination::Destination;
use crate::play::games::with_kind;
use crate::play::pack::PackPlace;
use crate::play::playable::Playable;
use crate::play::raw_levels::LevelSource;
use crate::play::score::Score;
use crate::progress::{library, packs};
use crate::rules::house::Visit;
use crate::rules::raw_level::RawLevel;
use crate::store::drafts::Draft;
use crate::store::library::{
    Contents, LibraryEdit, LibraryFile, LibraryFolder, Listing, file_name,
};
use crate::store::profile::Change;
use crate::text::count;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::Next;
use crate::tui::screens::dialogs::TitlePrompt;
use crate::tui::theme;
use crate::tui::widgets::browser::Illustration;
use crate::tui::widgets::facts::star_tag;

enum MyLevel {
    Draft(Draft),
    /// With its place, if it is one of a pack's levels.
    File(LibraryFile, Option<PackPlace>),
}

pub fn page() -> LibraryPage {
    LibraryPage {
        folder: LibraryFolder::Levels,
        title: "My levels".to_owned(),
        help_title: "My levels",
        help: workshop::LEVELS_HELP,
        none_yet: "No levels yet. Keep one in the editor, or play a friend's code.",
        entries,
        summary: |listing, cx| {
            let is_pack = |file: &&LibraryFile| matches!(file.contents, Contents::Pack(_));
            let packs = listing.files.iter().filter(is_pack).count();
            match (packs, listing.files.len() - packs + cx.profile.drafts.len()) {
                (0, levels) => count(levels, "level"),
                (_, 0) => count(packs, "pack"),
                (_, levels) => format!("{}, {}", count(packs, "pack"), count(levels, "level")),
            }
        },
    }
}

pub fn pack_page(folder: PathBuf) -> LibraryPage {
    LibraryPage {
        title: file_name(&folder),
        folder: LibraryFolder::Pack(folder),
        help_title: "Packs",
        help: workshop::PACK_HELP,
        none_yet: "This pack is empty. Move a level into one from My levels.",
        entries: pack_entries,
        summary: |listing, cx| words::progress(&packs::bests(&listing.pack(), &cx.profile)),
    }
}

fn entries(listing: &Listing, cx: &Context) -> Vec<Box<dyn LibraryEntry>> {
    let drafts = cx.profile.drafts.iter().map(|draft| Box::new(MyLevel::Draft(draft.clone())) as _);
    let files = listing.files.iter().map(|file| match &file.contents {
        Contents::Pack(pack) => Box::new(MyPack::new(pack.clone())) as _,
        _ => Box::new(MyLevel::on_file(file.clone(), None)) as _,
    });
    drafts.chain(files).collect()
}

fn pack_entries(listing: &Listing, _: &Context) -> Vec<Box<dyn LibraryEntry>> {
    let pack = listing.pack();
    let mut places = pack.places();
    let entry = |file: &LibraryFile| {
        let place = file.pack_level().and_then(|_| places.next());
        Box::new(MyLevel::on_file(file.clone(), place)) as _
    };
    listing.files.iter().map(entry).collect()
}

impl MyLevel {
    fn on_file(file: LibraryFile, place: Option<PackPlace>) -> Self {
        Self::File(library::checked(file), place)
    }

    fn contents(&self) -> Option<&Contents> {
        if let Self::File(file, _) = self { Some(&file.contents) } else { None }
    }

    fn raw_level(&self) -> Option<&Arc<RawLevel>> {
        match (self, self.contents()) {
            (Self::Draft(Draft { raw_level: level, .. }), _)
            | (_, Some(Contents::Level { level, .. })) => Some(level),
            _ => None,
        }
    }

    fn best(&self, cx: &Context) -> Option<Score> {
        if let Self::File(file, _) = self { library::best(file, &cx.profile) } else { None }
    }

    fn is_playable(&self) -> bool {
        matches!(
            self.contents(),
            Some(Contents::House(_) | Contents::Level { score_key: Some(_), .. })
        )
    }

    fn play(&self) -> Option<Destination> {
        let Self::File(file, place) = self else { return None };
        place.clone().map(Destination::in_pack).or_else(|| library::destination(file))
    }

    /// What is wrong with it, or else the player's best score.
    fn status(&self, cx: &Context) -> Line<'static> {
        match (self.contents(), self.best(cx)) {
            (None, _) => Line::styled("A draft, not kept yet.", theme::SPOOKY),
            (Some(Contents::Unreadable(cause)), _) => Line::styled(cause.clone(), theme::DANGER),
            (Some(Contents::Level { level, score_key: None }), _) => {
                Line::styled(workshop::fault(level).unwrap_or_default(), theme::SPOOKY)
            }
            (Some(Contents::Level { level, .. }), Some(best)) => {
                with_kind!(level.kind, G => your_best::<G>(best)).into()
            }
            _ => Line::default(),
        }
    }

    fn edit(&self) -> Option<Destination> {
        let source = match self {
            Self::Draft(draft) => LevelSource::Draft(draft.name.clone(), draft.file.clone()),
            Self::File(file, _) => LevelSource::File(file.path.clone()),
        };
        Some(Destination::edit(RawLevel::clone(self.raw_level()?), source))
    }
}

impl LibraryEntry for MyLevel {
    fn path(&self) -> Option<&Path> {
        if let Self::File(file, _) = self { Some(&file.path) } else { None }
    }

    fn is_still_to_win(&self, cx: &Context) -> bool {
        matches!(self, Self::File(_, Some(_))) && self.best(cx).is_none()
    }

    fn name(&self) -> String {
        match self {
            Self::Draft(draft) if draft.raw_level.title.is_empty() => "Untitled".to_owned(),
            Self::Draft(draft) => draft.raw_level.title.clone(),
            Self::File(file, _) => library::title(file),
        }
    }

    fn tag(&self, cx: &Context) -> Span<'static> {
        match (self, self.best(cx), self.raw_level()) {
            (Self::Draft(_), ..) => Span::styled("draft", theme::SPOOKY),
            (_, best, Some(_)) if self.is_playable() => star_tag(best),
            (.., Some(_)) => Span::styled("to do", theme::SPOOKY),
            (.., None) if self.is_playable() => Span::styled("house", theme::FAINT),
            (.., None) => Span::styled("error", theme::DANGER),
        }
    }

    fn illustration(&self) -> Illustration<'_> {
        match self.raw_level() {
            Some(raw_level) => Illustration::Level(raw_level),
            None if self.is_playable() => Illustration::Poster(Poster::House),
            None => Illustration::Nothing,
        }
    }

    fn about(&self, cx: &Context) -> Text<'static> {
        let game = self.raw_level().map(|raw_level| raw_level.kind.title());
        let game = game.or(self.is_playable().then_some(Visit::TITLE));
        let mut facts = Vec::from_iter(game.map(str::to_owned));
        if let Self::File(file, place) = self {
            facts.extend(place.iter().map(|place| format!("level {}", place.number())));
            facts.push(file.name());
        }
        // Two codes for one grid differ only in these.
        if let Some(challenge) = self.raw_level().and_then(|level| Challenge::from_notes(level)) {
            facts.extend(sharing::terms(&challenge.code));
        }
        vec![Line::styled(facts.join(" · "), theme::QUIET), self.status(cx)].into()
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let (can_play, can_edit) = (self.is_playable(), self.raw_level().is_some());
        let key = |input, action| KeyHint::new(input, action, cx);
        let mut keys = Vec::new();
        if can_play {
            keys.push(key(Input::Confirm, "play"));
        }
        if can_edit && can_play {
            keys.extend([key(Input::Edit, "edit"), key(Input::Share, "share")]);
        } else if can_edit {
            keys.push(key(Input::Confirm, "edit"));
        }
        if self.path().is_some() {
            keys.push(key(Input::Key(Key::Tab), "move"));
        }
        if can_edit {
            keys.push(key(Input::Rename, "rename"));
        }
        keys
    }

    fn input(&self, input: Input, cx: &mut Context) -> Next {
        let destination = match (input, self.raw_level()) {
            (Input::Confirm, _) => self.play().or_else(|| self.edit()),
            (Input::Edit, _) => self.edit(),
            (Input::Key(Key::Tab), _) => match self.path() {
                Some(path) => return MoveLevel::ask(path.to_owned(), cx),
                None => {
                    cx.notify("Keep this draft first, in the editor. Then it can go in a pack.");
                    None
                }
            },
            (Input::Rename, Some(raw_level)) => return TitlePrompt::ask(&raw_level.title),
            (Input::Share, Some(raw_level)) if self.is_playable() => {
                cx.share_level(raw_level);
                None
            }
            _ => None,
        };
        if let (Some(_), Self::File(file, _)) = (&destination, self) {
            file.notices.iter().for_each(|notice| cx.notify(format!("{}: {notice}", file.name())));
        }
        destination.map_or(Next::Stay, Next::Open)
    }

    fn delete(&self, cx: &mut Context) {
        match self {
            Self::Draft(draft) => cx.store(Change::RemoveDraft(draft.name.clone())),
            Self::File(file, _) => drop(cx.edit_library(LibraryEdit::Delete(file.path.clone()))),
        }
    }

    fn rename(&self, title: String, cx: &mut Context) {
        let Some(raw_level) = self.raw_level() else { return };
        match self {
            Self::Draft(draft) => {
                let raw_level = RawLevel { title, ..RawLevel::clone(raw_level) }.into();
                cx.store(Change::Draft(Draft { raw_level, ..draft.clone() }));
            }
            Self::File(file, _) => {
                let (path, kind) = (file.path.clone(), raw_level.kind);
                cx.edit_library(LibraryEdit::Retitle { path, kind, title });
            }
        }
    }
}
