//! A room with only so many steps.

use super::board::{Refusal, Room};
use crate::rules::Game;
use crate::rules::grid::Direction;

/// A room and a number of steps to spend in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomGame {
    room: Room,
    steps_left: usize,
    eaten: usize,
    /// The steps that were left when the mouse last ate.
    pub(crate) steps_left_at_last_cheese: usize,
}

/// What came of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Nothing but the step.
    Walked,
    /// The mouse found cheese.
    Ate,
}

impl RoomGame {
    /// A game that ends after `steps` steps.
    pub fn new(room: Room, steps: usize) -> Self {
        Self { room, steps_left: steps, eaten: 0, steps_left_at_last_cheese: steps }
    }

    /// The room as it is now.
    pub fn room(&self) -> &Room {
        &self.room
    }

    /// How many steps remain.
    pub fn steps_left(&self) -> usize {
        self.steps_left
    }

    /// How much cheese the mouse has eaten.
    pub fn eaten(&self) -> usize {
        self.eaten
    }

    /// Whether the last cheese has been eaten.
    pub fn is_cleared(&self) -> bool {
        self.eaten > 0 && self.room.cheese_left() == 0
    }
}

impl Game for RoomGame {
    type Move = Direction;
    type Event = Event;
    type Refusal = Refusal;

    fn play(&mut self, direction: Direction) -> Result<Event, Refusal> {
        if self.is_over() {
            return Err(Refusal::NoSteps);
        }
        self.room.move_mouse(direction)?;
        self.steps_left -= 1;
        if !self.room.try_to_eat_cheese() {
            return Ok(Event::Walked);
        }
        self.eaten += 1;
        self.steps_left_at_last_cheese = self.steps_left;
        Ok(Event::Ate)
    }

    fn is_over(&self) -> bool {
        self.steps_left == 0
    }
}
