//! Clicks and the wheel.

use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use super::*;
use crate::rules::grid;
use crate::rules::grid::Direction::{Down, Up};
use crate::tui::event::Pointer;
use crate::tui::input::Input;
use crate::tui::widgets::key_line::KeyLabel;

/// Clicks on the leftmost marker that is one of `glyphs`, which is on the board if any is.
#[track_caller]
fn click_marker<'a>(player: &'a mut Player, glyphs: &str) -> &'a mut Player {
    let frame = player.frame();
    let is_marker = |&at: &Position| {
        glyphs.contains(frame[at].symbol()) && frame[at].modifier.contains(Modifier::REVERSED)
    };
    let at = frame.area.positions().filter(is_marker).min_by_key(|at| at.x);
    player.point(Pointer::Click(at.expect("the marker is on screen")))
}

#[track_caller]
pub fn click_cell(player: &mut Player, x: usize, y: usize) -> &mut Player {
    let cell = Some(Input::Cell(grid::Position { x, y }));
    let targets = player.app.targets();
    let at = player.frame().area.positions().find(|&at| targets.click_at(at) == cell);
    player.point(Pointer::Click(at.expect("the cell is on screen")))
}

#[test]
fn a_click_opens_a_row_of_the_menu_or_of_a_short_list() {
    for (width, height) in [(40, 16), (48, 36), (80, 24), (200, 55)] {
        for (row, way, shown) in [
            ("CheeseWorld", "1 easy", "easy, seed"),
            ("CheeseWorld", "First lesson", "Supper"),
            ("Today", "Calendar", "December 2026"),
            ("The Night", "Endless", "With: any"),
            ("Haunted House", "Journal", "blank"),
        ] {
            let mut player = Player::with_capabilities(Destination::Menu, PIXELS);
            player.resize(width, height).click(row).click(way).sees(shown);
        }
    }
    assert!(Player::new(Destination::Menu).click("esc quit").app.is_done());
    Player::new(room(Some(9))).press("d⎋").click("Continue").sees("Steps left: 8");
}

#[test]
fn a_click_chooses_an_option_a_field_or_an_entry_of_a_list() {
    let mut player = Player::new(world(WorldSetup::Deal(None)));
    player.click("live").click("Seed:").press("12");
    player.click("3 hard").sees("hard, seed 12").sees("Live pace");

    let mut player = Player::new(world(WorldSetup::Levels));
    player.click("Crossfire").sees("level 12");
    let mut player = Player::new(world(WorldSetup::Calendar));
    player.click("29").sees("►25").click("17");
    player.sees("daily 2026-12-17");
    let mut player = Player::new(house());
    player.click("\"living room\"").click("\"chest\"").click("\"chest\"").sees("GAME OVER");
    player.press("\t").click("12 ?").sees("► 12").sees("This page is blank");
}

#[test]
fn a_click_on_the_map_goes_to_that_room_if_the_rules_let_it() {
    for (width, height) in [(80, 24), (200, 55)] {
        let mut player = Player::new(house());
        player.resize(width, height).click("Kitchen").sees("· Front Door");
        player.click("Dining Room").sees("· Dining Room").click("Kitchen").sees("· Kitchen");

        let mut player =
            Player::with(night(NightSetup::FloorPlan(None)), night_wins(1..=2), |_| {});
        player.resize(width, height).click("Master Bedroom").sees("Too dark").click("22 ?");
        player.sees("· Master Bedroom").click("Living Room").sees("· Living Room");
        player.click(" 14 ").sees("level 14");
    }
}

#[test]
fn a_click_on_the_key_line_is_that_key() {
    let mut player = Player::new(level(1));
    player.click("space wait").sees("Beat   1").click("u undo").sees("Beat   0");
    player.click("h hint").sees("Hint:").click("? help").click("esc close").click("move  ");
    player.sees("Beat   0").press("dddsddw").click("enter skip").click("enter next level");
    player.sees("level 2").click("esc back").sees("esc quit");
}

