//! A room: its walls, its cheese and its mouse.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use fixedbitset::FixedBitSet;

use crate::rules::grid::{Direction, Grid, Position};
use crate::rules::level_file::{self, GridRules, LevelError, LevelFile, LevelFormat};
use crate::rules::search::Flood;

/// The longest side a room may have.
pub const MAX_SIDE: usize = 500;

pub(crate) const FLOOR: char = '.';
pub(crate) const WALL: char = '#';
pub(crate) const CHEESE: char = '%';
pub(crate) const MOUSE: char = '@';
const ALPHABET: &str = ".#%@";

/// Walls, cheese and a mouse. It parses from a level file and displays as one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    title: String,
    /// Never changes, so copies of a room share it.
    pub(super) ground: Arc<Grid<char>>,
    cheese: FixedBitSet,
    cheese_left: usize,
    pub(super) mouse: Position,
}

/// Why the mouse did not move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// A wall is in the way.
    #[error("Mouse cannot move into wall.")]
    Wall,
    /// The room ends here.
    #[error("Mouse cannot move outside the room.")]
    Outside,
    /// The game is over.
    #[error("Mouse has no steps left.")]
    NoSteps,
}

impl Room {
    pub(super) fn new(ground: Grid<char>, cheeses: &[Position], mouse: Position) -> Self {
        let mut cheese = FixedBitSet::with_capacity(ground.len());
        cheese.extend(cheeses.iter().map(|&at| ground.index_of(at)));
        Self {
            title: String::new(),
            ground: Arc::new(ground),
            cheese,
            cheese_left: cheeses.len(),
            mouse,
        }
    }

    /// The text above the grid in its file, or nothing.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.ground.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.ground.height
    }

    /// Where the mouse stands.
    pub fn mouse(&self) -> Position {
        self.mouse
    }

    /// How much cheese is still uneaten.
    pub fn cheese_left(&self) -> usize {
        self.cheese_left
    }

    /// Where the uneaten cheese lies, in reading order.
    pub fn cheeses(&self) -> impl Iterator<Item = Position> {
        self.cheese.ones().map(|index| self.ground.position_of(index))
    }

    /// Steps the mouse, unless a wall or the edge is in the way, and says where it now stands.
    pub fn move_mouse(&mut self, direction: Direction) -> Result<Position, Refusal> {
        let to = self.ground.step(self.mouse, direction).ok_or(Refusal::Outside)?;
        if self.ground[to] == WALL {
            return Err(Refusal::Wall);
        }
        self.mouse = to;
        Ok(to)
    }

    /// Removes the cheese under the mouse, and says whether there was any.
    pub fn try_to_eat_cheese(&mut self) -> bool {
        let found = self.has_cheese(self.mouse);
        if found {
            self.cheese.remove(self.ground.index_of(self.mouse));
            self.cheese_left -= 1;
        }
        found
    }

    /// The room as text, one row a line: the mouse over cheese, and cheese over the ground.
    pub fn print_room(&self) -> String {
        level_file::rows(self.width(), self.height(), |at| self.glyph(at))
    }

    pub(crate) fn glyph(&self, at: Position) -> char {
        if at == self.mouse {
            MOUSE
        } else if self.has_cheese(at) {
            CHEESE
        } else {
            self.ground[at]
        }
    }

    pub(super) fn has_cheese(&self, at: Position) -> bool {
        self.cheese.contains(self.ground.index_of(at))
    }

    /// The steps to the closest cheese on foot.
    pub(crate) fn path_to_cheese(&self) -> Option<Vec<Direction>> {
        self.path_to(|at| self.has_cheese(at))
    }

    /// The steps to the closest goal on foot.
    pub(crate) fn path_to(&self, is_goal: impl Fn(Position) -> bool) -> Option<Vec<Direction>> {
        let mut flood = flood(&self.ground);
        let found = flood.find(self.mouse, is_goal)?;
        Some(flood.path_to(found))
    }
}

pub(super) fn flood(ground: &Grid<char>) -> Flood<'_, char> {
    Flood::new(ground, |&glyph| glyph != WALL)
}

impl FromStr for Room {
    type Err = LevelError;

    fn from_str(source: &str) -> Result<Self, LevelError> {
        Self::from_file(LevelFile::read(source, Self::GRID_RULES)?)
    }
}

impl LevelFormat for Room {
    const GRID_RULES: GridRules<'static> = GridRules {
        alphabet: ALPHABET,
        item_glyphs: "",
        max_side: MAX_SIDE,
        takes_any_glyph: true,
    };

    fn title_and_rows(&self) -> (&str, String) {
        (&self.title, self.print_room())
    }

    fn from_file(file: LevelFile) -> Result<Self, LevelError> {
        let mouse = file.find_one(MOUSE, "mouse")?;
        let mut ground = file.glyphs;
        let cheeses: Vec<_> = ground.positions().filter(|&at| ground[at] == CHEESE).collect();
        for &at in cheeses.iter().chain([&mouse]) {
            ground[at] = FLOOR;
        }
        Ok(Self { title: file.title, ..Self::new(ground, &cheeses, mouse) })
    }
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        level_file::write(f, self)
    }
}
