//! The board, and what a move does to it.

use serde::{Deserialize, Serialize};

use super::cat::Cat;
use super::cell::{Cell, SIDE};
use super::cells::Cells;
use crate::rules::Game;
use crate::rules::grid::{Direction, Grid};
use crate::rules::search::Flood;

/// What a cell holds, the mouse aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Thing {
    /// Nothing.
    Floor,
    /// Blocks the mouse and a cat's sight.
    Barrel,
    /// Worth a point.
    Cheese,
    /// Loses the game.
    Trap,
    /// Wins the game.
    Home,
    /// Blocks like a barrel, and watches while awake.
    Cat(Cat),
}

/// What the mouse does with a beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Goes to the next cell.
    Step(Direction),
    /// Stays put.
    Wait,
}

impl Move {
    /// The four steps, then the wait.
    pub const ALL: [Self; 5] = [
        Self::Step(Direction::Up),
        Self::Step(Direction::Left),
        Self::Step(Direction::Down),
        Self::Step(Direction::Right),
        Self::Wait,
    ];

    /// The character that stands for this move in routes and records: `wasd`, or `.` to wait.
    pub fn key(self) -> char {
        match self {
            Self::Step(direction) => direction.key(),
            Self::Wait => '.',
        }
    }

    /// The move that a character stands for, in either case.
    pub fn from_key(key: char) -> Option<Self> {
        let key = key.to_ascii_lowercase();
        Self::ALL.into_iter().find(|action| action.key() == key)
    }

    pub(crate) fn target(self, from: Cell) -> Option<Cell> {
        match self {
            Self::Step(direction) => from.step(direction),
            Self::Wait => Some(from),
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The mouse won.
    Home,
    /// The mouse stepped on a trap.
    Trapped,
    /// This cat saw the mouse.
    Eaten(Cat),
}

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// The mouse found cheese.
    pub ate: bool,
    /// A cat woke up.
    pub woke: bool,
    /// The game ended.
    pub ending: Option<Ending>,
}

/// Why the mouse did not move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// A barrel is in the way.
    #[error("Mouse cannot move into a barrel.")]
    Barrel,
    /// A cat is in the way.
    #[error("Mouse cannot move into a cat.")]
    Cat,
    /// The board ends here.
    #[error("Mouse cannot move off the board.")]
    Edge,
    /// The game has ended.
    #[error("The game is over.")]
    Over,
}

/// A board in play. It parses from a level file and displays as one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    pub(super) title: String,
    pub(super) barrels: Cells,
    pub(super) traps: Cells,
    pub(super) cheese: Cells,
    pub(super) cats: Vec<Cat>,
    pub(super) home: Cell,
    pub(super) mouse: Cell,
    pub(super) beat: usize,
    pub(super) points: usize,
    pub(super) ending: Option<Ending>,
}

impl World {
    pub(super) fn bare(mouse: Cell, home: Cell) -> Self {
        Self {
            title: String::new(),
            barrels: Cells::EMPTY,
            traps: Cells::EMPTY,
            cheese: Cells::EMPTY,
            cats: Vec::new(),
            home,
            mouse,
            beat: 0,
            points: 0,
            ending: None,
        }
    }

    /// The text above the grid in its file, or nothing.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Where the mouse stands.
    pub fn mouse(&self) -> Cell {
        self.mouse
    }

    /// Where the mouse is going.
    pub fn home(&self) -> Cell {
        self.home
    }

    /// The cats, in reading order.
    pub fn cats(&self) -> &[Cat] {
        &self.cats
    }

    /// The time, from 0.
    pub fn beat(&self) -> usize {
        self.beat
    }

    /// How much cheese the mouse has eaten.
    pub fn points(&self) -> usize {
        self.points
    }

    /// How much cheese is still uneaten.
    pub fn cheese_left(&self) -> usize {
        self.cheese.len()
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// What a cell holds.
    pub fn thing(&self, cell: Cell) -> Thing {
        match self.cats.iter().find(|cat| cat.cell == cell) {
            Some(&cat) => Thing::Cat(cat),
            None if self.barrels.has(cell) => Thing::Barrel,
            None if self.traps.has(cell) => Thing::Trap,
            None if self.cheese.has(cell) => Thing::Cheese,
            None if cell == self.home => Thing::Home,
            None => Thing::Floor,
        }
    }

    /// The cells that a cat will see after the next move, in reading order. Home is never one of
    /// them: the mouse has won before the cats look.
    pub fn watched_next(&self) -> Vec<Cell> {
        let mut watched = Cells::EMPTY;
        for &cat in self.cats.iter().filter(|cat| cat.is_awake(self.beat + 1)) {
            watched |= self.sight(cat);
        }
        (watched - self.home).iter().collect()
    }

    /// The steps to the nearest `goal`, over floor and cheese. It ignores what cats see.
    pub(crate) fn path_to(&self, goal: Thing) -> Option<Vec<Direction>> {
        let mut is_open = Grid::filled(SIDE, SIDE, false);
        for cell in Cell::all() {
            is_open[cell.position()] =
                [Thing::Floor, Thing::Cheese, goal].contains(&self.thing(cell));
        }
        let mut flood = Flood::new(&is_open, |&is_open| is_open);
        let found = flood.find(self.mouse.position(), |at| self.thing(Cell::at(at)) == goal)?;
        Some(flood.path_to(found))
    }

    /// The cells that a cat sees while it is awake.
    pub(crate) fn seen_by(&self, cat: Cat) -> impl Iterator<Item = Cell> {
        self.sight(cat).iter()
    }

    fn watcher(&self, cell: Cell, beat: usize) -> Option<Cat> {
        let sees = |cat: &Cat| cat.is_awake(beat) && self.sight(*cat).has(cell);
        self.cats.iter().copied().find(sees)
    }

    /// The cells that a cat can see in one direction, the nearest first.
    pub(crate) fn line_of_sight(
        &self,
        cat: Cat,
        direction: Direction,
    ) -> impl Iterator<Item = Cell> {
        let solid = self.solid();
        cat.cell.ray(direction).take_while(move |&cell| !solid.has(cell))
    }

    pub(super) fn sight(&self, cat: Cat) -> Cells {
        Direction::ALL
            .into_iter()
            .flat_map(|direction| self.line_of_sight(cat, direction))
            .collect()
    }

    pub(super) fn solid(&self) -> Cells {
        let cats: Cells = self.cats.iter().map(|cat| cat.cell).collect();
        self.barrels | cats
    }
}

impl Game for World {
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn play(&mut self, action: Move) -> Result<Event, Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let to = action.target(self.mouse).ok_or(Refusal::Edge)?;
        let mut event = Event { ate: false, woke: false, ending: None };
        match self.thing(to) {
            Thing::Barrel => return Err(Refusal::Barrel),
            Thing::Cat(_) => return Err(Refusal::Cat),
            Thing::Trap => event.ending = Some(Ending::Trapped),
            Thing::Home => event.ending = Some(Ending::Home),
            Thing::Cheese => event.ate = true,
            Thing::Floor => {}
        }
        self.mouse = to;
        self.cheese.remove(to);
        self.points += usize::from(event.ate);
        if event.ending.is_none() {
            self.beat += 1;
            event.woke = self.cats.iter().any(|cat| self.beat % cat.cycle() == cat.nap);
            event.ending = self.watcher(to, self.beat).map(Ending::Eaten);
        }
        self.ending = event.ending;
        Ok(event)
    }

    fn is_over(&self) -> bool {
        self.ending.is_some()
    }
}
