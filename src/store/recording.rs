//! The file that `--record` names.

use std::io;
use std::path::PathBuf;

use color_eyre::eyre::{Result, WrapErr, ensure};

use super::files::{self, Disk};
use super::storage::Storage;
use crate::play::games::AnyRun;
use crate::play::record;

pub struct Recording {
    pub path: PathBuf,
}

impl Recording {
    /// Makes sure, before a game starts, that its record can be written and will destroy nothing.
    pub fn to(path: PathBuf) -> Result<Self> {
        let name = || format!("cannot record to {}", path.display());
        if path.exists() {
            ensure!(path.is_file(), "{}: it is not an ordinary file", name());
            let old = Disk.read_text(&path, files::MAX_RECORD_MIB).wrap_err_with(name)?;
            let is_record = old.is_empty() || old.starts_with(record::FIRST_LINE);
            ensure!(is_record, "{}: it holds something that is not a record", name());
        }
        files::clear_leftovers(files::folder_of(&path), false);
        files::temporary_beside(&path).wrap_err_with(name)?;
        Ok(Self { path })
    }

    /// A level that was only looked at never replaces a real run.
    pub fn write(&self, run: &AnyRun) -> io::Result<()> {
        if !run.has_moves() && self.path.metadata().is_ok_and(|old| old.len() > 0) {
            return Ok(());
        }
        Disk.write(&self.path, &record::write(run))
    }
}
