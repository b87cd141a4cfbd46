//! The Night's second act: what opens its boards, and what is told of them.

use super::*;
use crate::content::pieces::night::item_rule;
use crate::play::campaign::{Act, CAMPAIGN, CampaignProgress};
use crate::rules::item::Item;

/// The board that wins each item in the first act.
const SOURCES: [usize; Item::COUNT] = [49, 50, 41, 40, 45, 37];

/// Two boards of each room of the first act.
pub fn until_dawn() -> impl Iterator<Item = usize> {
    (1..=36).filter(|level| level % 3 != 0)
}

fn lesson(item: Item) -> usize {
    54 + 4 * item as usize
}

/// Two boards of each item.
pub fn practice() -> impl Iterator<Item = usize> {
    Item::all().flat_map(|item| [lesson(item), lesson(item) + 3])
}

fn after(wins: impl IntoIterator<Item = usize>, start: Destination) -> Player {
    Player::with(start, night_wins(wins), |_| {})
}

fn progress(wins: impl IntoIterator<Item = usize>) -> CampaignProgress {
    after(wins, Destination::Menu).on_disk().campaign_progress()
}

/// The boards after the first act that can be played.
fn open(wins: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let progress = progress(wins);
    (54..=87).filter(|&level| progress.can_play(CAMPAIGN.room_of(level).unwrap(), level)).collect()
}

fn win(wins: impl IntoIterator<Item = usize>, level: usize) -> Player {
    let mut player = after(wins, night_level(level));
    player.press(&route(&Run::<Night>::level(level))).press("⏎");
    player
}

#[test]
fn each_room_of_the_house_has_boards_and_a_story_about_their_items() {
    let rooms = Act::SmallHours.rooms();
    let mut in_house = Vec::from_iter(rooms.iter().map(|room| room.house_index()));
    in_house.sort_unstable();
    assert!(in_house.into_iter().eq(0..12));
    for room in rooms {
        assert!(
            room.held().iter().all(|item| room.story.contains(item.long_name())),
            "{}",
            room.name
        );
        assert_eq!(room.farewell.is_some(), room.held().len() == 1, "{}", room.name);
    }
    for item in Item::all() {
        assert!(CAMPAIGN.room_for(item).boards().eq(lesson(item)..lesson(item) + 4));
    }
    assert!(Act::WayHome.rooms().iter().flat_map(|room| room.boards()).eq(WAY_HOME));
}

#[test]
fn an_items_boards_open_with_its_own_board_or_at_dawn() {
    assert_eq!(open(until_dawn().skip(1)), [0; 0]);
    for (item, source) in Item::all().zip(SOURCES) {
        assert_eq!(open([source]), Vec::from_iter(lesson(item)..lesson(item) + 4));
    }
    assert_eq!(open(until_dawn()), Vec::from_iter(54..=77));
}

#[test]
fn a_board_with_two_items_opens_after_two_boards_of_both() {
    for level in 78..=83 {
        let items = Night::LEVELS.board::<Night>(level).items();
        let wins = Vec::from_iter(items.iter().flat_map(|&item| [lesson(item), lesson(item) + 2]));
        assert!(wins.len() == 4 && open(wins.clone()).contains(&level), "{level}");
        for missing in &wins {
            let fewer = wins.iter().copied().filter(|win| win != missing);
            assert!(!open(fewer.chain(until_dawn())).contains(&level), "{level}");
        }
    }
}

#[test]
fn the_way_home_opens_after_dawn_and_two_boards_of_every_item() {
    assert_eq!(open(until_dawn().chain(practice())), Vec::from_iter(54..=84));
    assert!(!open(until_dawn().skip(1).chain(practice())).contains(&84));
    assert!(!open(until_dawn().chain(practice().skip(1)).chain(78..=83)).contains(&84));

    let mut player = win(until_dawn().chain(practice().skip(1)), 54);
    player.sees("Home is open").press("⏎").sees("backpack by the straps").press("⏎");
    player.sees("[Way Home]").press("⏎").sees("level 84\n");
    let mut player = win(until_dawn().skip(1).chain(practice()), 1);
    player.press("⏎").sees("Dawn").press("⏎").sees("backpack by the straps");
}

#[test]
fn an_items_tale_says_what_it_does_and_leads_to_its_lesson() {
    for (item, source) in Item::all().zip(SOURCES) {
        let mut player = win([], source);
        player.press("⏎").sees(&item_rule(item)[..60]).sees(&format!(" {},", lesson(item)));
        player
            .press(" ")
            .sees(&format!("level {}\n", lesson(item)))
            .press("⎋")
            .sees("[Small Hours]");
    }
    win([], 38).press("⏎").sees("The mirror").sees_no("try it");
}

#[test]
fn an_items_last_board_is_followed_by_its_farewell_which_can_be_read_again() {
    win([49, 54, 55], 56).sees("enter next board").press("⏎").sees("level 57\n");
    win(54..=57, 57).sees("enter the house");
    let mut player = win([49, 54, 55, 56], 57);
    player.press("⏎").sees("The window, house-trained").press("⏎");
    player.press_until("n", "[Small Hours]").press("\t").sees("The window, house-trained");
}

#[test]
fn the_acts_are_chosen_by_key_or_by_pointer_once_a_later_one_is_open() {
    let map = || night(NightSetup::FloorPlan(None));
    after(1..=6, map()).sees_no("Small Hours").press("n").sees("The Night ·");
    let mut player = after((1..=6).chain([40]), map());
    player.sees("[The Night]").press("n").sees("[Small Hours]").sees("· Dining Room");
    player.click("Kitchen").sees("· Kitchen").sees(" 41,").press("⏎").sees("· Kitchen");
    player.click("Way Home").sees("Too dark").sees_no("enter play").click("Small Hours");
    player.click(" 67 ").sees("level 67\n");
    after(until_dawn(), map()).sees("[Small Hours]").press("⏎").sees("level 54\n");
}

#[test]
fn every_story_board_and_lock_fits_the_smallest_window() {
    let last_word = |story: &str| story.rsplit(' ').next().unwrap().to_owned();
    for (width, height) in [(40, 16), (48, 36), (60, 20), (60, 24), (80, 16), (80, 24)] {
        let mut player = after(1..=83, night(NightSetup::FloorPlan(None)));
        player.resize(width, height).press_until("n", "[Small Hours]");
        for room in Act::SmallHours.rooms() {
            player.press_until("→", &room.story[..24]);
            player.sees(&last_word(&room.story)).sees("Passed.");
            room.boards().for_each(|level| _ = player.sees(&format!(" {level} ")));
        }
        for item in Item::all() {
            let story = CAMPAIGN.room_for(item).farewell.as_ref().unwrap();
            Player::new(tale(Tale::Farewell(item))).resize(width, height).sees(&last_word(story));
        }
    }
}

#[test]
fn a_win_says_which_rooms_it_has_opened() {
    let room = CAMPAIGN.room_of(78).unwrap();
    let [one, other] = [0, 1].map(|index| lesson(room.held()[index]));
    let mut player = win([49, 50, 41, 40, 45, 37, one, one + 1, other + 1], other);
    player.resize(200, 55).sees("Now open in the Small");
    win([one, one + 1, other, other + 1], other).resize(200, 55).sees_no("Now open");
}
