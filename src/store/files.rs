//! Reads text as people save it, and writes it whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use color_eyre::eyre::{Result, WrapErr, ensure};
use encoding_rs::{UTF_8, WINDOWS_1252};

use crate::record;
use crate::rules::level_file::LevelError;
use crate::run::AnyRun;

pub const MAX_LEVEL_MIB: u64 = 1;
/// A record holds a level and up to a million moves.
pub const MAX_RECORD_MIB: u64 = 16;

/// Reads and parses a file that the player named. An error names the file.
pub fn load<T>(path: &Path, max_mib: u64, parse: fn(&str) -> Result<T, LevelError>) -> Result<T> {
    let name = || path.display().to_string();
    parse(&read_text(path, max_mib).wrap_err_with(name)?).wrap_err_with(name)
}

/// Reads UTF-8, UTF-16 with a byte-order mark or, failing those, Windows' Latin encoding.
pub fn read_text(path: &Path, max_mib: u64) -> io::Result<String> {
    let limit = max_mib << 20;
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let cause = format!("the file is larger than the limit of {max_mib} MiB");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    // Either one gives way to a byte-order mark.
    let encoding = if str::from_utf8(&bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    Ok(encoding.decode(&bytes).0.into_owned())
}

/// Replaces a file in one step, so that a crash or a full disk leaves the old one whole.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    // Write through a symbolic link, not over it.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut draft = draft_beside(&path)?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    if let Ok(old) = path.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

fn draft_beside(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Made like any other file, since temporary ones are private and records are for sharing.
    tempfile::Builder::new()
        .make_in(folder.unwrap_or(Path::new(".")), |draft| File::create_new(draft))
}

/// Writes a `--record` file. A level that was only looked at never replaces a real run.
pub fn write_record(path: &Path, run: &AnyRun) -> io::Result<()> {
    if !run.has_moves() && path.metadata().is_ok_and(|old| old.len() > 0) {
        return Ok(());
    }
    write_atomically(path, &record::write(run))
}

/// Makes sure, before a game starts, that its record can be written and will destroy nothing.
pub fn check_record_path(path: PathBuf) -> Result<PathBuf> {
    let name = || format!("cannot record to {}", path.display());
    if path.exists() {
        ensure!(path.is_file(), "{}: it is not an ordinary file", name());
        let old = read_text(&path, MAX_RECORD_MIB).wrap_err_with(name)?;
        ensure!(
            old.is_empty() || old.starts_with(record::FIRST_LINE),
            "{}: it holds something that is not a record",
            name()
        );
    }
    draft_beside(&path).wrap_err_with(name)?;
    Ok(path)
}
