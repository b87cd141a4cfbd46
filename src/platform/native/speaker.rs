//! Plays cues. In a build without sound, they go nowhere.

use crate::sound::Cue;

#[derive(Default)]
pub struct Speaker {
    /// Started by the first sound, so that a muted game has no audio thread at all.
    #[cfg(has_sound)]
    player: Option<std::sync::mpsc::Sender<Cue>>,
}

impl Speaker {
    /// Never blocks.
    #[cfg(has_sound)]
    pub fn play(&mut self, cue: Cue) {
        if cue != Cue::Silence || self.player.is_some() {
            let _ = self.player.get_or_insert_with(super::audio_device::start).send(cue);
        }
    }

    #[cfg(not(has_sound))]
    pub fn play(&mut self, _: Cue) {}
}
