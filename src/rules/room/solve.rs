//! Finds the most cheese that some number of steps can eat.

use super::board::{Room, flood};
use crate::rules::Route;
use crate::rules::grid::{Direction, Position};

/// Up to this many cheeses, routes are proven best. The work doubles with each one.
pub const MAX_EXACT_CHEESES: usize = 16;

/// The fewest steps that eat every cheese. There is none if a cheese is walled off, or if there
/// are more than [`MAX_EXACT_CHEESES`].
///
/// ```
/// let room = "%.@%".parse()?;
/// assert_eq!(mousehole::room::par(&room), Some(4));
/// # Ok::<(), mousehole::LevelError>(())
/// ```
pub fn par(room: &Room) -> Option<usize> {
    if room.cheese_left() > MAX_EXACT_CHEESES {
        return None;
    }
    let route = solve(room, usize::MAX);
    (route.cheese == room.cheese_left()).then_some(route.moves.len())
}

/// The shortest route that eats as much as `steps` steps can. With more than
/// [`MAX_EXACT_CHEESES`] in reach it is a good route, but not proven best.
///
/// ```
/// let route = mousehole::room::solve(&"%%.@%".parse()?, 3);
/// assert_eq!((route.cheese, route.moves.len()), (2, 3));
/// # Ok::<(), mousehole::LevelError>(())
/// ```
pub fn solve(room: &Room, steps: usize) -> Route<Direction> {
    let mut flood = flood(&room.ground);
    flood.fill(room.mouse());
    let in_reach = |&at: &Position| flood.distance_to(at).is_some_and(|far| far as usize <= steps);
    let cheeses: Vec<_> = room.cheeses().filter(in_reach).collect();
    if cheeses.len() > MAX_EXACT_CHEESES {
        return nearest_first(room.clone(), steps);
    }
    let mut distances_from = |&from: &Position| -> Vec<u32> {
        flood.fill(from);
        cheeses.iter().filter_map(|&to| flood.distance_to(to)).collect()
    };
    let from_mouse = distances_from(&room.mouse());
    let between: Vec<_> = cheeses.iter().map(distances_from).collect();
    let order = best_order(&from_mouse, &between, steps);

    let (mut from, mut moves) = (room.mouse(), Vec::new());
    for to in order.iter().map(|&index| cheeses[index]) {
        flood.find(from, |at| at == to);
        moves.extend(flood.path_to(to));
        from = to;
    }
    Route { moves, cheese: order.len(), is_best: true }
}

/// How much cheese is not walled off.
pub fn cheese_in_reach(room: &Room) -> usize {
    flood(&room.ground).fill(room.mouse()).iter().filter(|&&at| room.has_cheese(at)).count()
}

/// Held-Karp: the shortest walk through each set of cheeses that ends at each one of them.
/// A set is a number with one bit for each cheese.
fn best_order(from_mouse: &[u32], between: &[Vec<u32>], steps: usize) -> Vec<usize> {
    let count = from_mouse.len();
    let members = |set: usize| (0..count).filter(move |cheese| set & (1 << cheese) != 0);
    let mut shortest = vec![0; count << count];
    // The cheese that is best eaten just before `last`, and the length of that whole walk.
    let best_before = |shortest: &[u32], set: usize, last: usize| {
        let rest = set ^ (1 << last);
        let walks = members(rest)
            .map(|before| (shortest[rest * count + before] + between[before][last], before));
        walks.min()
    };

    let mut best = None;
    for set in 1..1_usize << count {
        for last in members(set) {
            let length =
                best_before(&shortest, set, last).map_or(from_mouse[last], |(length, _)| length);
            shortest[set * count + last] = length;
            if length as usize <= steps {
                best = best.max(Some((set.count_ones(), std::cmp::Reverse(length), set, last)));
            }
        }
    }

    let Some((_, _, mut set, mut last)) = best else {
        return Vec::new();
    };
    let mut order = vec![last];
    while let Some((_, before)) = best_before(&shortest, set, last) {
        (set, last) = (set ^ (1 << last), before);
        order.push(last);
    }
    order.reverse();
    order
}

fn nearest_first(mut room: Room, steps: usize) -> Route<Direction> {
    let ground = room.ground.clone();
    let mut flood = flood(&ground);
    let mut route = Route { moves: Vec::new(), cheese: 0, is_best: false };
    while let Some(next) = flood.find(room.mouse(), |at| room.has_cheese(at)) {
        let path = flood.path_to(next);
        if route.moves.len() + path.len() > steps {
            break;
        }
        route.moves.extend(path);
        route.cheese += 1;
        room.mouse = next;
        room.try_to_eat_cheese();
    }
    route
}
