//! The Night's way through the house.

use super::*;
use crate::content::floor_colours;
use crate::play::campaign::CAMPAIGN;
use crate::rules::house::House;
use crate::store::settings::Setting;

/// Each room with its first board, and the rooms that it waits for, by their first boards.
const ROOMS: [(&str, usize, &[usize]); 12] = [
    ("Front Door", 1, &[]),
    ("Dining Room", 4, &[1]),
    ("Kitchen", 7, &[4]),
    ("Pantry", 10, &[7]),
    ("Living Room", 13, &[1]),
    ("Downstairs Bathroom", 16, &[13]),
    ("Upstairs Hall", 19, &[10, 16]),
    ("Master Bedroom", 22, &[19]),
    ("Master Bathroom", 25, &[22]),
    ("Bedroom 1", 28, &[19]),
    ("Bedroom 2", 31, &[19]),
    ("Upstairs Bathroom", 34, &[28, 31]),
];
/// From board 37 on.
const ITEMS: &str = "chest, mirror, shower, candelabra, refrigerator, cabinet, dusty recipe box, \
    broom, jewelry box, intricate oil lamp, shower, rocking chair, window, doll house, dresser, \
    mirror, shower";

fn item_levels() -> impl Iterator<Item = usize> {
    (37..).take(ITEMS.split(',').count())
}

fn after(wins: impl IntoIterator<Item = usize>, start: Destination) -> Player {
    Player::with(start, night_wins(wins), |_| {})
}

fn map() -> Destination {
    night(NightSetup::FloorPlan(None))
}

fn win(player: &mut Player, level: usize) -> &mut Player {
    player.sees(&format!("level {level}\n")).press(&route(&Run::<Night>::level(level))).press("⏎")
}

#[test]
fn the_campaign_has_every_board_room_and_item_once() {
    let mut boards: Vec<_> = CAMPAIGN.all_rooms().flat_map(|room| room.boards()).collect();
    boards.sort_unstable();
    assert_eq!(boards, Vec::from_iter(Night::LEVELS.numbers()));
    assert_eq!(CAMPAIGN.rooms.len(), ROOMS.len());
    let house = House::built_in();
    for (room, (name, first, after)) in CAMPAIGN.rooms.iter().zip(ROOMS) {
        assert_eq!(
            (room.name.as_str(), &room.levels[..3]),
            (name, &[first, first + 1, first + 2][..])
        );
        let after = after.iter().map(|&level| &CAMPAIGN.room_of(level).unwrap().name);
        assert!(room.after.iter().eq(after), "{name}");
        let in_house = house.rooms[room.house_index()].items.iter().map(|item| &item.name);
        assert!(room.items.iter().map(|item| &item.name).eq(in_house), "{name}");
    }
    let items = item_levels().map(|level| CAMPAIGN.item_of(level).unwrap().name.as_str());
    assert_eq!(Vec::from_iter(items).join(", "), ITEMS);
    let rooms = item_levels().map(|level| CAMPAIGN.room_of(level).unwrap().levels[0]);
    assert!(rooms.eq([13, 16, 16, 4, 7, 7, 10, 10, 22, 25, 25, 28, 28, 31, 31, 34, 34]));
}

#[test]
fn each_room_has_a_floor_and_each_room_and_item_a_story_of_its_own() {
    use std::collections::HashSet;
    let stories = CAMPAIGN.rooms.iter().map(|room| &room.story);
    let stories = stories.chain(CAMPAIGN.items().map(|item| &item.story));
    assert_eq!(stories.collect::<HashSet<_>>().len(), 12 + 17);
    assert_eq!(CAMPAIGN.rooms.iter().map(floor_colours::of).collect::<HashSet<_>>().len(), 12);
    for room in &CAMPAIGN.rooms {
        let frame = Player::with_capabilities(night_level(room.levels[0]), PIXELS).frame();
        for colour in floor_colours::of(room).map(ratatui::style::Color::from_u32) {
            assert!(frame.content.iter().any(|cell| cell.bg == colour), "{}", room.name);
        }
    }
}

#[test]
fn every_story_and_every_board_of_a_room_fits_the_smallest_window() {
    let last_word = |story: &str| story.rsplit(' ').next().unwrap().to_owned();
    for (width, height) in [(40, 16), (48, 36), (60, 20), (60, 24), (80, 16), (80, 24)] {
        let mut player = after(1..=53, map());
        player.press_until("n", "[The Night]");
        for room in &CAMPAIGN.rooms {
            player.resize(width, height).press_until("→", &room.story[..24]);
            player.sees(&last_word(&room.story)).sees("Backpack");
            room.boards().for_each(|level| _ = player.sees(&format!(" {level} ")));
        }
        for item in CAMPAIGN.items() {
            let mut player = after([item.level], tale(Tale::Item(item.level)));
            player.resize(width, height).sees(&item.name).sees(&last_word(&item.story));
        }
    }
}

