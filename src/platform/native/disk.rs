//! Real files, each written whole or not at all.

use std::cmp::Reverse;
use std::fs::{self, DirBuilder, File, Metadata, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use color_eyre::eyre::{Result, WrapErr, ensure};
use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

use crate::play::record;
use crate::store::folders::Folders;
use crate::store::recording::Recording;
use crate::store::storage::{Storage, decode_text};

const TEMPORARY_PREFIX: &str = ".mousehole-draft-";

pub struct Disk;

/// Stands in for the disk when the player has no home folder. Every operation fails.
struct NoHome;

impl Storage for Disk {
    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        // Most files fit in this, and then take one read.
        let mut bytes = Vec::with_capacity(4096);
        File::open(path)?.take(max_bytes).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        let path = follow_links(path);
        self.create_folder(folder_of(&path))?;
        let mut temporary = temporary_beside(&path)?;
        temporary.as_file_mut().write_all(text.as_bytes())?;
        // Some disks have no permissions and some cannot be synced, yet both hold files.
        if let Ok(old) = path.metadata() {
            let _ = temporary.as_file().set_permissions(old.permissions());
        }
        if let Err(error) = temporary.as_file().sync_all()
            && !is_sync_unsupported(&error)
        {
            return Err(error);
        }
        self.rename(temporary.path(), &path)?;
        temporary.disable_cleanup(true);
        Ok(())
    }

    /// Unlike tempfile's `persist`, `fs::rename` gets past most readers on Windows. It cannot on
    /// every disk, nor past every virus scanner, but those let go soon.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let retries = if cfg!(windows) { 100 } else { 0 };
        for _ in 0..retries {
            if fs::rename(from, to).is_ok() {
                return Ok(());
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        // Windows takes a junction, or a link to a folder, for a folder. Only the link goes.
        #[cfg(windows)]
        if std::os::windows::fs::FileTypeExt::is_symlink_dir(&path.symlink_metadata()?.file_type())
        {
            return fs::remove_dir(path);
        }
        fs::remove_file(path)
    }

    fn is_link(&self, path: &Path) -> bool {
        path.is_symlink()
    }

    fn exists(&self, path: &Path) -> bool {
        path.symlink_metadata().is_ok()
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for path in entries(folder) {
            if let Some(file) = path.metadata().ok().filter(Metadata::is_file) {
                files.push((Reverse(file.modified().ok()), path));
            }
        }
        files.sort_by_key(|&(age, _)| age);
        files.into_iter().map(|(_, path)| path).collect()
    }

    fn folders(&self, folder: &Path) -> Vec<PathBuf> {
        entries(folder).filter(|path| path.is_dir()).collect()
    }

    fn remove_empty_folder(&self, path: &Path) -> io::Result<()> {
        fs::remove_dir(path)
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        let mut builder = DirBuilder::new();
        builder.recursive(true);
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        // Any of the folders above it may be a link to one that is not there yet.
        let missing: Vec<_> = path.ancestors().take_while(|folder| !folder.is_dir()).collect();
        missing.iter().rev().try_for_each(|folder| builder.create(follow_links(folder)))
    }
}

impl NoHome {
    fn fail<T>() -> io::Result<T> {
        Err(io::Error::other("there is no home folder"))
    }
}

impl Storage for NoHome {
    fn read(&self, _: &Path, _: u64) -> io::Result<Vec<u8>> {
        Self::fail()
    }

    fn write(&self, _: &Path, _: &str) -> io::Result<()> {
        Self::fail()
    }

    fn rename(&self, _: &Path, _: &Path) -> io::Result<()> {
        Self::fail()
    }

    fn remove(&self, _: &Path) -> io::Result<()> {
        Self::fail()
    }

    fn exists(&self, _: &Path) -> bool {
        false
    }

    fn list(&self, _: &Path) -> Vec<PathBuf> {
        Vec::new()
    }

    fn folders(&self, _: &Path) -> Vec<PathBuf> {
        Vec::new()
    }

    fn create_folder(&self, _: &Path) -> io::Result<()> {
        Self::fail()
    }
}

/// The folders in which this operating system has programs store their files.
pub fn usual_folders() -> Folders {
    let Ok(base) = etcetera::base_strategy::choose_native_strategy() else {
        return Folders { storage: Arc::new(NoHome), config: PathBuf::new(), data: PathBuf::new() };
    };
    let [config, data] = [base.config_dir(), base.data_dir()].map(|dir| dir.join("mousehole"));
    Folders { storage: Arc::new(Disk), config, data }
}

/// Makes sure, before a game starts, that its record can be written and will destroy nothing.
pub fn start_recording(path: PathBuf) -> Result<Recording> {
    let name = || format!("cannot record to {}", path.display());
    check_replaceable(&path, record::FIRST_LINE, "a record").wrap_err_with(name)?;
    clear_leftovers_beside(&path);
    temporary_beside(&path).wrap_err_with(name)?;
    Ok(Recording { storage: Arc::new(Disk), path })
}

/// Refuses a file that holds anything but an earlier one of this `kind`.
pub fn check_replaceable(path: &Path, first_line: &str, kind: &str) -> Result<()> {
    if path.exists() {
        ensure!(path.is_file(), "it is not an ordinary file");
        let start = decode_text(&Disk.read(path, 1024)?, 1)?;
        let is_of_kind = start.is_empty() || start.starts_with(first_line);
        ensure!(is_of_kind, "it holds something that is not {kind}");
    }
    Ok(())
}

/// Shuts other copies of the game out until it is dropped. The wait has an end, since the copy
/// that holds the lock may have been suspended.
pub fn lock(folders: &Folders, name: &str) -> Option<File> {
    folders.storage.create_folder(&folders.data).ok()?;
    let file = File::create(folders.data.join(name)).ok()?;
    for _ in 0..500 {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(10)),
            _ => break,
        }
    }
    Some(file)
}

