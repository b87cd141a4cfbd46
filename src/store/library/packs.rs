//! Changes to packs. A level only ever moves by one rename to a free name, so a change that is
//! cut short leaves every level listed somewhere.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::listing::{self, LibraryFolder};
use super::names::{self, free_path};
use crate::play::pack::{Pack, PackLevel};
use crate::store::folders::Folders;
use crate::store::storage::Storage;

/// Where a level is moved to.
#[derive(Clone)]
pub enum Shelf {
    /// The end of the pack in this folder.
    Pack(PathBuf),
    /// A new pack of this name.
    NewPack(String),
    /// My levels, outside any pack.
    Loose,
}

/// Writes a pack that came as codes, unless it is there already. One that was received in part,
/// because a write failed or it has grown since, is completed.
pub fn receive(folders: &Folders, pack: &Pack) -> io::Result<PathBuf> {
    let storage = &*folders.storage;
    let mut begun = None;
    for folder in listing::pack_folders(folders) {
        let old = LibraryFolder::Pack(folder.clone()).list(folders, &|| true).pack();
        let pairs = || old.levels.iter().zip(&pack.levels);
        if old.levels.len() == pack.levels.len() && pairs().all(|(old, new)| is_same(old, new)) {
            return Ok(folder);
        }
        let is_shorter = (1..pack.levels.len()).contains(&old.levels.len());
        if is_shorter && pairs().all(|(old, new)| old.word() == new.word()) {
            begun = Some((folder, old.levels.len()));
        }
    }
    let (folder, written) = begun.unwrap_or_else(|| (new_folder(folders, &pack.name), 0));
    let mut order = listing::in_order(storage, &folder);
    for PackLevel { level, .. } in &pack.levels[written..] {
        let stem = names::numbered(order.len() + 1, &names::file_stem(&level.title));
        let path = free_path(storage, &folder, &stem, level.kind.name().as_ref());
        storage.write(&path, &level.file())?;
        order.push(path);
    }
    renumber(storage, &mut order).map(|()| folder)
}

/// Whether `old` came as the same code, or would be shared as it.
fn is_same(old: &PackLevel, new: &PackLevel) -> bool {
    let terms = |entry: &PackLevel| (entry.level.title.clone(), entry.steps, entry.to_beat());
    old.word() == new.word() || (old.level.has_grid_of(&new.level) && terms(old) == terms(new))
}

/// Gives the level's new path. A pack in My levels ends with its last file.
pub fn move_level(folders: &Folders, path: &Path, to: &Shelf) -> io::Result<PathBuf> {
    let (storage, from) = (&*folders.storage, path.parent().unwrap_or(path));
    let folder = match to {
        Shelf::Pack(folder) => folder.clone(),
        Shelf::NewPack(name) => new_folder(folders, name),
        Shelf::Loose => folders.levels(),
    };
    let mut order = listing::in_order(storage, &folder);
    let stem = match (to, names::unnumbered(path)) {
        (Shelf::Loose, stem) if stem.is_empty() => "untitled".to_owned(),
        (Shelf::Loose, stem) => stem,
        (_, stem) => names::numbered(order.len() + 1, &stem),
    };
    let moved = free_path(storage, &folder, &stem, path.extension().unwrap_or_default());
    storage.create_folder(&folder)?;
    storage.rename(path, &moved)?;
    if from.parent() == Some(&folders.levels()) {
        let _ = storage.remove_empty_folder(from);
    }
    if matches!(to, Shelf::Loose) {
        return Ok(moved);
    }
    order.push(moved);
    renumber(storage, &mut order)?;
    Ok(order.pop().expect("it has just been added"))
}

/// Moves a file by some places in its pack, as far as there are any, and gives its new path.
pub fn shift(storage: &dyn Storage, path: &Path, by: isize) -> io::Result<PathBuf> {
    let mut order = listing::in_order(storage, path.parent().unwrap_or(path));
    let from = order.iter().position(|other| other == path).ok_or(ErrorKind::NotFound)?;
    let to = from.saturating_add_signed(by).min(order.len() - 1);
    if to != from {
        let moved = order.remove(from);
        order.insert(to, moved);
        renumber(storage, &mut order)?;
    }
    Ok(order.swap_remove(to))
}

/// Starts each file's name with its place in `order`, which then holds the new paths.
fn renumber(storage: &dyn Storage, order: &mut [PathBuf]) -> io::Result<()> {
    let stems: Vec<_> = order.iter().map(|path| names::unnumbered(path)).collect();
    // A name may still be another file's in the first round. In the second it is free.
    for _ in 0..2 {
        for (index, path) in order.iter_mut().enumerate() {
            let stem = names::numbered(index + 1, &stems[index]);
            if path.file_stem() != Some(stem.as_ref()) {
                let folder = path.parent().unwrap_or(path);
                let new = free_path(storage, folder, &stem, path.extension().unwrap_or_default());
                storage.rename(path, &new)?;
                *path = new;
            }
        }
    }
    Ok(())
}

pub fn rename(folders: &Folders, folder: &Path, name: &str) -> io::Result<PathBuf> {
    if names::folder_name(name) == names::file_name(folder) {
        return Ok(folder.to_owned());
    }
    let (storage, new) = (&folders.storage, new_folder(folders, name));
    // Where folders are real, one rename takes along whatever else is in it.
    if storage.exists(folder) {
        return storage.rename(folder, &new).map(|()| new);
    }
    for path in storage.list(folder) {
        storage.rename(&path, &new.join(path.file_name().unwrap_or_default()))?;
    }
    Ok(new)
}

/// Deletes a pack's levels and no other file. Of a link to a folder, only the link goes.
pub fn delete(folders: &Folders, folder: &Path) -> io::Result<()> {
    let storage = &folders.storage;
    if storage.exists(folder) && storage.remove(folder).is_ok() {
        return Ok(());
    }
    let listing = LibraryFolder::Pack(folder.to_owned()).list(folders, &|| true);
    listing.levels().try_for_each(|file| storage.remove(&file.path))?;
    if listing.levels().count() < listing.files.len() {
        return Err(io::Error::other("its levels are gone, but it holds other files too"));
    }
    storage.remove_empty_folder(folder)
}

/// A folder in My levels that is not there yet.
fn new_folder(folders: &Folders, title: &str) -> PathBuf {
    let (name, taken) = (names::folder_name(title), folders.storage.folders(&folders.levels()));
    let names = [name.clone()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
    let mut paths = names.map(|name| folders.levels().join(name));
    paths
        .find(|path| !taken.contains(path) && !folders.storage.exists(path))
        .expect("the names never end")
}
