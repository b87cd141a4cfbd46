//! The level that is being edited: its undo, its draft, and the file it is kept in.

use std::path::PathBuf;
use std::sync::Arc;

use crate::play::raw_levels::LevelSource;
use crate::rules::raw_level::RawLevel;
use crate::store::drafts::Draft;
use crate::store::library::{Edited, LibraryEdit};
use crate::store::profile::Change;
use crate::tui::context::Context;
use crate::tui::job::Pending;

/// Undo forgets its oldest steps beyond this, which only the largest rooms reach.
const MAX_CELLS_TO_UNDO: usize = 16_000_000;

pub struct EditedLevel {
    pub raw_level: Arc<RawLevel>,
    pub file: Option<PathBuf>,
    earlier: Vec<Arc<RawLevel>>,
    undone: Vec<Arc<RawLevel>>,
    draft_name: String,
    /// The level as it was opened or last kept. While it equals this, it needs no draft.
    saved: Option<Arc<RawLevel>>,
    keeping: Option<PendingKeep>,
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
            earlier: Vec::new(),
            undone: Vec::new(),
            draft_name: cx.fresh_name(),
            keeping: None,
        };
        match source {
            LevelSource::Blank | LevelSource::Command | LevelSource::Game { .. } => {}
            LevelSource::Paste => {
                edited.saved = None;
                edited.update_draft(cx);
            }
            LevelSource::File(path) => edited.file = Some(path),
            LevelSource::Draft(name, file) => {
                edited.file = file;
                edited.saved = None;
                edited.replace_draft(name, cx);
            }
        }
        edited
    }

    /// The newest draft of the same game and file as this level.
    pub fn matching_draft(&self, cx: &Context) -> Option<Draft> {
        let is_alike =
            |old: &&Draft| old.raw_level.kind == self.raw_level.kind && old.file == self.file;
        cx.profile.drafts.iter().find(is_alike).cloned()
    }

    pub fn resume_draft(&mut self, draft: Draft, cx: &mut Context) {
        self.change(RawLevel::clone(&draft.raw_level), true, cx);
        self.replace_draft(draft.name, cx);
    }

    fn replace_draft(&mut self, old_name: String, cx: &mut Context) {
        self.update_draft(cx);
        if old_name != self.draft_name {
            cx.store(Change::RemoveDraft(old_name));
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

    /// Writes over the file at `path`, or else adds one to My levels.
    pub fn keep(&mut self, path: Option<PathBuf>, cx: &mut Context) {
        let raw_level = self.raw_level.clone();
        let written = cx.edit_library(match path {
            Some(path) => {
                LibraryEdit::ReplaceLevel { path, old: self.saved.clone(), level: raw_level }
            }
            None => LibraryEdit::AddLevel(raw_level),
        });
        self.keeping = Some(PendingKeep { raw_level: self.raw_level.clone(), written });
    }

    /// The file that has just been written, if one has. Only then is the draft deleted.
    pub fn take_written(&mut self, cx: &mut Context) -> Option<PathBuf> {
        let PendingKeep { raw_level, written } =
            self.keeping.take_if(|keep| keep.written.answer().is_some())?;
        let path = written.answer()?.clone().ok()?;
        self.saved = Some(raw_level);
        self.file = Some(path.clone());
        self.update_draft(cx);
        Some(path)
    }

    pub fn update_draft(&self, cx: &mut Context) {
        let (name, raw_level, file) =
            (self.draft_name.clone(), self.raw_level.clone(), self.file.clone());
        if self.is_draft() {
            cx.store(Change::Draft(Draft { name, raw_level, file }));
        } else if cx.profile.drafts.iter().any(|draft| draft.name == name) {
            cx.store(Change::RemoveDraft(name));
        }
    }
}
