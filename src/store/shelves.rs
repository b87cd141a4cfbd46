//! `levels/` and `runs/`: ordinary level files and records, which the player may add to by hand.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use super::files;
use crate::play::games::AnyRun;
use crate::play::record;
use crate::rules::games::Kind;
use crate::rules::house::House;
use crate::rules::level_file::LevelError;
use crate::rules::sketch::Sketch;
use crate::text;

/// Starts the comment in which a kept run says how it went.
const RESULT_MARK: &str = "# Result: ";

/// Work to be done on the shelves, which may give something to tell the player.
pub type ShelfJob = Box<dyn FnOnce(&Shelves) -> Option<String> + Send>;

pub struct Shelves {
    pub levels: PathBuf,
    pub runs: PathBuf,
}

/// A file, and what it holds or what is wrong with it.
pub struct Shelved<T> {
    pub path: PathBuf,
    pub contents: Result<T, String>,
}

pub enum Level {
    Grid(Arc<Sketch>),
    House(Arc<House>),
}

pub struct KeptRun {
    pub run: AnyRun,
    pub result: Option<String>,
}

impl Shelves {
    pub fn in_folder(data: &Path) -> Self {
        Self { levels: data.join("levels"), runs: data.join("runs") }
    }

    /// Newest first.
    pub fn list_levels(&self) -> Vec<Shelved<Level>> {
        list(&self.levels, files::MAX_LEVEL_MIB, |path, source| {
            let extension = path.extension().unwrap_or_default().to_string_lossy();
            let sketch = match Kind::named(&extension) {
                Some(kind) => Sketch::read(kind, source),
                None if ["toml", "house"].contains(&&*extension) => {
                    return source.parse().map(|house| Level::House(Arc::new(house)));
                }
                None => Sketch::read_any(source),
            };
            sketch.map(|sketch| Level::Grid(sketch.into()))
        })
    }

    /// Newest first.
    pub fn list_runs(&self) -> Vec<Shelved<KeptRun>> {
        list(&self.runs, files::MAX_RECORD_MIB, |_, source| {
            let result = source.lines().last().and_then(|line| line.strip_prefix(RESULT_MARK));
            Ok(KeptRun { run: record::read(source)?, result: result.map(text::printable) })
        })
    }

    /// Writes a new file, named after the level.
    pub fn add_level(&self, sketch: &Sketch) -> io::Result<PathBuf> {
        let path = free_path(&self.levels, &sketch.title, sketch.kind.name());
        files::write(&path, &sketch.file()).map(|()| path)
    }

    /// Adds a level, unless it is here already under any name.
    pub fn receive(&self, sketch: &Sketch) -> io::Result<()> {
        let is_same = |old: &Shelved<Level>| matches!(&old.contents, Ok(Level::Grid(old)) if old.has_grid_of(sketch));
        if self.list_levels().iter().any(is_same) {
            Ok(())
        } else {
            self.add_level(sketch).map(drop)
        }
    }

    /// Gives the level in a file another title, and the file a name to match.
    pub fn rename(&self, path: &Path, kind: Kind, title: String) -> io::Result<()> {
        // Read again, in case it has changed since it was listed.
        let source = files::read_text(path, files::MAX_LEVEL_MIB)?;
        let sketch = Sketch { title, ..Sketch::read(kind, &source).map_err(io::Error::other)? };
        files::write_atomically(path, &sketch.file())?;
        if *path == self.levels.join(stem(&sketch.title)).with_extension(kind.name()) {
            return Ok(());
        }
        fs::rename(path, free_path(&self.levels, &sketch.title, kind.name()))
    }

    pub fn add_run(&self, name: &str, run: &AnyRun, result: &str) -> io::Result<()> {
        let text = format!("{}{RESULT_MARK}{}\n", record::write(run), text::printable(result));
        files::write(&free_path(&self.runs, name, "run"), &text)
    }

    pub fn replace(&self, path: PathBuf, sketch: &Sketch) -> io::Result<PathBuf> {
        files::write_atomically(&path, &sketch.file()).map(|()| path)
    }

    pub fn delete(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }
}

impl<T> Shelved<T> {
    pub fn file_name(&self) -> String {
        text::printable(&self.path.file_name().unwrap_or_default().to_string_lossy())
    }
}

/// Makes the folder too, so that there is somewhere to drop files.
fn list<T>(
    folder: &Path,
    max_mib: u64,
    parse: fn(&Path, &str) -> Result<T, LevelError>,
) -> Vec<Shelved<T>> {
    let _ = files::make_folder(folder);
    files::clear_leftovers(folder, false);
    let read = |path: PathBuf| {
        let source = files::read_text(&path, max_mib).map_err(|error| error.to_string());
        let contents =
            source.and_then(|text| parse(&path, &text).map_err(|error| error.to_string()));
        Shelved { path, contents }
    };
    let is_hidden = |path: &Path| {
        path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    let paths = files::list(folder).into_iter();
    paths.filter(|path| path.is_file() && !is_hidden(path)).map(read).collect()
}

/// A path that nothing has yet. Jobs hold the lock, so no other copy can take it meanwhile.
fn free_path(folder: &Path, title: &str, extension: &str) -> PathBuf {
    let stem = stem(title);
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    let mut paths = ([stem.clone()].into_iter().chain(numbered))
        .map(|name| folder.join(name).with_extension(extension));
    paths.find(|path| path.symlink_metadata().is_err()).expect("there is no end to the names")
}

/// A title as a file name that is safe on any system.
fn stem(title: &str) -> String {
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
