//! The Night's pages, the dance, the settings and the calendar, in a small and an upright window.

use super::gallery::every_screen;
use super::screens::assert_snapshot;
use super::*;

#[test]
fn the_pages_in_the_smallest_window_and_in_an_upright_one() {
    let pages = [
        "night_map_lit",
        "small_hours_dark",
        "night_tricks",
        "night_item",
        "full_dawn",
        "credits",
        "dance_1",
        "settings",
        "calendar",
    ];
    for (name, mut player) in every_screen(LINES) {
        if pages.contains(&name) {
            let both =
                [(40, 16), (48, 36)].map(|(width, height)| player.resize(width, height).text());
            assert_snapshot(&format!("narrow_{name}"), both.join("\n"));
        }
    }
}

#[test]
fn the_arrows_by_a_rooms_name_walk_round_the_house() {
    let mut player = Player::new(night(NightSetup::FloorPlan(None)));
    let start = player.resize(40, 16).text();
    assert_ne!(player.click("◄").text(), start);
    assert_eq!(player.click("►").text(), start);
}

#[test]
fn the_arrows_by_a_months_name_turn_the_calendar_as_far_as_today() {
    let mut player = Player::new(world(WorldSetup::Calendar));
    player.resize(40, 16).sees("December 2026").sees_no("2026 ►");
    player.click("◄").sees("November 2026").sees("►25").click("► ─").sees("December 2026");
}
