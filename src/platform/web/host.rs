//! What the game asks of the page. No method may call back into the game before it returns.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const INTERFACE: &str = "
export interface Host {
    draw(codes: Uint8Array): void;
    setTimer(milliseconds: number | undefined): void;
    showControls(buttons: string[], hasTextField: boolean): void;
    showExitLines(words: string): void;
    copy(text: string): void;
    startSearch(search: Uint8Array): void;
    stopSearch(): void;
    play(tune: number, loops: boolean): void;
    silence(): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;

    /// Writes escape codes to the terminal.
    #[wasm_bindgen(method)]
    pub fn draw(this: &Host, codes: Vec<u8>);

    /// Replaces the one timer, which calls `Game::tick`.
    #[wasm_bindgen(method, js_name = setTimer)]
    pub fn set_timer(this: &Host, milliseconds: Option<f64>);

    #[wasm_bindgen(method, js_name = showControls)]
    pub fn show_controls(this: &Host, buttons: Vec<String>, has_text_field: bool);

    #[wasm_bindgen(method, js_name = showExitLines)]
    pub fn show_exit_lines(this: &Host, words: &str);

    #[wasm_bindgen(method)]
    pub fn copy(this: &Host, text: &str);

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
