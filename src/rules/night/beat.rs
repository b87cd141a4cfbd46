//! One beat, from the mouse's move to the check of what the cats see. It allocates nothing, so the
//! game and the solver both play by this one copy of the rules.

use std::cmp::Ordering;
use std::ops::ControlFlow::{self, Break, Continue};

use super::board::{PERIOD, Solid, State, Terrain};
use super::event::{BeatEvent, Ending, Movement, Mover, Refusal};
use super::gaze;
use crate::rules::grid::Direction;
use crate::rules::world::{Cell, Cells, Move};

const BROOM_STEPS: usize = 2;

/// The state after a move, and the ending if it ends the game.
pub type Outcome = Result<(State, Option<Ending>), Refusal>;

/// Plays a beat without reporting its events.
pub fn after(terrain: &Terrain, state: State, action: Move) -> Outcome {
    play(terrain, state, action, |_| {})
}

/// Plays a beat, and passes each event to `emit`, in order.
pub fn play(terrain: &Terrain, state: State, action: Move, emit: impl FnMut(BeatEvent)) -> Outcome {
    let mut beat = Beat { terrain, state, emit };
    let moved = match action {
        Move::Step(direction) => beat.move_mouse(direction)?,
        Move::Wait => None,
    };
    let ending = beat.finish(moved).break_value();
    Ok((beat.state, ending))
}

/// The direction in which the ghost drifts, unless it is on the mouse's cell.
pub fn drift(ghost: Cell, mouse: Cell) -> Option<Direction> {
    let (from, to) = (ghost.position(), mouse.position());
    let [horizontal, vertical] = directions_toward(ghost, mouse);
    if from.x.abs_diff(to.x) >= from.y.abs_diff(to.y) { horizontal } else { vertical }
}

/// The direction toward another cell's column, and the direction toward its row.
fn directions_toward(from: Cell, to: Cell) -> [Option<Direction>; 2] {
    let (from, to) = (from.position(), to.position());
    let pick = |order, lower, higher| match order {
        Ordering::Less => Some(lower),
        Ordering::Equal => None,
        Ordering::Greater => Some(higher),
    };
    [
        pick(to.x.cmp(&from.x), Direction::Left, Direction::Right),
        pick(to.y.cmp(&from.y), Direction::Up, Direction::Down),
    ]
}

fn step_within(allowed: Cells, from: Cell, direction: Direction) -> Option<Cell> {
    from.step(direction).filter(|&next| allowed.has(next))
}

fn end_if(condition: bool, ending: Ending) -> ControlFlow<Ending> {
    if condition { Break(ending) } else { Continue(()) }
}

struct Beat<'a, Emit> {
    terrain: &'a Terrain,
    state: State,
    emit: Emit,
}

