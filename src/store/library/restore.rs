//! Adds the files of one folder of a backup.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::file::LibraryFile;
use super::index::{INDEX_FILE, PackIndex};
use super::listing::Listing;
use super::names;
use crate::play::challenge::RECEIVED_MARK;
use crate::play::pack::PackLevel;
use crate::store::document::Document;
use crate::store::folders::Folders;
use crate::store::storage::MAX_RECORD_MIB;
use crate::text;

/// `files` are the name and text of each file that the backup has in `folder`. Those that the folder
/// lacks are added. Gives each of those by its name in the backup, and its new path.
pub fn restore_files(
    folders: &Folders,
    folder: &Path,
    files: &[(String, String)],
) -> io::Result<Vec<(String, PathBuf)>> {
    let (storage, mut added) = (&*folders.storage, Vec::new());
    for (name, text) in lacking(folders, folder, &Vec::from_iter(files)) {
        let path = names::free_path(storage, &folder.join(name), &[]);
        storage.write(&path, text)?;
        added.push((name.clone(), path));
    }
    Ok(added)
}

/// The same for a pack. The added levels come after its own.
pub fn restore_pack(
    folders: &Folders,
    folder: &Path,
    files: &[(String, String)],
) -> io::Result<Vec<(String, PathBuf)>> {
    let storage = &*folders.storage;
    let index_file = files.iter().find(|(name, _)| name == INDEX_FILE);
    let index = index_file.map(|(_, text)| PackIndex::parse(text)).transpose();
    let index = index.map_err(|cause| io::Error::other(format!("{INDEX_FILE}: {cause}")));
    // The levels matter more than their order, so a damaged index is reported last.
    let theirs = index.as_ref().ok().cloned().flatten();
    let name = theirs.clone().unwrap_or_default().name_in(folder);

    let mut files: Vec<_> = files.iter().filter(|(name, _)| name != INDEX_FILE).collect();
    if let Some(theirs) = &theirs {
        files.sort_by_cached_key(|(name, _)| theirs.place_of(name.as_ref()));
    }
    if lacking(folders, folder, &files).is_empty() {
        return Ok(Vec::new());
    }
    let target = folder_for(folders, folder, &name);
    let (files, mut paths) = (lacking(folders, &target, &files), Vec::new());
    for (name, _) in &files {
        paths.push(names::free_path(storage, &target.join(name), &paths));
    }
    if !files.is_empty() && (theirs.is_some() || target != folder) {
        let order = [Listing::of_pack(storage, &target, &|| true).order(), paths.clone()].concat();
        PackIndex::update(storage, &target, |index| {
            index.name = Some(name);
            index.set_order(&order);
        })?;
    }
    for ((_, text), path) in files.iter().zip(&paths) {
        storage.write(path, text)?;
    }
    index?;
    Ok(files.into_iter().map(|(name, _)| name.clone()).zip(paths).collect())
}

/// Two packs are one only if they have the same name, whatever their folders are called.
fn folder_for(folders: &Folders, wanted: &Path, name: &str) -> PathBuf {
    let storage = &*folders.storage;
    let has_name = |folder: &Path| Listing::name_of(storage, folder) == name;
    if storage.list(wanted).is_empty() || has_name(wanted) {
        return wanted.to_owned();
    }
    let namesake = storage.folders(&folders.levels()).into_iter().find(|folder| has_name(folder));
    namesake.unwrap_or_else(|| names::new_folder(folders, name))
}

/// The files that the folder does not hold, under any name and with any line ends.
fn lacking<'a>(
    folders: &Folders,
    folder: &Path,
    files: &[&'a (String, String)],
) -> Vec<&'a (String, String)> {
    let storage = &*folders.storage;
    let read = |path: PathBuf| storage.read_text(&path, MAX_RECORD_MIB).ok();
    let held: HashSet<_> =
        storage.list(folder).into_iter().filter_map(read).map(|text| text::tidy(&text)).collect();
    let mut files = files.to_vec();
    files.retain(|(_, text)| !held.contains(&text::tidy(text)));
    if folder.starts_with(folders.levels()) && !held.is_empty() && !files.is_empty() {
        let own = Listing::of_pack(storage, folder, &|| true).pack();
        files.retain(|(name, text)| {
            let level = LibraryFile::level_in(folder.join(name), text);
            !level.is_some_and(|level| own.levels.iter().any(|own| adds_nothing(&level, own)))
        });
    }
    files
}

/// A level that came as a code has a file of its own making, and is still the level that was sent.
fn adds_nothing(theirs: &PackLevel, own: &PackLevel) -> bool {
    let is_known = |note: &str| note.starts_with(RECEIVED_MARK) || own.level.notes.contains(note);
    theirs.is_same_as(own)
        && theirs.level.title == own.level.title
        && theirs.level.notes.lines().all(is_known)
}
