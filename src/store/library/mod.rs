//! `levels/` and `runs/`: ordinary level files and records, which the player may add to by hand.
//! A folder in `levels/` is a pack.
//!
//! An edit that changes a file names the version of it that was read, and fails on any other.

mod file;
mod index;
mod listing;
mod names;
mod packs;
mod receive;
mod restore;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::backup::Backup;
use super::folders::Folders;
use super::report::Report;
use crate::play::file_version::FileVersion;
use crate::play::games::AnyRun;
use crate::play::pack::Pack;
use crate::play::raw_levels;
use crate::play::record;
use crate::rules::games::Kind;
use crate::rules::raw_level::RawLevel;
use crate::text;
pub use file::{Contents, LibraryFile};
use file::{RESULT_MARK, read_unchanged};
use index::PackIndex;
pub use listing::{LibraryFolder, Listing};
pub use names::file_name;
pub use packs::Shelf;
pub use receive::Arrival;
pub use restore::{restore_files, restore_pack};

/// A change to the library. It is plain data, so that a platform can run it wherever it likes.
pub enum LibraryEdit {
    /// Writes a new file, named after the level.
    AddLevel(Arc<RawLevel>),
    /// Writes over a file. If that has changed since it was read, it adds the level instead.
    ReplaceLevel {
        file: FileVersion,
        level: Arc<RawLevel>,
    },
    Retitle {
        file: FileVersion,
        kind: Kind,
        title: String,
    },
    AddRun {
        name: String,
        run: AnyRun,
        result: String,
    },
    Delete(FileVersion),
    /// Adds whatever the library lacks of the levels that came as codes.
    Receive(Arc<Pack>),
    /// Makes a pack of the player's the same as the one that came.
    UpdatePack {
        own: Arc<Listing>,
        pack: Arc<Pack>,
    },
    Move {
        file: FileVersion,
        to: Shelf,
    },
    /// Moves a level this many places towards the end of its pack.
    Shift {
        path: PathBuf,
        by: isize,
    },
    RenamePack {
        folder: PathBuf,
        name: String,
    },
    DeletePack(Arc<Listing>),
}

/// The file or folder that an edit changed, or why it failed.
pub type Edited = Result<PathBuf, String>;

pub struct Library {
    folders: Folders,
    /// The path and text of each run and received level that could not be written.
    unsaved: Vec<(PathBuf, String)>,
}

impl Library {
    pub fn new(folders: Folders) -> Self {
        Self { folders, unsaved: Vec::new() }
    }

    /// Also gives what the player is to be told, whichever screen is showing by then.
    pub fn edit(&mut self, edit: &LibraryEdit) -> (Edited, Option<Report>) {
        if let LibraryEdit::ReplaceLevel { file, level } = edit
            && let Err(why) = read_unchanged(&*self.folders.storage, file)
        {
            let (edited, failure) = self.edit(&LibraryEdit::AddLevel(level.clone()));
            let words = format!("{why}, so this level is kept as a new one.");
            return (edited, failure.or(Some(Report::Problem(words))));
        }
        let edited = self.try_edit(edit).map_err(|error| error.to_string());
        let doing = match edit {
            LibraryEdit::AddLevel(_) | LibraryEdit::ReplaceLevel { .. } => "keep it",
            LibraryEdit::Receive(pack) if pack.levels.len() == 1 => "keep the level",
            LibraryEdit::Receive(_) | LibraryEdit::UpdatePack { .. } => "keep the pack",
            LibraryEdit::Move { .. } | LibraryEdit::Shift { .. } => "move it",
            LibraryEdit::Retitle { .. } | LibraryEdit::RenamePack { .. } => "rename it",
            LibraryEdit::AddRun { .. } => "keep the run",
            LibraryEdit::Delete(_) | LibraryEdit::DeletePack(_) => "delete it",
        };
        let files = self.files_to_rescue(edit);
        self.unsaved.retain(|earlier| !files.contains(earlier));
        let report = match (&edited, edit) {
            (Err(cause), _) => {
                self.unsaved.extend(files);
                Some(Report::Problem(format!("Cannot {doing}: {cause}.")))
            }
            (Ok(_), LibraryEdit::AddRun { .. }) => {
                Some(Report::Done("Kept. Watch it from the menu: Workshop, Runs.".to_owned()))
            }
            (Ok(_), _) => None,
        };
        (edited, report)
    }

    pub fn unsaved_work(&self) -> Backup {
        let mut backup = Backup::default();
        for (path, text) in &self.unsaved {
            backup.add(path.strip_prefix(&self.folders.data).unwrap_or(path), text.clone());
        }
        backup
    }

    /// What would be lost if the edit failed. A level from the editor would stay a draft.
    fn files_to_rescue(&self, edit: &LibraryEdit) -> Vec<(PathBuf, String)> {
        match edit {
            LibraryEdit::AddRun { name, run, result } => vec![self.run_file(name, run, result)],
            LibraryEdit::Receive(pack) | LibraryEdit::UpdatePack { pack, .. } => {
                receive::as_files(&self.folders, pack)
            }
            _ => Vec::new(),
        }
    }

    fn run_file(&self, name: &str, run: &AnyRun, result: &str) -> (PathBuf, String) {
        let text = format!("{}{RESULT_MARK}{}\n", record::write(run), text::printable(result));
        (self.folders.runs().join(names::from_title(name, "run")), text)
    }

    fn try_edit(&self, edit: &LibraryEdit) -> io::Result<PathBuf> {
        let (folders, storage) = (&self.folders, &*self.folders.storage);
        let write = |path: PathBuf, text: String| storage.write(&path, &text).map(|()| path);
        let add = |wanted: PathBuf, text| write(names::free_path(storage, &wanted, &[]), text);
        match edit {
            LibraryEdit::AddLevel(level) => {
                add(folders.levels().join(names::of_level(level)), level.file())
            }
            LibraryEdit::ReplaceLevel { file, level } => write(file.path.clone(), level.file()),
            LibraryEdit::Retitle { file, kind, title } => {
                let source = read_unchanged(storage, file)?;
                if source.contains(char::REPLACEMENT_CHARACTER) {
                    let cause = "some of its bytes are not text, so save it as UTF-8 first";
                    return Err(io::Error::other(cause));
                }
                let text = raw_levels::retitle(&source, *kind, title).map_err(io::Error::other)?;
                write(file.path.clone(), text)
            }
            LibraryEdit::AddRun { name, run, result } => {
                let (wanted, text) = self.run_file(name, run, result);
                add(wanted, text)
            }
            LibraryEdit::Delete(file) => {
                packs::delete_file(folders, file).map(|()| file.path.clone())
            }
            LibraryEdit::Receive(pack) => {
                receive::receive(folders, pack).map(|()| folders.levels())
            }
            LibraryEdit::UpdatePack { own, pack } => {
                receive::update(folders, own, pack).map(|()| own.folder.clone())
            }
            LibraryEdit::Move { file, to } => packs::move_level(folders, file, to),
            LibraryEdit::Shift { path, by } => {
                packs::shift(storage, path, *by).map(|()| path.clone())
            }
            LibraryEdit::RenamePack { folder, name } => {
                PackIndex::update(storage, folder, |index| index.name = Some(name.clone()))?;
                Ok(folder.clone())
            }
            LibraryEdit::DeletePack(pack) => {
                packs::delete_pack(folders, pack).map(|()| pack.folder.clone())
            }
        }
    }
}
