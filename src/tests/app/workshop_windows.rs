//! The workshop in small and upright windows, and by pointer.

use std::collections::BTreeSet;

use super::Player;
use super::screens::assert_snapshot;
use super::shelves::*;
use crate::content::words::puzzle::piece_set;
use crate::play::destination::{Destination, WorkshopPlace};
use crate::play::raw_levels::LevelSource;
use crate::rules::games::Kind;
use crate::rules::raw_level::RawLevel;
use crate::tui::event::Pointer;
use crate::tui::input::Input;

/// Width, height, and whether the pointer is a finger.
const WINDOWS: [(u16, u16, bool); 8] = [
    (40, 16, false),
    (45, 20, false),
    (48, 36, false),
    (48, 36, true),
    (60, 20, false),
    (80, 24, false),
    (120, 42, false),
    (200, 55, false),
];

fn in_window(mut player: Player, (width, height, has_finger): (u16, u16, bool)) -> Player {
    player.app.cx.machine.has_finger = has_finger;
    player.app.cx.machine.is_browser = has_finger;
    player.resize(width, height);
    player
}

fn editor(level: RawLevel) -> Player {
    Player::new(Destination::edit(level, LevelSource::Blank))
}

/// The brushes that a click can pick. No brush is under four columns wide.
fn brushes_in_reach(player: &Player) -> Vec<usize> {
    let places = player.frame().area.positions().filter(|at| at.x % 4 == 0);
    let inputs = places.filter_map(|at| player.app.input_of(Pointer::Click(at)));
    inputs
        .filter_map(|input| if let Input::Pick(index) = input { Some(index) } else { None })
        .collect()
}

#[test]
fn the_workshop_in_its_smallest_window_and_on_a_phone() {
    let night = || {
        RawLevel::from_rows(
            Kind::Night,
            "Den",
            &format!("@.$....H\n.#..%...{}", "\n........".repeat(6)),
        )
    };
    let screens = || {
        let mut results = with_farm();
        results.press("⏎⏎dd").wait(2000).press("⎋⎋b");
        let mut namesake = with_farm();
        namesake.paste(&message("Farm", &["Attic", "Shed"])).press("⏎");
        let (mut pack, mut suggestions) = (with_farm(), editor(level("Attic")));
        pack.press("⏎");
        suggestions.press("h");
        [
            ("editor", editor(night())),
            ("suggestions", suggestions),
            ("new_level", Player::new(Destination::Workshop(WorkshopPlace::NewLevel))),
            ("pack", pack),
            ("results", results),
            ("namesake", namesake),
            (
                "code",
                Player::new(Destination::Workshop(WorkshopPlace::Code(message("Farm", &FARM)))),
            ),
        ]
    };
    for (prefix, window) in [("small", WINDOWS[0]), ("phone", WINDOWS[3])] {
        for (name, player) in screens() {
            let text = in_window(player, window).text();
            assert_snapshot(&format!("workshop_{prefix}_{name}"), text);
        }
    }
}

#[test]
fn the_editor_shows_a_whole_board_and_the_selected_brush_in_every_window() {
    for window in WINDOWS {
        for kind in [Kind::World, Kind::Night] {
            let mut player = in_window(editor(RawLevel::blank(kind, 8, 8)), window);
            // The header gives the cursor's place only in a level that scrolls.
            player.sees_no("x 0, y 0").sees("╯");
            for brush in piece_set(kind).brushes {
                player.sees(&format!("Brush  {}", brush.name)).press("]");
            }
        }
    }
}

#[test]
fn every_brush_can_be_picked_by_pointer_with_arrows_to_any_that_do_not_fit() {
    for (window, pages) in WINDOWS.into_iter().zip([6, 3, 1, 1, 2, 1]) {
        let mut player = in_window(editor(Kind::Night.blank()), window);
        let mut in_reach = BTreeSet::from_iter(brushes_in_reach(&player));
        for _ in 1..pages {
            in_reach.extend(brushes_in_reach(player.click("►")));
        }
        assert_eq!(in_reach.len(), piece_set(Kind::Night).brushes.len(), "{window:?}");
        assert_eq!(player.shows("►"), pages > 1);
    }
}

#[test]
fn a_question_leaves_the_editors_level_in_view() {
    for window in WINDOWS {
        let mut player = in_window(editor(RawLevel::blank(Kind::Night, 8, 8)), window);
        let rows_of_tiles = |player: &Player| player.text().matches('│').count();
        let before = rows_of_tiles(&player);
        assert_eq!(rows_of_tiles(player.press("kk").sees("Replace it")), before);
        assert_eq!(rows_of_tiles(player.press("⎋t").sees("Title")), before);
    }
}

#[test]
fn every_command_of_an_entry_is_reached_by_pointer_without_opening_it() {
    for window in WINDOWS {
        let mut player = in_window(with_files(&[("barn", "Barn"), ("attic", "Attic")]), window);
        let mut more = player.find("···");
        more.y = player.find(" Barn ").y;
        player.point(Pointer::Click(more));
        for command in ["Play", "Edit", "Share", "Move", "Rename"] {
            player.sees(command);
        }
        player.click("Delete").sees("Delete \"Barn\"").click("Delete it");
        assert_eq!(shelves(&player), "Attic");
        player.click("Attic").sees_no("···");
    }
}

#[test]
fn on_a_phone_the_editor_names_no_glyph_and_its_size_takes_a_finger() {
    let mut player = in_window(editor(Kind::Night.blank()), WINDOWS[3]);
    player.sees("It still needs a mouse and a hole.").sees("nap 2 nap 3").sees("floor");
    let mut below = player.find("> by");
    below.y += 1;
    player.point(Pointer::Click(below)).sees("< 7 > by");
}
