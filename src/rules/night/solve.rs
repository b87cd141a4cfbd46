//! The solver's public functions.

use super::game::Night;
use super::search::{MAX_STATES, NoRoute, Search};
use crate::rules::Route;
use crate::rules::grid::Position;
use crate::rules::world::Move;

/// The quickest win from where the game stands. The search gives up after two million states.
///
/// ```
/// use mousehole::night::{self, NoRoute};
///
/// let route = night::solve(&"@H%\n...\n...".parse()?)?;
/// assert_eq!(route.moves.iter().map(|action| action.key()).collect::<String>(), "dda");
///
/// let guarded = "@.H\n...\n0%.".parse()?;
/// assert_eq!(night::solve(&guarded), Err(NoRoute::Unwinnable));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(night: &Night) -> Result<Route<Move>, NoRoute> {
    solve_while(night, &|| true)
}

/// The fewest beats that win, the last included. [`solve`] tells why a board has none.
///
/// ```
/// let board = "@$^.\n###.\nH...".parse()?;
/// assert_eq!(mousehole::night::par(&board), Some(8));
/// # Ok::<(), mousehole::LevelError>(())
/// ```
pub fn par(night: &Night) -> Option<usize> {
    solve(night).ok().map(|route| route.moves.len())
}

/// Like [`solve`], but it also gives up as soon as `should_continue` says no.
pub fn solve_while(
    night: &Night,
    should_continue: &dyn Fn() -> bool,
) -> Result<Route<Move>, NoRoute> {
    let moves = Search::new(MAX_STATES, should_continue).route(night)?;
    Ok(Route { moves, cheese: night.cheese_left(), is_best: true })
}

/// See [`Search::missed_cheese`].
pub fn missed_cheese(night: &Night, should_continue: &dyn Fn() -> bool) -> Option<Vec<Position>> {
    let missed = Search::new(MAX_STATES, should_continue).missed_cheese(night)?;
    Some(missed.iter().map(|cell| cell.position()).collect())
}
