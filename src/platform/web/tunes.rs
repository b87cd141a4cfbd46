//! Tunes for the page to play. A worker renders them, since a long one takes several frames.

use strum::VariantArray;
use wasm_bindgen::prelude::*;

use super::host::Host;
use crate::sound::tune::Tune;
use crate::sound::{Cue, synth};

pub fn play(cue: Cue, host: &Host) {
    match cue {
        Cue::Silence => host.silence(),
        _ => host.play(cue as usize, cue == Cue::Dance),
    }
}

#[wasm_bindgen(js_name = renderTune)]
pub fn render_tune(tune: usize) -> Vec<f32> {
    Tune::of(Cue::VARIANTS[tune]).map(|tune| synth::render(&tune)).unwrap_or_default()
}

#[wasm_bindgen(js_name = sampleRate)]
pub fn sample_rate() -> f32 {
    synth::SAMPLE_RATE
}
