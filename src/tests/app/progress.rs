//! What is saved and recorded, and when.

use super::*;
use crate::platform::test::player::moves_of;

fn saved_moves(player: &Player) -> Vec<String> {
    player.on_disk().saves.iter().map(|save| moves_of(save.run().unwrap())).collect()
}

#[test]
fn a_move_is_saved_within_half_a_second_however_fast_the_keys_come() {
    let mut player = Player::new(room(Some(99)));
    assert_eq!(saved_moves(player.press("w…s…w…s…w")), [""; 0]);
    assert_eq!(saved_moves(player.press("…")), ["wswsw"]);
    player.restarted(Destination::Menu).sees("Cheese Eater, 94 steps left");
}

#[test]
fn a_game_with_no_move_leaves_no_save() {
    let dealt = || world(WorldSetup::Deal(None));
    for keys in ["", "r", "h", "n", "nnn", "p", "u", "y", "?⎋", "s……………………u"] {
        for (start, way_in) in
            [(room(Some(9)), ""), (dealt(), "⏎"), (level(1), ""), (night_level(4), "")]
        {
            let mut player = Player::new(start);
            player.press(way_in).press(keys).wait(600);
            assert_eq!(saved_moves(&player), [""; 0], "{keys}");
            player.quit();
            assert_eq!(saved_moves(&player), [""; 0], "{keys}");
        }
    }
    let mut player = Player::new(house());
    player.press("look⏎\x12").quit();
    assert_eq!(saved_moves(&player), [""; 0]);
}

#[test]
fn every_way_of_leaving_a_game_saves_it() {
    for keys in ["⎋", "q", "n", "?"] {
        assert_eq!(saved_moves(Player::new(level(1)).press("dd").press(keys)), ["dd"], "{keys}");
        assert_eq!(
            saved_moves(Player::new(night_level(4)).press("d").press(keys)),
            ["d"],
            "{keys}"
        );
    }
    assert_eq!(saved_moves(Player::new(house()).press("2⏎\t")), ["dining room"]);
}

#[test]
fn several_games_wait_under_continue() {
    let mut player = Player::new(room(Some(9)));
    player.press("d⎋").open("CheeseWorld", "1 easy").press(".⎋⎋").press_until("↓", "► Continue");
    player.sees("◄ 1 of 2 ►").sees("CheeseWorld, easy, seed 7");
    player.press("→").sees("Cheese Eater, 8 steps left").press("\x7f⎋").sees("2 of 2");
    player.press("\x7f").sees("Forget this game?").press("→⏎").sees_no("steps left");
    assert_eq!(saved_moves(&player), ["."]);
    assert_eq!(saved_moves(player.press("⏎").sees("Beat   1")), ["."]);
}

#[test]
fn every_way_into_a_level_resumes_it_and_says_so() {
    let mut player = Player::new(level(1));
    player.press("dd⎋").open("CheeseWorld", "").press("⏎").sees("You go on after 2 beats.");
    player.press("d").quit();
    let mut player = player.restarted(level(1));
    assert_eq!(saved_moves(player.sees("Beat   3").press("sddw")), [""; 0]);

    let mut player = Player::new(room(Some(9)));
    player.press("d").quit();
    player.restarted(room(None)).sees("Steps left: 8");
    player.restarted(room(Some(20))).sees("Steps left: 20");
    let numbered =
        |steps| Destination::game::<RoomGame>(RoomSetup::Ready(ReadyRoom::level(1, steps)));
    let mut player = Player::new(numbered(Some(99)));
    player.press(&route(&ReadyRoom::level(1, None).run(99))[..1]).quit();
    player.restarted(numbered(None)).sees("Steps left: 98");

    let mut player = Player::new(house());
    player.press("1⏎").quit();
    player.restarted(house()).sees("Living Room").sees("You go on after 1 choice.");
}

#[test]
fn a_copy_that_waits_at_the_menu_opens_what_another_has_played_since() {
    let keys = route(&Run::daily(jiff::civil::date(2026, 12, 25)));
    let mut first = Player::new(world(WorldSetup::Daily));
    first.press(&keys[..2]).press("⎋");
    let mut second = first.second_copy(world(WorldSetup::Daily));
    second.press(&keys[2..5]).press("⎋");
    first.open("Today", "Daily").sees("You go on after 5 beats.").press(&keys[5..]);

    second.open("Today", "Daily").sees("won 1").sees("try 1");
    second.press("⎋").sees("streak 1").sees_no("Continue");
    assert_eq!(saved_moves(&second), [""; 0]);
}

