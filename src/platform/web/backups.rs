//! Restores a backup, and says how that went.

use crate::store::backup::{Backup, Restored};
use crate::store::folders::Folders;
use crate::text::count;

pub fn restore(text: &str, folders: &Folders) -> String {
    let Restored { changed, failures } = match Backup::read(text) {
        Ok(backup) => backup.restore(folders),
        Err(cause) => return format!("That file is no backup that can be restored ({cause})."),
    };
    let restored = format!("Restored {}", count(changed, "file"));
    match failures.first() {
        Some(first) => format!("{restored}, and left out {} ({first}).", failures.len()),
        None if changed == 0 => "Everything in that backup is here already.".to_owned(),
        None => format!("{restored}."),
    }
}
