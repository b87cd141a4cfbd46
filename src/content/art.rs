//! The pictures in `assets/art/`. Each enum is one file, and each variant a table in it.

use std::time::Duration;

use serde::Deserialize;
use strum::VariantArray;

use super::picture::{Picture, Sheet};

/// The menu's pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Poster {
    Title,
    SmallTitle,
    Room,
    World,
    House,
    Night,
}

/// The small pictures of a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Vignette {
    Cheer,
    Tired,
    Trapped,
    Fed,
    Swept,
    Spooked,
    Star,
    NoStar,
}

/// The dance's poses, in order. Each displays as its caption.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, VariantArray, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum Pose {
    #[strum(to_string = "Hands in the air")]
    Hands,
    Flying,
    #[strum(to_string = "Pointing up to the right")]
    Right,
    #[strum(to_string = "Pointing up to the left")]
    Left,
}

/// The Night's endings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Sunrise {
    Dawn,
    FullDawn,
    Doorstep,
    Home,
}

impl Sunrise {
    pub fn picture(self) -> &'static Picture {
        static SHEET: Sheet<Sunrise> = Sheet::new(include_str!("../../assets/art/dawn.toml"));
        SHEET.get(self)
    }
}

impl Poster {
    pub fn picture(self) -> &'static Picture {
        static SHEET: Sheet<Poster> = Sheet::new(include_str!("../../assets/art/menu.toml"));
        SHEET.get(self)
    }
}

impl Vignette {
    pub fn picture(self) -> &'static Picture {
        static SHEET: Sheet<Vignette> = Sheet::new(include_str!("../../assets/art/results.toml"));
        SHEET.get(self)
    }
}

impl Pose {
    pub const ROUNDS: usize = 4;
    pub const HELD_FOR: Duration = Duration::from_millis(300);
    /// The length of the whole dance.
    pub const DANCE: Duration =
        Self::HELD_FOR.saturating_mul((Self::VARIANTS.len() * Self::ROUNDS) as u32);

    pub fn picture(self) -> &'static Picture {
        static SHEET: Sheet<Pose> = Sheet::new(include_str!("../../assets/art/dance.toml"));
        SHEET.get(self)
    }

    /// Half as wide, to fit beside a board.
    pub fn small_picture(self) -> &'static Picture {
        static SHEET: Sheet<Pose> = Sheet::new(include_str!("../../assets/art/small_dance.toml"));
        SHEET.get(self)
    }
}
