//! What the editor draws over a level: the cursor, the best route and flags on pieces.

use std::collections::{HashMap, HashSet};

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::symbols::line;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::content::pieces::Brush;
use crate::rules::games::Kind;
use crate::rules::grid::{self, Direction};
use crate::rules::item::Item;
use crate::rules::raw_level::{FLOOR, RawLevel};
use crate::tui::theme;
use crate::tui::widgets::junction::junction;
use crate::tui::widgets::preview::Preview;
use crate::tui::widgets::text::prose;
use crate::tui::widgets::tiles::{arrow, edge, highlight, middle, spoke};

/// One move: where the mouse stands before it, and after.
type Leg = (grid::Position, grid::Position);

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

/// A sign in the top left corner of each of these cells.
pub fn flag(cells: &[grid::Position], sign: Span, level: Preview, buffer: &mut Buffer) {
    for tile in cells.iter().filter_map(|&at| level.tile(at)) {
        let corner = &mut buffer[(tile.x, tile.y)];
        corner.reset();
        corner.set_symbol(&sign.content).set_style(sign.style.bold().reversed());
    }
}

pub fn side_arrows(border: Rect, buffer: &mut Buffer) {
    for side in Direction::ALL {
        buffer[edge(border, side)].set_char(arrow(side)).set_style(theme::SELECTED);
    }
}

/// A line over bare floor, an arrow where the mouse leaves a cell, and a dot where it waits.
/// A move that may be a jump has no line. Where the line does not tell the order, numbers do.
pub fn route(positions: &[grid::Position], level: Preview, buffer: &mut Buffer) {
    let glyphs = &level.raw_level.glyphs;
    let is_in_view = |&(from, to): &_| level.tile(from).or(level.tile(to)).is_some();
    let has = |item| level.raw_level.carried == Some(item) || level.raw_level.is_lying(item);
    let can_jump = has(Item::Window) || has(Item::Dollhouse);
    let is_jump = |&(from, to): &Leg| can_jump && from.distance(to) > 1;
    let all_legs = || positions.iter().copied().zip(positions.iter().copied().skip(1));
    let legs: Vec<_> = all_legs().filter(|leg| is_in_view(leg) && !is_jump(leg)).collect();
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
    let moves: Vec<_> = all_legs().filter(|(from, to)| from != to).collect();
    if moves.iter().any(is_jump) || crosses_itself(&moves) {
        number(&stops(&moves, level.raw_level, is_jump), level, buffer);
    }
}

fn crosses_itself(moves: &[Leg]) -> bool {
    let mut seen = HashSet::<_>::from_iter(moves.first().map(|&(start, _)| start));
    moves.iter().flat_map(|&(from, to)| from.line_to(to).skip(1)).any(|at| !seen.insert(at))
}

/// The cells that tell a route's order: in a room its cheeses, and on a board its two ends, its
/// turns and both ends of each jump.
fn stops(moves: &[Leg], level: &RawLevel, is_jump: impl Fn(&Leg) -> bool) -> Vec<grid::Position> {
    if level.kind == Kind::Room {
        let mut uneaten: HashSet<_> = level.find(Brush::CHEESE.glyph).collect();
        return moves.iter().map(|&(_, to)| to).filter(|at| uneaten.remove(at)).collect();
    }
    let goes_on = |first: &Leg, second: &Leg| {
        let [before, after] = [first, second].map(|&(from, to)| from.direction_to(to));
        before == after && !is_jump(first) && !is_jump(second)
    };
    let starts = moves.chunk_by(goes_on).map(|stretch| stretch[0].0);
    starts.chain(moves.last().map(|&(_, end)| end)).collect()
}

/// Writes each stop's number on its tile, after any that it has already.
fn number(stops: &[grid::Position], level: Preview, buffer: &mut Buffer) {
    let mut labels = HashMap::<_, Vec<Span>>::new();
    for (index, &at) in stops.iter().enumerate() {
        // Two colours, since the numbers of small tiles can touch.
        let style = [theme::GOOD, theme::STRONG][index % 2].bg(theme::DARK_ROOM).reversed();
        let label = Span::styled((index + 1).to_string(), style);
        if level.tile(at).is_some_and(|tile| label.width() <= tile.width.into()) {
            labels.entry(at).or_default().extend([label, " ".into()]);
        }
    }
    for (at, mut spans) in labels {
        spans.pop();
        prose(Line::from(spans)).render(level.grid.tile(at), buffer);
    }
}
