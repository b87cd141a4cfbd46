//! A page in a browser. Its script, in `assets/web/`, brings events to a [`game::Game`], and is
//! the [`host::Host`] that carries out its effects.

mod backups;
mod buttons;
mod canvas;
mod events;
mod game;
mod host;
mod keys;
mod local_storage;
mod painter;
mod place;
mod searches;
mod shapes;
mod speech;
mod tunes;

use wasm_bindgen::prelude::*;

/// Without this, a panic reaches the page with no message.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}
