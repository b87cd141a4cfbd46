//! Moving, ordering and deleting. The index is written before the files that it names, so a change
//! that is cut short leaves every level listed somewhere.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::file::read_unchanged;
use super::index::{INDEX_FILE, PackIndex};
use super::listing::Listing;
use super::names;
use crate::play::file_version::FileVersion;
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

/// Gives the level's new path. It keeps its file's name, unless that is taken.
pub fn move_level(folders: &Folders, file: &FileVersion, to: &Shelf) -> io::Result<PathBuf> {
    let storage = &*folders.storage;
    check_removable(folders, file)?;
    let folder = match to {
        Shelf::Pack(folder) => folder.clone(),
        Shelf::NewPack(name) => names::new_folder(folders, name),
        Shelf::Loose => folders.levels(),
    };
    let wanted = folder.join(file.path.file_name().unwrap_or_default());
    let moved = names::free_path(storage, &wanted, &[]);
    if !matches!(to, Shelf::Loose) {
        let mut order = Listing::of_pack(storage, &folder, &|| true).order();
        order.push(moved.clone());
        PackIndex::update(storage, &folder, |index| {
            index.set_order(&order);
            if let Shelf::NewPack(name) = to {
                index.name = Some(name.clone());
            }
        })?;
    }
    storage.create_folder(&folder)?;
    storage.rename(&file.path, &moved)?;
    remove_if_ended(folders, folder_of(&file.path));
    Ok(moved)
}

/// Moves a level by some places in its pack, as far as there are any.
pub fn shift(storage: &dyn Storage, path: &Path, by: isize) -> io::Result<()> {
    let mut order = Listing::of_pack(storage, folder_of(path), &|| true).order();
    let from = order.iter().position(|other| other == path).ok_or(ErrorKind::NotFound)?;
    let to = from.saturating_add_signed(by).min(order.len() - 1);
    if to == from {
        return Ok(());
    }
    let moved = order.remove(from);
    order.insert(to, moved);
    PackIndex::update(storage, folder_of(path), |index| index.set_order(&order))
}

pub fn delete_file(folders: &Folders, file: &FileVersion) -> io::Result<()> {
    check_removable(folders, file)?;
    folders.storage.remove(&file.path)?;
    remove_if_ended(folders, folder_of(&file.path));
    Ok(())
}

/// Deletes the levels that were listed, and no other file. Of a link, only the link goes.
pub fn delete_pack(folders: &Folders, pack: &Listing) -> io::Result<()> {
    if pack.is_link && folders.storage.is_link(&pack.folder) {
        return folders.storage.remove(&pack.folder);
    }
    pack.levels().try_for_each(|file| check_removable(folders, &file.version))?;
    pack.levels().try_for_each(|file| folders.storage.remove(file.path()))?;
    remove_if_ended(folders, &pack.folder);
    Ok(())
}

/// Refuses a file that has changed since it was read, or that lies in a linked pack.
pub fn check_removable(folders: &Folders, file: &FileVersion) -> io::Result<()> {
    let folder = folder_of(&file.path);
    // The game's own folders are its own wherever the player has put them.
    let is_own_folder = folder == folders.levels() || folder == folders.runs();
    if folders.storage.is_link(folder) && !is_own_folder {
        return Err(io::Error::other("its folder is a link, and the originals stay as they are"));
    }
    read_unchanged(&*folders.storage, file).map(drop)
}

/// A pack in My levels ends with its last level. Its folder stays if it holds any other file.
fn remove_if_ended(folders: &Folders, folder: &Path) {
    let storage = &*folders.storage;
    if folder_of(folder) == folders.levels()
        && Listing::of_pack(storage, folder, &|| true).order().is_empty()
        && PackIndex::read(storage, folder).is_ok()
    {
        let _ = storage.remove(&folder.join(INDEX_FILE));
        let _ = storage.remove_empty_folder(folder);
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
