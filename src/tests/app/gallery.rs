//! The way to every screen. A new screen is one more line here.

use super::*;
use crate::play::challenge;
use crate::play::destination::WorkshopPlace;
use crate::play::received::Received;
use crate::rules::item::Item;
use crate::rules::room::Plan;

/// Each screen's name, and a player who has got there.
pub fn every_screen(capabilities: Capabilities) -> Vec<(&'static str, Player)> {
    let after = |stored, start, keys: &str, milliseconds| {
        let mut player = Player::with(start, stored, |cx| cx.machine.terminal = capabilities);
        player.press(keys).wait(milliseconds);
        player
    };
    let play = |start, keys: &str, milliseconds| after(Vec::new(), start, keys, milliseconds);
    let then = |mut player: Player, act: fn(&mut Player) -> &mut Player| {
        act(&mut player);
        player
    };
    let from_menu = |act| then(play(Destination::Menu, "", 0), act);
    let large_room = RoomRecipe::Scattered(Plan::new(90, 70, 900, 200).unwrap());
    let large_room = ReadyRoom::dealt(large_room, SEED).run(99);
    let daily_route = route(&Run::daily(jiff::civil::date(2026, 12, 25)));
    let (first_night, half_the_night) =
        (Run::<Night>::level(1), || night_wins((1..=17).chain([40])));
    let haunted = || own_night(EVERY_HAUNTING);
    let pack = || {
        let code = |number| challenge::code_of(Run::<Night>::level(number).start(), None).unwrap();
        Received::find(&String::from_iter((1..=5).map(code))).unwrap().destination()
    };
    vec![
        ("menu", play(Destination::Menu, "", 0)),
        ("menu_continue", play(room(Some(9)), "d⎋", 0)),
        ("help", play(Destination::Menu, "?", 0)),
        ("settings", from_menu(|player| player.open("Settings", ""))),
        ("sizes", from_menu(|player| player.open("Cheese Eater", ""))),
        ("steps", play(room(None), "x⏎", 0)),
        ("room", play(room(Some(59)), "dh", 0)),
        ("room_help", play(room(Some(59)), "?", 0)),
        ("room_scrolled", play(Destination::play(large_room), "", 0)),
        ("room_cleared", play(room(Some(59)), &room_route(), 0)),
        ("room_out_of_steps", play(room(Some(4)), "wsws", 0)),
        ("mode", play(world(WorldSetup::Deal(None)), "medium⏎", 0)),
        ("levels", play(level(1), "dddsddw", 0).restarted(world(WorldSetup::Levels))),
        ("world", play(level(12), "ddh", 0)),
        ("world_help", play(level(12), "?", 0)),
        ("world_home", play(level(1), "dddsddw", 1200)),
        ("world_trapped", play(level(2), "dd", 1200)),
        ("world_seen", play(level(3), "dddd", 600)),
        ("world_gulp", play(level(3), "dddd", 900)),
        ("dance_1", play(level(3), "dddd", 1200)),
        ("dance_2", play(level(3), "dddd", 1500)),
        ("dance_3", play(level(3), "dddd", 1800)),
        ("dance_4", play(level(3), "dddd", 2100)),
        ("world_eaten", play(level(3), "dddd", 6000)),
        ("best_route", play(level(3), "dddd⏎b→⏎", 1200)),
        ("daily_won", play(world(WorldSetup::Daily), &daily_route, 1200)),
        ("calendar", {
            play(world(WorldSetup::Daily), &daily_route, 0).restarted(world(WorldSetup::Calendar))
        }),
        ("name", from_menu(|player| player.open("Haunted House", "Explore").press("Quinn"))),
        ("house", play(house(), "", 0)),
        ("house_help", play(house(), "?", 0)),
        ("house_map", play(house(), "map⏎", 0)),
        ("house_upstairs", play(house(), "stairs⏎bed⏎", 0)),
        ("house_ending", play(house(), "2⏎1⏎cabinet⏎", 0)),
        ("journal", play(house(), "1⏎chest⏎\t", 0)),
        ("night_map", play(night(NightSetup::FloorPlan(None)), "", 0)),
        ("night_map_dark", {
            let map = play(night(NightSetup::FloorPlan(None)), "", 0);
            then(map, |player| player.press_until("→", "· Upstairs Bathroom"))
        }),
        ("night_map_lit", after(half_the_night(), night(NightSetup::FloorPlan(Some(4))), "", 600)),
        ("night_tricks", after(half_the_night(), night(NightSetup::FloorPlan(None)), "h", 0)),
        ("night_endless", play(night(NightSetup::Endless), "↓→→", 0)),
        ("night_dealing", {
            then(play(night(NightSetup::Endless), "", 0), |player| {
                player.hold_searches().press("⏎")
            })
        }),
        ("night_lesson", play(night_level(4), "", 0)),
        ("night", play(haunted(), ".hhh", 600)),
        ("night_need", play(night_level(27), "h", 0)),
        ("night_preview", play(night_level(27), "hh", 0)),
        ("night_look", play(haunted(), "l↓", 0)),
        ("night_help", play(haunted(), "?", 0)),
        ("night_won", play(night_level(1), &route(&first_night), 1200)),
        ("night_trapped", play(own_night("@^. ..% ..H"), "d", 1200)),
        ("night_seen", play(own_night("@.% ..H .0."), "d", 300)),
        ("night_dance", play(own_night("@.% ..H .0."), "d", 1500)),
        ("night_eaten", play(own_night("@.% ..H .0."), "d", 7000)),
        ("night_swept", play(own_night("@.B ..% ..H"), ".", 1200)),
        ("night_spooked", play(own_night("@G. ..% ..H"), "d", 1200)),
        ("night_item", after(half_the_night(), tale(Tale::Item(40)), "", 0)),
        ("editor", play(night_level(4), "e", 0)),
        ("editor_help", play(night_level(4), "e?", 0)),
        ("new_level", from_menu(|player| player.open("Workshop", "Editor"))),
        ("suggestions", play(own_night("H.@ ... ..^"), "eh", 0)),
        ("title_prompt", play(night_level(4), "et", 0)),
        ("question", play(night_level(4), "wn", 0)),
        ("my_levels", {
            let editor = play(night_level(4), "ek↓#", 0);
            editor.restarted(Destination::Workshop(WorkshopPlace::Levels))
        }),
        (
            "pack",
            then(play(pack(), &route(&first_night), 1200), |player| {
                player.press("⎋").open("Workshop", "My levels").press("⏎")
            }),
        ),
        (
            "move_level",
            then(play(pack(), "⎋", 0), |player| {
                player.open("Workshop", "My levels").press("⏎\t")
            }),
        ),
        ("entry_menu", {
            then(play(pack(), "⎋", 0), |player| player.open("Workshop", "My levels").click("···"))
        }),
        ("pack_results", {
            then(play(pack(), &route(&first_night), 1200), |player| {
                player.press("⎋").open("Workshop", "My levels").press("b")
            })
        }),
        ("namesake", {
            then(play(pack(), "⎋", 0), |player| {
                player.paste(&shelves::message("Supper First", &["Barn"])).press("⏎")
            })
        }),
        ("runs", {
            let result =
                then(play(night_level(1), &route(&first_night), 1200), |player| player.press("k"));
            result.restarted(Destination::Workshop(WorkshopPlace::Runs))
        }),
        (
            "code",
            from_menu(|player| player.open("Workshop", "Enter code").paste("mhole1").press("⏎")),
        ),
        ("dawn", after(night_wins(1..=36), tale(Tale::Dawn(Dawn::AllRooms)), "", 0)),
        ("full_dawn", after(night_wins(1..=53), tale(Tale::Dawn(Dawn::FullBackpack)), "", 0)),
        (
            "small_hours_dark",
            after(night_wins(1..=55), night(NightSetup::FloorPlan(Some(55))), "←", 0),
        ),
        ("farewell", play(tale(Tale::Farewell(Item::Fridge)), "", 0)),
        ("errand", play(tale(Tale::Errand), "", 0)),
        ("way_home_dark", after(night_wins(1..=55), night(NightSetup::FloorPlan(None)), "n", 0)),
        ("doorstep", play(tale(Tale::Doorstep), "", 0)),
        ("home", play(tale(Tale::Home), "", 0)),
        ("credits", play(tale(Tale::Credits), "", 9000)),
    ]
}

pub const EVERY_HAUNTING: &str = "B#..0.G ##..... .@$./.. .~~.... .%.^.2. D..H...";
