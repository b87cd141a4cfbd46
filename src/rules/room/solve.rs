//! Finds the most cheese that some number of steps can eat.

use std::cmp::Reverse;

use super::board::{Room, flood};
use crate::rules::Route;
use crate::rules::grid::{Direction, Position};
use crate::rules::search::Flood;

/// Up to this many cheeses, routes are proven best. The work doubles with each one.
pub const MAX_EXACT_CHEESES: usize = 16;

/// About a millisecond's work. A unit is one cell searched, or one entry of the Held-Karp table.
const WORK_BETWEEN_CHECKS: usize = 1 << 15;

/// The solver stopped because `should_continue` said no.
#[derive(Debug)]
pub struct Cancelled;

/// The fewest steps that eat every cheese. There is none if a cheese is walled off, or if there
/// are more than [`MAX_EXACT_CHEESES`].
///
/// ```
/// let room = "%.@%".parse()?;
/// assert_eq!(mousehole::room::par(&room), Some(4));
/// # Ok::<(), mousehole::LevelError>(())
/// ```
pub fn par(room: &Room) -> Option<usize> {
    Solver::new(&|| true).par(room).expect("nothing cancels it")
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
    Solver::new(&|| true).solve(room, steps).expect("nothing cancels it")
}

/// A solver that can be cancelled. It counts work, not time, so it stops at the same point on
/// every machine.
pub struct Solver<'a> {
    should_continue: &'a dyn Fn() -> bool,
    work_done: usize,
}

impl<'a> Solver<'a> {
    pub fn new(should_continue: &'a dyn Fn() -> bool) -> Self {
        Self { should_continue, work_done: 0 }
    }

    /// See [`par`].
    pub fn par(&mut self, room: &Room) -> Result<Option<usize>, Cancelled> {
        if room.cheese_left() > MAX_EXACT_CHEESES {
            return Ok(None);
        }
        let route = self.solve(room, usize::MAX)?;
        Ok((route.cheese == room.cheese_left()).then_some(route.moves.len()))
    }

    /// See [`solve`].
    pub fn solve(&mut self, room: &Room, steps: usize) -> Result<Route<Direction>, Cancelled> {
        let mut flood = flood(&room.ground);
        self.fill(&mut flood, room.mouse())?;
        let in_reach =
            |&at: &Position| flood.distance_to(at).is_some_and(|far| far as usize <= steps);
        let cheeses: Vec<_> = room.cheeses().filter(in_reach).collect();
        if cheeses.len() > MAX_EXACT_CHEESES {
            return self.nearest_first(&mut flood, room.clone(), steps);
        }

        let distances = |flood: &Flood<char>| -> Vec<u32> {
            cheeses.iter().filter_map(|&to| flood.distance_to(to)).collect()
        };
        let from_mouse = distances(&flood);
        let mut between = Vec::new();
        for &from in &cheeses {
            self.fill(&mut flood, from)?;
            between.push(distances(&flood));
        }
        let order = self.best_order(&from_mouse, &between, steps)?;

        let (mut from, mut moves) = (room.mouse(), Vec::new());
        for to in order.iter().map(|&index| cheeses[index]) {
            self.find(&mut flood, from, |at| at == to)?;
            moves.extend(flood.path_to(to));
            from = to;
        }
        Ok(Route { moves, cheese: order.len(), is_best: true })
    }

    /// The cheese that is walled off.
    pub fn cheese_out_of_reach(&mut self, room: &Room) -> Result<Vec<Position>, Cancelled> {
        let mut flood = flood(&room.ground);
        self.fill(&mut flood, room.mouse())?;
        Ok(room.cheeses().filter(|&at| flood.distance_to(at).is_none()).collect())
    }

    /// Held-Karp: the shortest walk through each set of cheeses that ends at each one of them.
    /// A set is a number with one bit for each cheese.
    fn best_order(
        &mut self,
        from_mouse: &[u32],
        between: &[Vec<u32>],
        steps: usize,
    ) -> Result<Vec<usize>, Cancelled> {
        let count = from_mouse.len();

        let mut shortest = vec![0; count << count];
        // The length of the whole walk, and the cheese that is best eaten just before `last`.
        let best_before = |shortest: &[u32], set: usize, last: usize| {
            let rest = set ^ (1 << last);
            let walks = members(rest)
                .map(|before| (shortest[rest * count + before] + between[before][last], before));
            walks.min()
        };

        let mut best = None;
        for set in 1..1_usize << count {
            for last in members(set) {
                self.count_work()?;
                let length = best_before(&shortest, set, last)
                    .map_or(from_mouse[last], |(length, _)| length);
                shortest[set * count + last] = length;
                if length as usize <= steps {
                    best = best.max(Some((set.count_ones(), Reverse(length), set, last)));
                }
            }
        }

        let Some((_, _, mut set, mut last)) = best else {
            return Ok(Vec::new());
        };
        let mut order = vec![last];
        while let Some((_, before)) = best_before(&shortest, set, last) {
            (set, last) = (set ^ (1 << last), before);
            order.push(last);
        }
        order.reverse();
        Ok(order)
    }

    fn nearest_first(
        &mut self,
        flood: &mut Flood<char>,
        mut room: Room,
        steps: usize,
    ) -> Result<Route<Direction>, Cancelled> {
        let mut route = Route { moves: Vec::new(), cheese: 0, is_best: false };
        while let Some(next) = self.find(flood, room.mouse(), |at| room.has_cheese(at))? {
            let path = flood.path_to(next);
            if route.moves.len() + path.len() > steps {
                break;
            }
            route.moves.extend(path);
            route.cheese += 1;
            room.mouse = next;
            room.try_to_eat_cheese();
        }
        Ok(route)
    }

    /// [`Flood::fill`], with each cell counted as work.
    fn fill(&mut self, flood: &mut Flood<char>, from: Position) -> Result<(), Cancelled> {
        self.find(flood, from, |_| false).map(drop)
    }

    /// [`Flood::find`], with each cell counted as work.
    fn find(
        &mut self,
        flood: &mut Flood<char>,
        from: Position,
        is_goal: impl Fn(Position) -> bool,
    ) -> Result<Option<Position>, Cancelled> {
        let mut is_cancelled = false;
        let found = flood.find(from, |at| {
            is_cancelled = self.count_work().is_err();
            is_cancelled || is_goal(at)
        });
        if is_cancelled { Err(Cancelled) } else { Ok(found) }
    }

    #[inline]
    fn count_work(&mut self) -> Result<(), Cancelled> {
        self.work_done += 1;
        if self.work_done.is_multiple_of(WORK_BETWEEN_CHECKS) && !(self.should_continue)() {
            return Err(Cancelled);
        }
        Ok(())
    }
}

/// The cheeses in a set, lowest first.
fn members(mut set: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set ^= 1 << lowest;
        Some(lowest)
    })
}
