//! A friend's scores beside the player's own, and the results of a pack.

use super::Player;
use super::shelves::*;
use crate::play::destination::Destination;
use crate::rules::code::{self, Code, Sent, ToBeat};
use crate::rules::games::Kind;
use crate::rules::raw_level::RawLevel;

/// Plays a pack to its results, with these keys on each level.
fn finish<'a>(player: &'a mut Player, routes: [&str; 3]) -> &'a mut Player {
    for route in routes {
        player.press(route).wait(2000).press("⏎");
    }
    player.sees("Results · Farm")
}

fn maker_who_has_won() -> Player {
    let mut maker = with_farm();
    finish(maker.press("⏎⏎"), ["dd", ".dd", "..dd"]).quit();
    maker.restarted(Destination::Menu)
}

fn codes_in(message: &str) -> Vec<Code> {
    let code = |found| if let Ok(Sent::Level(code)) = found { code } else { panic!("{found:?}") };
    code::find_all(message).map(code).collect()
}

fn moves_in(message: &str) -> Vec<Option<usize>> {
    codes_in(message).iter().map(|code| Some(code.to_beat?.moves)).collect()
}

fn row(player: &Player, title: &str) -> String {
    let text = player.text();
    let row = text.lines().find(|line| line.contains(title)).unwrap();
    Vec::from_iter(row.split_whitespace()).join(" ")
}

#[test]
fn a_finished_pack_shows_every_result_and_is_shared_with_its_scores() {
    let mut player = with_farm();
    player.press("⏎⏎dd").wait(2000).press("⎋⎋c");
    assert_eq!(moves_in(&player.copied[0]), [None; 3]);

    finish(player.press("⏎↑⏎"), ["dd", ".dd", "h⎋dd"]).sees("3 of 3 won, 7 of 9 stars");
    let rows = FARM.map(|title| row(&player, title));
    assert_eq!(rows, ["► Cellar ★★★ 1 in 2", "Barn ★☆☆ 1 in 3", "Attic ★★★a 1 in 2"]);
    player.sees_no("Friend").press("c");
    assert_eq!(moves_in(&player.copied[1]), [Some(2), Some(3), None]);
    player.press("↓⏎").sees("Farm, 2 of 3");
}

#[test]
fn three_result_lines_make_no_second_pack_and_stand_beside_the_makers_scores() {
    let mut friend = Player::new(Destination::Menu);
    friend.paste(&message("Farm", &FARM)).press("⏎");
    for _ in FARM {
        friend.press(".dd").wait(2000).press("c⏎");
    }
    let mut maker = maker_who_has_won();
    maker.paste(&friend.copied.join("\n")).press("⏎").sees("You and your friend are level.");
    let rows = ["► Cellar", "Barn", "Attic"].map(|title| row(&maker, title));
    let expected =
        ["► Cellar ★★★ • 1 in 2 1 in 3", "Barn ★☆☆ 1 in 3 1 in 3", "Attic ★☆☆ 1 in 4 • 1 in 3"];
    assert_eq!(rows, expected);
    assert_eq!(shelves(&maker), "Farm: Cellar Barn Attic");
    assert_eq!(text_of(&maker, "Farm/1.night"), level("Cellar").file());

    let mut maker = maker.restarted(my_levels());
    maker.sees("You and your friend are level.").press("⏎");
    maker.sees("Your best: 1 cheese in 2 beats.").sees("Your friend: 1 cheese in 3 beats.");
}

#[test]
fn a_pack_that_comes_back_with_scores_is_the_same_pack() {
    let mut friend = Player::new(Destination::Menu);
    finish(friend.paste(&message("Farm", &FARM)).press("⏎"), ["dd"; 3]).press("c");
    let mut maker = maker_who_has_won();
    maker.paste(&friend.copied[0]).press("⏎").sees("Your friend leads, 2 to 0.");
    assert_eq!(shelves(&maker), "Farm: Cellar Barn Attic");
}

