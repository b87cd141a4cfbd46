//! What the full-screen front end needs from each game.

use super::replay::Replay;
use super::stage::Stage;
use crate::content::words::game::GameWords;
use crate::play::games::Listed;
use crate::play::playable::Playable;
use crate::play::run::Run;
use crate::play::score::MAX_STARS;
use crate::store::profile::Profile;
use crate::tui::context::Context;
use crate::tui::screen::Screen;

pub trait ScreenGame: GameWords + Listed {
    type Stage: Stage<Game = Self>;

    /// The game itself, or the screen that asks for what `setup` leaves open.
    fn open(setup: Self::Setup, cx: &mut Context) -> Box<dyn Screen>;

    fn play_run(run: Run<Self>, cx: &mut Context) -> Box<dyn Screen>;

    /// A summary of the player's progress, for the menu.
    fn tally(cx: &Context) -> String;

    fn replay(run: Run<Self>, cx: &mut Context) -> Box<dyn Screen> {
        Box::new(Replay::<Self::Stage>::new("replay", run, cx))
    }
}

/// The stars, the streak, and whether today's daily is still to win.
pub fn daily_tally<G: Playable>(cx: &Context) -> String {
    let stars = star_tally::<G>(&cx.profile);
    // Finding today's date reads files, so it is skipped until a day has been won.
    let today = cx.profile.won_days::<G>().next().map(|_| cx.today());
    let streak = today.map_or(0, |today| cx.profile.streaks::<G>().current(today));
    let is_waiting = today.is_none_or(|today| cx.profile.best_on_day::<G>(today).is_none());
    match (streak, is_waiting) {
        (0, false) => stars,
        (0, true) => format!("{stars}, new daily"),
        (_, false) => format!("{stars}, streak {streak}"),
        (_, true) => format!("{stars}, streak {streak} due"),
    }
}

/// "12 of 60 stars"
pub fn star_tally<G: Playable>(profile: &Profile) -> String {
    let best = G::LEVELS.numbers().filter_map(|number| profile.best_on_level::<G>(number));
    let stars: usize = best.map(|best| best.stars.min(MAX_STARS)).sum();
    format!("{stars} of {} stars", G::LEVELS.numbers().count() * MAX_STARS)
}
