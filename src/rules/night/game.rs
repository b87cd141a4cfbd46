//! A board in play.

use super::beat;
use super::board::{Exit, Start, State, Terrain};
use super::event::{BeatEvent, Ending, Event, Refusal};
use crate::rules::Game;
use crate::rules::grid::Position;
use crate::rules::item::Item;
use crate::rules::world::{Cell, Cells, Move};

/// A board of the Night, in play. It parses from a level file and displays as one.
///
/// | glyph | piece |
/// |---|---|
/// | `.` `#` `^` `~` | floor, barrel, trap, wet floor |
/// | `@` `H` `%` | the mouse, its hole, cheese |
/// | `0` to `4` | a cat, by the length of its nap |
/// | `$` `/` `\` | a crate, and a mirror in its two tilts |
/// | `D` `B` `G` | the doll, the broom, the ghost |
/// | `=` `&` `{` `*` `:` `(` | an item, which changes a rule while the mouse carries it |
///
/// A cell shows only what is on top, so a file holds all of a board only before its first move.
///
/// ```
/// use mousehole::{Direction, Game, night::{Move, Night}};
///
/// let mut board: Night = "Slippery\n@~~%\n....\nH...".parse()?;
/// assert!(board.play(Move::Step(Direction::Right))?.ate);
/// assert_eq!(board.to_string(), "Slippery\n.~~@\n....\nH...\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Night {
    pub(super) title: String,
    pub(super) terrain: Terrain,
    pub(super) state: State,
    width: usize,
    height: usize,
    beat: usize,
    ending: Option<Ending>,
}

impl Night {
    pub(super) fn bare(width: usize, height: usize, mouse: Cell, hole: Cell) -> Self {
        let none = Cells::EMPTY;
        let terrain = Terrain {
            inside: Cells::rectangle(width, height),
            fixtures: none,
            mirrors: none,
            cats: Vec::new(),
            wet: none,
            hole,
            mirrors_turn: true,
            inert_item: None,
            barred_exits: Vec::new(),
            start: Start::default(),
        };
        let state = State {
            crates: none,
            traps: none,
            cheese: none,
            backslashes: none,
            item_cells: none,
            item_places: [0; Item::COUNT],
            carried: None,
            mouse,
            doll: None,
            broom: None,
            ghost: None,
            phase: 0,
        };
        Self { title: String::new(), terrain, state, width, height, beat: 0, ending: None }
    }

    /// The same board, on which a search counts no win that carries out one of these.
    pub(crate) fn barring(mut self, exits: Vec<Exit>) -> Self {
        self.terrain.barred_exits = exits;
        self
    }

    /// The text above the grid in its file, or nothing.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The number of columns, from 3 to 8.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows, from 3 to 8.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Where the mouse stands.
    pub fn mouse(&self) -> Position {
        self.state.mouse.position()
    }

    /// The time, from 0. A move that ends the game as the mouse lands does not advance it.
    pub fn beat(&self) -> usize {
        self.beat
    }

    /// How much cheese is still uneaten. The hole is shut until there is none.
    pub fn cheese_left(&self) -> usize {
        self.state.cheese.len()
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }
}

impl Game for Night {
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn play(&mut self, action: Move) -> Result<Event, Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let mut beat_events = Vec::new();
        let (state, ending) = beat::play(&self.terrain, self.state, action, &mut beat_events)?;
        self.beat += usize::from(state.phase != self.state.phase);
        (self.state, self.ending) = (state, ending);
        let ate = beat_events.iter().any(|beat_event| matches!(beat_event, BeatEvent::Ate(_)));
        Ok(Event { ate, ending, beat_events })
    }

    fn is_over(&self) -> bool {
        self.ending.is_some()
    }
}
