//! Files in memory, on a disk that a test can fill up.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::store::storage::{self, Storage};

#[derive(Default)]
pub struct MemoryStorage {
    /// Newest first.
    files: Mutex<Vec<(PathBuf, Vec<u8>)>>,
    is_full: AtomicBool,
}

impl MemoryStorage {
    pub fn copy(&self) -> Self {
        Self { files: self.files.lock().unwrap().clone().into(), ..Self::default() }
    }

    pub fn set_full(&self, is_full: bool) {
        self.is_full.store(is_full, Ordering::Relaxed);
    }

    pub fn put(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let _ = self.remove(path.as_ref());
        self.files.lock().unwrap().insert(0, (path.as_ref().into(), bytes.as_ref().into()));
    }

    pub fn text(&self, path: &str) -> String {
        self.read_text(path.as_ref(), 16).unwrap()
    }

    /// The names of the files in a folder, sorted.
    pub fn names(&self, folder: &str) -> Vec<String> {
        let name = |path: PathBuf| path.file_name().unwrap().to_str().unwrap().to_owned();
        let mut names: Vec<_> = self.list(folder.as_ref()).into_iter().map(name).collect();
        names.sort();
        names
    }
}

impl Storage for MemoryStorage {
    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        let files = self.files.lock().unwrap();
        let (_, bytes) = files.iter().find(|(name, _)| name == path).ok_or(ErrorKind::NotFound)?;
        Ok(bytes.iter().copied().take(max_bytes.try_into().unwrap_or(usize::MAX)).collect())
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        if self.is_full.load(Ordering::Relaxed) {
            return Err(ErrorKind::StorageFull.into());
        }
        self.put(path, text);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.put(to, self.read(from, u64::MAX)?);
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let mut files = self.files.lock().unwrap();
        let index = files.iter().position(|(name, _)| name == path).ok_or(ErrorKind::NotFound)?;
        files.remove(index);
        Ok(())
    }

    fn exists(&self, path: &Path) -> bool {
        self.read(path, 0).is_ok()
    }

    fn folders(&self, folder: &Path) -> Vec<PathBuf> {
        storage::folders_of(self.files.lock().unwrap().iter().map(|(path, _)| path.clone()), folder)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let files = self.files.lock().unwrap();
        files
            .iter()
            .map(|(path, _)| path.clone())
            .filter(|path| path.parent() == Some(folder))
            .collect()
    }
}
