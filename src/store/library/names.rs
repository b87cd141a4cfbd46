//! Names for the library's files and folders that are safe on any system.

use std::cmp::Ordering;
use std::path::{Path, PathBuf};

use crate::rules::raw_level::RawLevel;
use crate::store::folders::Folders;
use crate::store::storage::Storage;
use crate::text;

pub fn file_name(path: &Path) -> String {
    text::printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// A file's name, made from a title.
pub fn from_title(title: &str, ending: &str) -> String {
    format!("{}.{ending}", safe_name(&title.to_lowercase(), "-", "untitled"))
}

pub fn of_level(level: &RawLevel) -> String {
    from_title(&level.title, level.kind.name())
}

pub fn of_pack(pack_name: &str) -> String {
    safe_name(&pack_name.replace(['\'', '’'], ""), " ", "Pack")
}

/// A folder in My levels that is not there yet, for a pack of this name.
pub fn new_folder(folders: &Folders, pack_name: &str) -> PathBuf {
    let name = of_pack(pack_name);
    let taken = folders.storage.folders(&folders.levels());
    let names = [name.clone()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
    let mut paths = names.map(|name| folders.levels().join(name));
    let is_free = |path: &PathBuf| !taken.contains(path) && !folders.storage.exists(path);
    paths.find(is_free).expect("the names never end")
}

fn safe_name(title: &str, joint: &str, default: &str) -> String {
    const MAX_CHARACTERS: usize = 40;
    const WINDOWS_DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let title: String = title.chars().take(MAX_CHARACTERS).collect();
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join(joint);
    match name.to_lowercase().trim_end_matches(char::is_numeric) {
        _ if name.is_empty() => default.to_owned(),
        start if WINDOWS_DEVICES.contains(&start) => name + "-1",
        _ => name,
    }
}

/// `den.night`, or else `den-2.night` and so on: the first that is neither on disk nor `reserved`.
pub fn free_path(storage: &dyn Storage, wanted: &Path, reserved: &[PathBuf]) -> PathBuf {
    let stem = wanted.file_stem().unwrap_or_default().to_string_lossy();
    let ending = wanted.extension().unwrap_or_default();
    let numbered =
        |number| wanted.with_file_name(format!("{stem}-{number}")).with_added_extension(ending);
    let mut paths = [wanted.to_owned()].into_iter().chain((2..).map(numbered));
    let is_free = |path: &PathBuf| !storage.exists(path) && !reserved.contains(path);
    paths.find(is_free).expect("the names never end")
}

/// As a file manager has them: 2 comes before 10, and case does not count.
pub fn compare(a: &str, b: &str) -> Ordering {
    alphanumeric_sort::compare_str(a.to_lowercase(), b.to_lowercase())
}

/// By their stems, so that `1.room` comes before `1-b.room`.
pub fn sort(paths: &mut [PathBuf]) {
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    paths.sort_by(|a, b| compare(&stem(a), &stem(b)).then(a.cmp(b)));
}
