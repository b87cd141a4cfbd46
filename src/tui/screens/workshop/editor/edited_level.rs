//! The level that is being edited: its undo, its draft, and the file it is kept in.

use std::path::PathBuf;
use std::sync::Arc;

use crate::play::file_version::{FileVersion, Whereabouts};
use crate::play::job::Pending;
use crate::play::raw_levels::LevelSource;
use crate::progress::Progress;
use crate::rules::raw_level::RawLevel;
use crate::store::drafts::Draft;
use crate::store::library::{Edited, LibraryEdit, LibraryFolder, Listing};
use crate::tui::context::Context;

/// Undo forgets its oldest steps beyond this, which only the largest rooms reach.
const MAX_CELLS_TO_UNDO: usize = 16_000_000;

pub struct EditedLevel {
    pub raw_level: Arc<RawLevel>,
    pub file: Option<FileVersion>,
    lookup: Option<Lookup>,
    earlier: Vec<Arc<RawLevel>>,
    undone: Vec<Arc<RawLevel>>,
    draft_name: String,
    /// The level as it was opened or last kept. While it equals this, it needs no draft.
    saved: Option<Arc<RawLevel>>,
    keeping: Option<PendingKeep>,
}

/// The search for the file that a level in play came from.
struct Lookup {
    level: Arc<RawLevel>,
    pack_name: Option<String>,
    listing: Pending<Listing>,
}

/// A level that is being written to the library.
struct PendingKeep {
    raw_level: Arc<RawLevel>,
    written: Pending<Edited>,
}

impl EditedLevel {
    pub fn new(raw_level: RawLevel, source: LevelSource, cx: &mut Context) -> Self {
        let raw_level = Arc::new(raw_level);
        let mut edited = Self {
            saved: Some(raw_level.clone()),
            raw_level,
            file: None,
            lookup: None,
            earlier: Vec::new(),
            undone: Vec::new(),
            draft_name: cx.fresh_name(),
            keeping: None,
        };
        match source {
            LevelSource::Game { whereabouts: Some(whereabouts), .. } => {
                let (folder, pack_name) = match whereabouts {
                    Whereabouts::File(path) => (LibraryFolder::File(path), None),
                    Whereabouts::MyLevels(pack_name) => (LibraryFolder::Levels, pack_name),
                };
                let (level, listing) = (edited.raw_level.clone(), cx.list_library(folder));
                edited.lookup = Some(Lookup { level, pack_name, listing });
            }
            LevelSource::Blank | LevelSource::Command | LevelSource::Game { .. } => {}
            LevelSource::Paste => {
                edited.saved = None;
                edited.update_draft(cx);
            }
            LevelSource::File(file) => edited.file = Some(file),
            LevelSource::Draft(name, file) => {
                edited.file = file;
                edited.saved = None;
                edited.replace_draft(name, cx);
            }
        }
        edited
    }

    pub fn is_looking_for_file(&self) -> bool {
        self.lookup.is_some()
    }

    /// Takes the file that the level came from, once that is found. A level in play has lost the
    /// file's comments, so they are put back.
    pub fn take_found_file(&mut self, cx: &mut Context) {
        let Some(Lookup { level, pack_name, listing }) =
            self.lookup.take_if(|lookup| lookup.listing.answer().is_some())
        else {
            return;
        };
        let found = listing.answer().and_then(|files| files.file_of(&level, pack_name.as_deref()));
        let Some(file) = found else { return };
        let notes = file.level().map(|level| level.notes.clone()).unwrap_or_default();
        let versions = self.earlier.iter_mut().chain(&mut self.undone).chain(&mut self.saved);
        for version in versions.chain([&mut self.raw_level]) {
            Arc::make_mut(version).notes.clone_from(&notes);
        }
        self.file = Some(file.version.clone());
        self.update_draft(cx);
    }

    /// The newest draft of the same game and file as this level.
    pub fn matching_draft(&self, cx: &Context) -> Option<Draft> {
        let path = |file: &Option<FileVersion>| file.as_ref().map(|file| file.path.clone());
        let is_alike = |old: &&Draft| {
            old.raw_level.kind == self.raw_level.kind && path(&old.file) == path(&self.file)
        };
        cx.profile.drafts.iter().find(is_alike).cloned()
    }

    pub fn resume_draft(&mut self, draft: Draft, cx: &mut Context) {
        // The draft is a change to the file as it was then, which may not be as it is now.
        self.file = draft.file;
        self.change(RawLevel::clone(&draft.raw_level), true, cx);
        self.replace_draft(draft.name, cx);
    }

    fn replace_draft(&mut self, old_name: String, cx: &mut Context) {
        self.update_draft(cx);
        if old_name != self.draft_name {
            cx.profile.remove_draft(old_name);
        }
    }

    /// Returns whether anything changed. Unless `is_step`, it is undone with the change before it.
    pub fn change(&mut self, raw_level: RawLevel, is_step: bool, cx: &mut Context) -> bool {
        if raw_level == *self.raw_level {
            return false;
        }
        let old = std::mem::replace(&mut self.raw_level, raw_level.into());
        if is_step {
            self.earlier.push(old);
        }
        if self.earlier.len() * self.raw_level.glyphs.len() > MAX_CELLS_TO_UNDO {
            self.earlier.remove(0);
        }
        self.undone.clear();
        self.update_draft(cx);
        true
    }

    pub fn undo(&mut self, cx: &mut Context) -> bool {
        let Some(raw_level) = self.earlier.pop() else { return false };
        self.undone.push(std::mem::replace(&mut self.raw_level, raw_level));
        self.update_draft(cx);
        true
    }

    pub fn redo(&mut self, cx: &mut Context) -> bool {
        let Some(raw_level) = self.undone.pop() else { return false };
        self.earlier.push(std::mem::replace(&mut self.raw_level, raw_level));
        self.update_draft(cx);
        true
    }

    pub fn is_draft(&self) -> bool {
        self.saved.as_ref() != Some(&self.raw_level)
    }

    pub fn is_keeping(&self) -> bool {
        self.keeping.is_some()
    }

    /// Writes over `file`, or else adds one to My levels.
    pub fn keep(&mut self, file: Option<FileVersion>, cx: &mut Context) {
        let raw_level = self.raw_level.clone();
        let written = cx.edit_library(match file {
            Some(file) => LibraryEdit::ReplaceLevel { file, level: raw_level },
            None => LibraryEdit::AddLevel(raw_level),
        });
        self.keeping = Some(PendingKeep { raw_level: self.raw_level.clone(), written });
    }

    /// The file that has just been written, if one has. Only then is the draft deleted.
    pub fn take_written(&mut self, cx: &mut Context) -> Option<PathBuf> {
        let PendingKeep { raw_level, written } =
            self.keeping.take_if(|keep| keep.written.answer().is_some())?;
        let path = written.answer()?.clone().ok()?;
        self.file = Some(FileVersion::of(path.clone(), &raw_level.file()));
        self.saved = Some(raw_level);
        self.update_draft(cx);
        Some(path)
    }

    pub fn update_draft(&self, cx: &mut Context) {
        if let Some(draft) = self.draft() {
            cx.profile.save_draft(draft);
        } else if cx.profile.drafts.iter().any(|draft| draft.name == self.draft_name) {
            cx.profile.remove_draft(self.draft_name.clone());
        }
    }

    pub fn draft(&self) -> Option<Draft> {
        let (name, raw_level, file) =
            (self.draft_name.clone(), self.raw_level.clone(), self.file.clone());
        self.is_draft().then_some(Draft { name, raw_level, file })
    }
}
