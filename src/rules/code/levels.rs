//! From a game's level to a code, and back.

use super::contents::{Code, Kind};
use super::word::CodeError;
use crate::rules::grid::Grid;
use crate::rules::level_file::{Exact, LevelFile};
use crate::rules::night::Night;
use crate::rules::room::Room;
use crate::rules::world::World;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Level {
    Room(Room),
    World(World),
    Night(Night),
}

impl From<&Room> for Code {
    fn from(room: &Room) -> Self {
        Self::of(Kind::Room, room)
    }
}

impl From<&World> for Code {
    fn from(world: &World) -> Self {
        Self::of(Kind::World, world)
    }
}

impl From<&Night> for Code {
    fn from(night: &Night) -> Self {
        Self::of(Kind::Night, night)
    }
}

impl Code {
    fn of(kind: Kind, level: &impl Exact) -> Self {
        let (title, rows) = level.title_and_rows();
        let cells: Vec<char> = rows.lines().flat_map(str::chars).collect();
        let height = rows.lines().count();
        let mut glyphs = Grid::filled(cells.len() / height, height, '.');
        glyphs.positions().zip(cells).for_each(|(at, glyph)| glyphs[at] = glyph);
        Self { kind, glyphs, title: title.to_owned(), steps: None, to_beat: None }
    }

    /// The level, if it passes the checks that its game makes of a file.
    pub fn level(&self) -> Result<Level, CodeError> {
        match self.kind {
            Kind::Room => self.checked().map(Level::Room),
            Kind::World => self.checked().map(Level::World),
            Kind::Night => self.checked().map(Level::Night),
        }
    }

    fn checked<L: Exact>(&self) -> Result<L, CodeError> {
        let file = LevelFile::from_grid(&self.title, &self.glyphs, L::LEGEND.max_side);
        file.and_then(L::from_file).map_err(|error| CodeError::Unplayable(error.cause))
    }
}
