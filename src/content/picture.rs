//! A picture as it is stored in a file. docs/house.md describes the format.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IntoDeserializer};

use super::cell_image::CellImage;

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
    /// Each cache is filled when the picture is first shown in that form.
    #[serde(skip)]
    line_art_cache: OnceLock<Box<CellImage>>,
    #[serde(skip)]
    pixel_cache: OnceLock<Box<CellImage>>,
    #[serde(skip)]
    doubled_pixel_cache: OnceLock<Box<CellImage>>,
}

impl Picture {
    pub fn line_art(&self) -> &CellImage {
        let make = || CellImage::blank(&self.lines).with_text(&self.lines, "", &self.tint).into();
        self.line_art_cache.get_or_init(make)
    }

    pub fn pixel_art(&self, scale: u16) -> Cow<'_, CellImage> {
        let make = || {
            CellImage::of_pixels(&self.pixels, scale).with_text(&self.glyphs, &self.ink, &self.tint)
        };
        match scale {
            1 => Cow::Borrowed(self.pixel_cache.get_or_init(|| make().into())),
            2 => Cow::Borrowed(self.doubled_pixel_cache.get_or_init(|| make().into())),
            _ => Cow::Owned(make()),
        }
    }
}

/// A file of pictures in `assets/`, by name. It is parsed when the first of them is shown.
pub struct Sheet<Name> {
    source: &'static str,
    pictures: OnceLock<(Vec<Name>, Vec<Picture>)>,
}

impl<Name: PartialEq + DeserializeOwned> Sheet<Name> {
    pub const fn new(source: &'static str) -> Self {
        Self { source, pictures: OnceLock::new() }
    }

    pub fn get(&self, name: Name) -> &Picture {
        let (names, pictures) =
            self.pictures.get_or_init(|| self.parse().expect("the sheets are tested"));
        &pictures[names.iter().position(|other| *other == name).expect("the sheets are tested")]
    }

    /// The names are read as strings first, so that every sheet shares one copy of the parser.
    fn parse(&self) -> Result<(Vec<Name>, Vec<Picture>), toml::de::Error> {
        let tables: BTreeMap<String, Picture> = toml::from_str(self.source)?;
        let named = |(name, picture): (String, _)| {
            Ok((Name::deserialize(name.into_deserializer())?, picture))
        };
        tables.into_iter().map(named).collect()
    }
}
