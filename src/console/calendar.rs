//! A game's dailies: the statistics, each day's result, and the choice of a day to play.

use std::collections::BTreeSet;

use color_eyre::eyre::Result;
use jiff::civil::Date;

use super::lines::Console;
use super::player::Player;
use super::result;
use crate::content::words::puzzle::standing;
use crate::play::destination::Destination;
use crate::play::games::Listed;
use crate::play::origin::Origin;
use crate::play::puzzle::Puzzle;
use crate::play::run::Run;
use crate::progress::{Progress, calendar};

pub fn run_on<G: Puzzle>(date: Date) -> Run<G> {
    let level = G::daily(date).expect("this game has a daily");
    Run::new(G::on_level(level, 0), Origin::Daily(date))
}

/// Today's board or, once today counts, a choice from the calendar, which `setup` opens.
pub fn today<G: Puzzle + Listed>(console: &mut Console, setup: G::Setup) -> Result<Option<Run<G>>> {
    match calendar::is_due::<G>(&console.player) {
        true => Ok(Some(run_on(console.player.today()))),
        false => choose_day(console, setup),
    }
}

/// `setup` opens this calendar again, after the game.
pub fn choose_day<G: Puzzle + Listed>(
    console: &mut Console,
    setup: G::Setup,
) -> Result<Option<Run<G>>> {
    let (player, today) = (&console.player, console.player.today());
    let ((result, shared), days) = (result_lines::<G>(today, player), days::<G>(player));
    let statistics = calendar::statistics::<G>(player).join(", ");
    let mut lines = vec![format!("{}, dailies: {statistics}.", G::TITLE), result];
    lines.extend(calendar::streak_rule::<G>(today, player).map(str::to_owned));
    lines.push(calendar::next_board(player));
    console.say_all(lines)?;

    let prompt = format!("Type today, yesterday, a date like {today}, days or quit: ");
    let date = console.choose(&prompt, |answer| match answer {
        "today" | "next" => Ok(today),
        "yesterday" => today.yesterday().map_err(|error| error.to_string()),
        "days" => Err(days.clone()),
        "share" => Err(shared.clone()),
        "help" => Err("A day plays its board, and days lists how each has gone.".to_owned()),
        date => match date.parse() {
            Ok(date) if date > today => Err("That day has not come yet.".to_owned()),
            Ok(date) if date >= Date::ZERO => Ok(date),
            _ => Err("That is not a date.".to_owned()),
        },
    })?;
    console.return_to = date.map(|_| Destination::game::<G>(setup));
    Ok(date.map(run_on))
}

/// A day's result as it is told, and as it is shared.
fn result_lines<G: Puzzle>(date: Date, player: &Player) -> (String, String) {
    let line = player.profile().best_on_day::<G>(date).and_then(|_| {
        let board = run_on::<G>(date).start().clone();
        let best = calendar::best_line::<G>(&calendar::unplayed_line(&board, date)?, player)?;
        Some((best.to_string(), result::shared(calendar::line_to_share(&best, &board))))
    });
    let not_won = calendar::not_won::<G>(date, player);
    line.unwrap_or((not_won.clone(), not_won))
}

/// A line for each day that has been played, newest first.
fn days<G: Puzzle>(player: &Player) -> String {
    let profile = player.profile();
    let tried = profile.days.get(G::DAYS).into_iter().flat_map(|days| days.day.keys().copied());
    let dates: BTreeSet<_> = tried.chain(profile.won_days::<G>()).collect();
    if dates.is_empty() {
        return "No day has been played yet.".to_owned();
    }
    let line = |date| {
        let counts = if profile.day::<G>(date).counts { ", and counts for the streak" } else { "" };
        format!("  {date}: {}{counts}.", standing(profile.best_on_day::<G>(date)))
    };
    Vec::from_iter(dates.into_iter().rev().map(line)).join("\n")
}
