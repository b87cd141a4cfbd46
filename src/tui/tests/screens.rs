//! Every screen: as a snapshot, at every size, and under random keys.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use ratatui::layout::Size;
use ratatui::style::Color;

use super::*;
use crate::store::profile::Glyphs;
use crate::tui::painter::Painter;

/// Each screen's name, and a player who has got there.
fn every_screen(look: Look) -> Vec<(&'static str, Player)> {
    let large_room =
        Start::Room(RoomStart::dealt(Plan::new(90, 70, 900, 200).unwrap(), SEED, Some(99)));
    let ways = [
        ("menu", Start::Menu, "", 0),
        ("menu_continue", room(Some(9)), "d⎋", 0),
        ("help", Start::Menu, "?", 0),
        ("settings", Start::Menu, "↑↑⏎", 0),
        ("steps", room(None), "x⏎", 0),
        ("room", room(Some(59)), "dh", 0),
        ("room_help", room(Some(59)), "?", 0),
        ("room_scrolled", large_room, "", 0),
        ("room_cleared", room(Some(59)), &room_route(), 0),
        ("room_out_of_steps", room(Some(4)), "wsws", 0),
        ("mode", Start::ChooseMode(None), "medium⏎", 0),
        ("levels", level(1), "dddsddw⏎⎋↓↓↓⏎", 0),
        ("world", level(12), "ddh", 0),
        ("world_help", level(12), "?", 0),
        ("world_home", level(1), "dddsddw", 1200),
        ("world_trapped", level(2), "dd", 1200),
        ("world_seen", level(3), "dddd", 600),
        ("dance_1", level(3), "dddd", 1200),
        ("dance_2", level(3), "dddd", 1500),
        ("dance_3", level(3), "dddd", 1800),
        ("dance_4", level(3), "dddd", 2100),
        ("world_eaten", level(3), "dddd", 6000),
        ("best_route", level(3), "dddd⏎b", 1200),
        ("name", Start::Menu, "↓↓⏎Quinn", 0),
        ("house", house(), "", 0),
        ("house_help", house(), "?", 0),
        ("house_upstairs", house(), "stairs⏎bed⏎", 0),
        ("house_ending", house(), "2⏎1⏎cabinet⏎", 0),
        ("journal", house(), "1⏎chest⏎\t", 0),
    ];
    let play = |(name, start, keys, milliseconds): (_, _, &str, _)| {
        let mut player = Player::with_look(start, look);
        player.press(keys).wait(milliseconds);
        (name, player)
    };
    ways.into_iter().map(play).collect()
}

fn assert_snapshot(name: &str, contents: String) {
    insta::with_settings!({ snapshot_path => "../../../tests/snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, contents);
    });
}

/// The frame with each cell of pixel art as the palette letter of its upper half.
fn colour_map(player: &Player) -> String {
    let frame = player.frame();
    let letter = |at| match (frame[at].symbol(), frame[at].fg, frame[at].bg) {
        ("▀", Color::Indexed(letter), _) | (" " | "▄", _, Color::Indexed(letter)) => {
            char::from(letter).to_string()
        }
        (symbol, ..) => symbol.to_owned(),
    };
    frame
        .area
        .rows()
        .map(|row| format!("{}\n", row.positions().map(letter).collect::<String>().trim_end()))
        .collect()
}

#[test]
fn every_screen_in_line_art() {
    for (name, player) in every_screen(LINES) {
        assert_snapshot(name, player.text());
    }
}

#[test]
fn the_main_screens_in_pixels() {
    for (name, mut player) in every_screen(PIXELS) {
        if ["menu", "room", "world", "dance_1", "house_ending"].contains(&name) {
            assert_snapshot(&format!("pixels_{name}"), colour_map(&player));
            player.app.resize(Size::new(120, 42));
            assert_snapshot(&format!("pixels_large_{name}"), colour_map(&player));
        }
    }
}

