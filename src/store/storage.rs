//! The few file operations that the store needs. Each platform supplies them.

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

    fn remove(&self, path: &Path) -> io::Result<()>;

    fn exists(&self, path: &Path) -> bool;

    /// The files in a folder, newest first.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// Does nothing on a platform that has no real folders.
    fn create_folder(&self, _path: &Path) -> io::Result<()> {
        Ok(())
    }

    /// Reads UTF-8, or what a byte-order mark says. A byte that is not text becomes U+FFFD.
    fn read_text(&self, path: &Path, max_mib: u64) -> io::Result<String> {
        let limit = max_mib << 20;
        let bytes = self.read(path, limit + 1)?;
        if bytes.len() as u64 > limit {
            let cause = format!("the file is larger than the limit of {max_mib} MiB");
            return Err(io::Error::new(ErrorKind::FileTooLarge, cause));
        }
        Ok(UTF_8.decode(&bytes).0.into_owned())
    }
}
