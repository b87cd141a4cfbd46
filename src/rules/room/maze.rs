//! Deals mazes: winding passages, with a few loops so that there is a route to choose.

use super::board::{FLOOR, Room, WALL};
use crate::rules::dice::Dice;
use crate::rules::grid::{Direction, Grid, Position};

/// Both are odd: junctions lie on even rows and columns, with a wall or a gap between each two.
const WIDTH: usize = 19;
const HEIGHT: usize = 9;
const CHEESES: usize = 8;
const LOOPS: usize = 7;

/// A seed gives the same maze on every platform and in every release.
pub fn deal_maze(seed: u64) -> Room {
    let mut dice = Dice::new(seed);
    let mut ground = Grid::filled(WIDTH, HEIGHT, WALL);
    let mut path = vec![Position::default()];
    while let Some(&at) = path.last() {
        ground[at] = FLOOR;
        let onward = Direction::ALL.into_iter().filter_map(|direction| {
            let gap = ground.step(at, direction)?;
            Some((gap, ground.step(gap, direction).filter(|&next| ground[next] == WALL)?))
        });
        let mut onward: Vec<_> = onward.collect();
        if onward.is_empty() {
            path.pop();
        } else {
            let (gap, next) = dice.draw(&mut onward);
            ground[gap] = FLOOR;
            path.push(next);
        }
    }
    let is_shut_gap = |at: &Position| (at.x + at.y) % 2 == 1 && ground[*at] == WALL;
    let mut shut_gaps: Vec<_> = ground.positions().filter(is_shut_gap).collect();
    for _ in 0..LOOPS {
        ground[dice.draw(&mut shut_gaps)] = FLOOR;
    }

    let mut junctions: Vec<_> =
        ground.positions().filter(|at| at.x % 2 == 0 && at.y % 2 == 0).collect();
    let cheeses: Vec<_> = (0..CHEESES).map(|_| dice.draw(&mut junctions)).collect();
    Room::new(ground, &cheeses, dice.draw(&mut junctions))
}
