//! What lies on a board: the part that play never changes, and the part that it does.

use crate::rules::grid::Direction;
use crate::rules::item::Item;
use crate::rules::world::{Cat, Cell, Cells};

/// Cats repeat every 3, 4, 5 or 6 beats and the ghost every 2, so all of them repeat every 60.
pub const PERIOD: u8 = 60;

/// A cell's bottom layer, which things can stand on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Floor,
    Wet,
    Trap,
    Cheese,
    Hole,
    Item(Item),
}

/// Something that takes up a whole cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solid {
    Barrel,
    Cat(Cat),
    Mirror(Tilt),
    Crate,
    Doll,
    Broom,
}

/// How a mirror stands, in the order of the mirror's glyphs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tilt {
    /// `/`
    Slash,
    /// `\`
    Backslash,
}

impl Tilt {
    fn among(backslashes: Cells, mirror: Cell) -> Self {
        if backslashes.has(mirror) { Self::Backslash } else { Self::Slash }
    }

    /// The direction in which a gaze leaves the mirror.
    pub fn bend(self, direction: Direction) -> Direction {
        let off_a_slash = match direction {
            Direction::Right => Direction::Up,
            Direction::Up => Direction::Right,
            Direction::Left => Direction::Down,
            Direction::Down => Direction::Left,
        };
        if self == Self::Slash { off_a_slash } else { off_a_slash.opposite() }
    }
}

/// What is carried into the hole.
pub type Exit = Option<Item>;

/// The part of a board that play never changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    pub inside: Cells,
    /// Barrels, cats and mirrors.
    pub fixtures: Cells,
    pub mirrors: Cells,
    /// In reading order.
    pub cats: Vec<Cat>,
    pub wet: Cells,
    pub hole: Cell,
    /// False only while asking whether a board needs its mirrors turned.
    pub mirrors_turn: bool,
    /// An item that is carried to no effect, while asking whether a board needs it.
    pub inert_item: Option<Item>,
    /// A search counts no win that carries out one of these.
    pub barred_exits: Vec<Exit>,
    pub start: Start,
}

/// How the crates and mirrors began, which the tricks of putting one back depend on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Start {
    pub crates: Cells,
    pub backslashes: Cells,
}

impl Start {
    pub fn tilt(&self, mirror: Cell) -> Tilt {
        Tilt::among(self.backslashes, mirror)
    }
}

/// The part of a board that play changes. A search plays millions, so it is small and `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub crates: Cells,
    pub traps: Cells,
    pub cheese: Cells,
    /// The mirrors that stand as `\`.
    pub backslashes: Cells,
    /// The cells on which an item lies.
    pub item_cells: Cells,
    /// For each item, the [`Cell::number`] of where it lies, or else 0.
    pub item_places: [u8; Item::COUNT],
    pub carried: Option<Item>,
    pub mouse: Cell,
    pub doll: Option<Cell>,
    pub broom: Option<Cell>,
    pub ghost: Option<Cell>,
    /// The beat, within [`PERIOD`].
    pub phase: u8,
}

impl State {
    pub fn tilt(&self, mirror: Cell) -> Tilt {
        Tilt::among(self.backslashes, mirror)
    }

    pub fn item_at(&self, cell: Cell) -> Option<Item> {
        Item::all().find(|&item| usize::from(self.item_places[item as usize]) == cell.number())
    }

    pub fn is_lying(&self, item: Item) -> bool {
        self.item_places[item as usize] != 0
    }

    /// Neither the item nor any other on that cell may be lying already.
    pub fn lay_item(&mut self, item: Item, cell: Cell) {
        self.item_places[item as usize] = cell.number() as u8;
        self.item_cells.insert(cell);
    }

    #[inline]
    pub fn remove_item(&mut self, cell: Cell) -> Option<Item> {
        if !self.item_cells.remove(cell) {
            return None;
        }
        let item = self.item_at(cell)?;
        self.item_places[item as usize] = 0;
        Some(item)
    }
}

impl Terrain {
    pub fn cat_at(&self, cell: Cell) -> Option<Cat> {
        self.cats.iter().copied().find(|cat| cat.cell == cell)
    }

    pub fn solids(&self, state: &State) -> Cells {
        self.fixtures | state.crates | state.doll | state.broom
    }

    /// Whether the mouse carries this item, and it has its effect.
    #[inline]
    pub fn is_active(&self, state: &State, item: Item) -> bool {
        state.carried == Some(item) && self.inert_item != Some(item)
    }

    /// The ghost's cell, while the candelabra keeps it still and solid.
    #[inline]
    pub fn still_ghost(&self, state: &State) -> Option<Cell> {
        state.ghost.filter(|_| self.is_active(state, Item::Candelabra))
    }

    /// What the broom and the ghost head for.
    #[inline]
    pub fn quarry(&self, state: &State) -> Cell {
        state.doll.filter(|_| self.is_active(state, Item::Jewels)).unwrap_or(state.mouse)
    }

    /// The cells with no cheese, hole or item.
    #[inline]
    pub fn bare(&self, state: &State) -> Cells {
        self.inside - state.cheese - self.hole - state.item_cells
    }

    /// Where the mouse slides.
    #[inline]
    pub fn wet_for_mouse(&self, state: &State) -> Cells {
        if self.is_active(state, Item::Fridge) { self.bare(state) - state.traps } else { self.wet }
    }

    /// Where the mouse may go.
    #[inline]
    pub fn open(&self, state: &State) -> Cells {
        self.inside - self.solids(state) - self.still_ghost(state)
    }

    /// Where a crate, the doll and the broom may go.
    #[inline]
    pub fn free(&self, state: &State) -> Cells {
        (self.open(state) & self.bare(state)) - state.mouse
    }

    pub fn ground(&self, state: &State, cell: Cell) -> Ground {
        match cell {
            _ if self.wet.has(cell) => Ground::Wet,
            _ if state.traps.has(cell) => Ground::Trap,
            _ if state.cheese.has(cell) => Ground::Cheese,
            _ if self.hole == cell => Ground::Hole,
            _ => state.item_at(cell).map_or(Ground::Floor, Ground::Item),
        }
    }

    #[inline]
    pub fn solid(&self, state: &State, cell: Cell) -> Option<Solid> {
        self.solids(state).has(cell).then(|| match cell {
            _ if state.crates.has(cell) => Solid::Crate,
            _ if state.doll == Some(cell) => Solid::Doll,
            _ if state.broom == Some(cell) => Solid::Broom,
            _ if self.mirrors.has(cell) => Solid::Mirror(state.tilt(cell)),
            _ => self.cat_at(cell).map_or(Solid::Barrel, Solid::Cat),
        })
    }

    /// The fewest beats after which these cats, and the ghost if there is one, all repeat.
    pub fn period(&self, state: &State) -> u8 {
        let napping_cats = self.cats.iter().filter(|cat| cat.nap > 0);
        let cycles = napping_cats.map(|cat| cat.cycle() as u8).chain(state.ghost.map(|_| 2));
        let fits = |beats: &u8| cycles.clone().all(|cycle| beats.is_multiple_of(cycle));
        (1..PERIOD).find(fits).unwrap_or(PERIOD)
    }
}
