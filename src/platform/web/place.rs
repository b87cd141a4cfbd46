//! Where a tab is in the game. It is kept in `sessionStorage`, which outlasts a reload.

use crate::play::destination::Destination;
use crate::play::raw_levels::LevelSource;
use crate::play::record;
use crate::rules::raw_level::RawLevel;
use crate::tui::app::App;

/// Holds the name of a draft, the record of a run, or nothing.
const KEY: &str = "mousehole-place";

/// With storage full or blocked, a reload leads to the menu.
pub fn remember(app: &App) {
    let draft = app.draft().map(|draft| draft.name);
    let place = draft.or_else(|| app.run().map(|run| record::write_save(&run)));
    if let Some(storage) = storage() {
        let _ = storage.remove_item(KEY);
        let _ = storage.set_item(KEY, &place.unwrap_or_default());
    }
}

pub fn recall(app: &App) -> Option<Destination> {
    let place = storage()?.get_item(KEY).ok()?.filter(|place| !place.is_empty())?;
    match app.cx.profile.drafts.iter().find(|draft| draft.name == place) {
        Some(draft) => {
            let source = LevelSource::Draft(place, draft.file.clone());
            Some(Destination::edit(RawLevel::clone(&draft.raw_level), source))
        }
        None => record::read(&place).ok().map(Destination::Play),
    }
}

fn storage() -> Option<web_sys::Storage> {
    web_sys::window()?.session_storage().ok()?
}
