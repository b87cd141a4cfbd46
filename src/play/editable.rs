//! What a grid game says of its levels, so that they can be drawn, kept and sent.

use std::ops::RangeInclusive;
use std::str::FromStr;

use jiff::civil::Date;

use super::origin::Origin;
use super::playable::Playable;
use crate::rules::games::Kind;
use crate::rules::grid::Position;
use crate::rules::level_file::{LevelError, LevelFormat};
use crate::rules::sketch::Sketch;

pub trait Editable: Playable {
    const KIND: Kind;
    /// The lengths that a side may have.
    const SIDES: RangeInclusive<usize>;
    /// The columns and rows of an empty level.
    const BLANK: (usize, usize);
    /// The glyphs that a level must have.
    const NEEDED: &str;
    /// The glyphs that it can have only one of.
    const SINGLE: &str = Self::NEEDED;

    /// What a level file holds.
    type Level: LevelFormat + FromStr<Err = LevelError>;

    fn deal(recipe: Self::Recipe, seed: u64) -> Self::Level;

    /// That day's level, in a game that has a daily.
    fn daily(_date: Date) -> Option<Self::Level> {
        None
    }

    fn level(&self) -> &Self::Level;

    fn mouse_at(&self) -> Position;

    /// The moves that are left, in a game that counts them.
    fn steps(&self) -> Option<usize> {
        None
    }

    /// Games that do not count their moves take no notice of `steps`.
    fn on_level(level: Self::Level, steps: usize) -> Self;

    fn setup(level: Self::Level, origin: Origin<Self::Recipe>, steps: Option<usize>)
    -> Self::Setup;

    fn sketch(&self) -> Sketch {
        Sketch::of(Self::KIND, self.level())
    }
}