#[test]
fn every_screen_survives_every_size_and_keeps_its_state() {
    let named = [
        (0, 0),
        (1, 1),
        (0, 30),
        (10, 11),
        (59, 24),
        (80, 19),
        (80, 23),
        (60, 20),
        (300, 100),
        (60, 100),
        (300, 20),
    ];
    let sweep = (0..40).map(|step| (60 + 3 * step, 20 + step));
    for (name, mut player) in [PIXELS, LINES].into_iter().flat_map(every_screen) {
        let before = player.text();
        for (width, height) in named.into_iter().chain(sweep.clone()) {
            player.app.resize(Size::new(width, height));
            let text = player.text();
            if width >= 60 && height >= 20 {
                let keys = text.lines().last().unwrap();
                assert!(
                    keys.contains("esc") || keys.contains("enter"),
                    "{name} at {width}x{height}:\n{text}"
                );
            } else if width >= 10 {
                player.sees("small").press("dddd⏎").wait(9000);
            }
        }
        player.app.resize(Size::new(80, 24));
        // A scrolled room may have recentred on the way.
        assert!(player.text() == before || name == "room_scrolled", "{name}");
    }
}

#[test]
fn nothing_needed_is_cut_off_in_the_smallest_window() {
    let needs = [
        ("menu_continue", "Quit"),
        ("room", "The mouse has eaten 1 cheese!"),
        ("world", "asleep 2"),
        ("world_help", "stirring"),
        ("world_home", "points earned=2"),
        ("house", "Quinn>"),
        ("house_help", "ctrl-z"),
        ("house_ending", "GAME OVER"),
        ("house_ending", "@"),
        ("mode", "3 hard."),
    ];
    for (name, mut player) in every_screen(PIXELS) {
        player.app.resize(Size::new(60, 20));
        for (_, part) in needs.iter().filter(|(screen, _)| *screen == name) {
            player.sees(part);
        }
    }
}

#[test]
fn every_screen_has_an_ascii_form_for_all_its_symbols() {
    for (name, mut player) in every_screen(PIXELS) {
        player.app.cx.profile.settings.glyphs = Glyphs::Ascii;
        let (text, mut painter) = (player.text(), Painter::new(Colours::True));
        let sent = painter.paint(&player.app);
        assert!(sent.is_ascii(), "{name}");
        assert_eq!(
            sent.matches('?').count(),
            text.matches('?').count(),
            "{name} has a symbol with no stand-in"
        );
        assert_eq!(painter.paint(&player.app), "", "{name} is sent once");
    }
}

#[test]
fn painting_only_the_changes_shows_what_a_full_repaint_would() {
    let terminal = || vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    let mut player = Player::with_look(Start::Menu, PIXELS);
    let (mut painter, mut patched) = (Painter::new(Colours::True), terminal());
    for key in "↓↓⏎猫a猫←←🐭e\u{301}\x7f⏎1⏎chest⏎⎋↑⏎3⏎…h…ds?⎋⎋".chars()
    {
        patched.process(painter.paint(&player.press(&key.to_string()).app).as_bytes());
        let mut repainted = terminal();
        repainted.process(Painter::new(Colours::True).paint(&player.app).as_bytes());
        for (x, y) in player.app.area().positions().map(|at| (at.x, at.y)) {
            let look = |terminal: &vt100::Parser| {
                let cell = terminal.screen().cell(y, x).unwrap();
                let symbol = cell.contents().trim().to_owned();
                (
                    (!symbol.is_empty() || cell.inverse()).then(|| cell.fgcolor()),
                    cell.bgcolor(),
                    cell.inverse(),
                    symbol,
                )
            };
            assert_eq!(look(&patched), look(&repainted), "after {key}, at {x}, {y}");
        }
    }
}

#[test]
fn a_still_screen_asks_for_no_tick() {
    for (name, mut player) in every_screen(PIXELS) {
        assert_eq!(player.wait(30_000).app.next_tick(), None, "{name}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_keys_break_the_app(keys in "([↑←↓→⏎…]{1,6}|[ ⎋?uyhrnbpm12猫\t\x7f\x15]){150}", width in 60..130_u16, height in 20..50_u16) {
        let mut player = Player::with_look(Start::Menu, PIXELS);
        player.app.resize(Size::new(width, height));
        for key in keys.chars() {
            prop_assert!(!player.press(&key.to_string()).text().lines().last().unwrap().is_empty());
        }
    }
}
