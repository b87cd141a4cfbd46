//! One beat, from the mouse's move to the check of what the cats see. It allocates nothing, so the
//! game and the solver both play by this one copy of the rules.
//!
//! The release is built for size, so the functions that a search needs inlined are marked.

use std::cmp::Ordering;
use std::ops::ControlFlow::{self, Break, Continue};

use super::board::{PERIOD, Solid, State, Terrain};
use super::event::{BeatEvent, Ending, Movement, Mover, Refusal};
use super::gaze;
use crate::rules::grid::Direction;
use crate::rules::item::Item;
use crate::rules::world::{Cell, Cells, Move};

/// The state after a move, and the ending if it ends the game.
pub type Outcome = Result<(State, Option<Ending>), Refusal>;

/// Is told what happens in a beat, in order. Whatever it ignores is compiled away.
pub trait Observer {
    fn event(&mut self, _event: BeatEvent) {}

    /// What is in `cell` has ended a slide, or refused a step of the doll or the broom.
    fn blocked(&mut self, _state: &State, _who: Mover, _cell: Cell) {}
}

impl Observer for () {}

impl Observer for Vec<BeatEvent> {
    fn event(&mut self, event: BeatEvent) {
        self.push(event);
    }
}

/// Plays a beat without reporting its events.
#[inline(always)]
pub fn after(terrain: &Terrain, state: State, action: Move) -> Outcome {
    play(terrain, state, action, &mut ())
}

#[inline(always)]
pub fn play(
    terrain: &Terrain,
    state: State,
    action: Move,
    observer: &mut impl Observer,
) -> Outcome {
    let mut beat = Beat { terrain, state, observer };
    let moved = match action {
        Move::Step(direction) => beat.move_mouse(direction)?,
        Move::Wait => {
            beat.swap_with_doll();
            None
        }
    };
    let ending = beat.finish(moved).break_value();
    Ok((beat.state, ending))
}

/// The direction in which the ghost drifts, unless it is on its quarry's cell.
#[inline(always)]
pub fn drift(ghost: Cell, quarry: Cell) -> Option<Direction> {
    let (from, to) = (ghost.position(), quarry.position());
    let [horizontal, vertical] = directions_toward(ghost, quarry);
    if from.x.abs_diff(to.x) >= from.y.abs_diff(to.y) { horizontal } else { vertical }
}

/// The cell at the opposite edge, if the mouse may step off this one.
pub fn wrap(terrain: &Terrain, state: &State, direction: Direction) -> Option<Cell> {
    if !terrain.is_active(state, Item::Window) {
        return None;
    }
    let behind = state.mouse.ray(direction.opposite());
    behind.take_while(|&cell| terrain.inside.has(cell)).last()
}

/// The direction toward another cell's column, and the direction toward its row.
#[inline(always)]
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

#[inline(always)]
fn step_within(allowed: Cells, from: Cell, direction: Direction) -> Option<Cell> {
    from.step(direction).filter(|&next| allowed.has(next))
}

fn end_if(condition: bool, ending: Ending) -> ControlFlow<Ending> {
    if condition { Break(ending) } else { Continue(()) }
}

fn trip(who: Mover, direction: Direction, from: Cell, to: Cell) -> Movement {
    Movement { who, direction, from: from.position(), to: to.position() }
}

struct Beat<'a, O> {
    terrain: &'a Terrain,
    state: State,
    observer: &'a mut O,
}

