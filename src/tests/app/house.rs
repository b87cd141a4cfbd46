//! The Haunted House on screen.

use std::sync::Arc;

use super::*;
use crate::rules::Game;
use crate::rules::house::House;

#[test]
fn letters_in_the_house_are_text_and_not_commands() {
    let mut player = Player::new(Destination::Menu);
    player.open("Haunted House", "Explore").press(" ⏎").sees("insists on a name");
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
        for (typed, capabilities) in words.into_iter().zip(["look", "look around"]) {
            player.press(typed).press("⏎").sees(shown).sees("· Dining Room");
            assert_eq!(player.press(capabilities).press("⏎").text(), room, "{typed}");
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

/// The keys that lead to each room.
const ROOMS: [&str; 12] = [
    "",
    "living⏎",
    "living⏎bath⏎",
    "dining⏎",
    "dining⏎kitchen⏎",
    "dining⏎kitchen⏎pantry⏎",
    "stairs⏎",
    "stairs⏎master⏎",
    "stairs⏎master⏎bath⏎",
    "stairs⏎2⏎",
    "stairs⏎3⏎",
    "stairs⏎3⏎bath⏎",
];

/// Enter as a keyboard repeats it: once, then after a delay, then quickly.
fn hold_enter(player: &mut Player, delay_ms: u64, interval_ms: u64) -> &mut Player {
    player.press("⏎").wait(delay_ms);
    for _ in 0..20 {
        player.press("⏎").wait(interval_ms);
    }
    player
}

#[test]
fn no_letter_ends_the_game_in_any_room_even_if_enter_is_then_held() {
    for room in ROOMS {
        let mut player = Player::new(house());
        // These two are the arrows' twins.
        for letter in ('a'..='z').filter(|&letter| letter != 'w' && letter != 's') {
            player.press(room).press(&format!("{letter}⏎⏎⏎⏎")).sees_no("GAME OVER").press("\x12");
        }
    }
}

#[test]
fn i_l_m_h_and_x_mean_what_they_do_in_a_text_adventure() {
    let mut player = Player::new(house());
    let room = player.press("stairs⏎master⏎bath⏎").text();
    player.press("i").sees_no("►").press("⏎").sees("Your backpack is empty.");
    player.press("h⏎").sees("Type an option's number").press("m⏎").sees("You are the @");
    assert_eq!(player.press("l⏎").text(), room);
    player.press("x lamp⏎").sees("Your backpack holds the intricate oil lamp.");
}

#[test]
fn enter_held_after_the_name_finds_no_ending() {
    for (delay_ms, interval_ms) in [(0, 0), (250, 30), (700, 30), (2000, 500)] {
        let mut player = Player::new(Destination::Menu);
        player.open("Haunted House", "Explore").press("Al");
        hold_enter(&mut player, delay_ms, interval_ms).sees("Choose one first.");
        player.restarted(Destination::Menu).sees("Haunted House").sees_no("endings");
    }
}

#[test]
fn enter_held_after_any_other_answer_finds_no_ending() {
    for keys in ["", "look", "kick the mirror", "don't open the shower", "↓look", "↓?", "undo"]
    {
        let mut player = Player::new(house());
        hold_enter(player.press("living⏎bath⏎").press(keys), 700, 30).sees_no("GAME OVER");
    }
}

#[test]
fn enter_leaves_an_ending_but_not_while_it_is_held() {
    for (delay_ms, interval_ms) in [(0, 0), (250, 30), (700, 30), (2000, 500)] {
        let mut player = Player::new(house());
        hold_enter(player.press("⏎↓"), delay_ms, interval_ms).sees("GAME OVER");
        player.wait(700).press("⏎").sees("· Front Door");
    }
}

#[test]
fn an_arrow_and_enter_or_two_clicks_pick_an_item() {
    for (keys, item) in [("↓⏎", "mirror"), ("↓↓⏎", "shower"), ("↑⏎", "shower"), ("⏎⏎↓⏎", "mirror")]
    {
        let mut player = Player::new(house());
        player.press("⏎⏎").sees_no("►").press(keys).sees(&format!("holds the {item}."));
    }
    Player::new(house()).press("⏎↓⏎").sees("holds the chest.");
    Player::new(house())
        .press("⏎⏎")
        .click("\"mirror\"")
        .click("\"mirror\"")
        .sees("holds the mirror.");
}

#[test]
fn a_sentence_takes_a_door_but_asks_before_it_takes_an_item() {
    let question = "Explore the \"window\" and end the game? Type yes or no.";
    let mut player = Player::new(house());
    player.resize(60, 20).press("tiptoe up the stairs⏎2⏎").sees("· Bedroom 1");
    player.press("look out of the window⏎").sees(question).press("⏎y⏎").sees(question);
    player.press("no⏎").sees("You leave it alone.").press("yes⏎").sees_no("GAME OVER");
    for other_keys in ["map⏎", "↓", "\x15\x19"] {
        player.press("look out of the window⏎").press(other_keys).sees_no(question);
        player.press("yes⏎").sees_no("GAME OVER");
    }
    player.press("look out of the window⏎yes⏎").sees("Playtime never ends.");
}

#[test]
fn the_journal_counts_endings_and_the_map_marks_those_left() {
    let mut player = Player::new(house());
    let marks = |player: &mut Player| {
        let text = player.press("map⏎").text();
        text.matches('?').count() - player.key_line().matches('?').count()
    };
    assert_eq!(marks(&mut player), 10);
    player.press("1⏎chest⏎").sees("New!").sees("1 of 17 endings").press("retry⏎");
    assert_eq!(marks(&mut player), 9);
    player.press("1⏎chest⏎").sees_no("New!").sees("1 of 17 endings");
    player.press("\t").sees("badly creased");
    player.restarted(Destination::Menu).sees("1 of 17 endings");
}

#[test]
fn all_seventeen_endings_fit_with_their_map_and_the_longest_name_and_say_game_over_once() {
    let house = House::built_in();
    for ending in house.endings() {
        let visit = Visit::ended_at(house.clone(), &"W".repeat(24), ending);
        let last_word = visit.farewell().rsplit(' ').next().unwrap().to_owned();
        let run = Visit::any_run(Run::new(visit, Origin::BuiltIn));
        let mut player = Player::with_capabilities(Destination::Replay(run), PIXELS);
        for (width, height) in [(80, 24), (60, 20), (48, 36), (120, 42)] {
            let text =
                player.resize(width, height).sees("backpack").sees(&last_word).sees("@").text();
            assert_eq!(text.matches("GAME OVER").count(), 1, "{text}");
        }
    }
}

#[test]
fn a_players_own_house_has_its_map_and_leaves_the_journal_alone() {
    let house = Arc::new(include_str!("../../../tests/fixtures/cottage.toml").parse().unwrap());
    let visit_setup =
        VisitSetup { house, origin: Origin::File("cottage".into()), name: Some("Al".into()) };
    let mut player = Player::new(Destination::game::<Visit>(HouseSetup::Walk(visit_setup)));
    player
        .sees("Loft")
        .press("⏎↓⏎")
        .sees("Sleep tight.")
        .press("⎋")
        .sees("Haunted House")
        .sees_no("endings");
}

#[test]
fn an_item_takes_two_clicks() {
    let mut player = Player::new(house());
    player.click("\"living room\"").click("\"chest\"").sees_no("GAME OVER");
    player.sees("\"chest\"  pick again");
    player.click("\"chest\"").sees("GAME OVER");
}

#[test]
fn w_and_s_move_the_selection_unless_another_letter_follows() {
    let mut player = Player::new(house());
    player.press("s").sees("► 2.").press("S").sees("► 3.").press("w").sees("► 2.");
    player.press("⏎").sees("· Dining Room").press("s⏎").sees("holds the candelabra.");
    for (keys, moves) in [("stairs⏎", "stairs"), ("walk into the lounge⏎", "living room")] {
        assert_eq!(Player::new(house()).press(keys).moves(), moves);
    }
    Player::new(house()).press("sh").sees("Quinn> sh").press("\x15s1⏎").sees("· Living Room");
    Player::new(house()).press("1⏎kick the chest⏎sure⏎").sees("holds the chest.");
}

#[test]
fn letters_on_an_ending_are_text_too() {
    let mut player = Player::new(house());
    player.press("1⏎chest⏎map⏎").sees("Floor 2").sees_no("Sound is").sees("GAME OVER");
    player.press("look⏎").wait(4000).sees_no("Floor 2").sees_no("Kept");
    player.press("hurray for cheese⏎").sees("The game is over.").sees("GAME OVER");
    assert!(player.copied.is_empty() && player.moves().ends_with("chest"));
    player.press("share⏎");
    assert!(player.copied[0].contains("GAME OVER, Quinn."));
    assert_eq!(player.press("\x13").copied.len(), 2);
    player.wait(4000).press("\x0b").sees("Kept");
    player.press("undo⏎").sees_no("GAME OVER").press("keep⏎").sees("That is for an ending");
}

#[test]
fn the_journal_opens_by_its_word_in_a_room_and_on_an_ending() {
    let mut player = Player::new(house());
    player.press("journal⏎").sees("This page is blank").press("⎋1⏎chest⏎journal⏎").sees("1 chest");
}

#[test]
fn what_a_line_holds_past_its_first_command_is_said_to_be_left_out() {
    let mut player = Player::new(house());
    player.press("dining room, kitchen, pantry⏎").sees("· Dining Room");
    player.sees("\"kitchen, pantry\" was left out.");
}

/// How many floors are on the screen, each of which must be whole.
fn whole_floors(text: &str) -> usize {
    let floors = text.matches("─ Floor ").count();
    assert_eq!(text.matches('└').count(), floors, "{text}");
    floors
}

#[test]
fn every_room_shows_its_options_and_a_whole_map_in_any_window() {
    for (width, height) in [(40, 16), (48, 36), (46, 30), (60, 20), (80, 16), (80, 24), (120, 42)] {
        let mut player = Player::new(house());
        player.resize(width, height);
        for room in ROOMS {
            let text = player.press(room).sees("1. ").sees("2. ").sees("Quinn>").text();
            assert!(whole_floors(&text) > 0 || height == 16, "{text}");
            assert!(whole_floors(&player.press("→").text()) > 0, "{}", player.text());
            player.press("←help⏎").sees("retry, quit.").sees("2. ").press("\x12");
        }
    }
}

#[test]
fn an_upright_window_has_the_picture_the_map_and_the_words() {
    let mut player = Player::with_capabilities(house(), PIXELS);
    player.resize(48, 36).sees("▀").sees("Floor 1").sees("clears its throat.").sees("\"stairs\"");
    player.press("1⏎chest⏎").sees("▀").sees("Floor 1").sees("death, Quinn.").sees("chest now.");
    player.press("\t").sees("▀").sees("chest now.").sees("1 chest");
}

#[test]
fn every_ending_and_its_page_of_the_journal_can_be_read_in_the_smallest_window() {
    let mut player = Player::new(house());
    player.resize(40, 16);
    for room in ROOMS {
        let mut visit = Visit::new(House::built_in(), "Quinn");
        for typed in room.split_terminator('⏎') {
            visit.play(visit.choose(typed).unwrap()).unwrap();
        }
        for (item, name) in visit.options().into_iter().filter(|(choice, _)| choice.is_item()) {
            let mut ended = visit.clone();
            ended.play(item).unwrap();
            let (story, farewell) = (ended.story(), ended.farewell());
            let [story, farewell] =
                [&story, &farewell].map(|text| text.rsplit(' ').next().unwrap());
            player.press(room).press(name).press("⏎").sees("GAME OVER").sees("Quinn>");
            player.sees(story).sees(farewell).press("\t").sees(story).sees(farewell).press("⎋\x12");
        }
    }
    player.press("\t").sees("17 of 17 endings");
}

#[test]
fn a_finger_reaches_every_option_and_has_the_map_on_any_phone() {
    for (width, height) in [(48, 36), (46, 30), (105, 19)] {
        let mut player = Player::new(house());
        player.app.cx.machine.has_finger = true;
        player.resize(width, height).sees("Welcome, Quinn.").sees("Floor 1").click("\"stairs\"");
        player.sees("Floor 2").click("\"bedroom 2\"").click("\"dresser\"").click("\"dresser\"");
        assert!(whole_floors(&player.sees("GAME OVER").sees("backpack").text()) > 0);
        player.sees_no("Quinn>");
    }
}

#[test]
fn a_room_on_the_map_that_cannot_be_entered_says_so() {
    let mut player = Player::new(house());
    player.click("Kitchen").sees("You cannot reach Kitchen from here.").sees("· Front Door");
}
