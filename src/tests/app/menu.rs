//! The first minute, the menu, and the dialogs before a deal.

use super::*;
use crate::rules::night::Hauntings;
use crate::tui::event::Key;

#[test]
fn enter_alone_leads_a_newcomer_from_lesson_to_lesson_and_then_the_night_is_offered() {
    let mut player = Player::new(Destination::Menu);
    player.sees("► CheeseWorld").sees("start here").press("⏎").sees("► First lesson");
    for number in 1..=3 {
        player.sees_no("the Night").press("⏎").sees(&format!("level {number}"));
        assert_eq!(player.wait(9000).moves(), "", "there is no clock");
        player.press(&route(&Run::<World>::level(number))).wait(1200).sees("enter next level");
    }
    player.sees("tab the Night").press("\t").sees("The Night · Front Door");
    let mut player = player.restarted(Destination::Menu);
    player.sees_no("start here").press("⏎").sees("► Next level").press("⏎").sees("level 4");
}

#[test]
fn the_menu_is_one_column_with_no_tally_of_zero() {
    let text = Player::new(Destination::Menu).text();
    let rows = ["Cheese Eater", "CheeseWorld", "Haunted House", "The Night", "Today", "Workshop"];
    let row_of = |name| text.lines().position(|line| line.contains(name)).unwrap();
    assert!(rows.windows(2).all(|pair| row_of(pair[1]) == row_of(pair[0]) + 1), "{text}");
    assert!(!text.contains(char::is_numeric) && !text.contains("Continue"), "{text}");
}

#[test]
fn nor_has_the_nights_map() {
    Player::new(night(NightSetup::FloorPlan(None))).sees("Front Door").sees_no("stars");
}

#[test]
fn continue_pages_through_the_saves_and_forgets_one_only_when_told_twice() {
    let mut player = Player::new(level(1));
    player.press("d⎋").open("Haunted House", "Explore").press("⏎1⏎⎋");
    let mut player = player.restarted(Destination::Menu);
    player.sees("► Continue").sees("◄ 1 of 2 ►").click("2 ►").sees("◄ 2 of 2 ►");
    player.click("◄").sees("◄ 1 of 2 ►").press("\x7f").sees("[Keep it]").press("⏎");
    assert_eq!(player.on_disk().saves.len(), 2);
    assert_eq!(player.press("\x7f→⏎").sees_no(" of 2").on_disk().saves.len(), 1);
}

#[test]
fn continue_shows_a_dailys_whole_date_in_the_smallest_window() {
    let mut player = Player::new(world(WorldSetup::Daily));
    player.press(" ⎋").resize(40, 16).sees("daily 2026-12-25").sees("Go on with CheeseWorld.");
}

#[test]
fn the_menu_shows_each_games_progress() {
    let mut player = Player::with(room(Some(59)), night_wins(1..=2), |_| {});
    player.press(&room_route()).press("⎋").sees("1 room cleared").sees(&star_tally::<Night>(4));
    player.open("CheeseWorld", "").press("⏎").press("dddsddw⏎⎋").sees(&star_tally::<World>(3));
    player.open("Haunted House", "Explore").press("Al⏎1⏎chest⏎⎋").sees("1 of 17 endings");
}

#[test]
fn every_way_to_play_opens_and_leads_back_a_step_at_a_time() {
    for (row, choice, shown) in [
        ("Cheese Eater", "First room", "room 1"),
        ("Cheese Eater", "All rooms", "Cheese Eater · Levels"),
        ("Cheese Eater", "3 maze", "maze, seed 7"),
        ("CheeseWorld", "First lesson", "Supper"),
        ("CheeseWorld", "All levels", "Mind the Trap"),
        ("CheeseWorld", "3 hard", "hard, seed 7"),
        ("Haunted House", "Explore", "name?"),
        ("Haunted House", "Journal", "This page is blank"),
        ("The Night", "Story", "Front Door"),
        ("The Night", "Endless", "With: any"),
        ("Today", "Daily", "daily 2026-12-25"),
        ("Today", "Calendar", "December 2026"),
        ("Workshop", "Editor", "What shall it be?"),
        ("Workshop", "My levels", "· My levels"),
        ("Workshop", "Runs", "· Runs"),
        ("Workshop", "Enter code", "Play a code"),
        ("Settings", "", "Glyphs"),
    ] {
        let mut player = Player::new(Destination::Menu);
        player.open(row, choice).sees(shown).press("⎋");
        if !choice.is_empty() {
            player.sees(&format!("► {choice}")).press("⎋");
        }
        player.sees("esc quit");
    }
    assert!(Player::new(Destination::Menu).press("⎋").app.is_done());
}

