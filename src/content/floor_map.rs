//! A floor's plan with the player's walk on it, for both front ends.

use std::borrow::Cow;

use crate::rules::grid::{Grid, Position};
use crate::rules::house::Visit;
use crate::rules::house::plan::{DOOR, Floor, STAIRS, is_wall};

/// How much a plan is stretched, in halves: 2 is its own size and 4 is double.
#[derive(Clone, Copy)]
pub struct Zoom(pub usize);

impl Zoom {
    pub const NONE: Self = Self(2);

    /// Where a cell of the original plan lies in the zoomed one.
    pub fn apply(self, at: Position) -> Position {
        Position { x: at.x * self.0 / 2, y: at.y * self.0 / 2 }
    }

    pub fn size(self, plan: &Grid<char>) -> (usize, usize) {
        let corner = self.apply(Position { x: plan.width - 1, y: plan.height - 1 });
        (corner.x + 1, corner.y + 1)
    }
}

/// One floor's plan, with the player's position and trail.
pub struct FloorMap<'a> {
    floor: Cow<'a, Floor>,
    /// The cells that the player has walked over.
    pub trail: Vec<Position>,
    /// The cells of the player's room, if it is on this floor.
    pub lit: Vec<Position>,
    pub player: Option<Position>,
}

impl<'a> FloorMap<'a> {
    pub fn new(visit: &'a Visit, floor_number: usize, zoom: Zoom) -> Self {
        let floor = stretch(&visit.house.floors[floor_number], zoom);
        let spot = |room: usize| {
            let room = &visit.house.rooms[room];
            (room.floor == floor_number).then(|| zoom.apply(room.spot))
        };
        let walk = |&(from, to): &(usize, usize)| match (spot(from), spot(to)) {
            (Some(from), to) | (to, Some(from)) => floor.path(from, to),
            (None, None) => Vec::new(),
        };
        let player = spot(visit.room_index());
        Self {
            trail: visit.walked.iter().flat_map(walk).collect(),
            lit: player.map(|spot| floor.area(spot)).unwrap_or_default(),
            player,
            floor,
        }
    }

    /// The map in ASCII: gaps for doors, dots for the trail and `@` for the player.
    pub fn ascii(&self) -> Vec<String> {
        let plan = &self.floor.plan;
        let glyph = |at| match plan[at] {
            _ if self.player == Some(at) => '@',
            _ if self.trail.contains(&at) => '.',
            DOOR => ' ',
            drawn => drawn,
        };
        let row = |y| (0..plan.width).map(|x| glyph(Position { x, y })).collect();
        (0..plan.height).map(row).collect()
    }
}

fn is_structure(glyph: char) -> bool {
    is_wall(glyph) || glyph == DOOR || glyph == STAIRS
}

/// Enlarges a plan. Walls grow to close the gaps, and words stay in one piece.
pub fn stretch(floor: &Floor, zoom: Zoom) -> Cow<'_, Floor> {
    if zoom.0 == Zoom::NONE.0 {
        return Cow::Borrowed(floor);
    }
    let small = &floor.plan;
    let (width, height) = zoom.size(small);
    let mut plan = Grid::filled(width, height, ' ');
    for at in small.positions().filter(|&at| is_structure(small[at])) {
        plan[zoom.apply(at)] = small[at];
    }
    // The size is at most doubled, so a gap is one cell wide.
    let is_gap = |n: usize| (0..=n).all(|source| source * zoom.0 / 2 != n);
    for at @ Position { x, y } in plan.positions().filter(|at| is_gap(at.x)) {
        plan[at] = between(plan[Position { x: x - 1, y }], plan[Position { x: x + 1, y }], '-');
    }
    for at @ Position { x, y } in plan.positions().filter(|at| is_gap(at.y)) {
        plan[at] = between(plan[Position { x, y: y - 1 }], plan[Position { x, y: y + 1 }], '|');
    }
    for y in 0..small.height {
        let row: Vec<char> = (0..small.width).map(|x| small[Position { x, y }]).collect();
        for text in phrases(&row) {
            let middle = zoom.apply(Position { x: (text.start + text.end - 1) / 2, y });
            let left = middle.x - (text.len() - 1) / 2;
            for (offset, &glyph) in row[text].iter().enumerate() {
                plan[Position { x: left + offset, y: middle.y }] = glyph;
            }
        }
    }
    Cow::Owned(Floor { name: floor.name.clone(), plan })
}

fn between(before: char, after: char, wall: char) -> char {
    let joins = |glyph| glyph == wall || glyph == '+';
    match (before, after) {
        _ if joins(before) && joins(after) => wall,
        (DOOR, other) | (other, DOOR) if joins(other) || other == DOOR => DOOR,
        (STAIRS, other) | (other, STAIRS) if is_structure(other) => STAIRS,
        _ => ' ',
    }
}

/// The ranges of a row that are words, with single spaces allowed inside them.
fn phrases(row: &[char]) -> Vec<std::ops::Range<usize>> {
    let mut phrases: Vec<std::ops::Range<usize>> = Vec::new();
    for x in (0..row.len()).filter(|&x| row[x] != ' ' && !is_structure(row[x])) {
        match phrases.last_mut() {
            Some(last) if matches!(row[last.end..x], [] | [' ']) => last.end = x + 1,
            _ => phrases.push(x..x + 1),
        }
    }
    phrases
}
