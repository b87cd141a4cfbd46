//! A board as a level file, and back.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::board::{Ground, Solid, Start, Tilt};
use super::game::Night;
use super::piece::{ALPHABET, ITEM_GLYPHS, Piece};
use crate::rules::grid::Position;
use crate::rules::item::Item;
use crate::rules::level_file::{self, GridRules, LevelError, LevelFile, LevelFormat};
use crate::rules::world::{Cat, Cell, SIDE};

pub const SIDES: RangeInclusive<usize> = 3..=SIDE;

impl FromStr for Night {
    type Err = LevelError;

    fn from_str(source: &str) -> Result<Self, LevelError> {
        Self::from_file(LevelFile::read(source, Self::GRID_RULES)?)
    }
}

impl LevelFormat for Night {
    const GRID_RULES: GridRules<'static> = GridRules {
        alphabet: ALPHABET,
        item_glyphs: ITEM_GLYPHS,
        max_side: SIDE,
        takes_any_glyph: false,
    };

    fn title_and_rows(&self) -> (&str, String) {
        (&self.title, self.rows())
    }

    fn carried(&self) -> Option<Item> {
        self.state.carried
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
        let find_one = |piece: Piece| file.find_one(piece.glyph(), piece.name());
        let (mouse, hole) = (find_one(Piece::Mouse)?, find_one(Piece::Hole)?);
        check_counts(&file)?;
        let mut night = Self::bare(width, height, Cell::at(mouse), Cell::at(hole));
        for at in file.glyphs.positions() {
            night.put(Cell::at(at), file.glyphs[at].to_ascii_uppercase());
        }
        if let Some(item) = file.carried {
            night.carry(item).map_err(|lying| file.error(lying.at, lying))?;
        }
        night.title = file.title;
        Ok(night)
    }
}

fn check_glyphs(file: &LevelFile) -> Result<(), LevelError> {
    let glyphs = &file.glyphs;
    let Some(at) = glyphs.positions().find(|&at| !Night::GRID_RULES.allows(glyphs[at])) else {
        return Ok(());
    };
    let others = Piece::all().filter(|&piece| piece != Piece::Cat && piece.item().is_none());
    let others: Vec<_> =
        others.flat_map(|piece| piece.glyphs().chars()).map(String::from).collect();
    let cause = format!(
        "'{}' is not a glyph of the Night: use {}, or 0 to 4 for a cat",
        glyphs[at],
        others.join(" ")
    );
    Err(file.error(at, cause))
}

fn check_counts(file: &LevelFile) -> Result<(), LevelError> {
    let mut limits: Vec<_> =
        Piece::all().filter_map(|piece| Some((piece, piece.limit()?))).collect();
    limits.sort_by_key(|&(_, limit)| limit);
    for (piece, limit) in limits {
        let is_one = |&at: &Position| piece.glyphs().contains(file.glyphs[at].to_ascii_uppercase());
        if let Some(at) = file.glyphs.positions().filter(is_one).nth(limit) {
            let cause = format!("one {} too many: a board has at most {limit}", piece.name());
            return Err(file.error(at, cause));
        }
    }
    Ok(())
}

/// An item cannot be carried onto a board on which it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {} lies on this board, so it cannot also be carried", item.long_name())]
pub struct AlreadyLying {
    item: Item,
    at: Position,
}

impl Night {
    /// Starts the mouse with an item, in place of any that it had.
    pub(crate) fn carry(&mut self, item: Item) -> Result<(), AlreadyLying> {
        if let Some(at) = self.positions().find(|&at| self.ground(at) == Ground::Item(item)) {
            return Err(AlreadyLying { item, at });
        }
        self.state.carried = Some(item);
        Ok(())
    }

