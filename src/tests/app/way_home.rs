//! The Night's last act: what may be brought to each board, what is stored, and the true ending.

use super::small_hours::{practice, until_dawn};
use super::*;
use crate::content::words::campaign::thing;
use crate::play::campaign::Act;
use crate::play::record;
use crate::rules::item::Item;
use crate::rules::night::finder::routes_by_item;
use crate::store::backup::Backup;
use crate::store::folders::Folders;
use crate::store::restore::restore;

fn name(item: Option<Item>) -> &'static str {
    item.map_or("nothing", Item::long_name)
}

/// The map's row for bringing an item.
fn row(item: Option<Item>) -> String {
    format!("bring {}", name(item))
}

/// Each way to win from an entrance, with its keys, the quickest first.
fn crossings(entrance: Entrance) -> Vec<(Crossing, String)> {
    let Ok(run) = entrance.run() else { return Vec::new() };
    let routes = routes_by_item(run.start(), &|| true).unwrap().into_iter();
    let keys =
        |route: Vec<crate::rules::world::Move>| route.iter().map(|step| step.key()).collect();
    routes.map(|(carried_out, route)| (Crossing { entrance, carried_out }, keys(route))).collect()
}

fn way_from(entrance: Entrance) -> Option<Vec<(Crossing, String)>> {
    crossings(entrance).into_iter().find_map(|step| {
        let rest = step.0.onward().map_or(Some(Vec::new()), way_from)?;
        Some([vec![step], rest].concat())
    })
}

/// The four wins that lead home.
fn the_way() -> Vec<(Crossing, String)> {
    way_from(Entrance::to(WAY_HOME.start)).unwrap()
}

/// An entrance to the last board from which it cannot be won.
fn dead_end() -> Entrance {
    let mut entrances = Item::all().map(|item| Entrance { level: 87, brought: Some(item) });
    entrances.find(|&entrance| entrance.run().is_ok() && crossings(entrance).is_empty()).unwrap()
}

fn at(entrance: Entrance) -> Destination {
    night(NightSetup::Ready(entrance.run().unwrap()))
}

/// A player for whom the Way Home is open, and who has made these crossings.
fn after(made: &[Crossing], start: Destination) -> Player {
    let made = night_scores(made.iter().map(Crossing::to_string));
    Player::with(start, [night_wins(until_dawn().chain(practice())), made].concat(), |_| {})
}

fn map() -> Destination {
    night(NightSetup::FloorPlan(None))
}

#[test]
fn the_right_items_lead_from_the_bedroom_to_the_true_ending() {
    let mut player = after(&[], map());
    for (Crossing { entrance, carried_out }, keys) in the_way() {
        player.sees(&format!("► {}", row(entrance.brought))).press("⏎");
        player.sees(&format!("level {} ", entrance.level)).press(&keys).press("⏎");
        player.sees("In the hole with").sees_no("★").sees_no("Next star");
        assert!(
            player
                .on_disk()
                .campaign_progress()
                .carried_out_of(entrance.level)
                .contains(&carried_out)
        );
        player.press("⏎");
    }
    player.sees("\"Stay.\"").press("⏎").sees("laughing.").press("⏎").sees("The Mouse");
    player.sees_no("The Cheese").wait(9000).sees("The Cheese").sees("Thank you").press("⏎");
    player.sees("The door is open.").sees(&star_tally::<Night>(2 * 36));
    let mut player = player.restarted(map());
    player.press_until("n", "[Way Home]").press(" ").sees("\"Stay.\"");
}

#[test]
fn everything_ever_carried_out_is_offered_and_the_player_picks() {
    let wins = crossings(Entrance::to(84));
    let mut player = after(&[], map());
    player.press("→").sees("board 84.").press("⏎").sees("Too dark").press("←");
    for (_, keys) in &wins {
        player.press("⏎").press(keys).press("⏎⏎←");
    }
    assert!(wins.len() > 1);
    for (crossing, _) in &wins {
        let row = row(crossing.carried_out);
        let mut player = player.restarted(map());
        player.click(&row).sees("level 85 ").press("⎋");
        player.sees(&format!("► {row}")).press("←").sees(name(crossing.carried_out));
    }
}

