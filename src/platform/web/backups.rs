//! The page's Back up and Restore.

use wasm_bindgen::prelude::*;

use super::game::Game;
use crate::store::backup::{Backup, MAX_BACKUP_MIB};
use crate::store::restore::restore;

#[wasm_bindgen(js_name = maxBackupMib)]
pub fn max_backup_mib() -> u32 {
    MAX_BACKUP_MIB as u32
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(js_name = backUp)]
    pub fn back_up(&mut self) -> String {
        self.turn(|game| game.app.save());
        let (stored, left_out) = Backup::of(&self.folders);
        let mut backup = stored.join(self.library.unsaved_work());
        backup.add_profile(&self.app.cx.profile, &self.folders);
        left_out.into_iter().for_each(|file| self.notify(format!("The backup leaves out {file}.")));
        backup.write()
    }

    pub fn restore(&mut self, text: &str) {
        // No key has come since the last restore, so its message may still be showing.
        self.app.notices.dismiss_read();
        let backup = match Backup::read(text) {
            Ok(backup) => backup,
            Err(error) => return self.notify(error.to_string()),
        };
        // A screen may hold a list that the backup adds to.
        self.turn(|game| game.app.close_all());
        self.flush_saves();
        let words = restore(&backup, &self.folders).to_string();
        self.show();
        words.lines().for_each(|line| self.notify(line.to_owned()));
    }
}