impl<Emit: FnMut(BeatEvent)> Beat<'_, Emit> {
    /// Returns the direction if the mouse changed cells.
    fn move_mouse(&mut self, direction: Direction) -> Result<Option<Direction>, Refusal> {
        let mouse = self.state.mouse;
        let next = step_within(self.terrain.inside, mouse, direction).ok_or(Refusal::Edge)?;
        match self.terrain.solid(&self.state, next) {
            None => {}
            Some(Solid::Crate) => self.push_crate(next, direction)?,
            Some(Solid::Mirror(_)) => {
                self.turn_mirror(next);
                return Ok(None);
            }
            Some(Solid::Barrel) => return Err(Refusal::Barrel),
            Some(Solid::Cat(_)) => return Err(Refusal::Cat),
            Some(Solid::Doll) => return Err(Refusal::Doll),
            Some(Solid::Broom) => return Err(Refusal::Broom),
        }
        self.state.mouse = self.slide(next, direction, self.terrain.open(&self.state));
        self.emit_trip(Mover::Mouse, direction, mouse, self.state.mouse);
        Ok(Some(direction))
    }

    fn push_crate(&mut self, from: Cell, direction: Direction) -> Result<(), Refusal> {
        let free = self.terrain.free(&self.state);
        let next = step_within(free, from, direction).ok_or(Refusal::Crate)?;
        let stop = self.arrive(Mover::Crate, direction, from, self.slide(next, direction, free));
        self.state.crates = (self.state.crates - from) | stop;
        Ok(())
    }

    fn turn_mirror(&mut self, mirror: Cell) {
        if self.terrain.mirrors_turn {
            self.state.backslashes.toggle(mirror);
            (self.emit)(BeatEvent::Turned(mirror.position(), self.state.tilt(mirror)));
        }
    }

    /// The rest of the beat, up to the first win or loss.
    fn finish(&mut self, moved: Option<Direction>) -> ControlFlow<Ending> {
        self.land()?;
        if let Some(direction) = moved {
            self.move_doll(direction);
        }
        self.state.phase = (self.state.phase + 1) % PERIOD;
        for _ in 0..BROOM_STEPS {
            self.move_broom()?;
        }
        if self.state.phase.is_multiple_of(2) {
            self.move_ghost()?;
        }
        self.check_gazes()
    }

    /// Applies whatever is on the cell where the mouse stopped.
    fn land(&mut self) -> ControlFlow<Ending> {
        let mouse = self.state.mouse;
        if self.state.cheese.remove(mouse) {
            (self.emit)(BeatEvent::Ate(mouse.position()));
            if self.state.cheese.is_empty() {
                (self.emit)(BeatEvent::HoleOpened);
            }
        }
        if self.state.traps.has(mouse) {
            (self.emit)(BeatEvent::TrapSprung(mouse.position(), Mover::Mouse));
            return Break(Ending::Trapped);
        }
        end_if(self.state.ghost == Some(mouse), Ending::Spooked)?;
        end_if(mouse == self.terrain.hole && self.state.cheese.is_empty(), Ending::Home)
    }

    fn move_doll(&mut self, moved: Direction) {
        let Some(doll) = self.state.doll else { return };
        let direction = match moved {
            Direction::Up | Direction::Down => moved,
            Direction::Left | Direction::Right => moved.opposite(),
        };
        let free = self.terrain.free(&self.state);
        if let Some(next) = step_within(free, doll, direction) {
            self.state.doll =
                self.arrive(Mover::Doll, direction, doll, self.slide(next, direction, free));
        }
    }

    fn move_broom(&mut self) -> ControlFlow<Ending> {
        let Some(broom) = self.state.broom else { return Continue(()) };
        let mouse = self.state.mouse;
        let allowed = self.terrain.free(&self.state) | mouse;
        let try_direction =
            |direction: Option<Direction>| direction.zip(step_within(allowed, broom, direction?));
        let [horizontal, vertical] = directions_toward(broom, mouse);
        if let Some((direction, next)) =
            try_direction(horizontal).or_else(|| try_direction(vertical))
        {
            self.state.broom = self.arrive(Mover::Broom, direction, broom, next);
        }
        end_if(self.state.broom == Some(mouse), Ending::Swept)
    }

    fn move_ghost(&mut self) -> ControlFlow<Ending> {
        if let Some(ghost) = self.state.ghost
            && let Some(direction) = drift(ghost, self.state.mouse)
            && let Some(next) = ghost.step(direction)
        {
            self.state.ghost = Some(next);
            self.emit_trip(Mover::Ghost, direction, ghost, next);
        }
        end_if(self.state.ghost == Some(self.state.mouse), Ending::Spooked)
    }

    fn check_gazes(&mut self) -> ControlFlow<Ending> {
        let phase = usize::from(self.state.phase);
        for &cat in &self.terrain.cats {
            if cat.nap > 0 && phase % cat.cycle() == cat.nap {
                (self.emit)(BeatEvent::Woke(cat));
            }
        }
        match gaze::watcher(self.terrain, &self.state) {
            Some(cat) => Break(Ending::Eaten(cat)),
            None => Continue(()),
        }
    }

    /// Where something that has entered `cell` comes to a stop.
    fn slide(&self, mut cell: Cell, direction: Direction, allowed: Cells) -> Cell {
        while self.terrain.wet.has(cell)
            && let Some(next) = step_within(allowed, cell, direction)
        {
            cell = next;
        }
        cell
    }

    /// Where a crate, the doll or the broom is after a trip: nowhere, if it ends on a trap.
    fn arrive(&mut self, who: Mover, direction: Direction, from: Cell, to: Cell) -> Option<Cell> {
        self.emit_trip(who, direction, from, to);
        if self.state.traps.remove(to) {
            (self.emit)(BeatEvent::TrapSprung(to.position(), who));
            return None;
        }
        Some(to)
    }

    fn emit_trip(&mut self, who: Mover, direction: Direction, from: Cell, to: Cell) {
        (self.emit)(BeatEvent::Moved(Movement {
            who,
            direction,
            from: from.position(),
            to: to.position(),
        }));
    }
}