#[test]
fn one_result_line_is_offered_beside_the_players_best() {
    let to_beat = Some(ToBeat { moves: 5, cheese: 1 });
    let code = Code { to_beat, title: "Renamed".into(), ..level("Barn").into() };
    let mut maker = maker_who_has_won();
    maker.paste(&code::encode(&code).unwrap()).sees("Can you beat 1 cheese in 5 beats?");
    maker.sees("Your best: 1 cheese in 3 beats.").press("⏎");
    assert_eq!(shelves(&maker), "Farm: Cellar Barn Attic");
}

#[test]
fn of_codes_with_no_heading_only_the_new_ones_are_kept() {
    let mut player = with_files(&[("barn", "Barn")]);
    player.paste(&["Barn", "Shed", "Attic"].map(code_of).join(" ")).press("⏎").sees("1 of 3");
    assert_eq!(shelves(&player), "Shed: Shed Attic | Barn");
}

#[test]
fn a_shared_room_holds_its_steps_and_a_friend_is_never_asked_for_any() {
    let mut maker = with_texts(&[("snack.room", "Snack\n@.%\n"), ("Rooms/a.room", "@..%\n")]);
    maker.press("c↓cec");
    let steps = maker.copied.iter().map(|line| codes_in(line)[0].steps);
    assert_eq!(Vec::from_iter(steps), [Some(13), Some(12), Some(12)]);

    let mut friend = Player::new(Destination::Menu);
    friend.paste(&maker.copied[1]).press("⏎c").press("dd").wait(2000).press("c");
    assert_eq!(codes_in(&friend.copied[0])[0].steps, Some(12));
    let mut maker = maker.restarted(Destination::Menu);
    maker.paste(&friend.copied[1]).press("⏎");
    assert_eq!(file_names(&maker, ""), "snack.room");
}

#[test]
fn a_received_room_is_passed_on_with_its_steps_and_score() {
    let room = RawLevel::from_rows(Kind::Room, "Snack", "@.%").into();
    let code = Code { steps: Some(7), to_beat: Some(ToBeat { moves: 4, cheese: 1 }), ..room };
    let mut player = Player::new(Destination::Menu);
    player.paste(&code::encode(&code).unwrap()).press("⏎");
    assert_eq!(codes_in(&player.restarted(my_levels()).press("c").copied[0]), [code]);
}

#[test]
fn a_pack_with_a_broken_level_is_not_shared_from_its_results_either() {
    let mut player = with_texts(&[("Farm/1.room", "@%"), ("Farm/2.night", "@%.\n...\n...")]);
    assert!(player.press("b").sees("Results").press("c").sees("2.night").copied.is_empty());
}

#[test]
fn a_friends_score_is_no_win_of_the_players() {
    let code = Code { to_beat: Some(ToBeat { moves: 5, cheese: 1 }), ..level("Barn").into() };
    let mut player = Player::new(Destination::Menu);
    player.paste(&code::encode(&code).unwrap()).press("⏎");
    player.restarted(Destination::Menu).sees("start here");
    player.restarted(my_levels()).sees("☆☆☆").sees("Your friend: 1 cheese in 5 beats.");
}

#[test]
fn results_on_an_older_version_are_shown_to_the_maker_and_offered_as_an_update_to_others() {
    let mut friend = Player::new(Destination::Menu);
    finish(friend.paste(&message("Farm", &FARM)).press("⏎"), ["dd"; 3]).press("c");

    let mut maker = with_files(&[("Farm/1", "Cellar"), ("Farm/2", "Shed"), ("Farm/3", "Attic")]);
    maker.paste(&friend.copied[0]).press("⏎").sees("Results · Farm").sees("Friend");
    assert_eq!(shelves(&maker), "Farm: Cellar Shed Attic");

    let mut other = Player::new(Destination::Menu);
    other.paste(&message("Farm", &["Cellar", "Shed"])).press("⏎");
    other.restarted(my_levels()).paste(&friend.copied[0]).press("⏎").sees("Update the pack?");
}
