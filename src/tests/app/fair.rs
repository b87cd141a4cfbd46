//! A result describes the player's own run, as it stands.

use super::*;
use crate::play::tour;
use crate::rules::room::Plan;

/// A level of each grid game, a way to lose it, and its best route.
fn levels() -> [(Destination, &'static str, String); 3] {
    [
        (level(2), "dd", route(&Run::<World>::level(2))),
        (own_night("@^% ... ..H"), "d", "sddwss".to_owned()),
        (own_room("..@.%", 2), "aa", "dd".to_owned()),
    ]
}

fn best_is_assisted(player: &Player) -> Vec<bool> {
    let files = player.on_disk().scores.into_values();
    files.flat_map(|file| file.best.into_values()).map(|best| best.assisted).collect()
}

#[test]
fn a_route_that_was_watched_or_hinted_is_assisted_on_every_later_try() {
    for shows_the_way in ["…⏎b→\r⎋r", "uhr", "uhrrr"] {
        for (start, loss, route) in levels() {
            let mut player = Player::new(start);
            let keys = if player.press(loss).shows("enter skip") {
                shows_the_way
            } else {
                &shows_the_way.replace('⏎', "")
            };
            player
                .press(&keys.replace('\r', "⏎"))
                .sees("assisted")
                .press(&route)
                .wait(2000)
                .sees("★★★ assisted");
            assert_eq!(best_is_assisted(&player), [true], "{shows_the_way}");
            assert!(player.quit().contains("3 of 3 stars, assisted."));
        }
    }
}

#[test]
fn a_hint_stays_with_its_try_but_not_with_a_level_that_has_been_left() {
    let mut player = Player::new(level(1));
    player.press("hd").quit();
    player.restarted(Destination::Menu).open("Continue", "").sees("assisted");
    player.restarted(level(1)).sees("assisted").press("r").sees_no("assisted");
}

#[test]
fn the_best_route_of_a_level_that_was_never_won_is_asked_about_first() {
    let mut player = Player::new(level(2));
    player.press("dd⏎b").sees("You have not won this yet").press("⏎r").sees_no("assisted");
}

#[test]
fn watching_the_best_route_wins_nothing() {
    for (start, loss, _) in levels() {
        let mut player = Player::new(start);
        player.press(loss).wait(2000).press("b→⏎").wait(9000).sees("best route");
        assert!(player.on_disk().scores.is_empty());
        assert!(player.quit().contains("0 of 3 stars."));
    }
}

#[test]
fn watching_the_best_route_after_a_clean_win_leaves_that_win_clean() {
    let mut player = Player::new(level(1));
    player.press("ddddd⏎b").wait(9000).press("⎋").sees("Home! ★☆☆");
    assert_eq!(best_is_assisted(&player), [false]);
    assert!(player.quit().contains("1 of 3 stars.\n"));
}

#[test]
fn a_route_that_is_taken_over_is_assisted() {
    let mut player = Player::new(level(2));
    player.press("dd⏎b→⏎ ").press(&"→".repeat(8)).press("⏎w").wait(1200).sees("★★★ assisted");
    assert_eq!(best_is_assisted(&player), [true]);
}

#[test]
fn the_words_on_the_way_out_are_about_the_run_as_it_stands() {
    let words = |keys| Player::new(level(2)).press("dd").wait(2000).press(keys).quit();
    let command = "Play it again: mousehole world --level 2";
    for keys in ["uw", "u", "r", "rw", "uw⎋"] {
        assert_eq!(words(keys), command, "{keys}");
    }
    for keys in ["", "uy", "b", "⎋"] {
        assert!(words(keys).starts_with("CheeseWorld: Trapped on cell 27"), "{keys}");
    }
    let after_a_win = |keys| Player::new(level(1)).press("dddsddw⏎").press(keys).quit();
    for keys in ["r", "⏎", "⎋"] {
        assert!(
            after_a_win(keys).contains("3 of 3 stars.\nPlay it again: mousehole world --level 1")
        );
    }
    for keys in ["u", "rd", "⏎w"] {
        assert!(!after_a_win(keys).contains("stars"), "{keys}");
    }
    assert!(!Player::new(house()).press("1⏎chest⏎\x15").quit().contains("GAME OVER"));
}

#[test]
fn a_replayed_ending_is_not_called_new_or_counted() {
    let mut player = Player::new(Destination::Replay(Visit::any_run(tour::short_visit())));
    player.wait(9000).sees("GAME OVER").sees_no("New!").sees_no("of 17");
    assert!(player.stored.is_empty());
}

#[test]
fn the_help_and_the_key_line_list_the_keys_that_work() {
    for run in tour::runs() {
        let mut player = Player::new(Destination::Replay(run));
        player.resize(120, 42).press("?").sees("pause").sees("speed");
        for idle in ["u undo", "ctrl-u", "h hint", "n new deal", "y redo", "journal"] {
            player.sees_no(idle);
        }
    }
    let mut dance = Player::new(level(3));
    dance.press("dddd").wait(1200).sees("Hands in the air").sees("u undo");
}

#[test]
fn a_level_with_no_par_says_why_and_is_cleared_with_no_stars() {
    let dealt = |cheeses| {
        let plan = Plan::new(20, 10, 20, cheeses).unwrap();
        ReadyRoom::dealt(RoomRecipe::Scattered(plan), SEED).run(200)
    };
    Player::new(Destination::play(dealt(0))).sees("has no cheese").sees_no("par 0");

    let mut player = Player::new(Destination::play(dealt(17)));
    player.sees("so it has no par").press(&route(&dealt(17))).sees("Room cleared!").sees_no("★");
    assert!(player.quit().contains("Cleared."));

    let mut player = Player::new(own_world("@%%%%%%% H%%%%%%%"));
    player.sees("so it has no par").press("dddddddsaaaaaaa").wait(1200).sees("Home!").sees_no("★");
}

#[test]
fn a_level_that_cannot_be_cleared_says_so_at_the_start() {
    for (start, words) in [
        (own_world("@.H...#% .......#"), "This board cannot be cleared"),
        (own_world("@.....#H .......#"), "This board cannot be cleared"),
        (own_world("@.H...^% .......^"), "This board cannot be cleared"),
        (own_night("@#% ..# H.."), "This board cannot be won"),
        (own_room("@.#%", 9), "cheese is walled off"),
        (own_room("@..%", 2), "cannot be cleared in 2 steps"),
    ] {
        Player::new(start).sees(words).resize(60, 20).sees(words);
    }
}

#[test]
fn a_room_with_no_steps_is_over_at_once() {
    let mut player = Player::new(room(Some(0)));
    player.sees("Out of steps").press("dur⏎").sees("Out of steps").press("⎋").sees("esc quit");
    assert!(player.on_disk().saves.is_empty());
}

#[test]
fn the_best_route_can_be_asked_for_while_an_ending_is_still_acted_out() {
    let mut player = Player::new(level(1));
    player
        .press("dddsddwb")
        .sees("best route 0/7")
        .press("⎋")
        .sees("Home! ★★★")
        .sees_no("assisted");
}
