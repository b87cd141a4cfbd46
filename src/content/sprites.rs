//! The pieces as they are drawn on a grid, at each size of tile in `assets/tiles/`.

use serde::Deserialize;

use super::picture::{Picture, Sheet};
use crate::rules::grid::Direction;
use crate::rules::item::Item;

/// Each variant is a table in the sheets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantArray)]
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

/// A sheet whose sprites all fit one size of tile, counted in cells.
pub struct TileSheet {
    pub width: u16,
    pub height: u16,
    pub style: SpriteStyle,
    sheet: Sheet<Sprite>,
}

impl TileSheet {
    pub fn get(&self, sprite: Sprite) -> &Picture {
        self.sheet.get(sprite)
    }
}

macro_rules! tile_sheet {
    ($width:literal x $height:literal, $style:ident $(, $suffix:literal)?) => {{
        let source = include_str!(concat!(
            "../../assets/tiles/", $width, "x", $height, $($suffix,)? ".toml"
        ));
        let sheet = Sheet::new(source);
        TileSheet { width: $width, height: $height, style: SpriteStyle::$style, sheet }
    }};
}

static TILES_2X1: TileSheet = tile_sheet!(2 x 1, Glyphs);
static TILES_3X2: TileSheet = tile_sheet!(3 x 2, Glyphs);
static TILES_5X1: TileSheet = tile_sheet!(5 x 1, Glyphs);
static TILES_5X3: TileSheet = tile_sheet!(5 x 3, Glyphs);
static TILES_6X2: TileSheet = tile_sheet!(6 x 2, Glyphs);
static TILES_7X3: TileSheet = tile_sheet!(7 x 3, Glyphs);
static TILES_9X4: TileSheet = tile_sheet!(9 x 4, Glyphs);
static PIXELS_5X3: TileSheet = tile_sheet!(5 x 3, Pixels, "-pixels");
static TILES_8X4: TileSheet = tile_sheet!(8 x 4, Pixels);
static TILES_10X4: TileSheet = tile_sheet!(10 x 4, Pixels);
static TILES_12X5: TileSheet = tile_sheet!(12 x 5, Pixels);
static TILES_14X6: TileSheet = tile_sheet!(14 x 6, Pixels);

/// By style, and then smallest first. These have the mouse, cheese and walls.
pub static ROOM_SHEETS: [&TileSheet; 9] = [
    &TILES_2X1,
    &TILES_3X2,
    &TILES_5X3,
    &TILES_9X4,
    &PIXELS_5X3,
    &TILES_8X4,
    &TILES_10X4,
    &TILES_12X5,
    &TILES_14X6,
];

/// In the same order. These have everything but walls, and leave a corner free for a marker.
pub static BOARD_SHEETS: [&TileSheet; 7] =
    [&TILES_5X1, &TILES_6X2, &TILES_7X3, &TILES_9X4, &TILES_10X4, &TILES_12X5, &TILES_14X6];
