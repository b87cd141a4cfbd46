//! The few file operations that the store needs. Each platform supplies them.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;

pub const MAX_LEVEL_MIB: u64 = 1;
/// A record holds a level and up to a million moves.
pub const MAX_RECORD_MIB: u64 = 16;

pub trait Storage: Send + Sync {
    /// Reads no more than `max_bytes` from the start of a file.
    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>>;

    /// Replaces a file whole or not at all, and creates its folder if need be.
    fn write(&self, path: &Path, text: &str) -> io::Result<()>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Removes a file, or a link to a file or a folder, and never what a link leads to.
    fn remove(&self, path: &Path) -> io::Result<()>;

    fn exists(&self, path: &Path) -> bool;

    /// Whether it is a symbolic link or a junction, on a platform that has any.
    fn is_link(&self, _path: &Path) -> bool {
        false
    }

    /// The files in a folder, newest first.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// The folders in a folder, in any order. Where none is real, those that hold a file.
    fn folders(&self, folder: &Path) -> Vec<PathBuf>;

    /// Does nothing on a platform that has no real folders.
    fn remove_empty_folder(&self, _path: &Path) -> io::Result<()> {
        Ok(())
    }

    /// Does nothing on a platform that has no real folders.
    fn create_folder(&self, _path: &Path) -> io::Result<()> {
        Ok(())
    }

    /// Reads UTF-8, or what a byte-order mark says. A byte that is not text becomes U+FFFD.
    fn read_text(&self, path: &Path, max_mib: u64) -> io::Result<String> {
        decode_text(&self.read(path, (max_mib << 20) + 1)?, max_mib)
    }
}

/// See [`Storage::read_text`].
pub fn decode_text(bytes: &[u8], max_mib: u64) -> io::Result<String> {
    if bytes.len() as u64 > max_mib << 20 {
        let cause = format!("the file is larger than the limit of {max_mib} MiB");
        return Err(io::Error::new(ErrorKind::FileTooLarge, cause));
    }
    Ok(UTF_8.decode(bytes).0.into_owned())
}

/// [`Storage::folders`], for a platform that has only the paths of its files.
#[allow(dead_code, reason = "only the browser and the tests have no real folders")]
pub fn folders_of(files: impl Iterator<Item = PathBuf>, folder: &Path) -> Vec<PathBuf> {
    let parents = files.filter_map(|file| Some(file.parent()?.to_owned()));
    Vec::from_iter(BTreeSet::from_iter(parents.filter(|parent| parent.parent() == Some(folder))))
}