#[test]
fn a_click_on_a_neighbour_steps_there_and_on_the_mouse_waits() {
    let dealt = ReadyRoom::dealt(RoomRecipe::default(), SEED).run(59);
    for (width, height) in [(60, 20), (80, 24), (200, 55)] {
        for (start, route) in [
            (level(4), route(&Run::<World>::level(4))),
            (night_level(7), route(&Run::<Night>::level(7))),
            (room(Some(59)), route(&dealt)[..5].to_owned()),
        ] {
            let mut player = Player::with_capabilities(start, PIXELS);
            for _ in route.chars() {
                click_marker(player.resize(width, height).press("hhh").wait(2000), "▲◄▼►•");
            }
            assert_eq!(player.moves(), route, "at {width}x{height}");
        }
    }
}

#[test]
fn a_click_out_of_line_or_off_the_board_costs_no_move() {
    let mut player = Player::new(own_night("@.% ... ..H"));
    let mut moves = std::collections::BTreeSet::new();
    let key_row = player.find("esc back").y;
    for at in player.frame().area.positions().filter(|at| at.y < key_row) {
        moves.insert(player.point(Pointer::Click(at)).point(Pointer::Drag(at)).wait(900).moves());
        player.press("r");
    }
    assert_eq!(Vec::from_iter(moves), ["", ".", "d", "dd", "s", "ss"]);
}

#[test]
fn a_click_in_a_room_walks_a_shortest_way_as_one_undo() {
    let mut player = Player::new(own_room("@#.%\n....\n###%", 9));
    assert_eq!(click_cell(&mut player, 2, 0).moves(), "s", "the walk is seen step by step");
    assert_eq!(player.wait(1000).moves(), "sddw");
    assert_eq!(player.press("du").moves(), "sddw");
    assert_eq!(player.press("u").moves(), "");
    assert_eq!(player.press("y").moves(), "sddw");
    click_cell(&mut player, 0, 2).sees("There is no way to that cell.");
    click_cell(player.press("ds"), 0, 0).sees("That is 4 steps away, and you have 3.");
    assert_eq!(player.moves(), "sddwds");
}

#[test]
fn a_walk_ends_at_the_last_cheese_and_neither_delays_nor_drops_a_key() {
    let mut player = Player::new(own_room("@..%..\n......", 20));
    assert_eq!(click_cell(&mut player, 5, 0).wait(2000).sees("Room cleared").moves(), "ddd");
    assert_eq!(click_cell(player.press("us"), 4, 1).press("w").moves(), "sddddw");
}

#[test]
fn a_hint_counts_a_walk_as_one_undo() {
    let mut player = Player::new(own_room("%@.....", 7));
    click_cell(&mut player, 6, 0).wait(1000).press("h").sees("undo 1");
}

#[test]
fn a_click_on_a_board_walks_straight_and_says_why_it_stops() {
    for (start, (x, y), moves, says) in [
        (own_night("@...% ..... ....H"), (4, 0), "dddd", ""),
        (own_night("@...% ..... ....H"), (2, 1), "", "row or column"),
        (own_night("@..^% ..... ....H"), (4, 0), "dd", "would lose"),
        (own_night("@...% ..... ..0.H"), (4, 0), "d", "would lose"),
        (own_night("@..#% ..... ....H"), (4, 0), "dd", "barrel"),
        (own_night("@../% ..... ....H"), (4, 0), "dd", "Stopped at the mirror"),
        (own_night("@~~~. ....% ....H"), (2, 0), "d", "slid past"),
        (own_world("@..H...%"), (7, 0), "dd", "with cheese left"),
    ] {
        let mut player = Player::new(start);
        assert_eq!(click_cell(&mut player, x, y).wait(3000).sees(says).moves(), moves, "{says}");
        assert_eq!(player.press("u").moves(), "");
    }
}

#[test]
fn every_key_of_every_screen_can_be_clicked() {
    for (name, player) in gallery::every_screen(LINES) {
        for hint in player.app.all_keys() {
            let KeyLabel { key, action } = &hint.label;
            let is_no_key = action.is_empty() || action.contains("type") || key == "click";
            assert!(
                is_no_key || hint.clicks(Rect::new(0, 0, 1, 1)).count() == 1,
                "{name}: {key} {action}"
            );
        }
    }
}