#[test]
fn a_start_that_was_not_earned_plays_and_opens_nothing_even_later() {
    let way = the_way();
    for (index, (crossing, keys)) in way.iter().enumerate().skip(1) {
        let mut player = after(&[], at(crossing.entrance));
        player.press(keys).press("⏎").sees("not earned").sees("enter the house");
        let mut profile = player.on_disk();
        assert!(profile.best::<Night>(&crossing.entrance.to_string()).is_some());
        let earlier = night_scores(way[..index].iter().map(|(made, _)| made.to_string()));
        earlier.iter().for_each(|change| profile.apply(change));
        let progress = profile.campaign_progress();
        assert!(
            progress.has_earned(crossing.entrance) && !progress.is_won(crossing.entrance.level)
        );
    }
}

#[test]
fn a_save_keeps_its_item_and_its_level() {
    let way = the_way();
    let (crossing, keys) = &way[1];
    let mut player = after(&[way[0].0], at(crossing.entrance));
    player.press(&keys[..1]).quit();
    let saved = record::write(&player.on_disk().saves[0].run);
    assert!(saved.contains(&format!("[carry] {}", crossing.entrance.brought.unwrap())), "{saved}");
    let mut player = player.restarted(Destination::Play(record::read(&saved).unwrap()));
    player.sees("level 85 ").press(&keys[1..]).press("⏎");
    assert!(player.on_disk().campaign_progress().has_earned(crossing.onward().unwrap()));
}

#[test]
fn two_copies_and_a_backup_keep_all_that_was_carried_out() {
    let wins = crossings(Entrance::to(84));
    let carried_out =
        |player: &Player| player.on_disk().campaign_progress().carried_out_of(84).len();
    let start = || at(Entrance::to(84));
    let mut one = after(&[], start());
    let mut other = one.second_copy(start());
    one.press(&wins[0].1).press("⏎");
    other.press(&wins[1].1).press("⏎");
    assert_eq!(carried_out(&one), 2);

    let [ours, theirs] = [0, 1].map(|index| after(&[wins[index].0], map()));
    let folders = |player: &Player| Folders {
        storage: player.disk.clone(),
        config: "config".into(),
        data: "data".into(),
    };
    restore(&Backup::of(&folders(&theirs)).0, &folders(&ours));
    assert_eq!(carried_out(&ours), 2);
}

#[test]
fn a_board_that_the_item_cannot_win_points_back_and_names_no_other() {
    let entrance = dead_end();
    let mut player = after(&[], at(entrance));
    player.sees(&format!("No way through with {}.", thing(entrance.brought)));
    player.press("h").sees("Go back a room").sees_no("cannot be won");
    let needed = the_way()[3].0.entrance.brought.unwrap();
    player.sees_no(needed.long_name());
}

#[test]
fn every_story_and_every_choice_fits_the_smallest_window() {
    let mut made = Vec::from_iter(crossings(Entrance::to(84)).into_iter().map(|(made, _)| made));
    for level in 85..=87 {
        let entrances =
            made.iter().filter_map(|made| made.onward()).filter(|next| next.level == level);
        made.extend(Vec::from_iter(entrances.flat_map(crossings).map(|(made, _)| made)));
    }
    for (width, height) in [(60, 20), (80, 24)] {
        let mut player = after(&made, map());
        player.resize(width, height).press_until("n", "[Way Home]");
        for room in Act::WayHome.rooms() {
            player.sees(room.story.rsplit(' ').next().unwrap());
            for made in made.iter().filter(|made| room.has(made.entrance.level)) {
                player.press_until("↓", &format!("► {}", row(made.entrance.brought)));
                player.sees("Carried out: ");
            }
            player.press("→");
        }
    }
}

#[test]
fn the_page_of_tricks_goes_by_the_item_that_a_board_was_won_with() {
    let made = Vec::from_iter(the_way().into_iter().map(|(made, _)| made));
    let wins = after(&made, map()).on_disk().campaign_progress();
    let on_the_way = wins.wins().filter(|entrance| WAY_HOME.contains(&entrance.level));
    assert!(on_the_way.eq(made.iter().map(|made| made.entrance)));
}
