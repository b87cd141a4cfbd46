//! One play of one level, as both front ends hold it and as records store it.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::origin::{self, Origin};
use crate::rules::Game;
use crate::rules::history::History;
use crate::rules::house::Visit;
use crate::rules::room::RoomGame;
use crate::rules::world::{self, Mode, World};
use crate::{levels, text};

pub const MAX_STEPS: usize = 1_000_000;
/// Full screen offers this many steps more than par.
pub const SPARE_STEPS: usize = 10;

#[derive(Clone)]
pub struct Run<G: Game> {
    pub history: History<G>,
    pub origin: Origin,
    /// Undo or a hint was used.
    pub assisted: bool,
}

#[derive(Clone)]
pub enum AnyRun {
    Room(Run<RoomGame>),
    World(Run<World>, Pace),
    House(Run<Visit>),
}

/// Whether CheeseWorld's clock runs by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    /// A second without a move is a wait
    #[default]
    Live,
    /// Time passes only when you move or wait
    Turns,
}

impl Pace {
    pub fn name(self) -> &'static str {
        match self {
            Self::Live => "live",
            Self::Turns => "turns",
        }
    }

    pub const fn about(self) -> &'static str {
        match self {
            Self::Live => "A second without a move is a wait.",
            Self::Turns => "Time passes only when you move or wait.",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Live => Self::Turns,
            Self::Turns => Self::Live,
        }
    }
}

impl<G: Game> Run<G> {
    pub fn new(start: G, origin: Origin) -> Self {
        Self { history: History::new(start), origin, assisted: false }
    }

    pub fn now(&self) -> &G {
        self.history.now()
    }

    pub fn undo(&mut self) -> bool {
        let undid = self.history.undo();
        self.assisted |= undid;
        undid
    }

    /// Counts as help too, since it can bring back moves from before a retry.
    pub fn redo(&mut self) -> Option<G::Event> {
        self.history.redo().inspect(|_| self.assisted = true)
    }

    /// Starts afresh, but leaves the moves to redo in case the key was a slip.
    pub fn retry(&mut self) {
        self.history.rewind(0);
        self.assisted = false;
    }

    /// Goes back to the start, to be watched. Gives the number of moves there are to watch.
    pub fn rewind(&mut self) -> usize {
        // Moves that were undone are no part of the show.
        self.history = self.with_moves(self.history.moves()).history;
        self.history.rewind(0);
        self.history.undone().len()
    }

    /// A run of the same level with other moves, from a solver or an earlier run.
    pub fn with_moves(&self, moves: &[G::Move]) -> Self {
        let mut run = Self::new(self.history.start().clone(), self.origin.clone());
        for &action in moves {
            run.history.play(action).expect("these moves came from the rules");
        }
        run
    }
}

impl Run<RoomGame> {
    /// The steps that count. Console play walks on after the last cheese, and those do not.
    pub fn steps_taken(&self) -> usize {
        let now = self.now();
        self.history.start().steps_left()
            - if now.is_cleared() { now.left_at_last_meal } else { now.steps_left() }
    }
}

impl Run<World> {
    pub fn dealt(mode: Mode, seed: u64) -> Self {
        Self::new(world::deal(mode, seed), Origin::Board { mode, seed })
    }

    pub fn level(number: usize) -> Self {
        Self::new(levels::board(number), Origin::Level(number))
    }

    pub fn daily(date: Date) -> Self {
        Self::new(origin::daily_board(date), Origin::Daily(date))
    }
}

impl AnyRun {
    /// The command that plays this level again.
    pub fn command(&self) -> String {
        match self {
            Self::Room(run) => format!(
                "{} --steps {}",
                run.origin.command("room"),
                run.history.start().steps_left()
            ),
            Self::World(run, _) => run.origin.command("world"),
            Self::House(run) => run.origin.command("house"),
        }
    }

    pub fn has_moves(&self) -> bool {
        match self {
            Self::Room(run) => !run.history.moves().is_empty(),
            Self::World(run, _) => !run.history.moves().is_empty(),
            Self::House(run) => !run.history.moves().is_empty(),
        }
    }

    /// Which game this is and how far it has come.
    pub fn caption(&self) -> String {
        match self {
            Self::Room(run) => {
                format!("Cheese Eater, {} left", text::count(run.now().steps_left(), "step"))
            }
            Self::World(run, _) => format!("CheeseWorld, {}", run.origin.label()),
            Self::House(run) => format!("{}, {}", run.now().house.title, run.now().room_name()),
        }
    }
}

/// Reads a number of steps, as typed at a prompt or on the command line.
pub fn parse_steps(typed: &str) -> Result<usize, String> {
    let steps = typed.trim().parse().ok().filter(|steps| (1..=MAX_STEPS).contains(steps));
    steps.ok_or_else(|| {
        format!("\"{}\" is not a whole number from 1 to {MAX_STEPS}.", text::one_line(typed, 24))
    })
}
