//! Reads text as people save it, and writes it whole or not at all.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use color_eyre::eyre::{Result, WrapErr};
use encoding_rs::UTF_8;
use tempfile::NamedTempFile;

use crate::rules::level_file::LevelError;

const TEMPORARY_PREFIX: &str = ".mousehole-draft-";

pub const MAX_LEVEL_MIB: u64 = 1;
/// A record holds a level and up to a million moves.
pub const MAX_RECORD_MIB: u64 = 16;

/// Reads and parses a file that the player named. An error names the file.
pub fn load<T>(path: &Path, max_mib: u64, parse: fn(&str) -> Result<T, LevelError>) -> Result<T> {
    let name = || path.display().to_string();
    parse(&read_text(path, max_mib).wrap_err_with(name)?).wrap_err_with(name)
}

/// Reads UTF-8, or what a byte-order mark says. A byte that is not text becomes U+FFFD.
pub fn read_text(path: &Path, max_mib: u64) -> io::Result<String> {
    let limit = max_mib << 20;
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let cause = format!("the file is larger than the limit of {max_mib} MiB");
        return Err(io::Error::new(ErrorKind::FileTooLarge, cause));
    }
    Ok(UTF_8.decode(&bytes).0.into_owned())
}

/// Writes one of the game's own files, making its folder if need be.
pub fn write(path: &Path, text: &str) -> io::Result<()> {
    make_folder(folder_of(&follow_links(path)))?;
    write_atomically(path, text)
}

pub fn make_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    // Any of the folders above it may be a link to one that is not there yet.
    let missing = path.ancestors().take_while(|folder| !folder.is_dir()).collect::<Vec<_>>();
    missing.iter().rev().try_for_each(|folder| builder.recursive(true).create(follow_links(folder)))
}

/// Replaces a file in one step, so that a crash or a full disk leaves the old one whole.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let path = follow_links(path);
    let mut temporary = temporary_beside(&path)?;
    temporary.as_file_mut().write_all(text.as_bytes())?;
    // Some disks have no permissions and some cannot be synced, yet both keep files.
    if let Ok(old) = path.metadata() {
        let _ = temporary.as_file().set_permissions(old.permissions());
    }
    let cannot_sync =
        [ErrorKind::Unsupported, ErrorKind::InvalidInput, ErrorKind::PermissionDenied];
    match temporary.as_file().sync_all() {
        Err(error) if !cannot_sync.contains(&error.kind()) => Err(error),
        _ => temporary.persist(path).map(drop).map_err(io::Error::from),
    }
}

/// A new file beside `path`, which is locked for as long as its writer lives.
pub fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    // Made like any other file, since temporary ones are private and records are for sharing.
    let temporary = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder_of(path), |temporary| File::create_new(temporary))?;
    let _ = temporary.as_file().try_lock();
    Ok(temporary)
}

/// Removes the half-written files that killed copies of the game left in a folder.
pub fn clear_leftovers(folder: &Path, is_ours: bool) {
    // Earlier releases used this name, but so do other programs.
    let is_old_leftover = |name: &str| is_ours && name.len() == 10 && name.starts_with(".tmp");
    for path in list(folder) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if (name.starts_with(TEMPORARY_PREFIX) || is_old_leftover(&name))
            && path.is_file()
            && File::open(&path).is_ok_and(|temporary| temporary.try_lock().is_ok())
        {
            let _ = fs::remove_file(path);
        }
    }
}

/// Whatever is in a folder, newest first.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort_by_cached_key(|path| {
        std::cmp::Reverse(path.metadata().and_then(|file| file.modified()).ok())
    });
    paths
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Where a symbolic link leads, even if nothing is there yet.
fn follow_links(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), next);
    chain.take(MAX_LINKS).last().expect("the chain starts with the path")
}