    /// Sets a piece on a cell by its glyph, in place of what was there. The mouse, the hole, the
    /// doll, the broom and the ghost leave the cell they were on. An item must not be lying already.
    pub(super) fn put(&mut self, cell: Cell, glyph: char) {
        let (piece, variant) = Piece::from_glyph(glyph).expect("the glyphs have been checked");
        self.clear(cell);
        let (terrain, state) = (&mut self.terrain, &mut self.state);
        match piece {
            Piece::Floor => {}
            Piece::Mouse => state.mouse = cell,
            Piece::Hole => terrain.hole = cell,
            Piece::Doll => state.doll = Some(cell),
            Piece::Broom => state.broom = Some(cell),
            Piece::Ghost => state.ghost = Some(cell),
            Piece::Cheese => state.cheese.insert(cell),
            Piece::Trap => state.traps.insert(cell),
            Piece::Crate => state.crates.insert(cell),
            Piece::Wet => terrain.wet.insert(cell),
            Piece::Barrel => terrain.fixtures.insert(cell),
            Piece::Mirror => {
                terrain.fixtures.insert(cell);
                terrain.mirrors.insert(cell);
                if variant == Tilt::Backslash as usize {
                    state.backslashes.insert(cell);
                }
            }
            Piece::Cat => {
                terrain.fixtures.insert(cell);
                terrain.cats.push(Cat { cell, nap: variant });
                terrain.cats.sort_unstable_by_key(|cat| cat.cell);
            }
            Piece::Window
            | Piece::Dollhouse
            | Piece::Fridge
            | Piece::Candelabra
            | Piece::Jewels
            | Piece::Chest => {
                state.lay_item(piece.item().expect("these are the items"), cell);
            }
        }
        terrain.start = Start { crates: state.crates, backslashes: state.backslashes };
    }

    /// A copy with one cell changed, as by [`Self::put`].
    pub(super) fn with(&self, cell: Cell, glyph: char) -> Self {
        let mut changed = self.clone();
        changed.put(cell, glyph);
        changed
    }

    /// A copy with floor on one cell.
    pub(super) fn without(&self, cell: Cell) -> Self {
        self.with(cell, Piece::Floor.glyph())
    }

    fn clear(&mut self, cell: Cell) {
        let (terrain, state) = (&mut self.terrain, &mut self.state);
        state.remove_item(cell);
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

    /// The piece that is on top in a cell, and which variant of it.
    pub(super) fn top_piece(&self, cell: Cell) -> (Piece, usize) {
        match self.terrain.solid(&self.state, cell) {
            _ if cell == self.state.mouse => (Piece::Mouse, 0),
            _ if Some(cell) == self.state.ghost => (Piece::Ghost, 0),
            Some(Solid::Barrel) => (Piece::Barrel, 0),
            Some(Solid::Cat(cat)) => (Piece::Cat, cat.nap),
            Some(Solid::Mirror(tilt)) => (Piece::Mirror, tilt as usize),
            Some(Solid::Crate) => (Piece::Crate, 0),
            Some(Solid::Doll) => (Piece::Doll, 0),
            Some(Solid::Broom) => (Piece::Broom, 0),
            None => match self.terrain.ground(&self.state, cell) {
                Ground::Floor => (Piece::Floor, 0),
                Ground::Wet => (Piece::Wet, 0),
                Ground::Trap => (Piece::Trap, 0),
                Ground::Cheese => (Piece::Cheese, 0),
                Ground::Hole => (Piece::Hole, 0),
                Ground::Item(item) => (Piece::of_item(item), 0),
            },
        }
    }

    /// The glyph of what is on top in a cell.
    pub(crate) fn glyph(&self, at: Position) -> char {
        let (piece, variant) = self.top_piece(Cell::at(at));
        piece.variant_glyph(variant)
    }

    /// The cells whose top piece passes a test, in reading order.
    pub(super) fn cells_where(&self, test: impl Fn(Piece) -> bool) -> Vec<Cell> {
        self.terrain.inside.iter().filter(|&cell| test(self.top_piece(cell).0)).collect()
    }

    /// The rows, without the title.
    pub(crate) fn rows(&self) -> String {
        level_file::rows(self.width(), self.height(), |at| self.glyph(at))
    }
}

impl fmt::Display for Night {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        level_file::write(f, self)
    }
}
