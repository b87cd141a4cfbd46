//! The note data in `assets/sounds/`.
//!
//! A tune has a `step` in seconds and tracks, each with a `voice`, a `volume` and `notes`. Notes are
//! one word a step: `A4` plays, `-` holds, `.` rests, `A4+C5` is a chord, `A4>C5` slides, and `|` is
//! only a bar line.

use serde::Deserialize;

use super::cue::Cue;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tune {
    /// The length of one step, in seconds.
    pub step: f32,
    pub track: Vec<Track>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Track {
    pub voice: Voice,
    pub volume: f32,
    notes: String,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Voice {
    Marimba,
    Bass,
    Reed,
    Theremin,
    Drum,
    Noise,
    /// The sung vowels of "hoo-ray" and "mee-ow".
    Oo,
    Ray,
    Miaow,
}

#[derive(Debug, PartialEq)]
pub struct Note {
    pub start: usize,
    pub steps: usize,
    /// In hertz, at the start and at the end.
    pub pitch: (f32, f32),
}

impl Tune {
    pub fn of(cue: Cue) -> Option<Self> {
        let source = match cue {
            Cue::Cheese => include_str!("../../assets/sounds/cheese.toml"),
            Cue::Trap => include_str!("../../assets/sounds/trap.toml"),
            Cue::Wake => include_str!("../../assets/sounds/wake.toml"),
            Cue::Hooray => include_str!("../../assets/sounds/hooray.toml"),
            Cue::Ending => include_str!("../../assets/sounds/ending.toml"),
            Cue::Crate => include_str!("../../assets/sounds/crate.toml"),
            Cue::Wet => include_str!("../../assets/sounds/wet.toml"),
            Cue::Broom => include_str!("../../assets/sounds/broom.toml"),
            Cue::Ghost => include_str!("../../assets/sounds/ghost.toml"),
            Cue::Mirror => include_str!("../../assets/sounds/mirror.toml"),
            Cue::Doll => include_str!("../../assets/sounds/doll.toml"),
            Cue::Hole => include_str!("../../assets/sounds/hole.toml"),
            Cue::Dawn => include_str!("../../assets/sounds/dawn.toml"),
            Cue::Take => include_str!("../../assets/sounds/take.toml"),
            Cue::Swap => include_str!("../../assets/sounds/swap.toml"),
            Cue::Dance => include_str!("../../assets/sounds/dance.toml"),
            Cue::Silence => return None,
        };
        Some(toml::from_str(source).expect("the tunes are tested"))
    }
}

impl Track {
    /// One word a step. Bar lines are only for the reader.
    pub fn steps(&self) -> impl Iterator<Item = &str> {
        self.notes.split_whitespace().filter(|&word| word != "|")
    }

    pub fn notes(&self) -> Vec<Note> {
        let steps: Vec<_> = self.steps().collect();
        let mut notes = Vec::new();
        for (start, word) in
            steps.iter().enumerate().filter(|(_, word)| !matches!(**word, "." | "-"))
        {
            let steps = 1 + steps[start + 1..].iter().take_while(|&&next| next == "-").count();
            notes.extend(word.split('+').map(|note| {
                let (from, to) = note.split_once('>').unwrap_or((note, note));
                let hertz = |name| frequency(name).expect("the tunes are tested");
                Note { start, steps, pitch: (hertz(from), hertz(to)) }
            }));
        }
        notes
    }
}

/// The pitch of a name such as `A4`, `F#5` or `Bb3`.
fn frequency(name: &str) -> Option<f32> {
    let (letter, rest) = name.split_at_checked(1)?;
    let (accidental, octave) = rest.split_at(rest.len().checked_sub(1)?);
    let semitone = "C.D.EF.G.A.B".find(letter)? as f32
        + ["b", "", "#"].iter().position(|&sign| sign == accidental)? as f32
        - 1.0;
    let from_a4 = semitone - 9.0 + 12.0 * (octave.parse::<f32>().ok()? - 4.0);
    Some(440.0 * (from_a4 / 12.0).exp2())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_have_rests_holds_chords_and_slides() {
        let track =
            Track { voice: Voice::Bass, volume: 1.0, notes: "A4 - . | A3+A5 A2>A3 -".into() };
        let note = |start, steps, from, to| Note { start, steps, pitch: (from, to) };
        let expected = [
            note(0, 2, 440.0, 440.0),
            note(3, 1, 220.0, 220.0),
            note(3, 1, 880.0, 880.0),
            note(4, 2, 110.0, 220.0),
        ];
        assert_eq!(track.notes(), expected);
        assert_eq!(frequency("A#4"), frequency("Bb4"));
        assert_eq!(frequency("C4").map(f32::round), Some(262.0));
        assert_eq!(frequency("H4"), None);
    }
}
