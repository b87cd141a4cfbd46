//! A breadth-first search over the real rules. It is slow and obviously right, so the solver is
//! tested and timed against it.

use std::collections::{HashSet, VecDeque};

use mousehole::Game;
use mousehole::world::{Cell, Ending, Move, Thing, World};

/// The most cheese that can be brought home, and the fewest moves that do it.
pub fn best_way_home(start: &World) -> Option<(usize, usize)> {
    let cheeses: Vec<Cell> =
        Cell::all().filter(|&cell| start.thing(cell) == Thing::Cheese).collect();
    let state = |world: &World| {
        let left = cheeses
            .iter()
            .fold(0_u64, |left, &cell| left * 2 + u64::from(world.thing(cell) == Thing::Cheese));
        (world.mouse(), left, world.beat() % 60)
    };
    let mut seen = HashSet::from([state(start)]);
    let mut queue = VecDeque::from([(start.clone(), 1)]);
    let mut best = None;
    while let Some((world, moves)) = queue.pop_front() {
        for action in Move::ALL {
            let mut next = world.clone();
            let Ok(event) = next.play(action) else { continue };
            let eaten = next.points() - start.points();
            match event.ending {
                Some(Ending::Home) if eaten == cheeses.len() => return Some((eaten, moves)),
                Some(Ending::Home) if best.is_none_or(|(most, _)| eaten > most) => {
                    best = Some((eaten, moves))
                }
                None if seen.insert(state(&next)) => queue.push_back((next, moves + 1)),
                _ => {}
            }
        }
    }
    best
}
