//! A board as a level file, and back.

use std::fmt;
use std::str::FromStr;

use super::cat::Cat;
use super::cell::{Cell, SIDE};
use super::game::{Thing, World};
use crate::rules::grid::Position;
use crate::rules::level_file::{self, GridRules, LevelError, LevelFile, LevelFormat};

const ALPHABET: &str = ".#%^@Hh1234";

impl FromStr for World {
    type Err = LevelError;

    fn from_str(source: &str) -> Result<Self, LevelError> {
        Self::from_file(LevelFile::read(source, Self::GRID_RULES)?)
    }
}

impl LevelFormat for World {
    const GRID_RULES: GridRules<'static> =
        GridRules { alphabet: ALPHABET, item_glyphs: "", max_side: SIDE, takes_any_glyph: false };

    fn title_and_rows(&self) -> (&str, String) {
        (&self.title, self.rows())
    }

    fn from_file(file: LevelFile) -> Result<Self, LevelError> {
        let glyphs = &file.glyphs;
        if let Some(at) = glyphs.positions().find(|&at| !ALPHABET.contains(glyphs[at])) {
            let cause = format!(
                "'{}' is not a glyph of a board: use . # % ^ @ H, or 1 to 4 for a cat",
                glyphs[at]
            );
            return Err(file.error(at, cause));
        }
        let (width, height) = (glyphs.width, glyphs.height);
        if (width, height) != (SIDE, SIDE) {
            let corner = Position { x: width - 1, y: height - 1 };
            return Err(file.error(
                corner,
                format!("the grid ends here at {width}x{height}, but a board is {SIDE}x{SIDE}"),
            ));
        }
        let (mouse, home) = (file.find_one('@', "mouse")?, file.find_one('H', "home")?);
        let mut world = Self::bare(Cell::at(mouse), Cell::at(home));
        for cell in Cell::all() {
            world.put(cell, glyphs[cell.position()]);
        }
        Ok(Self { title: file.title, ..world })
    }
}

impl World {
    /// Sets a barrel, cheese, trap or cat on a cell, by its glyph.
    pub(super) fn put(&mut self, cell: Cell, glyph: char) {
        match glyph {
            '#' => self.barrels.insert(cell),
            '%' => self.cheese.insert(cell),
            '^' => self.traps.insert(cell),
            '1'..='4' => {
                self.cats.push(Cat { cell, nap: glyph as usize - '0' as usize });
                self.cats.sort_unstable_by_key(|cat| cat.cell);
            }
            _ => {}
        }
    }

    fn glyph(&self, cell: Cell) -> char {
        match self.thing(cell) {
            _ if cell == self.mouse => '@',
            Thing::Floor => '.',
            Thing::Barrel => '#',
            Thing::Cheese => '%',
            Thing::Trap => '^',
            Thing::Home => 'H',
            Thing::Cat(cat) => char::from(b'0' + cat.nap as u8),
        }
    }

    /// The eight rows, without the title.
    pub(crate) fn rows(&self) -> String {
        level_file::rows(SIDE, SIDE, |at| self.glyph(Cell::at(at)))
    }
}

impl fmt::Display for World {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        level_file::write(f, self)
    }
}
