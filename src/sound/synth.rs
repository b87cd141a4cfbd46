//! Turns notes into samples, and mixes the sounds that are playing.

use std::f32::consts::TAU;
use std::sync::Arc;

use super::cue::Cue;
use super::tune::{Note, Tune, Voice};
use crate::rules::dice::Dice;

pub const SAMPLE_RATE: f32 = 44_100.0;
/// Sounds are faded over this long at both ends, since a sudden edge clicks.
const FADE_SECONDS: f32 = 0.008;

pub fn render(tune: &Tune) -> Vec<f32> {
    let samples_in = |steps: usize| (steps as f32 * tune.step * SAMPLE_RATE).round() as usize;
    let steps = tune.track.iter().map(|track| track.steps().count()).max().unwrap_or(0);
    let mut samples = vec![0.0; samples_in(steps)];
    for track in &tune.track {
        for note in track.notes() {
            let span = &mut samples[samples_in(note.start)..samples_in(note.start + note.steps)];
            add_note(span, &note, track.voice, track.volume);
        }
    }
    samples
}

fn add_note(span: &mut [f32], note: &Note, voice: Voice, volume: f32) {
    let length = span.len() as f32 / SAMPLE_RATE;
    let (from, to) = note.pitch;
    let (mut phase, mut dice) = (0.0, Dice::new(0));
    for (index, sample) in span.iter_mut().enumerate() {
        let time = index as f32 / SAMPLE_RATE;
        let progress = time / length;
        let waver = match voice {
            Voice::Theremin | Voice::Ray | Voice::Miaow => 1.0 + 0.015 * (TAU * 6.0 * time).sin(),
            _ => 1.0,
        };
        let pitch = from * (to / from).powf(progress) * waver;
        phase = (phase + TAU * pitch / SAMPLE_RATE) % TAU;
        let tone = |harmonic: f32| (phase * harmonic).sin();
        let decay = |rate: f32| (-rate * time).exp();
        let wave = match voice {
            Voice::Marimba => {
                tone(1.0) * decay(6.0)
                    + 0.35 * tone(4.0) * decay(30.0)
                    + 0.2 * tone(2.0) * decay(10.0)
            }
            Voice::Bass => {
                (tone(1.0) + 0.5 * tone(2.0) + 0.25 * tone(3.0) * decay(8.0)) * decay(4.0) * 0.7
            }
            Voice::Reed => (tone(1.0) + 0.33 * tone(3.0) + 0.15 * tone(5.0)) * decay(2.5),
            Voice::Theremin => tone(1.0) * (progress * TAU / 2.0).sin().abs().sqrt(),
            Voice::Drum => tone(1.0) * decay(22.0),
            // Noise has no pitch, so a higher note just dies away sooner.
            Voice::Noise => (dice.roll(2001) as f32 / 1000.0 - 1.0) * decay(pitch / 16.0),
            Voice::Oo => vowel(phase, pitch, &[[480.0, 1150.0]], progress),
            Voice::Ray => vowel(
                phase,
                pitch,
                &[[560.0, 1500.0], [850.0, 2700.0], [750.0, 2950.0], [520.0, 3400.0]],
                progress,
            ),
            Voice::Miaow => {
                vowel(phase, pitch, &[[500.0, 3000.0], [1200.0, 2000.0], [600.0, 1100.0]], progress)
            }
        };
        *sample += volume * wave * (time.min(length - time) / FADE_SECONDS).min(1.0);
    }
}

/// A sung vowel is a buzz whose harmonics are loudest near the mouth's two resonances. The mouth
/// glides through `shapes` in the course of the note.
fn vowel(phase: f32, pitch: f32, shapes: &[[f32; 2]], progress: f32) -> f32 {
    let place = progress * (shapes.len() - 1) as f32;
    let (before, after) =
        (shapes[place.floor() as usize], shapes[(place.ceil() as usize).min(shapes.len() - 1)]);
    let [low, high] =
        [0, 1].map(|index| before[index] + (after[index] - before[index]) * place.fract());
    let harmonic = |number: u8| {
        let near = |resonance: f32, width: f32| {
            1.0 / (1.0 + ((f32::from(number) * pitch - resonance) / width).powi(2))
        };
        (near(low, 220.0) + 0.55 * near(high, 280.0)) * (phase * f32::from(number)).sin()
    };
    (1..=10).map(harmonic).sum::<f32>() * 0.7
}

