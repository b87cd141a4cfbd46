//! The Night's pages, the dance, the settings and the calendar, in a small and an upright window.

use strum::VariantArray;

use super::gallery::every_screen;
use super::screens::assert_snapshot;
use super::*;
use crate::content::words::campaign::{self as campaign_words, TaleWords};
use crate::content::words::tricks::invitation;
use crate::play::campaign::CAMPAIGN;
use crate::rules::night::Trick;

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

/// The screen's words, as if no line were wrapped.
fn words(player: &Player) -> String {
    Vec::from_iter(player.text().split_whitespace()).join(" ")
}

#[test]
fn every_tale_is_whole_in_the_smallest_window() {
    let items = CAMPAIGN.items().map(|item| Tale::Item(item.level));
    let dawns = [Dawn::AllRooms, Dawn::FullBackpack].map(Tale::Dawn);
    let others = [Tale::Errand, Tale::Doorstep, Tale::Home, Tale::Credits];
    for told in items.chain(dawns).chain(others) {
        let shown = words(Player::new(tale(told)).resize(40, 16).wait(9000));
        let TaleWords { title, story, news } = campaign_words::tale(told);
        for part in [title, story.to_owned(), news.unwrap_or_default()] {
            assert!(shown.contains(&part), "{part} in {shown}");
        }
    }
}

#[test]
fn every_trick_that_is_not_found_is_invited_in_full_in_the_smallest_window() {
    let mut player = Player::new(night(NightSetup::FloorPlan(None)));
    player.resize(40, 16).press("h");
    let keys = "→→→→→↓".repeat(7);
    let pages = Vec::from_iter(keys.chars().map(|key| words(player.press(&key.to_string()))));
    for &trick in Trick::VARIANTS {
        let whole = format!("{} Win a board in the house that needs it.", invitation(trick));
        assert!(pages.iter().any(|page| page.contains(&whole)), "{whole}");
    }
}