#[test]
fn a_click_on_a_key_in_the_help_closes_it_and_is_that_key() {
    for (width, height) in [(80, 24), (200, 55)] {
        let mut player = Player::new(level(1));
        player.resize(width, height).click("? help").click("c share").sees_no("esc close");
        assert!(player.copied[0].contains("mhole"));
        assert_eq!(player.click("? help").click("→ wasd").moves(), "d");
        player.click("? help").point(Pointer::Click(Position::ORIGIN)).sees_no("esc close");
        player.click("? help").click("e edit").sees("Editor ·");
        assert!(player.click("? help").click("ctrl-c").app.is_done());
    }
}

#[test]
fn a_click_on_a_notice_dismisses_it_and_misses_what_it_covers() {
    let mut player = Player::new(night_level(4));
    let covered = Pointer::Click(player.press("e").resize(40, 16).find("> by"));
    player.press("c").sees_no("> by").point(covered).sees("< 5 > by");
}

#[test]
fn clicks_alone_lead_from_every_screen_out_of_the_game() {
    for (name, mut player) in gallery::every_screen(LINES) {
        for _ in 0..8 {
            let keys = player.resize(60, 20).key_line();
            let way_out = ["esc ", "enter skip"].into_iter().find_map(|key| keys.find(key));
            let x = keys[..way_out.expect(name)].chars().count() as u16;
            player.point(Pointer::Click(Position { x, y: 19 }));
        }
        assert!(player.app.is_done(), "{name}");
    }
}

#[test]
fn the_house_and_a_room_are_entered_without_typing() {
    let mut player = Player::new(Destination::Menu);
    player.click("Haunted House").click("Explore").click("enter go in").sees("Welcome, Stranger.");
    player.click("\"living room\"").click("\"chest\"").click("\"chest\"").sees("GAME OVER");
    player.click("enter again").sees("· Front Door");

    let mut player = Player::new(room(None));
    player.press("20").point(Pointer::Wheel(Down)).click("enter start");
    player.sees("Steps left: 19");
}

#[test]
fn the_calendar_copies_the_line_that_it_shows_with_its_code() {
    let mut player = Player::new(world(WorldSetup::Daily));
    player.press(&route(&Run::daily(jiff::civil::date(2026, 12, 25))));
    let mut player = player.restarted(world(WorldSetup::Calendar));
    let shown = player.text();
    let line = player.click("c share").copied[0].clone();
    let (result, code) = line.split_once(". Match it: mousehole play ").unwrap();
    assert!(result.starts_with("Mousehole 2026-12-25") && shown.contains(result), "{line}");
    Player::new(Destination::Menu).paste(code).press("⏎").sees("daily 2026-12-25");
    player.press("←").sees_no("c share").press("c").sees("no result to share");
}

#[test]
fn a_click_on_a_cat_picks_it_out_as_tab_does() {
    for start in [|| level(12), || own_night("@2..% ..... 3...H")] {
        let (mut by_click, mut by_key) = (Player::new(start()), Player::new(start()));
        let unpicked = by_click.text();
        assert_eq!(click_marker(&mut by_click, "A").sees("A►").text(), by_key.press("\t").text());
        assert_eq!(click_marker(&mut by_click, "B").sees("B►").text(), by_key.press("\t").text());
        assert_eq!(click_marker(&mut by_click, "B").text(), unpicked);
    }
}

#[test]
fn the_wheel_scrolls_lists_and_spends_no_move() {
    let mut player = Player::new(world(WorldSetup::Levels));
    player.point(Pointer::Wheel(Up)).sees("►  1").point(Pointer::Wheel(Down)).sees("►  2");
    for start in [level(1), night_level(4), room(Some(9)), house()] {
        let mut player = Player::new(start);
        assert_eq!(player.point(Pointer::Wheel(Down)).point(Pointer::Wheel(Up)).moves(), "");
    }
}

#[test]
fn the_pointer_can_be_switched_off() {
    let mut player = Player::new(Destination::Menu);
    player.click("Settings").click("Dvorak").sees("[Dvorak]").click("Pointer").press("⏎⎋");
    let mut player = player.restarted(Destination::Menu);
    let menu = player.text();
    assert_eq!(player.click("Today").point(Pointer::Wheel(Down)).text(), menu);
}
