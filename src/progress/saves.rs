//! Which games are saved, and the names of their files.

use jiff::Timestamp;

use super::Progress;
use crate::play::games::AnyRun;
use crate::store::library::LibraryEdit;
use crate::store::profile::Change;
use crate::store::saves::Save;

/// Saves a game in progress even if it has not changed, since another running copy may have
/// continued that save and removed it. Any other game's save is removed.
pub fn update(save: Save, cx: &mut impl Progress) {
    if save.run.is_in_progress() {
        cx.store(Change::Save(save));
    } else if cx.profile().saves.iter().any(|other| other.name == save.name) {
        cx.store(Change::RemoveSave(save.name));
    }
}

/// A name for this copy's `number`th new file, which no other running copy is likely to pick.
pub fn fresh_name(now: Timestamp, seed: u64, number: usize) -> String {
    format!("{}-{seed}-{number}", now.strftime("%F"))
}

/// The edit that adds a run to the player's kept runs, with a line on how it went.
pub fn keep_run(run: AnyRun, result: String, cx: &impl Progress) -> LibraryEdit {
    let name = format!("{} {}", cx.today(), run.game().facts().name);
    LibraryEdit::AddRun { name, run, result }
}
