//! Names for the library's files and folders that are safe on any system.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::store::storage::Storage;
use crate::text;

pub fn file_name(path: &Path) -> String {
    text::printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// A level's title as the start of a file's name.
pub fn file_stem(title: &str) -> String {
    safe_name(&title.to_lowercase(), "-", "untitled")
}

/// A pack has no other name than its folder's, so this keeps more of the title.
pub fn folder_name(title: &str) -> String {
    safe_name(&title.replace(['\'', '’'], ""), " ", "Pack")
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

/// `02-den`, for the second file of a pack.
pub fn numbered(number: usize, stem: &str) -> String {
    let joint = if stem.is_empty() { "" } else { "-" };
    format!("{number:02}{joint}{stem}")
}

/// A file's stem without its number in a pack. Four digits are more likely a year, and stay.
pub fn unnumbered(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let (number, rest) = stem.split_once(['-', '_']).unwrap_or((&stem, ""));
    let is_number = (1..=3).contains(&number.len()) && number.bytes().all(|b| b.is_ascii_digit());
    // A name that starts with a dot would be hidden.
    if is_number { rest.trim_start_matches('.') } else { &stem }.to_owned()
}

/// A path that no file has yet.
pub fn free_path(storage: &dyn Storage, folder: &Path, stem: &str, extension: &OsStr) -> PathBuf {
    let stems = [stem.to_owned()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
    let mut paths = stems.map(|stem| folder.join(stem).with_added_extension(extension));
    paths.find(|path| !storage.exists(path)).expect("the names never end")
}
