//! Reads one file of the library, and decides whether it is the game's to change.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::names::file_name;
use crate::play::challenge::{Challenge, RECEIVED_MARK};
use crate::play::file_version::FileVersion;
use crate::play::games::AnyRun;
use crate::play::grid_key::GridKey;
use crate::play::pack::{PackLevel, PackSource};
use crate::play::raw_levels::COMMAND_MARK;
use crate::play::record;
use crate::rules::games::Kind;
use crate::rules::house::House;
use crate::rules::level_file::{self, CARRY_MARK, LevelError, Notice};
use crate::rules::raw_level::RawLevel;
use crate::store::storage::{MAX_LEVEL_MIB, MAX_RECORD_MIB, Storage};
use crate::text;

/// Starts the comment in which a kept run says how it went.
pub const RESULT_MARK: &str = "# Result: ";

#[derive(Clone)]
pub struct LibraryFile {
    pub version: FileVersion,
    pub contents: Contents,
    /// What the reader had to assume.
    pub notices: Vec<Notice>,
    /// It has a level's ending or a comment of the game's own, or it reads as a level with no
    /// notice. Only such a file belongs to a pack. It may still be unfinished or unreadable.
    pub is_level: bool,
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

type Parsed = Result<(Contents, Vec<Notice>), LevelError>;

impl LibraryFile {
    pub fn read_level(storage: &dyn Storage, path: PathBuf) -> Self {
        Self::read(storage, path, MAX_LEVEL_MIB, parse_level)
    }

    pub fn read_run(storage: &dyn Storage, path: PathBuf) -> Self {
        Self::read(storage, path, MAX_RECORD_MIB, |_, source| parse_run(source))
    }

    fn read(
        storage: &dyn Storage,
        path: PathBuf,
        max_mib: u64,
        parse: fn(&Path, &str) -> Parsed,
    ) -> Self {
        match storage.read_text(&path, max_mib) {
            Ok(source) => Self::parse(path, &source, parse),
            Err(error) => Self::unreadable(path, error.to_string()),
        }
    }

    /// The level that a file with this text would be.
    pub(super) fn level_in(path: PathBuf, source: &str) -> Option<PackLevel> {
        Self::parse(path, source, parse_level).pack_level()
    }

    fn parse(path: PathBuf, source: &str, parse: fn(&Path, &str) -> Parsed) -> Self {
        let (contents, notices) = parse(&path, source).unwrap_or_else(|error| {
            let cause = Notice::add_bad_bytes_to(error, source).to_string();
            (Contents::Unreadable(cause), Vec::new())
        });
        let is_marked = kind_of(&path).is_some() || source.lines().any(is_games_comment);
        let is_level = match contents {
            Contents::Level { .. } => is_marked || notices.is_empty(),
            Contents::Unreadable(_) => is_marked,
            Contents::House(_) | Contents::Run { .. } => false,
        };
        Self { version: FileVersion::of(path, source), contents, notices, is_level }
    }

    pub fn unreadable(path: PathBuf, cause: String) -> Self {
        let is_level = kind_of(&path).is_some();
        let contents = Contents::Unreadable(cause);
        Self { version: FileVersion::unknown(path), contents, notices: Vec::new(), is_level }
    }

    pub fn path(&self) -> &Path {
        &self.version.path
    }

    pub fn name(&self) -> String {
        file_name(self.path())
    }

    pub fn level(&self) -> Option<&Arc<RawLevel>> {
        if let Contents::Level { level, .. } = &self.contents { Some(level) } else { None }
    }

    /// Whether the game may move or delete it: it could be opened, or its ending says that it
    /// is one of the game's.
    pub fn is_own(&self) -> bool {
        let opens = !matches!(self.contents, Contents::Unreadable(_));
        let is_named = self.is_level || has_ending(self.path(), &["run", "house"]);
        self.version.checksum.is_some() && (opens || is_named)
    }

    /// Nothing unless it belongs to a pack and can be played.
    pub fn pack_level(&self) -> Option<PackLevel> {
        self.playable_level().filter(|_| self.is_level)
    }

    pub fn playable_level(&self) -> Option<PackLevel> {
        let Contents::Level { level, score_key } = &self.contents else { return None };
        let score_key = (*score_key)?;
        let (steps, source) = match Challenge::from_notes(level) {
            Some(Challenge { code, word }) => {
                (code.steps, PackSource::Code { word, to_beat: code.to_beat })
            }
            None => (None, PackSource::File(self.path().display().to_string())),
        };
        let file = Some(self.path().to_owned());
        Some(PackLevel { level: level.clone(), score_key, steps, source, file })
    }
}

/// The file's text, unless it is no longer what was read. Every change to a file starts here.
pub fn read_unchanged(storage: &dyn Storage, version: &FileVersion) -> io::Result<String> {
    let why = match storage.read_text(&version.path, MAX_RECORD_MIB) {
        Ok(text) if version.has_text(&text) => return Ok(text),
        Ok(_) if version.checksum.is_none() => "may have been changed elsewhere",
        Ok(_) => "has been changed elsewhere",
        Err(error) if error.kind() == ErrorKind::NotFound => "has been moved or deleted",
        Err(error) => return Err(error),
    };
    Err(io::Error::other(format!("{} {why}", file_name(&version.path))))
}

fn parse_level(path: &Path, source: &str) -> Parsed {
    if has_ending(path, &["toml", "house"]) {
        let house = Arc::new(source.parse()?);
        return Ok((Contents::House(house), Vec::from_iter(Notice::bad_bytes(source))));
    }
    let (level, notices) = match kind_of(path) {
        Some(kind) => RawLevel::read(kind, source)?,
        None => RawLevel::read_any(source)?,
    };
    let score_key = level.check().is_ok().then(|| GridKey::of(&level));
    Ok((Contents::Level { level: level.into(), score_key }, notices))
}

fn parse_run(source: &str) -> Parsed {
    let run = record::read(source)?;
    let result = source.lines().last().and_then(|line| line.strip_prefix(RESULT_MARK));
    let (level, result) = (run.raw_level().map(Arc::new), result.map(text::printable));
    Ok((Contents::Run { run, level, result }, Vec::new()))
}

fn is_games_comment(line: &str) -> bool {
    let marks = [COMMAND_MARK, RECEIVED_MARK, CARRY_MARK];
    marks.iter().any(|mark| line.starts_with(mark)) || level_file::is_mark(line)
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|ending| own == *ending))
}

/// The game that a file's ending names, if it names any.
fn kind_of(path: &Path) -> Option<Kind> {
    Kind::named(&path.extension()?.to_string_lossy())
}
