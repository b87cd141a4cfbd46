//! A board as a level file, and back.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::board::{Ground, Solid, Tilt};
use super::game::Night;
use crate::rules::grid::Position;
use crate::rules::level_file::{self, GridRules, LevelError, LevelFile, LevelFormat};
use crate::rules::world::{Cat, Cell, SIDE};

pub const ALPHABET: &str = r".#^@H%01234$/\~DBGhdbg";
pub const SIDES: RangeInclusive<usize> = 3..=SIDE;
pub const MAX_CHEESES: usize = 12;

impl FromStr for Night {
    type Err = LevelError;

    fn from_str(source: &str) -> Result<Self, LevelError> {
        Self::from_file(LevelFile::read(source, Self::GRID_RULES)?)
    }
}

impl LevelFormat for Night {
    const GRID_RULES: GridRules<'static> =
        GridRules { alphabet: ALPHABET, max_side: SIDE, takes_any_glyph: false };

    fn title_and_rows(&self) -> (&str, String) {
        (&self.title, self.rows())
    }

    fn from_file(file: LevelFile) -> Result<Self, LevelError> {
        check_glyphs(&file)?;
        let (width, height) = (file.glyphs.width, file.glyphs.height);
        if !SIDES.contains(&width) || !SIDES.contains(&height) {
            let cause = format!(
                "the grid ends here at {width}x{height}, but a board has {} to {} cells a side",
                SIDES.start(),
                SIDES.end()
            );
            return Err(file.error(Position { x: width - 1, y: height - 1 }, cause));
        }
        let (mouse, hole) = (file.find_one('@', "mouse")?, file.find_one('H', "hole")?);
        check_counts(&file)?;
        let mut night = Self::bare(width, height, Cell::at(mouse), Cell::at(hole));
        for at in file.glyphs.positions() {
            night.put(Cell::at(at), file.glyphs[at].to_ascii_uppercase());
        }
        night.title = file.title;
        Ok(night)
    }
}

fn check_glyphs(file: &LevelFile) -> Result<(), LevelError> {
    let glyphs = &file.glyphs;
    let Some(at) = glyphs.positions().find(|&at| !ALPHABET.contains(glyphs[at])) else {
        return Ok(());
    };
    let cause = format!(
        r"'{}' is not a glyph of the Night: use . # % ^ @ H $ / \ ~ D B G, or 0 to 4 for a cat",
        glyphs[at]
    );
    Err(file.error(at, cause))
}

fn check_counts(file: &LevelFile) -> Result<(), LevelError> {
    let limits =
        [('D', "doll", 1), ('B', "broom", 1), ('G', "ghost", 1), ('%', "cheese", MAX_CHEESES)];
    for (glyph, name, most) in limits {
        let is_one = |&at: &Position| file.glyphs[at].eq_ignore_ascii_case(&glyph);
        if let Some(at) = file.glyphs.positions().filter(is_one).nth(most) {
            let cause = format!("one {name} too many: a board has at most {most}");
            return Err(file.error(at, cause));
        }
    }
    Ok(())
}

impl Night {
    /// Sets a piece on a cell by its glyph, in place of what was there. The mouse, the hole, the
    /// doll, the broom and the ghost leave the cell they were on.
    pub(super) fn put(&mut self, cell: Cell, glyph: char) {
        self.clear(cell);
        let (terrain, state) = (&mut self.terrain, &mut self.state);
        match glyph {
            '@' => state.mouse = cell,
            'H' => terrain.hole = cell,
            'D' => state.doll = Some(cell),
            'B' => state.broom = Some(cell),
            'G' => state.ghost = Some(cell),
            '%' => state.cheese.insert(cell),
            '^' => state.traps.insert(cell),
            '$' => state.crates.insert(cell),
            '~' => terrain.wet.insert(cell),
            '#' => terrain.fixtures.insert(cell),
            '/' | '\\' => {
                terrain.fixtures.insert(cell);
                terrain.mirrors.insert(cell);
                if glyph == '\\' {
                    state.backslashes.insert(cell);
                }
            }
            '0'..='4' => {
                terrain.fixtures.insert(cell);
                terrain.cats.push(Cat { cell, nap: glyph as usize - '0' as usize });
                terrain.cats.sort_unstable_by_key(|cat| cat.cell);
            }
            _ => {}
        }
    }

    /// A copy with one cell changed, as by [`Self::put`].
    pub(super) fn with(&self, cell: Cell, glyph: char) -> Self {
        let mut changed = self.clone();
        changed.put(cell, glyph);
        changed
    }

    fn clear(&mut self, cell: Cell) {
        let (terrain, state) = (&mut self.terrain, &mut self.state);
        terrain.cats.retain(|cat| cat.cell != cell);
        for set in [&mut terrain.fixtures, &mut terrain.mirrors, &mut terrain.wet] {
            set.remove(cell);
        }
        for set in [&mut state.crates, &mut state.traps, &mut state.cheese, &mut state.backslashes]
        {
            set.remove(cell);
        }
        for piece in [&mut state.doll, &mut state.broom, &mut state.ghost] {
            piece.take_if(|at| *at == cell);
        }
    }

    /// The glyph of what is on top in a cell.
    pub(crate) fn glyph(&self, at: Position) -> char {
        let cell = Cell::at(at);
        match self.terrain.solid(&self.state, cell) {
            _ if cell == self.state.mouse => '@',
            _ if Some(cell) == self.state.ghost => 'G',
            Some(solid) => solid.glyph(),
            None => self.terrain.ground(&self.state, cell).glyph(),
        }
    }

    /// The cells that show one of these glyphs, in reading order.
    pub(super) fn cells_of(&self, glyphs: &str) -> Vec<Cell> {
        let is_one = |cell: &Cell| glyphs.contains(self.glyph(cell.position()));
        self.terrain.inside.iter().filter(is_one).collect()
    }

    /// The rows, without the title.
    pub(crate) fn rows(&self) -> String {
        level_file::rows(self.width(), self.height(), |at| self.glyph(at))
    }
}

impl Ground {
    pub fn glyph(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wet => '~',
            Self::Trap => '^',
            Self::Cheese => '%',
            Self::Hole => 'H',
        }
    }
}

impl Solid {
    pub fn glyph(self) -> char {
        match self {
            Self::Barrel => '#',
            Self::Cat(cat) => char::from(b'0' + cat.nap as u8),
            Self::Mirror(Tilt::Slash) => '/',
            Self::Mirror(Tilt::Backslash) => '\\',
            Self::Crate => '$',
            Self::Doll => 'D',
            Self::Broom => 'B',
        }
    }
}

impl fmt::Display for Night {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        level_file::write(f, self)
    }
}
