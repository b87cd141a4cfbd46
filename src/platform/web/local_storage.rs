//! Files in the browser's `localStorage`. A key is a path, and its value is the time of the last
//! write, a line break and the text.
//!
//! Nothing is cached, so each tab sees what the others have written.

use std::cmp::Reverse;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use wasm_bindgen::{JsCast, JsValue};
use web_sys::DomException;

use crate::store::folders::Folders;
use crate::store::storage::{self, Storage};

/// Starts every key, since other pages on the same host share the storage.
const FOLDER: &str = "mousehole";

#[derive(Default)]
struct LocalStorage {
    last_write: AtomicU64,
}

pub fn folders() -> Folders {
    Folders {
        storage: Arc::new(LocalStorage::default()),
        config: FOLDER.into(),
        data: FOLDER.into(),
    }
}

impl Storage for LocalStorage {
    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        let mut bytes = entry(path)?.1.into_bytes();
        bytes.truncate(max_bytes.try_into().unwrap_or(usize::MAX));
        Ok(bytes)
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        // Writes within one millisecond keep their order.
        let time = (js_sys::Date::now() as u64).max(self.last_write.load(Ordering::Relaxed) + 1);
        self.last_write.store(time, Ordering::Relaxed);
        open()?.set_item(&path.to_string_lossy(), &format!("{time}\n{text}")).map_err(to_io_error)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(to, &entry(from)?.1)?;
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        open()?.remove_item(&path.to_string_lossy()).map_err(to_io_error)
    }

    fn exists(&self, path: &Path) -> bool {
        entry(path).is_ok()
    }

    fn folders(&self, folder: &Path) -> Vec<PathBuf> {
        storage::folders_of(all_paths().into_iter(), folder)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let mut paths = all_paths();
        paths.retain(|path| path.parent() == Some(folder));
        paths.sort_by_cached_key(|path| Reverse(entry(path).map_or(0, |(time, _)| time)));
        paths
    }
}

fn all_paths() -> Vec<PathBuf> {
    let Ok(storage) = open() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.map(PathBuf::from).collect()
}

fn open() -> io::Result<web_sys::Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or_else(|| io::Error::other("this browser blocks storage"))
}

/// A file's time and text. A value with no time is all text, and older than any other.
fn entry(path: &Path) -> io::Result<(u64, String)> {
    let value = open()?.get_item(&path.to_string_lossy()).map_err(to_io_error)?;
    let value = value.ok_or(ErrorKind::NotFound)?;
    let parts = value.split_once('\n');
    let timed = parts.and_then(|(time, text)| Some((time.parse().ok()?, text.to_owned())));
    Ok(timed.unwrap_or((0, value)))
}

fn to_io_error(thrown: JsValue) -> io::Error {
    match thrown.dyn_ref::<DomException>() {
        Some(error) if error.name() == "QuotaExceededError" => {
            io::Error::new(ErrorKind::StorageFull, "this browser's storage is full")
        }
        Some(error) => io::Error::other(error.message()),
        None => io::Error::other("this browser's storage has failed"),
    }
}
