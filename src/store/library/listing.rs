//! Reads the library's folders.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file::{Contents, LibraryFile};
use super::index::{INDEX_FILE, PackIndex};
use super::names::{self, file_name};
use crate::play::grid_key::GridKey;
use crate::play::pack::{Pack, PackPlace};
use crate::play::puzzle::ShouldContinue;
use crate::rules::raw_level::RawLevel;
use crate::store::folders::Folders;
use crate::store::storage::Storage;

#[derive(Clone)]
pub enum LibraryFolder {
    Levels,
    Pack(PathBuf),
    Runs,
    /// Only this file, wherever it is.
    File(PathBuf),
}

#[derive(Default)]
pub struct Listing {
    pub folder: PathBuf,
    pub name: String,
    /// Only My levels has any.
    pub packs: Vec<Arc<Listing>>,
    /// A pack's levels in their order, and then its other files. Elsewhere, newest first.
    pub files: Vec<LibraryFile>,
    /// The folder is a symbolic link, or a junction.
    pub is_link: bool,
}

impl LibraryFolder {
    /// Reads every file, until `should_continue` says no.
    pub fn list(&self, folders: &Folders, should_continue: ShouldContinue) -> Listing {
        let storage = &*folders.storage;
        let open = |name: &str, folder: PathBuf, read: fn(&dyn Storage, PathBuf) -> LibraryFile| {
            // The screen names the folder as the place to drop files.
            let _ = storage.create_folder(&folder);
            let paths = visible(storage.list(&folder)).into_iter();
            let files = paths.take_while(|_| should_continue()).map(|path| read(storage, path));
            Listing { files: files.collect(), name: name.to_owned(), folder, ..Listing::default() }
        };
        match self {
            Self::Levels => {
                let mut listing = open("My levels", folders.levels(), LibraryFile::read_level);
                for folder in visible(storage.folders(&folders.levels())) {
                    listing.add_folder(Listing::of_pack(storage, &folder, should_continue));
                }
                listing
                    .packs
                    .sort_by(|a, b| names::compare(&a.name, &b.name).then(a.folder.cmp(&b.folder)));
                listing
            }
            Self::Pack(folder) => Listing::of_pack(storage, folder, should_continue),
            Self::Runs => open("Runs", folders.runs(), LibraryFile::read_run),
            Self::File(path) => {
                let files = vec![LibraryFile::read_level(storage, path.clone())];
                Listing { files, ..Listing::default() }
            }
        }
    }
}

impl Listing {
    pub fn of_pack(storage: &dyn Storage, folder: &Path, should_continue: ShouldContinue) -> Self {
        let mut paths = visible(storage.list(folder));
        paths.retain(|path| !path.ends_with(INDEX_FILE));
        names::sort(&mut paths);
        let paths = paths.into_iter().take_while(|_| should_continue());
        let mut files: Vec<_> = paths.map(|path| LibraryFile::read_level(storage, path)).collect();
        let index = PackIndex::read(storage, folder).unwrap_or_else(|cause| {
            files.push(LibraryFile::unreadable(folder.join(INDEX_FILE), cause));
            PackIndex::default()
        });
        files.sort_by_cached_key(|file| (!file.is_level, index.place_of(file.path())));
        let (name, is_link) = (index.name_in(folder), storage.is_link(folder));
        Self { folder: folder.to_owned(), name, packs: Vec::new(), files, is_link }
    }

    /// The name of the pack in a folder, without reading its levels.
    pub fn name_of(storage: &dyn Storage, folder: &Path) -> String {
        PackIndex::read(storage, folder).unwrap_or_default().name_in(folder)
    }

    /// A folder with nothing playable in it is no pack. Its houses and its unfinished levels are
    /// listed by themselves, so that they can still be reached.
    fn add_folder(&mut self, folder: Self) {
        if folder.files.iter().any(|file| file.pack_level().is_some()) {
            return self.packs.push(folder.into());
        }
        let is_listed =
            |file: &LibraryFile| file.is_level || matches!(file.contents, Contents::House(_));
        self.files.extend(folder.files.into_iter().filter(is_listed));
    }

    /// Its levels that could be read, finished or not.
    pub fn levels(&self) -> impl Iterator<Item = &LibraryFile> {
        self.files.iter().filter(|file| file.is_level && file.level().is_some())
    }

    /// Its own files, and then those of each of its packs.
    pub fn all_files(&self) -> impl Iterator<Item = &LibraryFile> {
        self.files.iter().chain(self.packs.iter().flat_map(|pack| &pack.files))
    }

    /// The file that holds a level, looking first in the packs of this name.
    pub fn file_of(&self, level: &RawLevel, pack_name: Option<&str>) -> Option<&LibraryFile> {
        let named = self.packs.iter().filter(|pack| Some(&*pack.name) == pack_name);
        let mut files = named.flat_map(|pack| &pack.files).chain(self.all_files());
        files.find(|file| file.level().is_some_and(|own| own.has_grid_of(level)))
    }

    /// The files that belong to it as a pack, in order.
    pub(super) fn order(&self) -> Vec<PathBuf> {
        self.files.iter().filter(|file| file.is_level).map(|file| file.path().to_owned()).collect()
    }

    /// Those of its files that can be played, as a pack.
    pub fn pack(&self) -> Arc<Pack> {
        let levels = self.files.iter().filter_map(LibraryFile::pack_level).collect();
        Pack { name: self.name.clone(), is_named: true, levels, fault: self.fault() }.into()
    }

    /// The first of a pack's own files that cannot be used, by name and with the cause.
    pub fn fault(&self) -> Option<String> {
        let is_own = |file: &&LibraryFile| file.is_level || file.path().ends_with(INDEX_FILE);
        self.files.iter().filter(is_own).find_map(|file| {
            let cause = match &file.contents {
                Contents::Level { level, score_key: None } => level.check().err()?.to_string(),
                Contents::Unreadable(cause) => cause.clone(),
                _ => return None,
            };
            Some(format!("{}: {cause}", file.name()))
        })
    }

    /// Where a grid first comes in the packs that are listed. A save does not name its pack.
    pub fn place_of(&self, key: GridKey) -> Option<PackPlace> {
        let packs: Vec<_> = self.packs.iter().map(|listing| listing.pack()).collect();
        packs.iter().flat_map(Pack::places).find(|place| place.level().score_key == key)
    }
}

fn visible(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    paths.retain(|path| !file_name(path).starts_with('.'));
    paths
}
