//! What stands round a board in play.

use ratatui::style::Color;

use super::*;
use crate::rules::world::Mode;
use crate::tui::input::Input;

/// The rows between a bordered board and the line of keys that are not blank.
fn messages(player: &Player) -> Vec<String> {
    let (text, first) = (player.text(), usize::from(player.find("╰").y) + 1);
    let rows = text.lines().skip(first).take_while(|row| !row.contains("esc back"));
    rows.filter(|row| row.starts_with(' ') && !row.starts_with("  ")).map(str::to_owned).collect()
}

#[test]
fn a_board_teaches_one_rule_and_news_takes_its_place() {
    let mut player = Player::new(night_level(34));
    let [rule] = &messages(&player)[..] else { panic!("{}", player.text()) };
    assert!(rule.contains("The doll moves when you do"), "{rule}");
    player.press("x").sees("WARNING").sees_no("The doll moves");

    Player::new(night_level(4)).sees("Push a crate");
    let veteran = Player::with(night_level(4), night_wins(1..=4), |_| {});
    assert_eq!(messages(&veteran), [""; 0]);
}

#[test]
fn the_help_has_every_rule_of_this_board_and_no_other() {
    let mut player = Player::new(own_night("@$... ..~.. .%.H0"));
    let mut pages = player.press("?").text();
    for _ in 0..6 {
        pages += &player.press(" ").text();
    }
    assert!(["crate: ", "wet: ", "no nap: ", "hole: "].iter().all(|name| pages.contains(name)));
    assert!(!pages.contains("mirror: ") && !pages.contains("ghost: "), "{pages}");
}

#[test]
fn one_look_at_the_help_shows_every_piece_of_cheeseworld() {
    let colour = Capabilities::new(Colours::True, Charset::Unicode);
    let board = world(WorldSetup::Ready(Run::dealt(Mode::Hard, 2)));
    let mut player = Player::with_capabilities(board, colour);
    player.sees("shortest, all cheese").press("?").sees("trap").sees("awake").sees_no("page 1");
}

#[test]
fn only_a_cat_that_naps_has_a_strip() {
    Player::new(own_night("@.% ..H .0.")).sees_no("■").sees_no("awake");
    Player::new(own_night("@..% 0... .2.H")).sees("B ∙■■∙∙■■∙∙■■∙").sees_no("A ■■■");
}

#[test]
fn every_cats_strip_is_in_view_in_a_small_window() {
    for (width, height) in [(40, 16), (48, 36), (60, 20), (80, 24)] {
        let mut player = Player::new(level(20));
        let text = player.resize(width, height).text();
        for letter in 'A'..='E' {
            let is_shown = ["∙", "■"].iter().any(|beat| text.contains(&format!("{letter} {beat}")));
            assert!(is_shown, "{letter}:\n{text}");
        }
    }
}

#[test]
fn no_message_covers_a_board_in_play() {
    let rooms = RoomGame::LEVELS.numbers().step_by(3).map(Destination::level::<RoomGame>);
    for start in rooms.chain([night_level(3), night_level(27), night_level(60), level(4)]) {
        let mut player = Player::new(start);
        for key in ["x", "h", ""] {
            for (width, height) in [(40, 16), (45, 20), (48, 36), (60, 20), (80, 24)] {
                let frame = player.resize(width, height).frame();
                let targets = player.app.targets();
                for at in frame.area.positions() {
                    let is_on_board = matches!(targets.click_at(at), Some(Input::Cell(_)));
                    let has_floor = frame[at].bg != Color::Reset;
                    assert!(!is_on_board || has_floor, "at {at}:\n{}", player.text());
                }
            }
            player.press(key);
        }
    }
}

#[test]
fn a_numbered_room_says_welcome_and_its_idea() {
    let mut player = Player::new(Destination::level::<RoomGame>(1));
    player.sees("Welcome to the Cheese Eater simulation.").sees("eaten 0 cheese!");
    player.sees(RoomGame::LEVELS.idea(1)).press("w").sees_no("Welcome");
}

#[test]
fn a_key_stays_in_its_place_from_play_to_result() {
    let games = || {
        [
            (level(1), "dddsddw"),
            (level(2), "dd"),
            (level(3), "dddd"),
            (own_night("@%H ... ..."), "dd"),
            (own_night("@^. ..% ..H"), "d"),
            (own_room("@%", 5), "d"),
            (own_room("@..%", 1), "d"),
        ]
    };
    for (width, height) in [(40, 16), (48, 36), (80, 24), (200, 55)] {
        for (start, moves) in games() {
            let mut player = Player::new(start);
            let in_play = player.resize(width, height).key_line();
            let column = |line: &str, key| Some(line[..line.find(key)?].chars().count());
            for line in [player.press(moves).key_line(), player.wait(9000).key_line()] {
                assert!(line.contains("enter "), "{line}");
                for key in ["u undo", "h hint", "r retry", "? help", "esc back"] {
                    if let (Some(before), Some(after)) = (column(&in_play, key), column(&line, key))
                    {
                        assert_eq!(before, after, "{key}:\n{in_play}\n{line}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_finger_gets_rows_that_are_two_cells_high() {
    let mut player = Player::with(Destination::Menu, Vec::new(), |cx| cx.machine.has_finger = true);
    let row = player.resize(48, 36).sees_no("esc quit").find("Today");
    assert_eq!(player.find("Workshop").y, row.y + 2);
    let under_it = ratatui::layout::Position { y: row.y + 1, ..row };
    player.point(crate::tui::event::Pointer::Click(under_it)).sees("Tonight");
}
