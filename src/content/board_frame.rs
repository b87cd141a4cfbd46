//! One frame of a Night board: where everything is, perhaps partway through a move.

use crate::rules::grid::{Grid, Position};
use crate::rules::item::Item;
use crate::rules::night::{BeatEvent, Ground, Mover, Night, Solid};

#[derive(Clone)]
pub struct BoardFrame {
    pub cells: Grid<Layers>,
    pub is_hole_open: bool,
    pub carried: Option<Item>,
}

/// Everything in one cell.
#[derive(Clone, Copy)]
pub struct Layers {
    pub ground: Ground,
    pub solid: Option<Solid>,
    pub has_mouse: bool,
    pub has_ghost: bool,
}

impl BoardFrame {
    pub fn of(board: &Night) -> Self {
        let layers = |at| Layers {
            ground: board.ground(at),
            solid: board.solid(at),
            has_mouse: board.mouse() == at,
            has_ghost: board.ghost() == Some(at),
        };
        let mut cells = Grid::filled(board.width(), board.height(), layers(Position::default()));
        board.positions().for_each(|at| cells[at] = layers(at));
        Self { cells, is_hole_open: board.is_hole_open(), carried: board.carried() }
    }

    /// One frame for each cell that something crosses in a beat, in the order it happens. The
    /// last is left out, since that is the board as it then stands.
    pub fn frames(before: &Night, beat_events: &[BeatEvent]) -> Vec<Self> {
        let (mut now, mut frames) = (Self::of(before), Vec::<Self>::new());
        for &beat_event in beat_events {
            match beat_event {
                BeatEvent::Moved(movement) | BeatEvent::Pulled(movement) => {
                    for (from, to) in movement.cells().zip(movement.cells().skip(1)) {
                        now.shift(movement.who, from, to);
                        frames.push(now.clone());
                    }
                }
                BeatEvent::Turned(at, tilt) => {
                    now.cells[at].solid = Some(Solid::Mirror(tilt));
                    frames.push(now.clone());
                }
                BeatEvent::TrapSprung(_, Mover::Mouse) | BeatEvent::Woke(_) => {}
                BeatEvent::TrapSprung(at, _) => {
                    (now.cells[at].ground, now.cells[at].solid) = (Ground::Floor, None);
                    frames.push(now.clone());
                }
                BeatEvent::Wrapped { from, to, .. } => {
                    frames.push(now.emptied(&[from]));
                    now.shift(Mover::Mouse, from, to);
                    frames.push(now.clone());
                }
                BeatEvent::Swapped { mouse, doll } => {
                    frames.push(now.emptied(&[mouse, doll]));
                    now.shift(Mover::Mouse, doll, mouse);
                    now.shift(Mover::Doll, mouse, doll);
                    frames.push(now.clone());
                }
                BeatEvent::Left(at, item) => now.cells[at].ground = Ground::Item(item),
                BeatEvent::Took(at, item) => {
                    (now.cells[at].ground, now.carried) = (Ground::Floor, Some(item));
                }
                BeatEvent::Ate(at) => now.cells[at].ground = Ground::Floor,
                BeatEvent::HoleOpened => now.is_hole_open = true,
            }
        }
        frames.pop();
        frames
    }

    /// A copy with nobody on these cells. What jumps vanishes for a frame, and crosses no cells.
    fn emptied(&self, cells: &[Position]) -> Self {
        let mut frame = self.clone();
        for &at in cells {
            (frame.cells[at].has_mouse, frame.cells[at].solid) = (false, None);
        }
        frame
    }

    fn shift(&mut self, who: Mover, from: Position, to: Position) {
        let cells = &mut self.cells;
        match who {
            Mover::Mouse => (cells[from].has_mouse, cells[to].has_mouse) = (false, true),
            Mover::Ghost => (cells[from].has_ghost, cells[to].has_ghost) = (false, true),
            Mover::Crate | Mover::Doll | Mover::Broom => cells[to].solid = cells[from].solid.take(),
        }
    }
}
