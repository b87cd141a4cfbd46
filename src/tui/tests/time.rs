//! What the clock does.

use super::*;
use crate::art::POSES;

const MOMENT: u64 = 1200;

fn caption(player: &Player) -> Option<&'static str> {
    POSES.into_iter().map(|(_, caption)| caption).find(|caption| player.text().contains(caption))
}

#[test]
fn the_dance_is_four_poses_four_times_with_its_music() {
    let mut player = Player::new(level(3));
    player.press("dddd").wait(MOMENT - 1).sees("║").wait(1);
    let round =
        ["Hands in the air", "Flying", "Pointing up to the right", "Pointing up to the left"];
    for pose in round.repeat(4) {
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
        player.press("dddd").wait(MOMENT).press(key);
        assert_eq!(player.heard.last(), Some(&Cue::Silence), "{key}");
    }
    Player::new(level(3)).press("dddd").wait(MOMENT).press("⎋").sees("Eaten!");
    Player::new(level(3)).press("dddd").wait(MOMENT).press("u").sees("Beat   3");
}

#[test]
fn without_motion_the_ending_and_the_dance_are_stills() {
    let mut player = Player::new(level(3));
    player.app.cx.profile.settings.motion = false;
    let moment = player.press("dddd").text();
    assert_eq!(player.wait(MOMENT - 1).text(), moment);
    let dance = player.wait(1).sees("Hands in the air").text();
    assert_eq!(player.wait(4799).text(), dance);
    player.wait(1).sees("Eaten!");
}

#[test]
fn live_time_waits_after_a_second_without_a_move() {
    let mut player = Player::new(level(1));
    player.wait(5000).sees("Beat   0").press("a").wait(999).sees("Beat   1");
    player.press("a").wait(1).sees("Beat   2");
    player.wait(600).press("d").wait(999).sees("Beat   3").wait(2001).sees("Beat   6");
}

#[test]
fn live_time_pauses_under_help_in_a_small_window_and_for_undo_and_hints() {
    let mut player = Player::new(level(1));
    player.press("d").wait(600).press("?").wait(9000).press("⎋").sees("Beat   1");
    player.app.resize(Size::new(20, 5));
    player.wait(9000).app.resize(Size::new(80, 24));
    player.wait(399).sees("Beat   1").wait(1).sees("Beat   2");
    player.press("u").wait(9000).sees("Beat   1").press(".h").wait(9000).sees("Beat   2");
}

#[test]
fn a_late_tick_costs_one_beat_and_turns_cost_none() {
    let mut player = Player::new(level(1));
    player.press("d").app.tick(Duration::from_secs(60));
    player.sees("Beat   2").press("p.").wait(9000).sees("Beat   3");
}

#[test]
fn a_move_is_saved_within_half_a_second_however_fast_the_keys_come() {
    let mut player = Player::new(room(Some(99)));
    player.press("w…s…w…s…w");
    assert_eq!(player.app.cx.profile.saves.len(), 0);
    assert_eq!(
        player.press("…").app.cx.profile.saves[0].1.caption(),
        "Cheese Eater, 94 steps left"
    );
}

#[test]
fn the_demo_shows_everything_and_ends_within_45_seconds() {
    let mut player = Player::new(Start::Demo);
    let mut sights = vec!["Haunted House", "Room cleared! ★★★", "Home! ★★★"];
    sights.extend(POSES.map(|(_, caption)| caption).repeat(4));
    sights.extend(["Eaten!", "Welcome, Pip", "GAME OVER"]);
    for _ in 0..430 {
        let text = player.wait(100).text();
        if sights.first().is_some_and(|sight| text.contains(sight)) {
            sights.remove(0);
        }
    }
    assert_eq!((sights, player.app.is_done()), (vec![], true));
}
