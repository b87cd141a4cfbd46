//! `levels/` and `runs/`: ordinary level files and records, which the player may add to by hand.
//! A folder in `levels/` is a pack.

mod listing;
mod names;
mod packs;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::folders::Folders;
use super::report::Report;
use super::storage::MAX_LEVEL_MIB;
use crate::play::challenge::Challenge;
use crate::play::games::AnyRun;
use crate::play::pack::Pack;
use crate::play::raw_levels;
use crate::play::record;
use crate::rules::games::Kind;
use crate::rules::raw_level::RawLevel;
use crate::text;
pub use listing::{Contents, LibraryFile, LibraryFolder, Listing};
use listing::{RESULT_MARK, read_level};
pub use names::file_name;
pub use packs::Shelf;

/// A change to the library. It is plain data, so that a platform can run it wherever it likes.
pub enum LibraryEdit {
    /// Writes a new file, named after the level.
    AddLevel(Arc<RawLevel>),
    /// Writes over a file. If that has changed since it held `old`, it adds the level instead.
    ReplaceLevel {
        path: PathBuf,
        old: Option<Arc<RawLevel>>,
        level: Arc<RawLevel>,
    },
    /// Adds a code's level, unless the library has all that the code holds.
    Receive(Challenge),
    Retitle {
        path: PathBuf,
        kind: Kind,
        title: String,
    },
    AddRun {
        name: String,
        run: AnyRun,
        result: String,
    },
    Delete(PathBuf),
    /// Adds a pack that came as codes, unless the library has it.
    ReceivePack(Arc<Pack>),
    Move {
        path: PathBuf,
        to: Shelf,
    },
    /// Moves a file this many places towards the end of its pack.
    Shift {
        path: PathBuf,
        by: isize,
    },
    RenamePack {
        folder: PathBuf,
        name: String,
    },
    DeletePack(PathBuf),
}

/// The file that an edit wrote or removed, or why it failed.
pub type Edited = Result<PathBuf, String>;

pub struct Library {
    folders: Folders,
    /// The text of each run and code that could not be written.
    unsaved: Vec<String>,
}

impl Library {
    pub fn new(folders: Folders) -> Self {
        Self { folders, unsaved: Vec::new() }
    }

    /// Also gives what the player is to be told, whichever screen is showing by then.
    pub fn edit(&mut self, edit: &LibraryEdit) -> (Edited, Option<Report>) {
        let edited = self.try_edit(edit).map_err(|error| error.to_string());
        // A level from the editor is left out, since it stays a draft until it is written.
        let (doing, text) = match edit {
            LibraryEdit::AddLevel(_) | LibraryEdit::ReplaceLevel { .. } => ("keep it", None),
            LibraryEdit::Receive(challenge) => ("keep the level", Some(challenge.word.clone())),
            LibraryEdit::ReceivePack(pack) => ("keep the pack", Some(pack.words().join("\n"))),
            LibraryEdit::Move { .. } | LibraryEdit::Shift { .. } => ("move it", None),
            LibraryEdit::Retitle { .. } | LibraryEdit::RenamePack { .. } => ("rename it", None),
            LibraryEdit::AddRun { run, .. } => ("keep the run", Some(record::write(run))),
            LibraryEdit::Delete(_) | LibraryEdit::DeletePack(_) => ("delete it", None),
        };
        self.unsaved.retain(|earlier| Some(earlier) != text.as_ref());
        let report = match (&edited, edit) {
            (Err(cause), _) => {
                self.unsaved.extend(text);
                Some(Report::Problem(format!("Cannot {doing}: {cause}.")))
            }
            (Ok(_), LibraryEdit::AddRun { .. }) => {
                Some(Report::Done("Kept. Watch it from the menu: Workshop, Runs.".to_owned()))
            }
            (Ok(written), LibraryEdit::ReplaceLevel { path, .. }) if written != path => {
                let name = file_name(path);
                Some(Report::Problem(format!(
                    "{name} has been changed elsewhere, so both are kept."
                )))
            }
            (Ok(_), _) => None,
        };
        (edited, report)
    }

