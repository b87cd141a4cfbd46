//! A drawing as it is written down. docs/levels.md describes the format.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::Deserialize;
use serde::de::DeserializeOwned;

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

/// A file of drawings in `assets/`, by name. It is parsed when the first of them is shown.
pub struct Sheet<Name> {
    source: &'static str,
    pictures: OnceLock<BTreeMap<Name, Picture>>,
}

impl<Name: Ord + DeserializeOwned> Sheet<Name> {
    pub const fn new(source: &'static str) -> Self {
        Self { source, pictures: OnceLock::new() }
    }

    pub fn get(&self, name: Name) -> &Picture {
        let parse = || toml::from_str(self.source).expect("the sheets are tested");
        &self.pictures.get_or_init(parse)[&name]
    }
}
