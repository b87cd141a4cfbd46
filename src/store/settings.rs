//! `settings.toml`

use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::play::run::Pace;

pub const FILE: &str = "settings.toml";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub sound: bool,
    /// Until the player chooses, the platform does.
    pub motion: Option<bool>,
    pub glyphs: Glyphs,
    #[serde(skip_serializing_if = "Pixels::is_auto")]
    pub pixels: Pixels,
    pub pace: Pace,
    pub keys: MoveKeys,
    /// Written only when it is off, so that earlier releases can still read the file.
    #[serde(skip_serializing_if = "Clone::clone")]
    pub pointer: bool,
    /// Whether a touch screen has buttons for the four moves.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub arrows: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Sound(bool),
    Motion(bool),
    Glyphs(Glyphs),
    Pixels(Pixels),
    Pace(Pace),
    Keys(MoveKeys),
    Pointer(bool),
    Arrows(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Glyphs {
    /// Unicode if the terminal seems to have it.
    Auto,
    Unicode,
    Ascii,
}

/// Whether a terminal is sent the sprites as images.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumIs)]
#[serde(rename_all = "lowercase")]
pub enum Pixels {
    /// Only one that is known to show them.
    Auto,
    On,
    Off,
}

/// The letters that move the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum MoveKeys {
    Wasd,
    Vi,
    Zqsd,
    Dvorak,
}

impl Settings {
    pub fn has(self, setting: Setting) -> bool {
        let mut changed = self;
        changed.apply(&setting);
        changed == self
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            sound: true,
            motion: None,
            glyphs: Glyphs::Auto,
            pixels: Pixels::Auto,
            pace: Pace::Turns,
            keys: MoveKeys::Wasd,
            pointer: true,
            arrows: false,
        }
    }
}

impl Document for Settings {
    type Change = Setting;

    fn apply(&mut self, setting: &Setting) {
        match *setting {
            Setting::Sound(sound) => self.sound = sound,
            Setting::Motion(motion) => self.motion = Some(motion),
            Setting::Glyphs(glyphs) => self.glyphs = glyphs,
            Setting::Pixels(pixels) => self.pixels = pixels,
            Setting::Pace(pace) => self.pace = pace,
            Setting::Keys(keys) => self.keys = keys,
            Setting::Pointer(pointer) => self.pointer = pointer,
            Setting::Arrows(arrows) => self.arrows = arrows,
        }
    }
}
