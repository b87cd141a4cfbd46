//! A drawing as it is written down. docs/levels.md describes the format.

use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Eq)]
#[serde(default, deny_unknown_fields)]
pub struct Picture {
    /// The palette letter of `lines`, and of `glyphs` where `ink` has none.
    pub tint: String,
    /// Line art, for the console and for terminals that cannot show pixels.
    pub lines: String,
    /// One palette letter a pixel, and two rows of pixels to a row of text.
    pub pixels: String,
    /// Characters laid over the pixels.
    pub glyphs: String,
    /// The palette letter of each of those characters.
    pub ink: String,
}
