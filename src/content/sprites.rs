//! The pieces as they are drawn on a grid, at each size of tile in `assets/tiles/`.

use serde::Deserialize;

use super::palette;
use super::picture::{Picture, Sheet};
use crate::rules::grid::Direction;
use crate::rules::item::Item;

/// Each variant is a table in the sheets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Sprite {
    Mouse,
    MouseUp,
    MouseLeft,
    MouseRight,
    Cheer,
    Cheese,
    Wall,
    Barrel,
    Trap,
    Snapped,
    Home,
    Asleep,
    Stirring,
    Awake,
    Fed,
    Sleepless,
    HoleShut,
    HoleOpen,
    Crate,
    MirrorRising,
    MirrorFalling,
    Wet,
    Doll,
    Broom,
    Ghost,
    Window,
    DollHouse,
    Fridge,
    Candelabra,
    Jewels,
    Chest,
}

impl Sprite {
    /// The size, in pixels, of the picture that a platform with real pixels enlarges.
    pub const WIDTH: u16 = 14;
    pub const HEIGHT: u16 = 12;

    /// That picture, enlarged: red, green, blue and alpha for each pixel, in reading order.
    pub fn rgba(self, scale: u16) -> Vec<u8> {
        let rows: Vec<_> = ART_14X6.get(self).pixels.lines().map(str::as_bytes).collect();
        let scale = usize::from(scale);
        let mut bytes = Vec::new();
        for y in 0..Self::HEIGHT.into() {
            let pixel = |x| match rows.get(y).and_then(|row: &&[u8]| row.get(x)) {
                Some(&letter @ b'A'..=b'z') => palette::RGB[usize::from(letter)] << 8 | 0xff,
                _ => 0,
            };
            let row =
                (0..Self::WIDTH.into()).flat_map(|x: usize| pixel(x).to_be_bytes().repeat(scale));
            bytes.extend(Vec::from_iter(row).repeat(scale));
        }
        bytes
    }

    pub const fn of_item(item: Item) -> Self {
        match item {
            Item::Window => Self::Window,
            Item::Dollhouse => Self::DollHouse,
            Item::Fridge => Self::Fridge,
            Item::Candelabra => Self::Candelabra,
            Item::Jewels => Self::Jewels,
            Item::Chest => Self::Chest,
        }
    }

    pub fn mouse_facing(direction: Option<Direction>) -> Self {
        match direction {
            Some(Direction::Up) => Self::MouseUp,
            Some(Direction::Left) => Self::MouseLeft,
            Some(Direction::Right) => Self::MouseRight,
            Some(Direction::Down) | None => Self::Mouse,
        }
    }
}

/// How a sheet's sprites are drawn. A window keeps to one style wherever that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SpriteStyle {
    /// Characters laid over the pixels, which gives a small tile a face.
    Glyphs,
    /// Pixels alone, which can be enlarged.
    Pixels,
}

/// One size of tile, counted in cells, and the sheet whose sprites stand in it.
pub struct TileSheet {
    pub width: u16,
    pub height: u16,
    pub style: SpriteStyle,
    /// The columns to the left of a sprite, and the rows above it.
    pub margin: (u16, u16),
    sheet: &'static Sheet<Sprite>,
}

impl TileSheet {
    const fn glyphs(width: u16, height: u16, sheet: &'static Sheet<Sprite>) -> Self {
        Self { width, height, style: SpriteStyle::Glyphs, margin: (0, 0), sheet }
    }

    const fn pixels(width: u16, height: u16, sheet: &'static Sheet<Sprite>) -> Self {
        Self { style: SpriteStyle::Pixels, ..Self::glyphs(width, height, sheet) }
    }

    pub fn get(&self, sprite: Sprite) -> &Picture {
        self.sheet.get(sprite)
    }
}

static ART_2X1: Sheet<Sprite> = Sheet::new(include_str!("../../assets/tiles/2x1.toml"));
static ART_3X2: Sheet<Sprite> = Sheet::new(include_str!("../../assets/tiles/3x2.toml"));
static ART_4X1: Sheet<Sprite> = Sheet::new(include_str!("../../assets/tiles/4x1.toml"));
static ART_5X2: Sheet<Sprite> = Sheet::new(include_str!("../../assets/tiles/5x2.toml"));
static ART_5X3: Sheet<Sprite> = Sheet::new(include_str!("../../assets/tiles/5x3.toml"));
static ART_9X4: Sheet<Sprite> = Sheet::new(include_str!("../../assets/tiles/9x4.toml"));
static ART_5X3_PIXELS: Sheet<Sprite> =
    Sheet::new(include_str!("../../assets/tiles/5x3-pixels.toml"));
static ART_8X4: Sheet<Sprite> = Sheet::new(include_str!("../../assets/tiles/8x4.toml"));
static ART_10X4: Sheet<Sprite> = Sheet::new(include_str!("../../assets/tiles/10x4.toml"));
static ART_14X6: Sheet<Sprite> = Sheet::new(include_str!("../../assets/tiles/14x6.toml"));

/// By style, and then smallest first. These have the mouse, cheese and walls.
pub static ROOM_SHEETS: [&TileSheet; 8] = [
    &TileSheet::glyphs(2, 1, &ART_2X1),
    &TileSheet::glyphs(3, 2, &ART_3X2),
    &TileSheet::glyphs(5, 3, &ART_5X3),
    &TileSheet::glyphs(9, 4, &ART_9X4),
    &TileSheet::pixels(5, 3, &ART_5X3_PIXELS),
    &TileSheet::pixels(8, 4, &ART_8X4),
    &TileSheet::pixels(10, 4, &ART_10X4),
    &TileSheet::pixels(14, 6, &ART_14X6),
];

/// In the same order. These have everything but walls. All but 4x1 and 5x2 leave the right-hand
/// corners free for marks.
pub static BOARD_SHEETS: [&TileSheet; 10] = [
    &TileSheet::glyphs(4, 1, &ART_4X1),
    &TileSheet::glyphs(5, 1, &ART_4X1),
    &TileSheet::glyphs(5, 2, &ART_5X2),
    &TileSheet::glyphs(6, 2, &ART_5X2),
    &TileSheet::glyphs(6, 3, &ART_5X3),
    &TileSheet { margin: (1, 0), ..TileSheet::glyphs(7, 3, &ART_5X3) },
    &TileSheet::glyphs(9, 4, &ART_9X4),
    &TileSheet::pixels(10, 4, &ART_10X4),
    &TileSheet { margin: (1, 1), ..TileSheet::pixels(12, 5, &ART_10X4) },
    &TileSheet::pixels(14, 6, &ART_14X6),
];

/// By size. A badge is a small picture, in a tile's corner, of what is carried or stood on.
pub static BADGE_SHEETS: [&TileSheet; 3] = [
    &TileSheet::glyphs(2, 1, &ART_2X1),
    &TileSheet::glyphs(4, 1, &ART_4X1),
    &TileSheet::glyphs(5, 2, &ART_5X2),
];
