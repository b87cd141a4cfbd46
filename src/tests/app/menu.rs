//! The first minute, the menu, and the dialogs before a deal.

use strum::VariantArray;

use super::*;
use crate::content::words::game::Listing;
use crate::content::words::menu::MenuEntry;
use crate::content::words::workshop;
use crate::play::games::GameId;
use crate::rules::night::Hauntings;
use crate::tui::event::Key;

#[test]
fn from_learn_enter_alone_leads_from_lesson_to_lesson_and_then_the_night_is_offered() {
    let mut player = Player::new(Destination::Menu);
    player.press_until("→", "[Learn]");
    for number in 1..=3 {
        player
            .sees_no("the Night")
            .press("⏎")
            .sees(&format!("level {number} "))
            .sees("Pace   turns");
        player.press(&route(&Run::<World>::level(number))).wait(1200).sees("enter next level");
    }
    player.sees("tab for the Night").press("\t").sees("The Night · Front Door");
    player.restarted(Destination::Menu).open("CheeseWorld", "Learn").sees("level 4 ");
}

#[test]
fn the_menu_shows_each_games_progress() {
    let mut player = Player::with(room(Some(59)), night_wins(1..=2), |_| {});
    player.press(&room_route()).press("⎋").sees("1 room cleared").sees(&star_tally::<Night>(4));
    player.open("CheeseWorld", "Learn").press("dddsddw⏎⎋").sees(&star_tally::<World>(3));
    player.open("Haunted House", "Explore").press("Al⏎1⏎chest⏎⎋").sees("1 of 17 endings");
}

#[test]
fn every_way_to_play_opens_and_leads_back_to_the_menu() {
    for (row, choice, shown) in [
        ("CheeseWorld", "Learn", "Supper"),
        ("CheeseWorld", "Levels", "The Big Cheese"),
        ("CheeseWorld", "Daily", "daily 2026-12-25"),
        ("CheeseWorld", "Calendar", "December 2026"),
        ("CheeseWorld", "Custom", "Mode: easy"),
        ("The Night", "Story", "Front Door"),
        ("The Night", "Endless", "With: any"),
        ("Cheese Eater", "Play", "Room: usual"),
        ("Haunted House", "Explore", "name?"),
        ("Haunted House", "Journal", "This page is blank"),
        ("Settings", "", "Glyphs"),
    ] {
        Player::new(Destination::Menu).open(row, choice).sees(shown).press("⎋").sees("esc quit");
    }
    assert!(Player::new(Destination::Menu).open("Quit", "").app.is_done());
}

#[test]
fn the_mode_is_chosen_by_arrows_number_or_name() {
    for (keys, mode) in
        [("⏎", "easy"), ("↑⏎", "hard"), ("2⏎", "normal"), ("Hard⏎", "hard"), ("4⏎↓⏎", "normal")]
    {
        Player::new(world(WorldSetup::Deal(Some(5)))).press(keys).sees(&format!("{mode}, seed 5"));
    }
    let mut player = Player::new(world(WorldSetup::Deal(None)));
    player.sees("A second without a move").press("→").sees("Time passes only");
    assert_eq!(player.press("⏎").sees("Pace   turns").on_disk().settings.pace, Pace::Turns);
}

#[test]
fn a_seed_can_be_typed_or_pasted_wherever_a_game_is_dealt() {
    for (row, choice) in
        [("CheeseWorld", "Custom"), ("The Night", "Endless"), ("Cheese Eater", "Play")]
    {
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
        ("↑", "room --width 30 --height 15 --walls 70 --cheeses 14 --seed 7"),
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
fn no_two_games_share_a_number_in_the_consoles_menu() {
    let entries = GameId::VARIANTS.iter().copied().flat_map(MenuEntry::all_of);
    let mut numbers: Vec<_> = entries
        .filter_map(|entry| Some(entry.listing?.number))
        .chain(workshop::MENU.iter().filter_map(|choice| Some(choice.listing?.number)))
        .chain([Listing::CONTINUE.number, Listing::QUIT.number])
        .collect();
    numbers.sort_unstable();
    assert_eq!(numbers, Vec::from_iter(1..=numbers.len()));
}

#[test]
fn esc_and_a_letter_that_arrive_together_are_two_keys_outside_a_text_field() {
    Player::new(level(1)).key(Key::Alt('s')).sees("esc quit").sees_no("► CheeseWorld");
}
