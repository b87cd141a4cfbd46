//! Finds the best route home.
//!
//! This is a breadth-first search in time. A state is the mouse's cell, the cheese it has eaten
//! and where the cats are in their cycles. All cells that share the other two form one bitboard,
//! so a few shifts move the mouse in every direction from every one of them.

use super::cell::Cell;
use super::cells::Cells;
use super::game::{Move, World};
use crate::rules::grid::Position;
use crate::rules::{Game, Route};

/// Up to this many cheeses, routes are proven best. The work doubles with each one.
pub const MAX_EXACT_CHEESES: usize = 12;

/// Cats repeat every 3, 4, 5 or 6 beats, so all of them together repeat every 60.
const PERIOD: usize = 60;

/// The fewest beats, the last step included, that reach home with every cheese. There is none if
/// that cannot be done, or if there are more than [`MAX_EXACT_CHEESES`].
pub fn par(world: &World) -> Option<usize> {
    let route = solve(world)?;
    (route.is_best && route.cheese == world.cheese_left()).then_some(route.moves.len())
}

/// The quickest route home with as much cheese as can be had, if home can be reached. With
/// more than [`MAX_EXACT_CHEESES`] left, it is just the quickest route home.
///
/// ```
/// use mousehole::{Game, world::{self, Ending, Mode}};
///
/// let mut board = world::deal(Mode::Hard, 1);
/// for action in world::solve(&board).unwrap().moves {
///     board.play(action).unwrap();
/// }
/// assert_eq!((board.ending(), board.points()), (Some(Ending::Home), 8));
/// ```
pub fn solve(world: &World) -> Option<Route<Move>> {
    if world.is_over() {
        return None;
    }
    let is_best = world.cheese_left() <= MAX_EXACT_CHEESES;
    let wanted = if is_best { world.cheese } else { Cells::EMPTY };
    let mut search = Search::new(world, wanted);
    let (beats, eaten) = search.run()?;
    let moves = search.retrace(beats, eaten);
    let cheese = after(world, &moves).points - world.points;
    Some(Route { moves, cheese, is_best })
}

/// Whether some cheese could not be had even if the cats never woke.
pub fn has_cheese_out_of_reach(world: &World) -> bool {
    !cheese_out_of_reach(world).is_empty()
}

/// The cheese that the best route leaves or, if there is none, the cheese that is shut in.
pub fn missed_cheese(world: &World) -> Vec<Position> {
    let missed = match solve(world).filter(|route| route.is_best) {
        Some(route) => after(world, &route.moves).cheese,
        None => cheese_out_of_reach(world),
    };
    missed.iter().map(Cell::position).collect()
}

fn after(world: &World, moves: &[Move]) -> World {
    let mut end = world.clone();
    for &action in moves {
        end.play(action).expect("the search makes only legal moves");
    }
    end
}

fn cheese_out_of_reach(world: &World) -> Cells {
    let walkable = walkable(world);
    let mut reached = Cells::from(world.mouse);
    for _ in Cell::all() {
        reached = reached.spread() & walkable;
    }
    world.cheese - reached
}

/// The cells that the mouse can enter without ending the game, if no cat is awake.
fn walkable(world: &World) -> Cells {
    Cells::ALL - world.solid() - world.traps - world.home
}

/// The cheese eaten so far, with one bit for each of [`Search::cheeses`].
type Eaten = usize;

struct Search<'a> {
    world: &'a World,
    cheeses: Vec<Cell>,
    /// Where the mouse may end a move, for each beat of the period.
    safe: [Cells; PERIOD],
    /// After each number of moves, the cells first reached then, by the cheese eaten.
    layers: Vec<Vec<(Eaten, Cells)>>,
}

impl<'a> Search<'a> {
    fn new(world: &'a World, wanted: Cells) -> Self {
        let mut safe = [walkable(world); PERIOD];
        for &cat in &world.cats {
            let sight = world.sight(cat);
            for beat in (0..PERIOD).filter(|&beat| cat.is_awake(beat)) {
                safe[beat] = safe[beat] - sight;
            }
        }
        let cheeses = wanted.iter().collect();
        Self { world, cheeses, safe, layers: vec![vec![(0, world.mouse.into())]] }
    }

    /// The number of moves and the cheese of the best arrival home.
    fn run(&mut self) -> Option<(usize, Eaten)> {
        let sets = 1 << self.cheeses.len();
        let all_cheese: Cells = self.cheeses.iter().copied().collect();
        let mut seen = vec![Cells::EMPTY; sets * PERIOD];
        let mut next = vec![Cells::EMPTY; sets];
        let mut best: Option<(usize, Eaten)> = None;
        while let Some(layer) = self.layers.last().filter(|layer| !layer.is_empty()) {
            let moves = self.layers.len();
            let phase = (self.world.beat + moves) % PERIOD;
            for &(eaten, cells) in layer {
                let around = cells.spread();
                let is_more = best.is_none_or(|(_, most)| eaten.count_ones() > most.count_ones());
                if is_more && around.has(self.world.home) {
                    best = Some((moves, eaten));
                    if eaten == sets - 1 {
                        return best;
                    }
                }
                let reached = around & self.safe[phase];
                next[eaten] |= reached - all_cheese;
                for (index, &cheese) in self.cheeses.iter().enumerate() {
                    next[eaten | (1 << index)] |= reached & cheese.into();
                }
            }
            let seen = &mut seen[phase * sets..][..sets];
            let fresh = (0..sets).filter_map(|eaten| {
                let cells = std::mem::take(&mut next[eaten]) - seen[eaten];
                seen[eaten] |= cells;
                (!cells.is_empty()).then_some((eaten, cells))
            });
            self.layers.push(fresh.collect());
        }
        best
    }

    /// Walks back from home through the layers.
    fn retrace(&self, moves: usize, mut eaten: Eaten) -> Vec<Move> {
        let mut at = self.world.home;
        let mut route = Vec::new();
        for layer in self.layers[..moves].iter().rev() {
            let (action, from, before) =
                self.last_move(layer, at, eaten).expect("each state came from the layer before it");
            route.push(action);
            (at, eaten) = (from, before);
        }
        route.reverse();
        route
    }

    /// A move that leads from a state in `layer` to this one, with that state's cell and cheese.
    fn last_move(
        &self,
        layer: &[(Eaten, Cells)],
        at: Cell,
        eaten: Eaten,
    ) -> Option<(Move, Cell, Eaten)> {
        // Cheese on this cell was eaten either just now or on an earlier visit.
        let index = self.cheeses.iter().position(|&cheese| cheese == at);
        let cheese_here = index.map_or(0, |index| 1 << index);
        for &(before, cells) in layer.iter().filter(|(before, _)| before | cheese_here == eaten) {
            for action in Move::ALL {
                if let Some(from) = source(action, at)
                    && cells.has(from)
                {
                    return Some((action, from, before));
                }
            }
        }
        None
    }
}

/// The cell from which a move arrives at `to`.
fn source(action: Move, to: Cell) -> Option<Cell> {
    match action {
        Move::Step(direction) => to.step(direction.opposite()),
        Move::Wait => Some(to),
    }
}