#[test]
fn the_mode_is_chosen_by_arrows_number_or_name() {
    for (keys, mode) in
        [("⏎", "easy"), ("↓↓⏎", "hard"), ("2⏎", "normal"), ("Hard⏎", "hard"), ("4⏎↓⏎", "normal")]
    {
        Player::new(world(WorldSetup::Deal(Some(5)))).press(keys).sees(&format!("{mode}, seed 5"));
    }
    let mut player = Player::new(world(WorldSetup::Deal(None)));
    player.sees("[turns]").press("→").sees("A second without a move");
    assert_eq!(player.press("⏎").sees("Clock  stopped").on_disk().settings.pace, Pace::Live);
    Player::new(Destination::Menu).press("⏎2⏎").sees("normal, seed 7");
}

#[test]
fn the_help_opens_over_a_mode_or_a_seed_that_is_half_typed() {
    for typed in ["1", "\t7"] {
        Player::new(Destination::Menu)
            .open("CheeseWorld", "")
            .press(typed)
            .press("?")
            .sees("ctrl-c");
    }
}

#[test]
fn a_seed_can_be_typed_or_pasted_wherever_a_game_is_dealt() {
    for (row, choice) in [("CheeseWorld", ""), ("The Night", "Endless"), ("Cheese Eater", "")] {
        let dialog = || {
            let mut player = Player::new(Destination::Menu);
            player.open(row, choice).press("\t");
            player
        };
        dialog().press("⏎").sees("seed 7");
        dialog().paste(" 42\n").press("⏎").sees("seed 42");
        dialog().press("18446744073709551615⏎").sees("seed 18446744073709551615");
        for bad in ["18446744073709551616", "-1", "twelve"] {
            dialog().press(bad).press("⏎").sees("That is no seed").press("3⏎").sees("seed 3");
        }
    }
}

#[test]
fn each_size_of_room_has_a_par_and_a_command_that_deals_it_again() {
    for (size, options) in [
        ("", "room --seed 7"),
        ("small", "room --width 8 --height 6 --walls 8 --cheeses 5 --seed 7"),
        ("3", "room --maze --seed 7"),
        ("↓↓↓", "room --width 30 --height 15 --walls 70 --cheeses 14 --seed 7"),
    ] {
        let mut player = Player::new(Destination::game::<RoomGame>(RoomSetup::Deal));
        let words = player.press(size).press("⏎").sees("par is ").press("99⏎").quit();
        assert_eq!(words, format!("Play it again: mousehole {options} --steps 99"));
    }
    let mut player = Player::new(Destination::game::<RoomGame>(RoomSetup::Deal));
    player
        .press("huge⏎")
        .sees("\"huge\" is not one of these")
        .press("maze⏎⏎n")
        .sees("maze, seed 7");
}

#[test]
fn an_endless_board_has_the_hauntings_that_were_chosen() {
    for (keys, with) in
        [("crate", "crate"), ("→→", "wet"), ("↓→", "crate"), ("mirror→", "crate,mirror")]
    {
        let with: Hauntings = with.parse().unwrap();
        let mut player = Player::new(night(NightSetup::Endless));
        player.press(keys).press("⏎").sees(&format!("{with}, seed 7"));
        player.press(&route(&Run::dealt_night(Some(with), SEED))).wait(3000).sees("Safe! ★★★");
        player.press("⏎").sees(&format!("{with}, seed 7")).sees("Beat   0");
    }
}

#[test]
fn a_slow_deal_can_be_left_and_is_not_missed_under_the_help() {
    let dealing = || {
        let mut player = Player::new(night(NightSetup::Endless));
        player.hold_searches().press("⏎").sees("moving the furniture");
        player
    };
    dealing().press("⎋").finish_searches().sees("esc quit");
    dealing().press("?").finish_searches().press("⎋…").sees("seed 7");
}

#[test]
fn esc_and_a_letter_that_arrive_together_are_two_keys_outside_a_text_field() {
    Player::new(level(1)).key(Key::Alt('s')).sees("esc quit").sees_no("► CheeseWorld");
}
