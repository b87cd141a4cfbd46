//! A code or a grid that is pasted where there is no field for it.

use crate::play::destination::{Destination, WorkshopPlace};
use crate::play::raw_levels::LevelSource;
use crate::rules::code::{self, CodeError};
use crate::rules::raw_level::RawLevel;
use crate::tui::context::Context;
use crate::tui::screen::Next;

pub fn holds_code(text: &str) -> bool {
    code::find(text) != Err(CodeError::Missing)
}

/// Offers what its codes hold, opens a grid in the editor, or says why the text is neither.
pub fn open(text: String, cx: &mut Context) -> Next {
    if holds_code(&text) {
        return Next::Open(Destination::Workshop(WorkshopPlace::Code(text)));
    }
    match RawLevel::read_any(&text) {
        Ok((level, notices)) => {
            notices.iter().for_each(|notice| cx.notify(notice));
            Next::Open(Destination::edit(level, LevelSource::Paste))
        }
        Err(error) => {
            cx.notify(format!("That paste holds no code, and is no level: {error}."));
            Next::Stay
        }
    }
}
