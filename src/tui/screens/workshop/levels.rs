//! My levels: the drafts, the packs and then the files. A pack lists its levels in the same way.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ratatui::text::{Line, Span, Text};

use super::library::{LibraryEntry, LibraryPage};
use super::move_level::MoveLevel;
use super::packs::MyPack;
use crate::content::art::Poster;
use crate::content::words::{packs as words, workshop};
use crate::play::challenge::Challenge;
use crate::play::destination::Destination;
use crate::play::pack::PackPlace;
use crate::play::playable::Playable;
use crate::play::raw_levels::LevelSource;
use crate::play::score::Score;
use crate::progress::{library, packs};
use crate::rules::house::Visit;
use crate::rules::raw_level::RawLevel;
use crate::store::drafts::Draft;
use crate::store::library::{Contents, LibraryEdit, LibraryFile, LibraryFolder, Listing};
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
    File(Box<LibraryFile>, Option<PackPlace>),
}

pub fn page() -> LibraryPage {
    LibraryPage {
        folder: LibraryFolder::Levels,
        help_title: "My levels",
        help: workshop::LEVELS_HELP,
        none_yet: "No levels yet. Keep one in the editor, or play a friend's code.",
        entries,
        summary: |listing, cx| {
            let packs = listing.packs.len();
            match (packs, listing.files.len() + cx.profile.drafts.len()) {
                (0, levels) => count(levels, "level"),
                (_, 0) => count(packs, "pack"),
                (_, levels) => format!("{}, {}", count(packs, "pack"), count(levels, "level")),
            }
        },
    }
}

pub fn pack_page(folder: PathBuf) -> LibraryPage {
    LibraryPage {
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
    let packs = listing.packs.iter().map(|pack| Box::new(MyPack::new(pack.clone())) as _);
    let files =
        listing.files.iter().map(|file| Box::new(MyLevel::on_file(file.clone(), None)) as _);
    drafts.chain(packs).chain(files).collect()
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
        Self::File(library::checked(file).into(), place)
    }

    fn file(&self) -> Option<&LibraryFile> {
        if let Self::File(file, _) = self { Some(file) } else { None }
    }

    fn contents(&self) -> Option<&Contents> {
        self.file().map(|file| &file.contents)
    }

    fn raw_level(&self) -> Option<&Arc<RawLevel>> {
        match (self, self.contents()) {
            (Self::Draft(Draft { raw_level: level, .. }), _)
            | (_, Some(Contents::Level { level, .. })) => Some(level),
            _ => None,
        }
    }

    fn best(&self, cx: &Context) -> Option<Score> {
        library::result(self.file()?, &cx.profile)?.own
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

    /// What is wrong with it, or else the best scores on it.
    fn status(&self, cx: &Context) -> Vec<Line<'static>> {
        let Some(file) = self.file() else {
            return vec![Line::styled("A draft, not kept yet.", theme::SPOOKY)];
        };
        match (&file.contents, library::result(file, &cx.profile)) {
            (Contents::Unreadable(cause), _) => vec![Line::styled(cause.clone(), theme::DANGER)],
            (Contents::Level { level, .. }, None) => {
                let fault = workshop::fault(level, !cx.machine.has_finger);
                vec![Line::styled(fault.unwrap_or_default(), theme::SPOOKY)]
            }
            (Contents::Level { level, .. }, Some(result)) => {
                words::result_lines(level.kind, result).into_iter().map(Line::from).collect()
            }
            _ => Vec::new(),
        }
    }

    fn edit(&self) -> Option<Destination> {
        let source = match self {
            Self::Draft(draft) => LevelSource::Draft(draft.name.clone(), draft.file.clone()),
            Self::File(file, _) => LevelSource::File(file.version.clone()),
        };
        Some(Destination::edit(RawLevel::clone(self.raw_level()?), source))
    }
}

impl LibraryEntry for MyLevel {
    fn path(&self) -> &Path {
        match self {
            Self::Draft(draft) => draft.name.as_ref(),
            Self::File(file, _) => file.path(),
        }
    }

    fn is_level(&self) -> bool {
        self.file().is_some_and(|file| file.is_level)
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
            (.., Some(_)) if !self.is_level() => Span::styled("other", theme::FAINT),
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
        let challenge = self.raw_level().and_then(|level| Challenge::from_notes(level));
        let steps = challenge.and_then(|challenge| challenge.code.steps);
        facts.extend(steps.map(|steps| count(steps, "step")));
        [Line::styled(facts.join(" · "), theme::QUIET)].into_iter().chain(self.status(cx)).collect()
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
        if self.file().is_some_and(LibraryFile::is_own) {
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
            (Input::Key(Key::Tab), _) => match self.file() {
                Some(file) if file.is_own() => return MoveLevel::ask(file.clone(), cx),
                Some(_) => None,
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

    fn delete_question(&self) -> Option<String> {
        let is_own = self.file().is_none_or(LibraryFile::is_own);
        is_own.then(|| format!("Delete \"{}\" for good?", self.name()))
    }

    fn delete(&self, cx: &mut Context) {
        match self {
            Self::Draft(draft) => cx.profile.remove_draft(draft.name.clone()),
            Self::File(file, _) => drop(cx.edit_library(LibraryEdit::Delete(file.version.clone()))),
        }
    }

    fn rename(&self, title: String, cx: &mut Context) {
        let Some(raw_level) = self.raw_level() else { return };
        match self {
            Self::Draft(draft) => {
                let raw_level = RawLevel { title, ..RawLevel::clone(raw_level) }.into();
                cx.profile.save_draft(Draft { raw_level, ..draft.clone() });
            }
            Self::File(file, _) => {
                let (file, kind) = (file.version.clone(), raw_level.kind);
                cx.edit_library(LibraryEdit::Retitle { file, kind, title });
            }
        }
    }
}
