//! Drawing that has no behaviour: the parts that screens are put together from.

pub mod board;
pub mod board_panel;
pub mod card;
pub mod chrome;
pub mod floor_plan;
pub mod house_ending;
pub mod room;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::theme;
use crate::rules::grid::Direction;
use crate::rules::world::Move;

/// "●●○○ 2/4", or as much of that as fits in `width`.
fn cheese_pips(eaten: usize, left: usize, width: u16) -> Line<'static> {
    let numbers = Span::styled(format!("{eaten}/{}", eaten + left), theme::STRONG);
    if !(1..=usize::from(width)).contains(&(eaten + left)) {
        return numbers.into();
    }
    let pips = Span::styled("●".repeat(eaten), theme::CHEESE)
        + Span::styled("○".repeat(left), theme::FAINT);
    if pips.width() + numbers.width() < usize::from(width) {
        pips + Span::raw(" ") + numbers
    } else {
        pips
    }
}

/// Marks the tile that a hint leads to, in the corner that sprites leave free.
fn mark_hint(canvas: &mut Canvas, tile: Rect, action: Move) {
    let arrow = match action {
        Move::Step(way) => arrow(way),
        Move::Wait => '•',
    };
    canvas.glyph(tile.right() - 1, tile.y, arrow, theme::GOOD.reversed());
}

fn arrow(way: Direction) -> char {
    match way {
        Direction::Up => '▲',
        Direction::Left => '◄',
        Direction::Down => '▼',
        Direction::Right => '►',
    }
}
