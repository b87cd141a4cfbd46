//! The state of a game in a few cells, for a panel or a list.

use ratatui::text::{Line, Span};

use crate::content::words::puzzle::star_bar;
use crate::play::score::Score;
use crate::tui::theme;

/// A name, and its value in the next column.
pub fn fact<'a>(name: &str, value: impl Into<Line<'a>>) -> Line<'a> {
    [Span::styled(format!("{name:7}"), theme::QUIET)].into_iter().chain(value.into()).collect()
}

pub fn cheese_fact(eaten: usize, left: usize, width: u16) -> Line<'static> {
    fact("Cheese", cheese_pips(eaten, left, width.saturating_sub(7)))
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

/// A level's best score in a list. An assisted one has an "a".
pub fn star_tag(best: Option<Score>) -> Span<'static> {
    match best {
        Some(best) if best.assisted => Span::styled(star_bar(best.stars) + "a", theme::TEXT),
        Some(best) => Span::styled(star_bar(best.stars), theme::TITLE),
        None => Span::styled(star_bar(0), theme::QUIET),
    }
}
