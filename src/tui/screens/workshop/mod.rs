//! Making, keeping and sharing levels and runs.

mod code;

mod editor;

mod levels;
mod new_level;

mod runs;
mod shelf;

use crate::play::start::WorkshopPlace;
use crate::tui::context::Context;
use crate::tui::screen::Screen;
use shelf::Shelf;

pub fn open(place: WorkshopPlace, cx: &mut Context) -> Box<dyn Screen> {
    match place {
        WorkshopPlace::NewLevel => Box::new(new_level::NewLevel::default()),
        WorkshopPlace::Editor(sketch, source) => Box::new(editor::Editor::new(sketch, source, cx)),
        WorkshopPlace::Levels => Box::new(Shelf::<levels::MyLevel>::unread()),
        WorkshopPlace::Runs => Box::new(Shelf::<runs::MyRun>::unread()),
        WorkshopPlace::Code(text) => Box::new(code::CodeEntry::new(text)),
    }
}
