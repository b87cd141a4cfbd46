//! `backup` and `restore`.

use std::path::Path;

use color_eyre::eyre::{Result, WrapErr, ensure};

use super::stdin;
use crate::platform::native::disk::{self, Disk};
use crate::store::backup::{Backup, FIRST_LINE, MAX_BACKUP_MIB};
use crate::store::folders::{LIBRARY_LOCK, PROFILE_LOCK};
use crate::store::restore::{self, Restored};
use crate::store::storage::Storage;

/// The backup's text, and a notice for each file that it leaves out.
pub fn make() -> Result<(String, Vec<String>)> {
    let folders = disk::usual_folders();
    let (backup, failures) = Backup::of(&folders);
    let text = backup.write();
    ensure!(
        text.len() as u64 <= MAX_BACKUP_MIB << 20 && Backup::read(&text).is_ok(),
        "there is more than one backup can hold; copy the folder {}",
        folders.data.display()
    );
    Ok((text, failures.iter().map(|failure| format!("left out {failure}")).collect()))
}

pub fn write(path: &Path, text: &str) -> Result<()> {
    let name = || format!("cannot back up to {}", path.display());
    disk::check_replaceable(path, FIRST_LINE, "a backup").wrap_err_with(name)?;
    Disk.write(path, text).wrap_err_with(name)
}

pub fn restore(path: &Path) -> Result<Restored> {
    let name = || stdin::name_of(path);
    let text = stdin::read_text(path, MAX_BACKUP_MIB).wrap_err_with(name)?;
    let backup = Backup::read(&text).wrap_err_with(name)?;
    let folders = disk::usual_folders();
    let _locks = [PROFILE_LOCK, LIBRARY_LOCK].map(|lock| disk::lock(&folders, lock));
    Ok(restore::restore(&backup, &folders))
}
