//! The Night's last act: what may be brought to each board, what is stored, and the true ending.

use super::small_hours::{practice, until_dawn};
use super::*;
use crate::content::words::night::win_line;
use crate::play::campaign::Act;
use crate::play::record;
use crate::rules::item::Item;
use crate::rules::night::finder::routes_by_item;
use crate::rules::world::Move;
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
    let keys = |route: Vec<Move>| route.iter().map(|step| step.key()).collect();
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
        player.sees(&format!("level {}", entrance.level)).press(&keys).press("⏎");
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
        player.click(&row).sees("level 85").press("⎋");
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
    let saved = record::write(player.on_disk().saves[0].run().unwrap());
    assert!(saved.contains(&format!("[carry] {}", crossing.entrance.brought.unwrap())), "{saved}");
    let mut player = player.restarted(Destination::Play(record::read(&saved).unwrap()));
    player.sees("level 85").press(&keys[1..]).press("⏎");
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
fn the_last_board_calls_an_item_hopeless_only_when_asked_and_names_no_other() {
    let entrance = dead_end();
    let mut player = after(&[], at(entrance));
    player.sees_no("No way through").sees_no("cannot be won").sees_no("Go back");
    player.press("h").sees("Go back a room").sees_no("cannot be won");
    let needed = the_way()[3].0.entrance.brought.unwrap();
    player.sees_no(needed.long_name());
}

/// Every win that can be made from a start that can be earned.
fn every_crossing() -> Vec<(Crossing, String)> {
    let mut all = crossings(Entrance::to(WAY_HOME.start));
    let mut entered = Vec::new();
    let mut index = 0;
    while let Some((made, _)) = all.get(index) {
        if let Some(next) = made.onward().filter(|next| !entered.contains(next)) {
            entered.push(next);
            all.extend(crossings(next));
        }
        index += 1;
    }
    all
}

#[test]
fn a_win_has_the_par_of_its_own_exit_and_speaks_of_no_other() {
    for (Crossing { entrance, carried_out }, keys) in every_crossing() {
        let mut player = after(&[], at(entrance));
        player.resize(200, 55).press(&keys).press("⏎");
        let mut run = entrance.run().unwrap();
        keys.chars().for_each(|key| _ = run.play(Move::from_key(key).unwrap()).unwrap());
        let line = win_line(entrance.level, run.now());
        let result = player.sees(line).quit();
        assert!(result.contains(&format!("par is {}.", keys.len())), "{result}");
        for item in
            Item::all().filter(|&item| ![entrance.brought, carried_out].contains(&Some(item)))
        {
            assert!(!line.contains(item.long_name()) && !line.contains(item.name()), "{line}");
        }
    }
}

#[test]
fn par_and_hints_go_by_the_exit_that_leads_home() {
    after(&[], at(Entrance::to(84))).sees("by one way out").sees_no("shortest");
    let way = the_way();
    for (index, (crossing, keys)) in way.iter().enumerate() {
        let made = Vec::from_iter(way[..index].iter().map(|(made, _)| *made));
        let mut player = after(&made, at(crossing.entrance));
        player.sees(&format!("par {}", keys.len())).press("hhh").follow_hint();
        for _ in 1..keys.len() {
            player.press("h").follow_hint();
        }
        let progress = player.on_disk().campaign_progress();
        assert_eq!(
            Vec::from_iter(progress.carried_out_from(crossing.entrance)),
            [crossing.carried_out]
        );
    }
}

#[test]
fn from_an_entrance_that_leads_nowhere_par_goes_by_an_exit_not_yet_earned() {
    let entrance = Entrance { level: 86, brought: Some(Item::Fridge) };
    let [(quick, short), (slow, long)] = &crossings(entrance)[..] else { panic!("two exits") };
    assert!(short.len() < long.len());
    for (made, keys) in [(vec![], short), (vec![*quick], long), (vec![*quick, *slow], short)] {
        after(&made, at(entrance)).sees(&format!("par {}", keys.len()));
    }
}

#[test]
fn a_hint_does_not_call_a_board_lost_while_another_exit_is_open() {
    let mut player = after(&[], at(Entrance::to(84)));
    player.press("aaswh").sees("you can still get out").sees("undo 1").sees_no("no longer");
}

#[test]
fn a_best_is_compared_only_with_wins_by_the_same_exit() {
    let mut player = after(&[], at(Entrance::to(84)));
    let [(_, quick), (_, slow)] = &crossings(Entrance::to(84))[..] else { panic!("two exits") };
    player.press(quick).press("⏎r").press(slow).press("⏎").sees("In the hole").sees_no("Your best");
}

#[test]
fn every_story_and_every_choice_fits_the_smallest_window() {
    let made = Vec::from_iter(every_crossing().into_iter().map(|(made, _)| made));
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
