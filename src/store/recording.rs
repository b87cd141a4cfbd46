//! The file that `--record` names.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::storage::Storage;
use crate::play::games::AnyRun;
use crate::play::record;

pub struct Recording {
    pub storage: Arc<dyn Storage>,
    pub path: PathBuf,
}

impl Recording {
    /// A level that was only looked at never replaces a real run.
    pub fn write(&self, run: &AnyRun) -> io::Result<()> {
        let has_old_record = || self.storage.read(&self.path, 1).is_ok_and(|old| !old.is_empty());
        if !run.has_moves() && has_old_record() {
            return Ok(());
        }
        self.storage.write(&self.path, &record::write(run))
    }
}
