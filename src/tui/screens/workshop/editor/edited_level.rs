//! The level that is being edited: its undo, its draft, and the file it is kept in.

use std::path::PathBuf;
use std::sync::Arc;

use crate::play::sketches::Source;
use crate::rules::sketch::Sketch;
use crate::store::drafts::Draft;
use crate::store::library::{Edited, LibraryEdit};
use crate::store::profile::Change;
use crate::tui::context::Context;
use crate::tui::job::Pending;

/// Undo forgets its oldest steps beyond this, which only the largest rooms reach.
const MAX_CELLS_TO_UNDO: usize = 16_000_000;

pub struct EditedLevel {
    pub sketch: Arc<Sketch>,
    pub file: Option<PathBuf>,
    earlier: Vec<Arc<Sketch>>,
    undone: Vec<Arc<Sketch>>,
    draft_name: String,
    /// The level as it was opened or last kept. While it is like this, it needs no draft.
    safe: Option<Arc<Sketch>>,
    /// What is being written, and where it went.
    keeping: Option<(Arc<Sketch>, Pending<Edited>)>,
}

impl EditedLevel {
    pub fn new(sketch: Sketch, source: Source, cx: &mut Context) -> Self {
        let sketch = Arc::new(sketch);
        let (safe, draft_name) = (Some(sketch.clone()), cx.fresh_name());
        let (earlier, undone, file, keeping) = Default::default();
        let mut edited = Self { sketch, file, earlier, undone, draft_name, safe, keeping };
        match source {
            Source::Afresh | Source::Command | Source::Game { .. } => {}
            Source::Paste => {
                edited.safe = None;
                edited.update_draft(cx);
            }
            Source::File(path) => edited.file = Some(path),
            Source::Draft(name, file) => {
                (edited.file, edited.safe) = (file, None);
                edited.take_over(name, cx);
            }
        }
        edited
    }

    /// The newest draft that was begun in the same way as this level.
    pub fn forgotten_draft(&self, cx: &Context) -> Option<Draft> {
        let is_alike = |old: &&Draft| old.sketch.kind == self.sketch.kind && old.file == self.file;
        cx.profile.drafts.iter().find(is_alike).cloned()
    }

    pub fn go_on_with(&mut self, draft: Draft, cx: &mut Context) {
        self.change(Sketch::clone(&draft.sketch), true, cx);
        self.take_over(draft.name, cx);
    }

    fn take_over(&mut self, old_name: String, cx: &mut Context) {
        self.update_draft(cx);
        if old_name != self.draft_name {
            cx.store(Change::Discard(old_name));
        }
    }

    /// Says whether anything changed. A change that is not a step is undone with the one before.
    pub fn change(&mut self, sketch: Sketch, is_step: bool, cx: &mut Context) -> bool {
        if sketch == *self.sketch {
            return false;
        }
        let old = std::mem::replace(&mut self.sketch, sketch.into());
        self.earlier.extend(is_step.then_some(old));
        if self.earlier.len() * self.sketch.glyphs.len() > MAX_CELLS_TO_UNDO {
            self.earlier.remove(0);
        }
        self.undone.clear();
        self.update_draft(cx);
        true
    }

    pub fn undo(&mut self, cx: &mut Context) -> bool {
        let Some(sketch) = self.earlier.pop() else { return false };
        self.undone.push(std::mem::replace(&mut self.sketch, sketch));
        self.update_draft(cx);
        true
    }

    pub fn redo(&mut self, cx: &mut Context) -> bool {
        let Some(sketch) = self.undone.pop() else { return false };
        self.earlier.push(std::mem::replace(&mut self.sketch, sketch));
        self.update_draft(cx);
        true
    }

    pub fn is_draft(&self) -> bool {
        self.safe.as_ref() != Some(&self.sketch)
    }

    pub fn is_keeping(&self) -> bool {
        self.keeping.is_some()
    }

    /// Writes over the file at `path`, or else adds one to My levels.
    pub fn keep(&mut self, path: Option<PathBuf>, cx: &mut Context) {
        let sketch = self.sketch.clone();
        let written = cx.edit_library(match path {
            Some(path) => LibraryEdit::ReplaceLevel(path, sketch),
            None => LibraryEdit::AddLevel(sketch),
        });
        self.keeping = Some((self.sketch.clone(), written));
    }

    /// The file that has just been written, if one has. Only then does the draft go.
    pub fn take_written(&mut self, cx: &mut Context) -> Option<PathBuf> {
        let (sketch, written) = self.keeping.take_if(|(_, written)| written.answer().is_some())?;
        let path = written.answer()?.clone().ok()?;
        (self.safe, self.file) = (Some(sketch), Some(path.clone()));
        self.update_draft(cx);
        Some(path)
    }

    pub fn update_draft(&self, cx: &mut Context) {
        let (name, sketch, file) =
            (self.draft_name.clone(), self.sketch.clone(), self.file.clone());
        if self.is_draft() {
            cx.store(Change::Draft(Draft { name, sketch, file }));
        } else if cx.profile.drafts.iter().any(|draft| draft.name == name) {
            cx.store(Change::Discard(name));
        }
    }
}
