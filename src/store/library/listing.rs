//! Reads the library's folders.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::names::file_name;
use crate::play::challenge::Challenge;
use crate::play::games::AnyRun;
use crate::play::grid_key::GridKey;
use crate::play::pack::{Pack, PackLevel, PackPlace, PackSource};
use crate::play::puzzle::ShouldContinue;
use crate::play::record;
use crate::rules::games::Kind;
use crate::rules::house::House;
use crate::rules::level_file::{LevelError, Notice};
use crate::rules::raw_level::RawLevel;
use crate::store::folders::Folders;
use crate::store::storage::{MAX_LEVEL_MIB, MAX_RECORD_MIB, Storage};
use crate::text;

/// Starts the comment in which a kept run says how it went.
pub const RESULT_MARK: &str = "# Result: ";

#[derive(Clone)]
pub enum LibraryFolder {
    Levels,
    Pack(PathBuf),
    Runs,
}

pub struct Listing {
    pub folder: PathBuf,
    /// A pack's files in their order. Elsewhere any packs, and then the files, newest first.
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
    /// A folder in My levels.
    Pack(Arc<Listing>),
    Run {
        run: AnyRun,
        level: Option<Arc<RawLevel>>,
        result: Option<String>,
    },
    /// What is wrong with the file.
    Unreadable(String),
}

impl LibraryFolder {
    /// Reads every file, until `should_continue` says no.
    pub fn list(&self, folders: &Folders, should_continue: ShouldContinue) -> Listing {
        let storage = &*folders.storage;
        let (folder, packs) = match self {
            Self::Levels => (folders.levels(), pack_folders(folders)),
            Self::Runs => (folders.runs(), Vec::new()),
            Self::Pack(folder) => return Listing::of_pack(storage, folder, should_continue),
        };
        // The screen names the folder as the place to drop files.
        let _ = storage.create_folder(&folder);
        let packs = packs.into_iter().map(|path| {
            let contents = Contents::Pack(Listing::of_pack(storage, &path, should_continue).into());
            LibraryFile { path, contents, notices: Vec::new() }
        });
        let paths = visible(storage.list(&folder)).into_iter().take_while(|_| should_continue());
        Listing { files: packs.chain(paths.map(|path| self.read(storage, path))).collect(), folder }
    }

    fn read(&self, storage: &dyn Storage, path: PathBuf) -> LibraryFile {
        let max_mib = if matches!(self, Self::Runs) { MAX_RECORD_MIB } else { MAX_LEVEL_MIB };
        let parsed = match storage.read_text(&path, max_mib) {
            Ok(source) => self
                .parse(&path, &source)
                .map_err(|error| Notice::add_bad_bytes_to(error, &source).to_string()),
            Err(error) => Err(error.to_string()),
        };
        let (contents, notices) =
            parsed.unwrap_or_else(|cause| (Contents::Unreadable(cause), Vec::new()));
        LibraryFile { path, contents, notices }
    }

    fn parse(&self, path: &Path, source: &str) -> Result<(Contents, Vec<Notice>), LevelError> {
        let is_house = path.extension().is_some_and(|name| name == "toml" || name == "house");
        Ok(match self {
            Self::Levels | Self::Pack(_) if is_house => (
                Contents::House(Arc::new(source.parse()?)),
                Vec::from_iter(Notice::bad_bytes(source)),
            ),
            Self::Levels | Self::Pack(_) => {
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

impl Listing {
    pub fn of_pack(storage: &dyn Storage, folder: &Path, should_continue: ShouldContinue) -> Self {
        let (folder, pack) = (folder.to_owned(), LibraryFolder::Pack(folder.to_owned()));
        let paths = in_order(storage, &folder).into_iter().take_while(|_| should_continue());
        Self { files: paths.map(|path| pack.read(storage, path)).collect(), folder }
    }

    /// Those of its files that are levels, finished or not.
    pub fn levels(&self) -> impl Iterator<Item = &LibraryFile> {
        self.files.iter().filter(|file| matches!(file.contents, Contents::Level { .. }))
    }

    /// Those of its files that can be played, as a pack.
    pub fn pack(&self) -> Arc<Pack> {
        let levels = self.files.iter().filter_map(LibraryFile::pack_level).collect();
        Pack { name: file_name(&self.folder), levels }.into()
    }

    /// The first file that is meant as a level but cannot be played, by name and with the cause.
    /// A pack is not handed over without it.
    pub fn fault(&self) -> Option<String> {
        self.files.iter().find_map(|file| {
            let cause = match &file.contents {
                Contents::Level { level, score_key: None } => level.check().err()?.to_string(),
                Contents::Unreadable(cause) if kind_of(&file.path).is_some() => cause.clone(),
                _ => return None,
            };
            Some(format!("{}: {cause}", file.name()))
        })
    }

    /// Where a grid first comes in the packs that are listed. A save does not name its pack.
    pub fn place_of(&self, key: GridKey) -> Option<PackPlace> {
        self.files.iter().find_map(|file| {
            let Contents::Pack(listing) = &file.contents else { return None };
            listing.pack().places().find(|place| place.level().score_key == key)
        })
    }
}

impl LibraryFile {
    pub fn name(&self) -> String {
        file_name(&self.path)
    }

    /// Nothing unless it is a level that can be played.
    pub fn pack_level(&self) -> Option<PackLevel> {
        let Contents::Level { level, score_key } = &self.contents else { return None };
        let (score_key, source) =
            ((*score_key)?, PackSource::File(self.path.display().to_string()));
        Some(match Challenge::from_notes(level) {
            Some(challenge) => challenge.into(),
            None => PackLevel { level: level.clone(), score_key, steps: None, source },
        })
    }
}

/// The folders in My levels.
pub fn pack_folders(folders: &Folders) -> Vec<PathBuf> {
    sorted(visible(folders.storage.folders(&folders.levels())))
}

/// A pack's files.
pub fn in_order(storage: &dyn Storage, folder: &Path) -> Vec<PathBuf> {
    sorted(visible(storage.list(folder)))
}

/// By name, as a file manager has them: 2 comes before 10, and `1.room` before `1-b.room`.
fn sorted(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    paths.sort_by(|a, b| alphanumeric_sort::compare_str(stem(a), stem(b)).then(a.cmp(b)));
    paths
}

pub fn visible(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    paths.retain(|path| !file_name(path).starts_with('.'));
    paths
}

/// The game that a file's extension names, if it names any.
fn kind_of(path: &Path) -> Option<Kind> {
    Kind::named(&path.extension()?.to_string_lossy())
}

pub fn read_level(path: &Path, source: &str) -> Result<(RawLevel, Vec<Notice>), LevelError> {
    match kind_of(path) {
        Some(kind) => RawLevel::read(kind, source),
        None => RawLevel::read_any(source),
    }
}
