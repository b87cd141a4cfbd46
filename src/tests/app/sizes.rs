//! Every screen at every size of window.

use std::collections::BTreeSet;

use super::gallery::every_screen;
use super::screens::assert_snapshot;
use super::*;
use crate::tui::input::Input;

const TOO_SMALL: [(u16, u16); 6] = [(0, 0), (1, 1), (0, 30), (10, 11), (39, 24), (80, 15)];
const SMALL: [(u16, u16); 5] = [(40, 16), (45, 20), (48, 36), (50, 36), (60, 20)];
const LARGE: [(u16, u16); 6] = [(80, 23), (120, 42), (200, 55), (300, 100), (40, 100), (300, 16)];

fn sweep_sizes(capabilities: Capabilities) {
    let between = (0..16).map(|step| (41 + 9 * step, 17 + 2 * step));
    for (name, mut player) in every_screen(capabilities) {
        let (before, time) = (player.text(), player.app.cx.machine.now);
        for (width, height) in TOO_SMALL {
            let text = player.resize(width, height).press("dddd⏎").wait(9000).text();
            assert!(text.contains("--plain") || width < 10, "{name} at {width}x{height}: {text}");
        }
        for (width, height) in SMALL.into_iter().chain(LARGE).chain(between.clone()) {
            let keys = player.resize(width, height).key_line();
            let labels = keys.split("  ").filter(|label| !label.is_empty()).count();
            assert!(keys.contains("esc") && labels <= 7, "{name} at {width}x{height}: {keys}");
        }
        // The calendar shows the time until midnight.
        player.app.cx.machine.now = time;
        assert_eq!(player.resize(80, 24).text(), before, "{name}");
    }
}

#[test]
fn every_screen_in_pixels_survives_every_size_and_keeps_its_state() {
    sweep_sizes(PIXELS);
}

#[test]
fn every_screen_in_line_art_survives_every_size_and_keeps_its_state() {
    sweep_sizes(LINES);
}

/// For each screen, what a player cannot do without.
const NEEDS: &[(&str, &[&str])] = &[
    ("menu", &["Cheese Eater", "► CheeseWorld", "Settings", "enter open"]),
    ("menu_continue", &["► Continue", "8 steps left", "Settings"]),
    ("help", &["Small games", "esc close"]),
    ("settings", &["► Sound", "Dvorak"]),
    ("sizes", &["1 usual", "► First room", "All rooms"]),
    ("steps", &["Enter the number of steps", "59"]),
    ("room", &["The mouse has eaten 1 cheese!", "Steps left: 58", "is still on)."]),
    ("room_help", &["esc close"]),
    ("room_scrolled", &["Steps left: 99", "The mouse has eaten 0 cheese!"]),
    ("room_cleared", &["Room cleared! ★★★", "You ate all 10", "Thank you", "enter new deal"]),
    ("room_out_of_steps", &["Out of steps", "You ate 0;", "enter try again"]),
    ("mode", &["► 1 easy", "[turns]", "Seed:", "2 normal and 3 hard."]),
    ("levels", &["► 2 Mind the Trap", "Go round."]),
    ("world", &["Cheese", "Beat 2", "is still on)."]),
    ("world_help", &["esc close"]),
    ("world_home", &["Home! ★★★", "You win the Game.", "points earned=2", "enter next level"]),
    ("world_trapped", &["Trapped!", "SNAP!", "trapped at grid cell 27."]),
    ("world_seen", &["Eek!"]),
    ("world_gulp", &["enter skip"]),
    ("dance_1", &["pieces of cheese.", "enter skip"]),
    ("dance_2", &["enter skip"]),
    ("dance_3", &["enter skip"]),
    ("dance_4", &["enter skip"]),
    ("world_eaten", &["Eaten!", "Gulp!", "pieces of cheese."]),
    ("best_route", &["best route 3/10"]),
    ("daily_won", &["Home! ★★★", "streak 1, try 1"]),
    ("calendar", &["December 2026", "31", "The next board comes"]),
    ("name", &["name?", "> Quinn"]),
    ("house", &["Quinn>", "\"stairs\""]),
    ("house_help", &["esc close"]),
    ("house_map", &["Quinn>", "Kitchen", "@"]),
    ("house_upstairs", &["Quinn>"]),
    ("house_ending", &["GAME OVER", "holds the cabinet."]),
    ("journal", &["► 1 chest", "room in the chest now."]),
    ("night_map", &["► 1 Supper First", "Backpack"]),
    ("night_map_dark", &["Upstairs Bathroom"]),
    ("night_map_lit", &["Backpack"]),
    ("night_tricks", &["Needed on boards"]),
    ("night_endless", &["doll", "With: crate", "wet", "Seed:"]),
    ("night_dealing", &["moving the furniture"]),
    ("night_lesson", &["Cheese", "Beat 0", "fills traps."]),
    ("night", &["Cheese", "Beat 1", "Hint: "]),
    ("night_need", &["Hint: The far mirror"]),
    ("night_preview", &["PREVIEW", "Preview of a best route"]),
    ("night_look", &["ONLY LOOKING", "If you go down", "enter do it"]),
    ("night_help", &["esc close"]),
    ("night_won", &["Safe! ★★★", "enter next board"]),
    ("night_trapped", &["Trapped!", "SNAP!", "I'm trapped."]),
    ("night_seen", &["Eek!"]),
    ("night_dance", &["piece of cheese.", "enter skip"]),
    ("night_eaten", &["Eaten!", "piece of cheese."]),
    ("night_swept", &["Swept up!", "left behind."]),
    ("night_spooked", &["Spooked!", "too loud?"]),
    ("night_item", &["The candelabra", "Backpack"]),
    ("editor", &["par 7", "mouse", "enter play"]),
    ("editor_help", &["esc close"]),
    ("new_level", &["► The Night", "Cheese Eater"]),
    ("suggestions", &["► Move trap"]),
    ("title_prompt", &["> A Little Shade"]),
    ("question", &["deal another?", "Play on"]),
    ("my_levels", &["► A Little"]),
    ("pack", &["► Forty Winks"]),
    ("entry_menu", &["Rename", "Delete"]),
    ("pack_results", &["Supper First"]),
    ("namesake", &["Keep both"]),
    ("move_level", &["► Out", "A new pack"]),
    ("runs", &["► Supper First"]),
    ("code", &["Code: mhole1", "again."]),
    ("dawn", &["until supper."]),
    ("full_dawn", &["\"Morning.\""]),
    ("small_hours_dark", &["►"]),
    ("farewell", &["enter go on"]),
    ("errand", &["enter go on"]),
    ("way_home_dark", &["►"]),
    ("doorstep", &["\"Stay.\""]),
    ("home", &["laughing."]),
    ("credits", &["with Ratatui", "always open."]),
];

