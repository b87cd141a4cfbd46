//! What the game asks of the page. No method may call back into the game before it returns.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const INTERFACE: &str = "
export interface Host {
    setTimer(milliseconds: number | undefined): void;
    showButtons(row: string[], rest: string[], main: string | undefined, hasArrows: boolean): void;
    showField(text: string | undefined, cursor: number): void;
    setDepth(depth: number): void;
    describe(screen: string, news: string): void;
    protectProgress(isAtMenu: boolean): void;
    share(text: string): void;
    startSearch(search: Uint8Array): void;
    stopSearch(): void;
    play(tune: number, loops: boolean): void;
    silence(): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;

    /// Replaces the one timer, which calls `Game::tick`.
    #[wasm_bindgen(method, js_name = setTimer)]
    pub fn set_timer(this: &Host, milliseconds: Option<f64>);

    /// The names are those that `Game::press_button` takes.
    #[wasm_bindgen(method, js_name = showButtons)]
    pub fn show_buttons(
        this: &Host,
        row: Vec<String>,
        rest: Vec<String>,
        main: Option<String>,
        has_arrows: bool,
    );

    /// What the screen's text field holds, if it has one. The cursor is in UTF-16 units.
    #[wasm_bindgen(method, js_name = showField)]
    pub fn show_field(this: &Host, text: Option<String>, cursor: usize);

    /// How many screens lie over the menu.
    #[wasm_bindgen(method, js_name = setDepth)]
    pub fn set_depth(this: &Host, depth: usize);

    /// For a screen reader: all that is on the screen, and what to say now.
    #[wasm_bindgen(method)]
    pub fn describe(this: &Host, screen: &str, news: &str);

    /// Called after each turn once the player has something to lose.
    #[wasm_bindgen(method, js_name = protectProgress)]
    pub fn protect_progress(this: &Host, is_at_menu: bool);

    #[wasm_bindgen(method)]
    pub fn share(this: &Host, text: &str);

    /// Has a worker call `run_search`, and gives its answer to `Game::finish_search`.
    #[wasm_bindgen(method, js_name = startSearch)]
    pub fn start_search(this: &Host, search: Vec<u8>);

    #[wasm_bindgen(method, js_name = stopSearch)]
    pub fn stop_search(this: &Host);

    /// Plays what `render_tune` gives for this number.
    #[wasm_bindgen(method)]
    pub fn play(this: &Host, tune: usize, loops: bool);

    #[wasm_bindgen(method)]
    pub fn silence(this: &Host);
}
