//! The house in line-by-line play, and its records.

use std::collections::BTreeSet;

use crate::rules::house::ENDINGS;
use crate::support::{Home, assert_has, fixture};

const MODES: [&str; 2] = ["--plain", "--describe"];

/// The transcript of a game, given its answers with commas between them.
fn play(mode: &str, answers: &str) -> String {
    Home::new().print(&format!("house --name Al {mode}"), &answers.replace(',', "\n"))
}

/// The answers that lead to each room.
fn rooms() -> BTreeSet<&'static str> {
    let with_items = ENDINGS.iter().map(|(answers, _)| answers.rsplit_once(',').unwrap().0);
    with_items.chain(["", "stairs"]).collect()
}

#[test]
fn no_letter_ends_the_game_in_any_room_even_if_enter_is_then_held() {
    for mode in MODES {
        for room in rooms() {
            let letters = ('a'..='z').chain('A'..='Z');
            let answers: String =
                letters.map(|key| format!("{room},{key},,,{key},retry,")).collect();
            let transcript = play(mode, &format!("{answers}living,chest"));
            assert_has(&transcript, "Your backpack holds the chest.");
            assert!(transcript.matches("\nFront Door. ").count() > 52, "{transcript}");
        }
    }
}

#[test]
fn i_l_m_and_h_are_commands_in_every_room() {
    for mode in MODES {
        for room in rooms() {
            let by_word = play(mode, &format!("{room},backpack,look,map,help"));
            assert_eq!(play(mode, &format!("{room},i,l,m,h")), by_word);
        }
    }
}

#[test]
fn x_examines_an_item() {
    for mode in MODES {
        assert_has(&play(mode, "living,x chest"), "Your backpack holds the chest.");
    }
}

#[test]
fn a_sentence_that_names_an_item_asks_first_and_only_yes_takes_it() {
    let cases = [
        ("tiptoe up the stairs,2,look out of the window", "window"),
        ("dining,kitchen,see what is in the fridge", "refrigerator"),
        ("living,step over the chest", "chest"),
        ("living,take the second", "chest"),
        ("living,bath,how", "shower"),
        ("living,bath,show", "shower"),
        ("dining,kitchen,pantry,room", "broom"),
    ];
    for mode in MODES {
        for (answers, item) in cases {
            for reply in ["", ",,,", "y", "no,yes", "look,yes"] {
                let transcript = play(mode, &format!("{answers},{reply}"));
                assert_has(&transcript, &format!("Explore the \"{item}\" and end the game?"));
                assert!(!transcript.contains("GAME OVER"), "{transcript}");
            }
            assert_has(&play(mode, &format!("{answers},Yes!")), &format!("holds the {item}."));
        }
    }
}

#[test]
fn a_negation_neither_takes_a_door_nor_asks_about_an_item() {
    let transcript = play("--plain", "living,do not enter the bathroom,don't open the chest,yes");
    assert_eq!(transcript.matches("There is no ").count(), 3, "{transcript}");
}

#[test]
fn a_record_needs_no_confirmation_however_its_moves_are_worded() {
    let home = Home::new();
    home.print("house --name Al --record run", "living\nkick the chest\nyes");
    let record = home.read("run");
    assert_has(&record, "\"chest\"");
    for item in ["chest", "c", "check out the chest", "take the second"] {
        home.write("run", record.replace("living room", "l").replace("chest", item));
        assert_has(&home.print("replay run", ""), "Your backpack holds the chest.");
    }
}

#[test]
fn an_item_whose_whole_name_is_one_letter_is_played_and_replayed() {
    let home = Home::new();
    home.write("cottage", fixture("fixtures/cottage.toml").replace("\"bed\"", "\"m\""));
    home.print("house --name Al --file cottage --record run", "1\n1");
    assert_has(&home.print("replay run", ""), "Your backpack holds the m.");
}

#[test]
fn the_middle_of_an_items_name_only_asks() {
    for answers in ["dining,and", "living,he", "dining,kitchen,rig"] {
        let transcript = play("--plain", answers);
        assert!(transcript.contains("yes or no") && !transcript.contains("GAME OVER"), "{answers}");
    }
    assert_has(&play("--plain", "dining,cand"), "GAME OVER");
}

#[test]
fn what_a_line_holds_past_its_first_command_is_said_to_be_left_out() {
    for mode in MODES {
        let transcript =
            Home::new().print(&format!("house --name Al {mode}"), "dining room, kitchen, pantry");
        assert_has(&transcript, "\"kitchen, pantry\" was left out.\n\nDining Room. ");
    }
}
