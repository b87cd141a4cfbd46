//! A page in a browser. Its script, in `assets/web/`, brings events to a [`game::Game`], and is
//! the [`host::Host`] that the game draws on.

mod backups;
mod buttons;
mod game;
mod host;
mod local_storage;
mod searches;
mod tunes;

use wasm_bindgen::prelude::*;

/// Without this, a panic reaches the page with no message.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}
