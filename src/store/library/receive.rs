//! Adds the levels that came as codes, without doubling any that are there.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file::LibraryFile;
use super::index::{INDEX_FILE, PackIndex};
use super::listing::{LibraryFolder, Listing};
use super::{names, packs};
use crate::play::pack::{Pack, PackLevel, PackSource};
use crate::store::document::Document;
use crate::store::folders::Folders;

/// How a pack that came as codes stands to My levels.
pub enum Arrival {
    /// There is nothing to add.
    Known,
    /// The levels of this pack begin it, and the rest are to be added.
    Longer(Arc<Listing>),
    /// This pack has its name, but other levels. The player is asked: update, or keep both.
    Differs(Arc<Listing>),
    /// What is to be added.
    New(Pack),
}

impl Arrival {
    pub fn of(pack: &Pack, my_levels: &Listing) -> Self {
        let unknown = unknown_levels(pack, my_levels);
        if !pack.is_named && unknown.is_empty() {
            return Self::Known;
        }
        let namesakes = || my_levels.packs.iter().filter(|own| own.name == pack.name);
        if namesakes().any(|own| begins(&pack.levels, &own.pack().levels)) {
            return Self::Known;
        }
        if let Some(own) = namesakes().find(|own| begins(&own.pack().levels, &pack.levels)) {
            return Self::Longer(own.clone());
        }
        if !pack.is_named {
            return Self::New(Pack::unnamed(unknown));
        }
        // A pack that comes back to its maker with scores is results, on however old a version.
        if pack.has_scores() && namesakes().any(|own| has_made_some_of(pack, &own.pack())) {
            return Self::Known;
        }
        // An update deletes levels, which is never done through a link.
        let closest = namesakes().filter(|own| !own.is_link);
        match closest.min_by_key(|own| own.dropped_by(pack).count()) {
            Some(own) => Self::Differs(own.clone()),
            None => Self::New(pack.clone()),
        }
    }
}

impl Listing {
    /// Its playable levels that `update` lacks.
    pub fn dropped_by(&self, update: &Pack) -> impl Iterator<Item = &LibraryFile> {
        let is_dropped = |own: PackLevel| !update.levels.iter().any(|new| new.is_same_as(&own));
        self.files.iter().filter(move |file| file.pack_level().is_some_and(is_dropped))
    }
}

/// Whether one of its levels is in `own`, and did not come there as a code.
fn has_made_some_of(pack: &Pack, own: &Pack) -> bool {
    let mut made = own.levels.iter().filter(|level| matches!(level.source, PackSource::File(_)));
    made.any(|level| pack.levels.iter().any(|new| new.is_same_as(level)))
}

fn begins(start: &[PackLevel], whole: &[PackLevel]) -> bool {
    start.len() <= whole.len() && start.iter().zip(whole).all(|(a, b)| a.is_same_as(b))
}

/// The levels that the player does not have yet, each once.
fn unknown_levels(pack: &Pack, my_levels: &Listing) -> Vec<PackLevel> {
    let mut levels: Vec<_> = my_levels.all_files().filter_map(LibraryFile::pack_level).collect();
    let known = levels.len();
    for new in &pack.levels {
        if !levels.iter().any(|old| old.is_same_as(new)) {
            levels.push(new.clone());
        }
    }
    levels.split_off(known)
}

/// Never changes or removes a level: a pack that differs from its namesake is kept beside it.
pub fn receive(folders: &Folders, pack: &Pack) -> io::Result<()> {
    let add_pack = |pack: &Pack| {
        write_pack(folders, &names::new_folder(folders, &pack.name), pack, &Listing::default())
    };
    match Arrival::of(pack, &LibraryFolder::Levels.list(folders, &|| true)) {
        Arrival::Known => Ok(()),
        Arrival::Longer(own) => write_pack(folders, &own.folder, pack, &own),
        Arrival::Differs(_) => add_pack(pack),
        Arrival::New(new) => match loose_file(folders, &new) {
            Some((wanted, text)) => {
                folders.storage.write(&names::free_path(&*folders.storage, &wanted, &[]), &text)
            }
            None => add_pack(&new),
        },
    }
}

/// Gives `own` the levels of `pack`, in its order, and deletes those that it lacks.
pub fn update(folders: &Folders, own: &Listing, pack: &Pack) -> io::Result<()> {
    own.dropped_by(pack).try_for_each(|file| packs::check_removable(folders, &file.version))?;
    write_pack(folders, &own.folder, pack, own)?;
    own.dropped_by(pack).try_for_each(|file| folders.storage.remove(file.path()))
}

/// The path and text of each file that the pack would have in an empty library.
pub fn as_files(folders: &Folders, pack: &Pack) -> Vec<(PathBuf, String)> {
    if let Some(file) = loose_file(folders, pack) {
        return vec![file];
    }
    let folder = folders.levels().join(names::of_pack(&pack.name));
    let index = PackIndex { name: Some(pack.name.clone()), levels: Vec::new() };
    let mut files = vec![(folder.join(INDEX_FILE), index.to_text())];
    // Two levels may have one title. The numbers part them, and give the order.
    for (number, PackLevel { level, .. }) in (1..).zip(&pack.levels) {
        files.push((folder.join(format!("{number}-{}", names::of_level(level))), level.file()));
    }
    files
}

/// One level with no pack's name is kept by itself. Gives the path that it would like, and its text.
fn loose_file(folders: &Folders, pack: &Pack) -> Option<(PathBuf, String)> {
    let ([PackLevel { level, .. }], false) = (&pack.levels[..], pack.is_named) else { return None };
    Some((folders.levels().join(names::of_level(level)), level.file()))
}

/// Writes the index, and then each level that `own` has no file for.
fn write_pack(folders: &Folders, folder: &Path, pack: &Pack, own: &Listing) -> io::Result<()> {
    let storage = &*folders.storage;
    let mut unmatched = own.pack().levels.clone();
    let (mut order, mut to_write) = (Vec::<PathBuf>::new(), Vec::new());
    for new in &pack.levels {
        if let Some(at) = unmatched.iter().position(|old| old.is_same_as(new)) {
            order.extend(unmatched.remove(at).file);
        } else {
            let path = names::free_path(storage, &folder.join(names::of_level(&new.level)), &order);
            to_write.push((path.clone(), new.level.file()));
            order.push(path);
        }
    }
    PackIndex::update(storage, folder, |index| {
        index.name = Some(pack.name.clone());
        index.set_order(&order);
    })?;
    to_write.iter().try_for_each(|(path, text)| storage.write(path, text))
}