#[derive(Default)]
pub struct Mixer {
    playing: Vec<Playing>,
}

struct Playing {
    cue: Cue,
    samples: Arc<[f32]>,
    position: usize,
    gain: f32,
    is_stopping: bool,
}

impl Mixer {
    /// A sound takes over from its own last playing, so a burst of keys is no louder than one.
    pub fn start(&mut self, cue: Cue, samples: Arc<[f32]>) {
        self.playing.retain(|sound| sound.cue != cue || (sound.position > 0 && !sound.is_stopping));
        self.playing.iter_mut().for_each(|sound| sound.is_stopping |= sound.cue == cue);
        self.playing.push(Playing { cue, samples, position: 0, gain: 1.0, is_stopping: false });
    }

    pub fn stop(&mut self) {
        self.playing.iter_mut().for_each(|sound| sound.is_stopping = true);
    }

    pub fn is_silent(&self) -> bool {
        self.playing.is_empty()
    }

    pub fn fill(&mut self, out: &mut [f32]) {
        out.fill(0.0);
        self.playing.retain_mut(|sound| {
            for slot in out.iter_mut() {
                if sound.cue == Cue::Dance {
                    sound.position %= sound.samples.len();
                }
                if sound.is_stopping {
                    sound.gain -= 1.0 / (FADE_SECONDS * SAMPLE_RATE);
                }
                let Some(sample) = sound.samples.get(sound.position).filter(|_| sound.gain > 0.0)
                else {
                    return false;
                };
                *slot = (*slot + sample * sound.gain).clamp(-1.0, 1.0);
                sound.position += 1;
            }
            true
        });
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::content::art::Pose;

    fn samples(cue: Cue) -> Vec<f32> {
        render(&Tune::of(cue).unwrap())
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
    }

    #[test]
    fn every_sound_is_audible_unclipped_and_free_of_edge_clicks() {
        for &cue in Cue::VARIANTS.iter().filter(|&&cue| cue != Cue::Silence) {
            let samples = samples(cue);
            assert!(samples.iter().all(|sample| sample.is_finite()), "{cue:?}");
            assert!((0.08..0.8).contains(&peak(&samples)), "{cue:?} peaks at {}", peak(&samples));
            assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.01, "{cue:?}");
        }
    }

    #[test]
    fn a_note_sounds_at_its_pitch() {
        let tune =
            toml::from_str("step = 1.0\n[[track]]\nvoice = 'drum'\nvolume = 1.0\nnotes = 'A4'")
                .unwrap();
        let rises = render(&tune).windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!(rises.abs_diff(440) <= 1, "{rises}");
    }

    #[test]
    fn the_tune_is_as_long_as_the_dance_in_every_track() {
        let tune = Tune::of(Cue::Dance).unwrap();
        assert!(tune.track.iter().all(|track| track.steps().count() == 32));
        let dance = (Pose::DANCE.as_secs_f32() * SAMPLE_RATE).round() as usize;
        assert_eq!(samples(Cue::Dance).len(), dance);
    }

    #[test]
    fn the_tune_loops_until_it_is_stopped_and_other_sounds_end() {
        let (mut mixer, mut out) = (Mixer::default(), vec![0.0; 1000]);
        mixer.start(Cue::Cheese, [0.25; 10].into());
        mixer.start(Cue::Dance, [0.5, -0.5].into());
        mixer.fill(&mut out);
        assert_eq!((out[0], out[10], out[999]), (0.75, 0.5, -0.5));
        mixer.stop();
        mixer.fill(&mut out);
        assert!(mixer.is_silent());
        assert_eq!(peak(&out[400..]), 0.0);
    }

    #[test]
    fn a_burst_of_one_cue_is_no_louder_than_one() {
        let (mut mixer, mut out) = (Mixer::default(), [0.0]);
        (0..100).for_each(|_| mixer.start(Cue::Cheese, [0.25; 10].into()));
        mixer.fill(&mut out);
        assert_eq!(out, [0.25]);
    }
}
