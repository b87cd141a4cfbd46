//! Making, keeping and sharing levels and runs.

mod arrival;
mod code;
mod editor;
mod entry_menu;
mod levels;
mod library;
mod move_level;
mod new_level;
mod packs;
mod results;
mod runs;

use crate::play::destination::WorkshopPlace;
use crate::tui::context::Context;
use crate::tui::screen::Screen;
pub use arrival::PackArrival;
use library::LibraryScreen;

pub fn open(page: WorkshopPlace, cx: &mut Context) -> Box<dyn Screen> {
    match page {
        WorkshopPlace::NewLevel => Box::new(new_level::NewLevel::default()),
        WorkshopPlace::Editor(raw_level, source) => {
            Box::new(editor::Editor::new(raw_level, source, cx))
        }
        WorkshopPlace::Levels => Box::new(LibraryScreen::new(levels::page())),
        WorkshopPlace::Pack(folder) => Box::new(LibraryScreen::new(levels::pack_page(folder))),
        WorkshopPlace::Results(pack) => Box::new(results::PackResults::new(pack)),
        WorkshopPlace::Runs => Box::new(LibraryScreen::new(runs::page())),
        WorkshopPlace::Code(text) => Box::new(code::CodeEntry::new(text)),
    }
}