#[test]
fn a_room_opens_when_two_boards_are_won_in_each_room_before_it() {
    let progress = |wins: Vec<usize>| after(wins, Destination::Menu).on_disk().campaign_progress();
    for (room, (_, first, before)) in CAMPAIGN.rooms.iter().zip(ROOMS) {
        let wins: Vec<_> = before.iter().flat_map(|&first| [first, first + 2]).collect();
        for missing in 0..wins.len() {
            let fewer = [&wins[..missing], &wins[missing + 1..]].concat();
            assert!(!progress(fewer).can_play(room, first), "{}", room.name);
        }
        let open = |more: &[usize]| {
            let progress = progress([&wins, more].concat());
            room.boards().filter(|&level| progress.can_play(room, level)).count()
        };
        let all = room.boards().count();
        assert_eq!(
            [open(&[]), open(&[first]), open(&[first + 1, first + 2])],
            [room.levels.len(), room.levels.len(), all]
        );
    }
}

#[test]
fn the_map_plays_only_what_is_open_and_a_level_option_plays_anything() {
    let mut player = Player::new(map());
    player.press_until("→", "· Dining Room").sees("Too dark to see").sees_no("enter play");
    player.press("⏎").sees("· Dining Room").press_until("←", "· Front Door");
    win(player.press("⏎"), 1).sees("enter next board");
    win(player.press("⏎"), 2).press("⎋").sees("Passed.").press_until("→", "· Dining Room");
    player.press("↑⏎").sees("· Dining Room").press("↓⏎").sees("level 4\n");
    win(&mut Player::new(night_level(53)), 53).sees("Safe! ★★★");
}

#[test]
fn enter_and_the_best_routes_cross_the_whole_house_and_see_both_dawns() {
    let (mut player, mut dawns) = (Player::new(map()), Vec::new());
    for _ in 0..200 {
        let text = player.text();
        let won = Night::LEVELS
            .numbers()
            .filter(|&n| player.app.cx.profile.campaign_progress().is_won(n));
        if text.contains("Dawn") {
            dawns.push((won.count(), player.heard.last().copied(), text.contains("full backpack")));
        }
        match Night::LEVELS.numbers().find(|level| text.contains(&format!("level {level}\n"))) {
            _ if text.contains("full backpack") => break,
            Some(level) => win(&mut player, level).sees(Night::LEVELS.idea(level)).press("⏎"),
            None => player.press("⏎"),
        };
    }
    let [(first, Some(Cue::Dawn), false), (last, Some(Cue::Dawn), true)] = dawns[..] else {
        panic!("{dawns:?}");
    };
    assert!(first < last && last == 53);
    player.sees("17/17").press("⏎").sees(&star_tally::<Night>(3 * last));
    assert_eq!(Vec::from_iter(player.on_disk().scores.into_keys()), ["night.toml"]);
}

#[test]
fn dawn_needs_every_room_passed_and_the_full_one_every_item_too() {
    let passing = || (1..=36).filter(|level| level % 3 != 0);
    let dawn =
        |wins: Vec<usize>| after(wins, Destination::Menu).on_disk().campaign_progress().dawn();
    assert!(dawn(passing().skip(1).chain(item_levels()).collect()).is_none());
    assert!(dawn(passing().chain(item_levels().skip(1)).collect()) == Some(Dawn::AllRooms));
    assert!(dawn(passing().chain(item_levels()).collect()) == Some(Dawn::FullBackpack));
    after(passing(), map())
        .press_until("n", "[The Night]")
        .press(" ")
        .sees("Dawn")
        .sees_no("full backpack");
    after(passing().skip(1), map()).press(" ").sees_no("Dawn");
}

#[test]
fn an_item_tells_its_story_fills_the_backpack_and_can_be_read_again() {
    let mut player = after(1..=6, map());
    player.press_until("→", "· Dining Room").sees("0/17").press("⏎");
    win(&mut player, 40).press("⏎").sees("The candelabra").sees("1/17").press("⏎").sees("1/17");
    player.press_until("→", "· Dining Room").press_until("↓", "its story");
    player.press("\t").sees("The candelabra");
}

#[test]
fn the_mouse_walks_to_the_room_that_is_chosen_unless_motion_is_off() {
    let mouse = |player: &Player| player.find("@");
    let mut player = after(1..=3, night(NightSetup::FloorPlan(Some(3))));
    let mut places = Vec::from_iter((0..20).map(|_| player.wait(30).find("@")));
    places.dedup();
    assert!(places.len() > 4, "{places:?}");
    let arrived = mouse(&player);
    player.app.cx.profile.override_setting(Setting::Motion(false));
    assert_ne!(mouse(player.press_until("←", "· Front Door")), arrived);
    player.press_until("→", "· Dining Room");
    assert_eq!((mouse(&player), player.app.next_tick()), (arrived, None));
}
