//! What the characters say. These are the exact messages.

use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Speaker {
    #[strum(to_string = "CHEEKY MOUSE")]
    Mouse,
    #[strum(to_string = "MOUSE TRAP")]
    Trap,
    #[strum(to_string = "LAZY CAT")]
    Cat,
    #[strum(to_string = "BROOM")]
    Broom,
    #[strum(to_string = "GHOST")]
    Ghost,
}

/// Displays as the speaker's name and the words.
#[derive(Clone)]
pub struct Speech {
    pub speaker: Speaker,
    pub words: String,
}

impl Speaker {
    pub fn says(self, words: impl Into<String>) -> Speech {
        Speech { speaker: self, words: words.into() }
    }
}

impl Speech {
    pub fn hooray() -> Self {
        Speaker::Mouse.says("Hooray!")
    }

    pub fn ouch() -> Self {
        Speaker::Mouse.says("Ouch, I'm trapped.")
    }

    /// `saved` is how many pieces: "3 pieces".
    pub fn boast(saved: &str) -> Self {
        Speaker::Cat
            .says(format!("Game Over! No more hassle from CheekyMouse! Saved {saved} of cheese."))
    }
}

impl fmt::Display for Speech {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.speaker, self.words)
    }
}
