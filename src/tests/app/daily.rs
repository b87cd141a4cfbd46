//! The daily board, its streak and its calendar.

use jiff::civil::{Date, date};
use jiff::tz::{TimeZone, offset};

use super::*;
use crate::rules::Game;
use crate::rules::world::{Ending, Move, Thing};

const TODAY: Date = date(2026, 12, 25);

fn daily() -> Destination {
    world(WorldSetup::Daily)
}

fn win(player: &mut Player, day: Date) -> &mut Player {
    player.sees(&format!("daily {day}")).press(&route(&Run::daily(day))).wait(1200)
}

/// The keys of the shortest game that ends in a way that `is_wanted`.
fn shortest(day: Date, is_wanted: fn(&World) -> bool) -> String {
    let mut games = vec![(Run::daily(day).now().clone(), String::new())];
    let mut seen = std::collections::HashSet::new();
    for index in 0.. {
        let (game, keys) = games[index].clone();
        if is_wanted(&game) {
            return keys;
        }
        for action in Move::ALL {
            let mut next = game.clone();
            if next.play(action).is_ok()
                && seen.insert((next.mouse(), next.beat() % 30, next.ending().is_some()))
            {
                games.push((next, format!("{keys}{}", action.key())));
            }
        }
    }
    unreachable!("the list of games has an end")
}

fn loss(day: Date) -> String {
    shortest(day, |game| game.thing(game.mouse()) == Thing::Trap)
}

#[test]
fn a_streak_counts_days_won_in_a_row() {
    let mut player = Player::new(Destination::Menu);
    for (day, streak) in [(21, 1), (23, 1), (24, 2), (25, 3)] {
        player.set_time(&format!("2026-12-{day}T12:00Z")).open("Today", "Daily");
        win(&mut player, date(2026, 12, day)).sees(&format!("Mousehole 2026-12-{day} [***]"));
        player.sees(&format!("streak {streak}")).press("⎋");
    }
    player.set_time("2026-12-26T23:59Z").sees("streak 3").set_time("2026-12-27T00:00Z");
    player.sees_no("streak").restarted(world(WorldSetup::Calendar)).sees("streak 0").sees("best 3");
}

#[test]
fn the_day_turns_over_at_the_players_midnight() {
    let west: fn() -> TimeZone = || TimeZone::fixed(offset(-8));
    let east: fn() -> TimeZone = || TimeZone::fixed(offset(13));
    for (zone, name) in [(west, "-08"), (east, "+13")] {
        let mut player =
            Player::with(Destination::Menu, Vec::new(), |cx| cx.machine.time_zone = zone);
        for (day, time, streak) in [(23, "00:01", 1), (24, "23:58", 2), (25, "00:01", 3)] {
            player.set_time(&format!("2026-12-{day}T{time}{name}")).open("Today", "Daily");
            win(&mut player, date(2026, 12, day)).sees(&format!("streak {streak}")).press("⎋");
        }
        player.set_time(&format!("2026-12-25T21:30{name}")).open("Today", "Daily");
        player.sees("at midnight, in 2 h 30 min");
    }
}

#[test]
fn only_a_win_on_the_day_with_every_cheese_counts() {
    for day in [date(2026, 12, 24), date(2026, 12, 26)] {
        let mut player = Player::new(world(WorldSetup::Ready(Run::daily(day))));
        win(&mut player, day).sees("[***]").sees_no("streak");
        assert!(player.on_disk().streaks::<World>().0.is_empty());
    }
    let mut player = Player::new(daily());
    let straight_home = shortest(TODAY, |game| game.ending() == Some(Ending::Home));
    player.press(&straight_home).wait(1200).sees("[*--]").sees_no("streak");
    assert!(player.on_disk().streaks::<World>().0.is_empty());
    win(player.press("r"), TODAY).sees("streak 1, try 2");

    let mut player = Player::new(daily());
    win(player.set_time("2026-12-26T00:00Z"), TODAY).sees_no("streak");
}

#[test]
fn a_day_that_an_earlier_release_counted_stays_counted() {
    let score = Score { stars: 1, cheese: 0, moves: 3, assisted: false };
    let old = NewScore { file: World::SCORES, key: "daily 2026-12-24".into(), score };
    let yesterday = world(WorldSetup::Ready(Run::daily(date(2026, 12, 24))));
    let mut player = Player::with(yesterday, vec![Change::Score(old)], |_| {});
    win(player.press("h"), date(2026, 12, 24));
    win(&mut player.restarted(daily()), TODAY).sees("streak 2");
}

#[test]
fn a_lost_daily_never_shows_the_best_routes_result_as_the_players() {
    let mut player = Player::new(daily());
    player.press(&loss(TODAY)).wait(1200).sees("[---]").sees("caught, try 1");
    player.press("b→⏎").wait(60_000).sees("Hooray").sees_no("Mousehole 2026");
    player.press("⎋").sees("caught, try 1");
    assert!(player.quit().starts_with("Mousehole 2026-12-25 [---]"));
}

#[test]
fn a_hint_or_the_best_route_lasts_for_that_day_and_no_longer() {
    for keys in ["h".to_owned(), loss(TODAY) + "⏎b→⏎", "eb".to_owned(), "e⏎h".to_owned()] {
        let mut player = Player::new(daily());
        player.press(&keys);
        win(&mut player.restarted(daily()), TODAY).sees("(par 44), assisted");
        player.set_time("2026-12-26T12:00Z");
        win(&mut player.restarted(daily()), date(2026, 12, 26)).sees_no("assisted");
    }
}

#[test]
fn a_hint_on_the_editors_copy_of_the_daily_is_a_hint_on_the_daily() {
    let after = |keys| win(Player::new(daily()).press(keys), TODAY).shows("assisted");
    assert_eq!(["e⏎⎋⎋", "e⏎h⎋⎋", "eb⎋"].map(after), [false, true, true]);
}

#[test]
fn the_days_result_stays_on_show_with_the_try_that_made_it() {
    let line = "Mousehole 2026-12-25 [***] 6/6 cheese, 44 beats (par 44), streak 1, try 3";
    let mut player = Player::new(daily());
    player.press("rr").press(&loss(TODAY)).press("r.").quit();
    let mut player = player.restarted(daily());
    win(player.sees("You go on after 1 beat.").press("r"), TODAY)
        .sees(line)
        .press("r")
        .press(&loss(TODAY))
        .sees("try 4");
    player.restarted(daily()).sees(line).sees("The next board comes at midnight");
}

#[test]
fn the_calendar_plays_past_days_and_never_future_ones() {
    let mut player = Player::new(world(WorldSetup::Calendar));
    player.press("→↓").sees("►25").press("↑↑↑↑").sees("November 2026").sees("►27");
    win(player.press("⏎"), date(2026, 11, 27)).press("⎋").sees("★★★").sees("2026-11-27 [***]");
    player.sees("streak 0").press("←⏎").press(&loss(date(2026, 11, 26))).press("⏎⎋");
    player.sees("☆☆☆").sees("Not won yet, after 1 attempt");
}
