//! The lines of a panel that give the state of a game.

use ratatui::text::{Line, Span};

use crate::tui::theme;

/// A name, and its value in the next column.
pub fn fact<'a>(name: &str, value: impl Into<Line<'a>>) -> Line<'a> {
    [Span::styled(format!("{name:7}"), theme::QUIET)].into_iter().chain(value.into()).collect()
}

/// "●●○○ 2/4". The numbers always show, and the pips if they fit in `width`.
pub fn cheese_pips(eaten: usize, left: usize, width: u16) -> Line<'static> {
    let all = eaten + left;
    let numbers = Span::styled(format!("{eaten}/{all}"), theme::STRONG);
    if all == 0 || all + format!(" {all}/{all}").len() > width.into() {
        return numbers.into();
    }
    Span::styled("●".repeat(eaten), theme::CHEESE)
        + Span::styled("○".repeat(left) + " ", theme::FAINT)
        + numbers
}