    pub fn unsaved_work(&self) -> Vec<String> {
        self.unsaved.clone()
    }

    fn try_edit(&self, edit: &LibraryEdit) -> io::Result<PathBuf> {
        let storage = &self.folders.storage;
        let (path, text) = match edit {
            LibraryEdit::AddLevel(level) => (self.new_level_path(level), level.file()),
            LibraryEdit::ReplaceLevel { path, old: Some(old), level }
                if self.has_changed(path, old) =>
            {
                (self.new_level_path(level), level.file())
            }
            LibraryEdit::ReplaceLevel { path, level, .. } => (path.clone(), level.file()),
            LibraryEdit::Receive(challenge) => {
                if let Some(path) = self.find(challenge) {
                    return Ok(path);
                }
                let level = challenge.raw_level();
                (self.new_level_path(&level), level.file())
            }
            LibraryEdit::Retitle { path, kind, title } => {
                // Read again, in case it has changed since it was listed.
                let source = storage.read_text(path, MAX_LEVEL_MIB)?;
                if source.contains(char::REPLACEMENT_CHARACTER) {
                    let cause = "some of its bytes are not text, so save it as UTF-8 first";
                    return Err(io::Error::other(cause));
                }
                (
                    path.clone(),
                    raw_levels::retitle(&source, *kind, title).map_err(io::Error::other)?,
                )
            }
            LibraryEdit::AddRun { name, run, result } => {
                let text =
                    format!("{}{RESULT_MARK}{}\n", record::write(run), text::printable(result));
                (self.free_path(&self.folders.runs(), name, "run"), text)
            }
            LibraryEdit::Delete(path) => return storage.remove(path).map(|()| path.clone()),
            LibraryEdit::ReceivePack(pack) => return packs::receive(&self.folders, pack),
            LibraryEdit::Move { path, to } => return packs::move_level(&self.folders, path, to),
            LibraryEdit::Shift { path, by } => return packs::shift(&**storage, path, *by),
            LibraryEdit::RenamePack { folder, name } => {
                return packs::rename(&self.folders, folder, name);
            }
            LibraryEdit::DeletePack(folder) => {
                return packs::delete(&self.folders, folder).map(|()| folder.clone());
            }
        };
        storage.write(&path, &text).map(|()| path)
    }

    /// A file that came from this code or, if the code is only a level, has that level.
    fn find(&self, challenge: &Challenge) -> Option<PathBuf> {
        let (code, level) = (&challenge.code, challenge.code.raw_level());
        let is_only_a_level = code.steps.is_none() && code.to_beat.is_none();
        let rows = level.rows();
        let has_it = |path: &Path, source: &str| {
            // Parsing is slow, so only a file that holds these rows is parsed.
            if !source.contains(&rows) {
                return false;
            }
            let Ok((old, _)) = read_level(path, source) else { return false };
            let is_same_code =
                Challenge::from_notes(&old).is_some_and(|old| old.word == challenge.word);
            is_same_code || (is_only_a_level && old.has_grid_of(&level) && old.title == level.title)
        };
        let folders = [vec![self.folders.levels()], listing::pack_folders(&self.folders)].concat();
        let files = |folder: PathBuf| listing::visible(self.folders.storage.list(&folder));
        folders.into_iter().flat_map(files).find(|path| {
            let source = self.folders.storage.read_text(path, MAX_LEVEL_MIB);
            source.is_ok_and(|source| has_it(path, &source))
        })
    }

    fn has_changed(&self, path: &Path, old: &RawLevel) -> bool {
        let Ok(source) = self.folders.storage.read_text(path, MAX_LEVEL_MIB) else { return false };
        !RawLevel::read(old.kind, &source).is_ok_and(|(now, _)| now == *old)
    }

    fn new_level_path(&self, level: &RawLevel) -> PathBuf {
        self.free_path(&self.folders.levels(), &level.title, level.kind.name())
    }

    fn free_path(&self, folder: &Path, title: &str, extension: &str) -> PathBuf {
        let stem = names::file_stem(title);
        names::free_path(&*self.folders.storage, folder, &stem, extension.as_ref())
    }
}
