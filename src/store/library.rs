//! `levels/` and `runs/`: ordinary level files and records, which the player may add to by hand.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::folders::Folders;
use super::report::Report;
use super::storage::{MAX_LEVEL_MIB, MAX_RECORD_MIB};
use crate::play::challenge::Challenge;
use crate::play::games::AnyRun;
use crate::play::grid_key::GridKey;
use crate::play::puzzle::ShouldContinue;
use crate::play::raw_levels;
use crate::play::record;
use crate::rules::games::Kind;
use crate::rules::house::House;
use crate::rules::level_file::{LevelError, Notice};
use crate::rules::raw_level::RawLevel;
use crate::text;

/// Starts the comment in which a kept run says how it went.
const RESULT_MARK: &str = "# Result: ";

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
}

/// The file that an edit wrote or removed, or why it failed.
pub type Edited = Result<PathBuf, String>;

#[derive(Clone, Copy)]
pub enum LibraryFolder {
    Levels,
    Runs,
}

pub struct Listing {
    pub folder: PathBuf,
    /// Newest first.
    pub files: Vec<LibraryFile>,
}

#[derive(Clone)]
pub struct LibraryFile {
    pub path: PathBuf,
    pub contents: Contents,
    /// What the reader had to assume.
    pub notices: Vec<Notice>,
}

#[derive(Clone)]
pub enum Contents {
    Level {
        level: Arc<RawLevel>,
        /// None for a level that cannot be played yet.
        score_key: Option<GridKey>,
    },
    House(Arc<House>),
    Run {
        run: AnyRun,
        level: Option<Arc<RawLevel>>,
        result: Option<String>,
    },
    /// What is wrong with the file.
    Unreadable(String),
}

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
            LibraryEdit::Retitle { .. } => ("rename it", None),
            LibraryEdit::AddRun { run, .. } => ("keep the run", Some(record::write(run))),
            LibraryEdit::Delete(_) => ("delete it", None),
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
        visible_files(&self.folders, &self.folders.levels()).into_iter().find(|path| {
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

    /// A path that no file has yet.
    fn free_path(&self, folder: &Path, title: &str, extension: &str) -> PathBuf {
        let stem = file_stem(title);
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        let names = [stem.clone()].into_iter().chain(numbered);
        let mut paths = names.map(|name| folder.join(name).with_extension(extension));
        paths.find(|path| !self.folders.storage.exists(path)).expect("the names never end")
    }
}

impl LibraryFolder {
    /// Reads every file, until `should_continue` says no.
    pub fn list(self, folders: &Folders, should_continue: ShouldContinue) -> Listing {
        let (folder, max_mib) = match self {
            Self::Levels => (folders.levels(), MAX_LEVEL_MIB),
            Self::Runs => (folders.runs(), MAX_RECORD_MIB),
        };
        // The screen names the folder as the place to drop files.
        let _ = folders.storage.create_folder(&folder);
        let read = |path: PathBuf| {
            let parsed = match folders.storage.read_text(&path, max_mib) {
                Ok(source) => self
                    .parse(&path, &source)
                    .map_err(|error| Notice::add_bad_bytes_to(error, &source).to_string()),
                Err(error) => Err(error.to_string()),
            };
            let (contents, notices) =
                parsed.unwrap_or_else(|cause| (Contents::Unreadable(cause), Vec::new()));
            LibraryFile { path, contents, notices }
        };
        let paths = visible_files(folders, &folder).into_iter();
        Listing { files: paths.take_while(|_| should_continue()).map(read).collect(), folder }
    }

    fn parse(self, path: &Path, source: &str) -> Result<(Contents, Vec<Notice>), LevelError> {
        let is_house = path.extension().is_some_and(|name| name == "toml" || name == "house");
        Ok(match self {
            Self::Levels if is_house => (
                Contents::House(Arc::new(source.parse()?)),
                Vec::from_iter(Notice::bad_bytes(source)),
            ),
            Self::Levels => {
                let (level, notices) = read_level(path, source)?;
                let score_key = level.check().is_ok().then(|| GridKey::of(&level));
                (Contents::Level { level: level.into(), score_key }, notices)
            }
            Self::Runs => {
                let run = record::read(source)?;
                let result = source.lines().last().and_then(|line| line.strip_prefix(RESULT_MARK));
                let (level, result) = (run.raw_level().map(Arc::new), result.map(text::printable));
                (Contents::Run { run, level, result }, Vec::new())
            }
        })
    }
}

impl LibraryFile {
    pub fn name(&self) -> String {
        file_name(&self.path)
    }
}

pub fn file_name(path: &Path) -> String {
    text::printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn visible_files(folders: &Folders, folder: &Path) -> Vec<PathBuf> {
    let mut paths = folders.storage.list(folder);
    paths.retain(|path| !file_name(path).starts_with('.'));
    paths
}

/// The file's extension names the game, if it names any.
fn read_level(path: &Path, source: &str) -> Result<(RawLevel, Vec<Notice>), LevelError> {
    match Kind::named(&path.extension().unwrap_or_default().to_string_lossy()) {
        Some(kind) => RawLevel::read(kind, source),
        None => RawLevel::read_any(source),
    }
}

/// A title as a file name that is safe on any system.
fn file_stem(title: &str) -> String {
    const MAX_CHARACTERS: usize = 40;
    const WINDOWS_DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let title: String = title.to_lowercase().chars().take(MAX_CHARACTERS).collect();
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    match words.collect::<Vec<_>>().join("-") {
        name if name.is_empty() => "untitled".to_owned(),
        name if WINDOWS_DEVICES.contains(&name.trim_end_matches(char::is_numeric)) => name + "-1",
        name => name,
    }
}
