//! Finds the best way home.
//!
//! This is a breadth-first search in time. A state is the mouse's cell, the cheese it has eaten
//! and where the cats are in their cycles. All cells that share the other two sit in one `u64`,
//! so a few shifts move the mouse every way from every one of them.

use super::cell::{Cell, set_of, spread};
use super::game::{Move, World};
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

/// The quickest way home with as much cheese as can be had, if there is a way home at all. With
/// more than [`MAX_EXACT_CHEESES`] left, it is just the quickest way home.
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
    let wanted = if is_best { world.cheese } else { 0 };
    let mut search = Search::new(world, wanted);
    let (beats, eaten) = search.run()?;
    let moves = search.retrace(beats, eaten);
    let mut end = world.clone();
    for &action in &moves {
        end.play(action).expect("the search makes only legal moves");
    }
    Some(Route { moves, cheese: end.points - world.points, is_best })
}

/// Whether some cheese could not be had even if the cats never woke.
pub fn has_cheese_out_of_reach(world: &World) -> bool {
    let open = !(world.solid() | world.traps | world.home.bit());
    let reached = Cell::all().fold(world.mouse.bit(), |reached, _| spread(reached) & open);
    world.cheese & !reached != 0
}

/// The cheese eaten so far, with one bit for each of [`Search::cheeses`].
type Eaten = usize;

struct Search<'a> {
    world: &'a World,
    cheeses: Vec<Cell>,
    /// Where the mouse may end a move, for each beat of the period.
    safe: [u64; PERIOD],
    /// After each number of moves, the cells first reached then, by the cheese eaten.
    layers: Vec<Vec<(Eaten, u64)>>,
}

impl<'a> Search<'a> {
    fn new(world: &'a World, wanted: u64) -> Self {
        let mut safe = [!(world.solid() | world.traps | world.home.bit()); PERIOD];
        for &cat in &world.cats {
            let sight = world.sight(cat);
            for beat in (0..PERIOD).filter(|&beat| cat.is_awake(beat)) {
                safe[beat] &= !sight;
            }
        }
        let cheeses = Cell::all().filter(|cell| cell.is_in(wanted)).collect();
        Self { world, cheeses, safe, layers: vec![vec![(0, world.mouse.bit())]] }
    }

    /// The number of moves and the cheese of the best arrival home.
    fn run(&mut self) -> Option<(usize, Eaten)> {
        let sets = 1 << self.cheeses.len();
        let all_cheese = set_of(self.cheeses.iter().copied());
        let mut seen = vec![0; sets * PERIOD];
        let mut next = vec![0; sets];
        let mut best: Option<(usize, Eaten)> = None;
        while let Some(layer) = self.layers.last().filter(|layer| !layer.is_empty()) {
            let moves = self.layers.len();
            let phase = (self.world.beat + moves) % PERIOD;
            for &(eaten, cells) in layer {
                let around = spread(cells);
                let is_more = best.is_none_or(|(_, most)| eaten.count_ones() > most.count_ones());
                if is_more && self.world.home.is_in(around) {
                    best = Some((moves, eaten));
                    if eaten == sets - 1 {
                        return best;
                    }
                }
                let reached = around & self.safe[phase];
                next[eaten] |= reached & !all_cheese;
                for (index, cheese) in self.cheeses.iter().enumerate() {
                    next[eaten | (1 << index)] |= reached & cheese.bit();
                }
            }
            let seen = &mut seen[phase * sets..][..sets];
            let fresh = (0..sets).filter_map(|eaten| {
                let cells = std::mem::take(&mut next[eaten]) & !seen[eaten];
                seen[eaten] |= cells;
                (cells != 0).then_some((eaten, cells))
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
            // Cheese on this cell was eaten either just now or on an earlier visit.
            let here =
                self.cheeses.iter().position(|&cheese| cheese == at).map_or(0, |index| 1 << index);
            let earlier = layer.iter().filter(|&&(before, _)| before | here == eaten);
            let mut arrivals_here = earlier.flat_map(|&(before, cells)| {
                let arrivals = Move::ALL
                    .into_iter()
                    .filter_map(move |action| Some((action, source(action, at)?, before)));
                arrivals.filter(move |(_, from, _)| from.is_in(cells))
            });
            let (action, from, before) =
                arrivals_here.next().expect("each state came from the layer before it");
            route.push(action);
            (at, eaten) = (from, before);
        }
        route.reverse();
        route
    }
}

/// The cell from which a move arrives at `to`.
fn source(action: Move, to: Cell) -> Option<Cell> {
    match action {
        Move::Step(direction) => to.step(direction.opposite()),
        Move::Wait => Some(to),
    }
}