impl<O: Observer> Beat<'_, O> {
    fn has(&self, item: Item) -> bool {
        self.terrain.is_active(&self.state, item)
    }

    /// Returns the direction if the mouse changed cells.
    fn move_mouse(&mut self, direction: Direction) -> Result<Option<Direction>, Refusal> {
        let from = self.state.mouse;
        let ahead = step_within(self.terrain.inside, from, direction);
        let next =
            ahead.or_else(|| wrap(self.terrain, &self.state, direction)).ok_or(Refusal::Edge)?;
        match self.terrain.solid(&self.state, next) {
            Some(Solid::Mirror(_)) => {
                self.turn_mirror(next);
                return Ok(None);
            }
            _ if self.terrain.still_ghost(&self.state) == Some(next) => return Err(Refusal::Ghost),
            None => {}
            Some(Solid::Crate) => self.push_crate(next, direction)?,
            Some(Solid::Barrel) => return Err(Refusal::Barrel),
            Some(Solid::Cat(_)) => return Err(Refusal::Cat),
            Some(Solid::Doll) => return Err(Refusal::Doll),
            Some(Solid::Broom) => return Err(Refusal::Broom),
        }
        let to = self.slide(Mover::Mouse, next, direction, self.terrain.open(&self.state));
        self.state.mouse = to;
        if ahead.is_some() {
            self.emit_trip(Mover::Mouse, direction, from, to);
        } else {
            self.emit_wrap(direction, from, next, to);
        }
        // A slide from the opposite edge can bring the mouse back to where it was.
        if to == from {
            return Ok(None);
        }
        if self.has(Item::Chest) {
            self.pull_crate(from, direction);
        }
        self.take_item();
        Ok(Some(direction))
    }

    fn push_crate(&mut self, from: Cell, direction: Direction) -> Result<(), Refusal> {
        let free = self.terrain.free(&self.state);
        let next = step_within(free, from, direction).ok_or(Refusal::Crate)?;
        let to = self.slide(Mover::Crate, next, direction, free);
        self.state.crates =
            (self.state.crates - from) | self.arrive(Mover::Crate, direction, from, to);
        Ok(())
    }

    /// The crate only enters cells that the mouse has just crossed, so it meets no trap.
    fn pull_crate(&mut self, vacated: Cell, direction: Direction) {
        let free = self.terrain.free(&self.state);
        if let Some(from) = step_within(self.state.crates, vacated, direction.opposite())
            && free.has(vacated)
        {
            let to = self.slide(Mover::Crate, vacated, direction, free);
            self.state.crates = (self.state.crates - from) | to;
            self.observer.event(BeatEvent::Pulled(trip(Mover::Crate, direction, from, to)));
        }
    }

    /// The doll never stands on an item, so a swap takes none.
    fn swap_with_doll(&mut self) {
        let mouse = self.state.mouse;
        if self.has(Item::Dollhouse)
            && self.terrain.bare(&self.state).has(mouse)
            && let Some(doll) = self.state.doll
        {
            (self.state.mouse, self.state.doll) = (doll, Some(mouse));
            self.observer
                .event(BeatEvent::Swapped { mouse: doll.position(), doll: mouse.position() });
        }
    }

    fn take_item(&mut self) {
        let mouse = self.state.mouse;
        let Some(taken) = self.state.remove_item(mouse) else { return };
        self.observer.event(BeatEvent::Took(mouse.position(), taken));
        if let Some(left) = self.state.carried.replace(taken) {
            self.state.lay_item(left, mouse);
            self.observer.event(BeatEvent::Left(mouse.position(), left));
        }
    }

    fn turn_mirror(&mut self, mirror: Cell) {
        if self.terrain.mirrors_turn {
            self.state.backslashes.toggle(mirror);
            self.observer.event(BeatEvent::Turned(mirror.position(), self.state.tilt(mirror)));
        }
    }

    /// The rest of the beat, up to the first win or loss.
    fn finish(&mut self, moved: Option<Direction>) -> ControlFlow<Ending> {
        self.land()?;
        if let Some(direction) = moved {
            self.move_doll(direction);
        }
        self.state.phase = (self.state.phase + 1) % PERIOD;
        // The broom takes two steps.
        self.move_broom()?;
        self.move_broom()?;
        if self.state.phase.is_multiple_of(2) {
            self.move_ghost()?;
        }
        self.check_gazes()
    }

    /// Applies whatever is on the cell where the mouse stopped.
    fn land(&mut self) -> ControlFlow<Ending> {
        let mouse = self.state.mouse;
        if self.state.cheese.remove(mouse) {
            self.observer.event(BeatEvent::Ate(mouse.position()));
            if self.state.cheese.is_empty() {
                self.observer.event(BeatEvent::HoleOpened);
            }
        }
        if self.state.traps.has(mouse) {
            self.observer.event(BeatEvent::TrapSprung(mouse.position(), Mover::Mouse));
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
        if let Some(next) = self.try_step(Mover::Doll, doll, direction, free) {
            let to = self.slide(Mover::Doll, next, direction, free);
            self.state.doll = self.arrive(Mover::Doll, direction, doll, to);
        }
    }

    #[inline(always)]
    fn move_broom(&mut self) -> ControlFlow<Ending> {
        let Some(broom) = self.state.broom else { return Continue(()) };
        let mouse = self.state.mouse;
        let allowed = self.terrain.free(&self.state) | mouse;
        for direction in directions_toward(broom, self.terrain.quarry(&self.state)) {
            if let Some(direction) = direction
                && let Some(next) = self.try_step(Mover::Broom, broom, direction, allowed)
            {
                self.state.broom = self.arrive(Mover::Broom, direction, broom, next);
                break;
            }
        }
        end_if(self.state.broom == Some(mouse), Ending::Swept)
    }

    fn move_ghost(&mut self) -> ControlFlow<Ending> {
        if let Some(ghost) = self.state.ghost
            && !self.has(Item::Candelabra)
            && let Some(direction) = drift(ghost, self.terrain.quarry(&self.state))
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
                self.observer.event(BeatEvent::Woke(cat));
            }
        }
        match gaze::watcher(self.terrain, &self.state) {
            Some(cat) => Break(Ending::Eaten(cat)),
            None => Continue(()),
        }
    }

    /// The next cell, if it may be entered.
    fn try_step(
        &mut self,
        who: Mover,
        from: Cell,
        direction: Direction,
        allowed: Cells,
    ) -> Option<Cell> {
        let next = from.step(direction)?;
        if !allowed.has(next) {
            self.observer.blocked(&self.state, who, next);
            return None;
        }
        Some(next)
    }

    /// Where something that has entered `cell` comes to a stop.
    #[inline(always)]
    fn slide(&mut self, who: Mover, mut cell: Cell, direction: Direction, allowed: Cells) -> Cell {
        let wet = match who {
            Mover::Mouse => self.terrain.wet_for_mouse(&self.state),
            _ => self.terrain.wet,
        };
        while wet.has(cell)
            && let Some(next) = self.try_step(who, cell, direction, allowed)
        {
            cell = next;
        }
        cell
    }

    /// Where a crate, the doll or the broom is after a trip: nowhere, if it ends on a trap.
    fn arrive(&mut self, who: Mover, direction: Direction, from: Cell, to: Cell) -> Option<Cell> {
        self.emit_trip(who, direction, from, to);
        if self.state.traps.remove(to) {
            self.observer.event(BeatEvent::TrapSprung(to.position(), who));
            return None;
        }
        Some(to)
    }

    fn emit_trip(&mut self, who: Mover, direction: Direction, from: Cell, to: Cell) {
        self.observer.event(BeatEvent::Moved(trip(who, direction, from, to)));
    }

    fn emit_wrap(&mut self, direction: Direction, from: Cell, entered: Cell, to: Cell) {
        self.observer.event(BeatEvent::Wrapped {
            direction,
            from: from.position(),
            to: entered.position(),
        });
        if to != entered {
            self.emit_trip(Mover::Mouse, direction, entered, to);
        }
    }
}