#[test]
fn a_tab_that_is_shown_again_has_what_another_stored_and_keeps_what_it_could_not_write() {
    let mut first = Player::new(level(2));
    first.disk.set_full(true);
    first.press("w⎋").disk.set_full(false);
    first.second_copy(house()).press("1⏎chest⏎");
    first.disk.set_full(true);
    first.app.reload();
    first.tick(std::time::Duration::ZERO);
    let profile = &first.app.cx.profile;
    assert_eq!(crate::progress::tally::endings_found(&profile.journal), 1);
    assert_eq!(profile.saves.len(), 1);
}

#[test]
fn a_list_or_a_map_that_is_shown_again_has_the_wins_of_another_tab() {
    for (row, way) in [("The Night", ""), ("The Night", "Story"), ("Cheese Eater", "All rooms")] {
        let mut tab = Player::new(Destination::Menu);
        let before = tab.open(row, way).wait(2000).text();
        tab.second_copy(night_level(1)).press(&route(&Run::<Night>::level(1)));
        let room = ReadyRoom::level(1, Some(99));
        tab.second_copy(Destination::play(room.run(99))).press(&route(&room.run(99)));
        tab.app.reload();
        assert_ne!(tab.press("…").text(), before, "{row} {way}");
        assert!(tab.shows("3 of ") || tab.shows("★★★"), "{}", tab.text());
    }
}

#[test]
fn a_par_that_comes_during_the_ending_or_after_it_corrects_the_stored_stars() {
    let rows = ".#.%..$ .%..... ..$.%%. ..%..$. .%@...H ......# ....#%.";
    let stars =
        |player: &Player| player.on_disk().best_for(&own_board::<Night>(rows)).unwrap().stars;
    for keys in ["", "⎋⎋"] {
        let mut player = Player::new(own_night(rows));
        player.press("adwawwddwddssasdsssww").quit();
        let mut player = player.restarted(Destination::Menu);
        player.hold_searches().open("Continue", "").press("d").press(keys);
        assert_eq!(stars(&player), 1);
        assert_eq!(stars(player.finish_searches()), 3);
    }
}

#[test]
fn every_save_can_be_reached_however_many_there_are() {
    let mut player = Player::new(room(Some(9)));
    player.press("d⎋");
    for steps in 10..40 {
        player = player.second_copy(room(Some(steps)));
        player.press("d⎋");
    }
    let mut player = player.restarted(Destination::Menu);
    player.sees("1 of 31").press_until("→", "Cheese Eater, 8 steps left").sees("31 of 31");
    player.press("⏎").sees("Steps left: 8");
}

#[test]
fn a_win_is_kept_at_once_whatever_key_comes_next() {
    for keys in ["", "r", "n", "u", "⎋⎋", "⏎⏎"] {
        for (start, route) in [
            (level(1), "dddsddw".to_owned()),
            (night_level(1), route(&Run::<Night>::level(1))),
            (room(Some(59)), room_route()),
        ] {
            let mut player = Player::new(start);
            player.press(&route).press(keys);
            assert!(player.recorded.iter().any(|run| moves_of(run) == route), "{keys}");
            let scores = player.on_disk().scores.into_values().flat_map(|file| file.best);
            assert_eq!(Vec::from_iter(scores.map(|(_, best)| best.stars)), [3], "{keys}");
        }
    }
}

#[test]
fn a_retry_straight_after_a_win_keeps_the_result_line() {
    let mut player = Player::new(world(WorldSetup::Daily));
    let words = player.press(&route(&Run::daily(player.app.cx.today()))).press("r").quit();
    assert!(words.starts_with("Mousehole 2026-12-25 [***]"), "{words}");
}

#[test]
fn an_old_save_among_many_is_resumed_and_a_damaged_one_says_so() {
    let mut first = Player::new(night_level(12));
    first.press("awaws").quit();
    first.disk.put("data/saves/damaged.toml", "game = \"night\"");
    let other = Player::new(level(1)).press("d").wait(1000).on_disk().saves[0].text();
    for number in 0..100 {
        first.disk.put(format!("data/saves/{number}.toml"), &other);
    }
    let mut menu = first.restarted(Destination::Menu);
    menu.press("←←").sees("A damaged save").press("⏎").sees("That save cannot be read");
    assert_eq!(first.restarted(night_level(12)).moves(), "awaws");
}
