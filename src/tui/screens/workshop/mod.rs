//! Making, keeping and sharing levels and runs.

mod code;
mod dialogs;
mod editor;
mod games;
mod levels;
mod new_level;
mod preview;
mod runs;
mod shelf;
mod showcase;

use crate::play::start::Bench;
use crate::tui::context::Context;
use crate::tui::screen::Screen;
use shelf::Shelf;

pub fn open(bench: Bench, cx: &mut Context) -> Box<dyn Screen> {
    match bench {
        Bench::NewLevel => Box::new(new_level::NewLevel::default()),
        Bench::Editor(sketch, source) => Box::new(editor::Editor::new(sketch, source, cx)),
        Bench::Levels => Box::new(Shelf::<levels::MyLevel>::unread()),
        Bench::Runs => Box::new(Shelf::<runs::MyRun>::unread()),
        Bench::Code(text) => Box::new(code::CodeEntry::new(text)),
    }
}