#[test]
fn every_screen_shows_what_is_needed_in_a_small_window() {
    let mut faults = Vec::new();
    for (name, mut player) in every_screen(PIXELS) {
        let Some((_, needs)) = NEEDS.iter().find(|(screen, _)| *screen == name) else {
            faults.push(format!("{name} has no line in NEEDS"));
            continue;
        };
        for (width, height) in SMALL {
            let text = player.resize(width, height).text();
            for need in needs.iter().filter(|need| !is_written(need, &text)) {
                faults.push(format!("{name} at {width}x{height} lacks {need:?}:\n{text}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_cell_of_a_board_in_play_can_be_clicked_in_a_small_window() {
    let boards = ["room", "world", "night_lesson", "night", "night_look", "editor"];
    for (name, mut player) in every_screen(PIXELS) {
        if boards.contains(&name) {
            let all = cells(&player);
            assert!(all.len() >= 15, "{name}");
            for (width, height) in SMALL {
                assert_eq!(cells(player.resize(width, height)), all, "{name} at {width}x{height}");
            }
        }
    }
}

#[test]
fn the_help_lists_every_key_in_the_smallest_window() {
    for (name, mut player) in every_screen(LINES) {
        let keys = player.resize(40, 16).app.all_keys();
        if !keys.iter().any(|hint| hint.input == Some(Input::Help)) {
            continue;
        }
        let mut pages = player.click("? help").text();
        let first_page = pages.clone();
        while player.press(" ").text() != first_page {
            pages += &player.text();
        }
        for action in keys.iter().map(|hint| hint.label.action).filter(|&action| action != "help") {
            assert!(pages.contains(action), "{name} lacks {action:?}:\n{pages}");
        }
    }
}

#[test]
fn boards_in_a_small_window() {
    for (name, mut player) in every_screen(LINES) {
        if ["mode", "room", "world", "world_home", "night", "night_eaten"].contains(&name) {
            let [least, phone] = [(40, 16), (48, 36)].map(|(x, y)| player.resize(x, y).text());
            assert_snapshot(&format!("small_{name}"), least + "\n" + &phone);
        }
    }
}

/// Whether the words of `part` are all there in order, though they may be wrapped beside a picture.
fn is_written(part: &str, text: &str) -> bool {
    let mut rest = text;
    part.split(' ').all(|word| rest.split_once(word).map(|(_, after)| rest = after).is_some())
}

/// The cells of a grid that can be clicked.
fn cells(player: &Player) -> BTreeSet<(usize, usize)> {
    let targets = player.app.targets();
    let cell = |at| match targets.click_at(at)? {
        Input::Cell(cell) => Some((cell.x, cell.y)),
        _ => None,
    };
    player.frame().area.positions().filter_map(cell).collect()
}
