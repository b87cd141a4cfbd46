//! What stands where, by row and column, in any grid game.

use super::Describe;
use super::phrases::move_name;
use crate::rules::grid::{Direction, Position};
use crate::rules::world::Move;
use crate::text::count;

/// More of what lies ahead than this is hard to remember.
const MAX_STRETCHES: usize = 8;

/// "3 rows, 5 columns."
pub fn size(game: &impl Describe) -> String {
    let (width, height) = game.sides();
    format!("{}, {}.", count(height, "row"), count(width, "column"))
}

/// The size, and then each row that has anything in it.
pub fn all_rows(game: &impl Describe) -> Vec<String> {
    let (width, height) = game.sides();
    let mut lines = vec![size(game)];
    for y in 0..height {
        let Some(things) = things(game, (0..width).map(|x| Position { x, y })) else { continue };
        let by_column = if lines.len() == 1 { ", by column" } else { "" };
        lines.push(format!("Row {}{by_column}: {things}.", y + 1));
    }
    lines
}

/// The row of this number, counted from 1, or else the mouse's.
pub fn row(game: &impl Describe, number: Option<usize>) -> String {
    let (width, height) = game.sides();
    let number = number.unwrap_or(game.mouse_at().y + 1);
    if !(1..=height).contains(&number) {
        return format!("The rows run from 1 to {height}.");
    }
    match things(game, (0..width).map(|x| Position { x, y: number - 1 })) {
        Some(things) => format!("Row {number}, by column: {things}."),
        None => format!("Row {number}: only floor."),
    }
}

/// The column of this number, counted from 1, or else the mouse's.
pub fn column(game: &impl Describe, number: Option<usize>) -> String {
    let (width, height) = game.sides();
    let number = number.unwrap_or(game.mouse_at().x + 1);
    if !(1..=width).contains(&number) {
        return format!("The columns run from 1 to {width}.");
    }
    match things(game, (0..height).map(|y| Position { x: number - 1, y })) {
        Some(things) => format!("Column {number}, by row: {things}."),
        None => format!("Column {number}: only floor."),
    }
}

/// "Left: floor for 2, cheese, barrel, the edge."
pub fn ahead(game: &impl Describe, direction: Direction) -> String {
    let (width, height) = game.sides();
    let next = |at: &Position| at.step(direction, width, height);
    let cells = std::iter::successors(next(&game.mouse_at()), next);
    let names: Vec<_> = cells.map(|at| game.name_at(at).unwrap_or("floor".to_owned())).collect();
    let mut stretches = Vec::new();
    for stretch in names.chunk_by(|a, b| a == b) {
        stretches.push(match stretch.len() {
            1 => stretch[0].clone(),
            length => format!("{} for {length}", stretch[0]),
        });
    }
    let end = if stretches.len() > MAX_STRETCHES { "and onward" } else { "the edge" };
    stretches.truncate(MAX_STRETCHES);
    stretches.push(end.to_owned());
    format!("{}: {}.", move_name(Move::Step(direction)), stretches.join(", "))
}

/// "you at 2; barrel at 3, 5 to 7", or nothing if the cells are all floor.
fn things(game: &impl Describe, cells: impl Iterator<Item = Position>) -> Option<String> {
    let mut kinds: Vec<(String, Vec<usize>)> = Vec::new();
    for (number, at) in (1..).zip(cells) {
        let Some(name) = game.name_at(at) else { continue };
        match kinds.iter_mut().find(|(kind, _)| *kind == name) {
            Some((_, numbers)) => numbers.push(number),
            None => kinds.push((name, vec![number])),
        }
    }
    let kinds: Vec<_> =
        kinds.iter().map(|(name, numbers)| format!("{name} at {}", ranges(numbers))).collect();
    (!kinds.is_empty()).then(|| kinds.join("; "))
}

/// "2, 3, 5 to 7"
fn ranges(numbers: &[usize]) -> String {
    let mut parts = Vec::new();
    for run in numbers.chunk_by(|a, b| a + 1 == *b) {
        match run {
            [first, _, .., last] => parts.push(format!("{first} to {last}")),
            _ => parts.extend(run.iter().map(usize::to_string)),
        }
    }
    parts.join(", ")
}
