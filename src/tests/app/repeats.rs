//! A double click is one action, and a held key stops where going on would lose work.

use super::*;
use crate::tui::input::Input;

#[test]
fn the_second_half_of_a_double_click_is_not_played_on_the_next_screen() {
    for (width, height) in [(48, 36), (80, 24), (200, 55)] {
        let mut player = Player::new(room(Some(59)));
        player.resize(width, height).press("d⎋").double_click("Continue").wait(3000);
        assert_eq!(player.moves(), "d");

        let mut player = Player::new(world(WorldSetup::Levels));
        player.resize(width, height).double_click(" 5 ").wait(3000).sees("level 5");
        assert_eq!(player.moves(), "");

        let mut player = Player::new(level(1));
        player.resize(width, height).press("dddsddw").wait(2000).double_click("enter next");
        assert_eq!(player.wait(3000).sees("level 2").moves(), "");
    }
}

#[test]
fn a_double_click_on_retry_is_one_retry() {
    let mut player = Player::new(own_world("@.^...%H"));
    assert_eq!(player.press("dd").wait(2000).double_click("r retry").moves(), "");
    assert_eq!(player.press("u").moves(), "dd");
}

#[test]
fn a_double_click_goes_through_one_door_and_takes_no_item() {
    let mut player = Player::new(house());
    player.double_click("\"living room\"").sees("· Living Room");
    player.double_click("\"chest\"").sees_no("GAME OVER").click("\"chest\"").sees("GAME OVER");
}

#[test]
fn quick_clicks_on_a_step_all_count_on_one_screen() {
    let mut player = Player::new(level(1));
    assert_eq!(player.press("ddd").double_click("u undo").moves(), "d");
    let mut player = Player::new(own_world("@.^...%H"));
    assert_eq!(player.press("dd").wait(2000).double_click("u undo").moves(), "d");
}

#[test]
fn a_double_tap_on_a_button_of_the_page_is_one_action() {
    let mut player = Player::new(level(1));
    player.press("dddsddw").wait(2000);
    player.app.command(Input::Confirm);
    player.wait(150).app.command(Input::Wait);
    assert_eq!(player.sees("level 2").moves(), "");
    player.wait(1000).app.command(Input::Wait);
    player.wait(150).app.command(Input::Wait);
    assert_eq!(player.moves(), "..");
}

#[test]
fn a_held_undo_stops_at_the_start_of_this_try_and_a_fresh_press_crosses() {
    let games = [
        (level(1), "dddrd", "u"),
        (room(Some(59)), "dadrd", "u"),
        (night_level(4), "...r.", "u"),
        (house(), "1⏎\x122⏎", "\x15"),
    ];
    for (start, tries, undo) in games {
        let mut player = Player::new(start);
        // A keyboard waits half a second before it starts to repeat.
        player.press(tries).press(undo).wait(500);
        for _ in 0..20 {
            player.press(undo).wait(30);
        }
        assert_eq!(player.sees("This try starts here").moves(), "", "{tries}");
        assert_ne!(player.wait(700).press(undo).moves(), "", "{tries}");
    }
}
