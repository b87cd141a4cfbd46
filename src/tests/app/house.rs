//! The Haunted House on screen.

use std::sync::Arc;

use super::*;
use crate::rules::house::House;

#[test]
fn letters_in_the_house_are_text_and_not_commands() {
    let mut player = Player::new(Start::Menu);
    player.open("Haunted House", "Walk").press("⏎").sees("insists on a name");
    player.press("quhmwasd?⏎").sees("Welcome, quhmwasd?.").press("q⏎").sees("\"q\"");
    player.press("↓↓⏎").sees("· Upstairs Hall").press("\x15").sees("· Front Door");
}

#[test]
fn look_map_help_and_backpack_do_what_they_say_and_cost_no_move() {
    let mut player = Player::new(house());
    player.press("go to the dining room⏎").sees_no("Floor 2");
    let room = player.text();
    for (words, shown) in [
        (["map", "Where am I?"], "Floor 2"),
        (["help", "what can I do"], "Type an option's number"),
        (["backpack", "INVENTORY"], "Your backpack is empty."),
    ] {
        for (typed, look) in words.into_iter().zip(["look", "look around"]) {
            player.press(typed).press("⏎").sees(shown).sees("· Dining Room");
            assert_eq!(player.press(look).press("⏎").text(), room, "{typed}");
        }
    }
    assert_eq!(player.moves(), "dining room");
}

#[test]
fn undo_redo_retry_and_quit_can_be_typed() {
    let mut player = Player::new(house());
    player.press("undo⏎").sees("nothing to undo").press("upstairs⏎bedroom2⏎").sees("· Bedroom 2");
    player.press("undo⏎").sees("· Upstairs Hall").press("redo⏎").sees("· Bedroom 2");
    player.press("start over⏎").sees("· Front Door").press("quit⏎").sees("esc quit");
}

#[test]
fn a_stray_letter_never_ends_the_game() {
    for letter in ["s", "l", "e", "h"] {
        Player::new(house()).press("living⏎").press(letter).press("⏎").sees_no("GAME OVER");
    }
}

#[test]
fn the_journal_counts_endings_and_the_map_marks_those_left() {
    let mut player = Player::new(house());
    let marks = |player: &mut Player| {
        let text = player.press("map⏎").text();
        text.matches('?').count() - player.key_line().matches('?').count()
    };
    assert_eq!(marks(&mut player), 10);
    player.press("1⏎chest⏎").sees("New!").sees("1 of 17 endings").press("r");
    assert_eq!(marks(&mut player), 9);
    player.press("1⏎chest⏎").sees_no("New!").sees("1 of 17 endings");
    player.press("\t").sees("badly creased");
    player.restarted(Start::Menu).sees("1 of 17 endings");
}

#[test]
fn all_seventeen_endings_fit_with_their_map_and_the_longest_name_and_say_game_over_once() {
    let house = House::built_in();
    for ending in house.endings() {
        let visit = Visit::ended_at(house.clone(), &"W".repeat(24), ending);
        let last_word = visit.farewell().rsplit(' ').next().unwrap().to_owned();
        let run = Visit::any_run(Run::new(visit, Origin::BuiltIn));
        let mut player = Player::with_look(Start::Replay(run), PIXELS);
        for (width, height) in [(80, 24), (60, 20), (120, 42)] {
            let text =
                player.resize(width, height).sees("backpack").sees(&last_word).sees("@").text();
            assert_eq!(text.matches("GAME OVER").count(), 1, "{text}");
        }
    }
}

#[test]
fn a_players_own_house_has_its_map_and_leaves_the_journal_alone() {
    let house = Arc::new(include_str!("../../../tests/fixtures/cottage.toml").parse().unwrap());
    let doorstep =
        Doorstep { house, origin: Origin::File("cottage".into()), name: Some("Al".into()) };
    let mut player = Player::new(Start::game::<Visit>(HouseSetup::Walk(doorstep)));
    player.sees("Loft").press("⏎⏎").sees("Sleep tight.").press("⎋").sees("0 of 17 endings");
}