fn is_sync_unsupported(error: &io::Error) -> bool {
    // macOS gives this on an SMB share, and there std has no kind for it.
    #[cfg(unix)]
    if error.raw_os_error() == Some(rustix::io::Errno::NOTSUP.raw_os_error()) {
        return true;
    }
    matches!(
        error.kind(),
        ErrorKind::Unsupported | ErrorKind::InvalidInput | ErrorKind::PermissionDenied
    )
}

/// A new file beside `path`, which is locked for as long as its writer lives.
fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    // Made like any other file, since temporary ones are private and records are for sharing.
    let temporary = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder_of(path), |temporary| File::create_new(temporary))?;
    let _ = temporary.as_file().try_lock();
    Ok(temporary)
}

/// Removes the half-written files that killed copies of the game left in its own folders.
pub fn clear_all_leftovers(folders: &Folders) {
    for folder in [&folders.config, &folders.data, &folders.saves(), &folders.drafts()] {
        clear_leftovers(folder, true);
    }
    let packs = folders.storage.folders(&folders.levels());
    for folder in [folders.levels(), folders.runs()].into_iter().chain(packs) {
        clear_leftovers(&folder, false);
    }
}

pub fn clear_leftovers_beside(file: &Path) {
    clear_leftovers(folder_of(file), false);
}

/// `is_private` means that no other program writes to the folder.
fn clear_leftovers(folder: &Path, is_private: bool) {
    // Earlier releases used this name, but so do other programs.
    let is_old_leftover = |name: &str| is_private && name.len() == 10 && name.starts_with(".tmp");
    for path in entries(folder) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if (name.starts_with(TEMPORARY_PREFIX) || is_old_leftover(&name))
            && path.is_file()
            && File::open(&path).is_ok_and(|temporary| temporary.try_lock().is_ok())
        {
            let _ = fs::remove_file(path);
        }
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Where a symbolic link leads, even if nothing is there yet.
fn follow_links(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), next);
    chain.take(MAX_LINKS).last().expect("the chain starts with the path")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_while_a_reader_has_it_open() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("scores.toml");
        Disk.write(&path, "old").unwrap();
        let file = File::open(&path).unwrap();
        let reader = std::thread::spawn(|| {
            std::thread::sleep(Duration::from_millis(100));
            io::read_to_string(file).unwrap()
        });
        Disk.write(&path, "new").unwrap();
        assert_eq!(Disk.read_text(&path, 1).unwrap(), "new");
        assert_eq!(reader.join().unwrap(), "old");
        assert_eq!(Disk.list(folder.path()), [path]);
    }

    #[test]
    #[cfg(unix)]
    fn a_disk_that_cannot_sync_is_told_from_one_that_has_failed() {
        use rustix::io::Errno;

        for errno in [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::INVAL] {
            assert!(is_sync_unsupported(&errno.into()), "{errno}");
        }
        for errno in [Errno::IO, Errno::NOSPC, Errno::DQUOT] {
            assert!(!is_sync_unsupported(&errno.into()), "{errno}");
        }
    }
}

#[cfg(all(test, windows))]
mod windows_tests {
    use super::*;

    #[test]
    fn of_a_junction_only_the_link_is_removed() {
        let home = tempfile::tempdir().unwrap();
        let [original, link] = ["original", "link"].map(|name| home.path().join(name));
        Disk.write(&original.join("den.room"), "@%").unwrap();
        let mut mklink = std::process::Command::new("cmd");
        assert!(
            mklink
                .args(["/c", "mklink", "/j"])
                .args([&link, &original])
                .status()
                .unwrap()
                .success()
        );
        assert!(Disk.is_link(&link));
        Disk.remove(&link).unwrap();
        assert!(!Disk.exists(&link) && Disk.exists(&original.join("den.room")));
    }
}
