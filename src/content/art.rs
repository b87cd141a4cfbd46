//! The sheets of drawings in `assets/`. Each is parsed when it is first shown.

use std::collections::BTreeMap;
use std::ops::Index;
use std::sync::OnceLock;

use crate::picture::Picture;

pub struct Sheet {
    source: &'static str,
    pictures: OnceLock<BTreeMap<String, Picture>>,
}

/// A sheet whose drawings all fit one size of cell.
pub struct Tiles {
    pub width: u16,
    pub height: u16,
    pub sheet: Sheet,
}

pub static DANCE: Sheet = Sheet::new(include_str!("../assets/art/dance.toml"));
pub static MENU: Sheet = Sheet::new(include_str!("../assets/art/menu.toml"));
pub static RESULTS: Sheet = Sheet::new(include_str!("../assets/art/results.toml"));

pub static TILES_2X1: Tiles = Tiles::new(2, 1, include_str!("../assets/tiles/2x1.toml"));
pub static TILES_3X2: Tiles = Tiles::new(3, 2, include_str!("../assets/tiles/3x2.toml"));
pub static TILES_5X1: Tiles = Tiles::new(5, 1, include_str!("../assets/tiles/5x1.toml"));
pub static TILES_5X3: Tiles = Tiles::new(5, 3, include_str!("../assets/tiles/5x3.toml"));
pub static TILES_6X2: Tiles = Tiles::new(6, 2, include_str!("../assets/tiles/6x2.toml"));
pub static TILES_10X4: Tiles = Tiles::new(10, 4, include_str!("../assets/tiles/10x4.toml"));
pub static TILES_12X5: Tiles = Tiles::new(12, 5, include_str!("../assets/tiles/12x5.toml"));

/// The dance's poses in order: each one's name in [`DANCE`], and its caption.
pub const POSES: [(&str, &str); 4] = [
    ("hands", "Hands in the air"),
    ("flying", "Flying"),
    ("right", "Pointing up to the right"),
    ("left", "Pointing up to the left"),
];
pub const DANCE_ROUNDS: usize = 4;

impl Sheet {
    const fn new(source: &'static str) -> Self {
        Self { source, pictures: OnceLock::new() }
    }

    pub fn pictures(&self) -> &BTreeMap<String, Picture> {
        self.pictures.get_or_init(|| toml::from_str(self.source).expect("the sheets are tested"))
    }
}

impl Index<&str> for Sheet {
    type Output = Picture;

    fn index(&self, name: &str) -> &Picture {
        &self.pictures()[name]
    }
}

impl Tiles {
    const fn new(width: u16, height: u16, source: &'static str) -> Self {
        Self { width, height, sheet: Sheet::new(source) }
    }
}
