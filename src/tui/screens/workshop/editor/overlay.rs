//! What the editor draws over a level: the cursor, the best route and the idle pieces.

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::symbols::line;

use crate::rules::grid::{self, Direction};
use crate::rules::item::Item;
use crate::rules::raw_level::FLOOR;
use crate::tui::theme;
use crate::tui::widgets::junction::junction;
use crate::tui::widgets::preview::Preview;
use crate::tui::widgets::tiles::{arrow, edge, highlight, middle, spoke};

/// Brackets round a tile. Those of a narrow one go outside it, so as not to hide its piece.
pub fn brackets(tile: Rect, style: Style, buffer: &mut Buffer) {
    highlight(tile, buffer);
    let tile = tile.outer(Margin::new(u16::from(tile.width < 5), 0));
    let (left, right, top, bottom) = (tile.x, tile.right() - 1, tile.y, tile.bottom() - 1);
    let corners: &[_] = match tile.height {
        1 => &[(left, top, '['), (right, top, ']')],
        _ => &[(left, top, '┏'), (right, top, '┓'), (left, bottom, '┗'), (right, bottom, '┛')],
    };
    for &(x, y, corner) in corners {
        buffer[(x, y)].set_char(corner).set_style(style.not_reversed());
    }
}

pub fn idle(tile: Rect, buffer: &mut Buffer) {
    let corner = &mut buffer[(tile.x, tile.y)];
    corner.reset();
    corner.set_char('?').set_style(theme::SPOOKY.bold().reversed());
}

/// A line over bare floor, an arrow where the mouse leaves a cell, and a dot where it waits.
/// A move that may be a jump has no line, but the same number at both of its ends.
pub fn route(positions: &[grid::Position], level: Preview, buffer: &mut Buffer) {
    let glyphs = &level.raw_level.glyphs;
    let is_in_view = |&(from, to): &_| level.tile(from).or(level.tile(to)).is_some();
    let has = |item| level.raw_level.carried == Some(item) || level.raw_level.is_lying(item);
    let can_jump = has(Item::Window) || has(Item::Dollhouse);
    let moves = positions.iter().copied().zip(positions.iter().copied().skip(1)).filter(is_in_view);
    let (jumps, legs): (Vec<_>, Vec<_>) =
        moves.partition(|&(from, to)| can_jump && from.distance(to) > 1);
    // For each cell, which of its sides the route crosses.
    let mut crossed = HashMap::<grid::Position, [bool; 4]>::new();
    for &(from, to) in &legs {
        let Some(direction) = from.direction_to(to) else { continue };
        for (at, next) in from.line_to(to).zip(from.line_to(to).skip(1)) {
            crossed.entry(at).or_default()[direction as usize] = true;
            crossed.entry(next).or_default()[direction.opposite() as usize] = true;
        }
    }
    let mut put = |at: Position, glyph: &str| {
        buffer[at].set_symbol(glyph).set_style(theme::GOOD);
    };
    for (at, sides) in crossed.into_iter().filter(|&(at, _)| glyphs[at] == FLOOR) {
        let Some(tile) = level.tile(at) else { continue };
        for side in Direction::ALL.into_iter().filter(|&side| sides[side as usize]) {
            let glyph = if matches!(side, Direction::Left | Direction::Right) {
                line::HORIZONTAL
            } else {
                line::VERTICAL
            };
            spoke(tile, side).for_each(|at| put(at, glyph));
        }
        put(middle(tile), junction(sides, &line::ROUNDED));
    }
    for (from, to) in legs {
        // A mark would hide half of a piece in the smallest tiles.
        let has_room = |tile: &Rect| tile.width > 3 || glyphs[from] == FLOOR;
        match (level.tile(from).filter(has_room), from.direction_to(to)) {
            (Some(tile), Some(direction)) => {
                put(edge(tile, direction), &arrow(direction).to_string())
            }
            (Some(tile), None) => put(middle(tile), "●"),
            (None, _) => {}
        }
    }
    for ((from, to), number) in jumps.into_iter().zip(('1'..='9').cycle()) {
        for (at, side) in [(from, Direction::Left), (to, Direction::Right)] {
            if let Some(tile) = level.tile(at) {
                put(edge(tile, side), &number.to_string());
            }
        }
    }
}
