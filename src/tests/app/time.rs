//! What the clock does.

use std::time::Duration;

use super::*;
use crate::rules::world::Mode;
use crate::store::settings::Setting;

/// How long an ending is acted out before anything covers it, in milliseconds.
const ENDING: u64 = 1200;
const POSES: [&str; 4] =
    ["Hands in the air", "Flying", "Pointing up to the right", "Pointing up to the left"];

fn caption(player: &Player) -> Option<&'static str> {
    POSES.into_iter().find(|caption| player.shows(caption))
}

#[test]
fn the_dance_is_four_poses_four_times_with_its_music() {
    let mut player = Player::new(level(3));
    player.press("dddd").wait(ENDING - 1).sees("║").wait(1);
    for pose in POSES.repeat(4) {
        assert_eq!((caption(&player), player.heard.last()), (Some(pose), Some(&Cue::Dance)));
        assert_eq!(caption(player.press("wasd↑ .").wait(299)), Some(pose));
        player.wait(1);
    }
    player.sees("Eaten!");
    assert_eq!(player.heard, [Cue::Cheese, Cue::Wake, Cue::Dance, Cue::Silence]);
}

#[test]
fn the_music_stops_however_the_dance_does() {
    for key in ["⏎", "⎋", "m", "?", "u", "r"] {
        let mut player = Player::new(level(3));
        player.press("dddd").wait(ENDING).press(key);
        assert_eq!(player.heard.last(), Some(&Cue::Silence), "{key}");
    }
    Player::new(level(3)).press("dddd").wait(ENDING).press("⎋").sees("Eaten!");
    Player::new(level(3)).press("dddd").wait(ENDING).press("u").sees("Beat   3");
}

#[test]
fn without_motion_the_ending_and_the_dance_are_stills() {
    let mut player = Player::new(level(3));
    player.app.cx.profile.override_setting(Setting::Motion(false));
    let moment = player.press("dddd").text();
    assert_eq!(player.wait(ENDING - 1).text(), moment);
    let dance = player.wait(1).sees("Hands in the air").text();
    assert_eq!(player.wait(4799).text(), dance);
    player.wait(1).sees("Eaten!");
}

#[test]
fn live_time_waits_after_a_second_without_a_move() {
    let mut player = Player::new(live_level(1));
    player.wait(5000).sees("Beat   0").press("a").wait(999).sees("Beat   1");
    player.press("a").wait(1).sees("Beat   2");
    player.wait(600).press("d").wait(999).sees("Beat   3").wait(2001).sees("Beat   6");
}

#[test]
fn live_time_pauses_under_help_in_a_small_window_and_for_undo_and_hints() {
    let mut player = Player::new(live_level(1));
    player.press("d").wait(600).press("?").wait(9000).press("⎋").sees("Beat   1");
    player.resize(20, 5).wait(9000).resize(80, 24);
    player.wait(399).sees("Beat   1").wait(1).sees("Beat   2");
    player.press("u").wait(9000).sees("Beat   1").press(".h").wait(9000).sees("Beat   2");
}

#[test]
fn a_late_tick_costs_one_beat_and_turns_cost_none() {
    let mut player = Player::new(live_level(1));
    player.press("d").tick(Duration::from_secs(60));
    player.sees("Beat   2").press("p.").wait(9000).sees("Beat   3");
}

#[test]
fn a_key_that_does_nothing_leaves_the_live_clock_running() {
    for key in ["y", "x", "é", "\t", "m", "⏎", "b"] {
        Player::new(live_level(1)).press("d").wait(600).press(key).wait(400).sees("Beat   2");
    }
}

#[test]
fn puzzles_wait_for_the_player_and_dealt_boards_follow_the_setting() {
    let daily = || world(WorldSetup::Daily);
    for start in [level(6), daily(), own_world("@......H"), night_level(1)] {
        let mut player = Player::new(start);
        player.press(".").wait(9000).sees("Beat   1");
    }
    let with_flag = |start| {
        Player::with(start, Vec::new(), |cx| {
            cx.profile.override_setting(crate::store::settings::Setting::Pace(Pace::Live))
        })
    };
    let dealt = || world(WorldSetup::Ready(Run::<World>::dealt(Mode::Easy, SEED)));
    let live = vec![Change::Setting(Setting::Pace(Pace::Live))];
    for mut player in [with_flag(level(1)), with_flag(daily()), Player::with(dealt(), live, |_| {})]
    {
        player.press(".").wait(1000).sees("Beat   2");
    }
    Player::new(dealt()).press(".").wait(9000).sees("Beat   1");
}

#[test]
fn the_demo_shows_everything_and_ends_within_45_seconds() {
    let mut player = Player::new(Destination::Demo);
    let mut sights = vec!["► CheeseWorld", "► Haunted House", "► First lesson", "Gulp!"];
    sights.extend(POSES.repeat(4));
    sights.extend(["Eaten!", "Combination Lock", "Safe! ★★★", "Room cleared! ★★★"]);
    sights.extend(["Welcome, Pip", "GAME OVER", "It has all four marks"]);
    for _ in 0..450 {
        let text = player.wait(100).text();
        if sights.first().is_some_and(|sight| text.contains(sight)) {
            sights.remove(0);
        }
    }
    assert_eq!((sights, player.app.is_done()), (vec![], true));
}
