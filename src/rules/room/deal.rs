//! Deals rooms in which every cheese can be reached.

use super::board::{FLOOR, MAX_SIDE, Room, WALL, flood};
use crate::rules::dice::Dice;
use crate::rules::grid::{Direction, Grid, Position};

/// The size of a room and what goes in it. The default is 20 x 10, with 20 walls and 10 cheeses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) walls: usize,
    pub(crate) cheeses: usize,
}

/// Why there can be no such room.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PlanError(String);

impl Plan {
    /// Checks that the sides run from 1 to 500 and that everything fits.
    pub fn new(
        width: usize,
        height: usize,
        walls: usize,
        cheeses: usize,
    ) -> Result<Self, PlanError> {
        for (name, side) in [("width", width), ("height", height)] {
            if !(1..=MAX_SIDE).contains(&side) {
                return Err(PlanError(format!(
                    "the {name} must be from 1 to {MAX_SIDE}, not {side}"
                )));
            }
        }
        let cells = width * height;
        if walls.saturating_add(cheeses) >= cells {
            return Err(PlanError(format!(
                "{walls} walls, {cheeses} cheeses and a mouse do not fit in the {cells} cells of a {width}x{height} room"
            )));
        }
        Ok(Self { width, height, walls, cheeses })
    }
}

impl Default for Plan {
    fn default() -> Self {
        Self { width: 20, height: 10, walls: 20, cheeses: 10 }
    }
}

/// Deals a room. A plan and a seed give the same room on every platform and in every release.
pub fn deal(plan: Plan, seed: u64) -> Room {
    let mut dice = Dice::new(seed);
    let (ground, mut open) = place_walls(plan, &mut dice);
    let cheeses = place_cheeses(plan.cheeses, &mut open, &mut dice);
    Room::new(ground, &cheeses, dice.draw(&mut open))
}

/// Places the plan's walls at random. Also gives cells that all join up, and are enough for the
/// cheese and the mouse.
fn place_walls(plan: Plan, dice: &mut Dice) -> (Grid<char>, Vec<Position>) {
    let mut ground = Grid::filled(plan.width, plan.height, FLOOR);
    let mut free: Vec<_> = ground.positions().collect();
    for _ in 0..plan.walls {
        ground[dice.draw(&mut free)] = WALL;
    }
    let open = largest_open_area(&ground);
    if open.len() > plan.cheeses { (ground, open) } else { dig_tunnels(plan, dice) }
}

/// Takes `count` different cells out of `open` for the cheese.
fn place_cheeses(count: usize, open: &mut Vec<Position>, dice: &mut Dice) -> Vec<Position> {
    (0..count).map(|_| dice.draw(open)).collect()
}

fn largest_open_area(ground: &Grid<char>) -> Vec<Position> {
    let mut flood = flood(ground);
    let mut seen = Grid::filled(ground.width, ground.height, false);
    let mut largest = Vec::new();
    for start in ground.positions() {
        if ground[start] == WALL || seen[start] {
            continue;
        }
        let area = flood.fill(start);
        for &at in area {
            seen[at] = true;
        }
        if area.len() > largest.len() {
            largest = area.to_vec();
        }
    }
    largest
}

/// Dense walls may never leave a large enough area by chance, so this starts from solid wall and
/// digs the floor out in one piece.
fn dig_tunnels(plan: Plan, dice: &mut Dice) -> (Grid<char>, Vec<Position>) {
    // Digging on from one of the newest frontier cells makes tunnels, not one round cave.
    const NEWEST: usize = 3;
    let mut ground = Grid::filled(plan.width, plan.height, WALL);
    let mut frontier = vec![ground.position_of(dice.roll(ground.len()))];
    let mut open = Vec::new();
    while open.len() < ground.len() - plan.walls {
        let at = frontier.remove(frontier.len() - 1 - dice.roll(frontier.len().min(NEWEST)));
        if ground[at] == WALL {
            ground[at] = FLOOR;
            open.push(at);
            let around =
                Direction::ALL.into_iter().filter_map(|direction| ground.step(at, direction));
            frontier.extend(around.filter(|&next| ground[next] == WALL));
        }
    }
    (ground, open)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn place_walls_places_every_wall_and_leaves_room() {
        for walls in [0, 20, 120, 189] {
            let plan = Plan::new(20, 10, walls, 10).unwrap();
            let (ground, open) = place_walls(plan, &mut Dice::new(1));
            assert_eq!(ground.positions().filter(|&at| ground[at] == WALL).count(), walls);
            assert!(open.len() > 10);
            assert_eq!(flood(&ground).fill(open[0]).len(), open.len());
        }
    }

    #[test]
    fn place_cheeses_uses_each_cell_once() {
        let mut open: Vec<_> = Grid::filled(4, 1, ()).positions().collect();
        let cheeses = place_cheeses(3, &mut open, &mut Dice::new(1));
        let mut columns: Vec<_> = cheeses.iter().chain(&open).map(|at| at.x).collect();
        columns.sort();
        assert_eq!((cheeses.len(), columns), (3, vec![0, 1, 2, 3]));
    }
}
