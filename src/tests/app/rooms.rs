//! Cheese Eater's numbered rooms, and its brief's lines on the full screen.

use super::*;
use crate::content::words::room::{ASK_STEPS, THANKS, WELCOME};
use crate::play::record;

fn numbered(number: usize) -> Destination {
    Destination::level::<RoomGame>(number)
}

fn best_keys(number: usize) -> String {
    route(&ReadyRoom::level(number, None).run(usize::MAX))
}

#[test]
fn each_room_gives_par_and_ten_steps_and_leads_to_the_next() {
    let mut player = Player::new(numbered(1));
    for number in RoomGame::LEVELS.numbers() {
        let keys = best_keys(number);
        player.sees(RoomGame::LEVELS.title(number)).sees(RoomGame::LEVELS.idea(number));
        player.sees(&format!("Steps left: {}", keys.len() + 10));
        player.press(&keys).sees("★★★").sees(THANKS).press("⏎");
        assert_eq!(player.on_disk().best_on_level::<RoomGame>(number).unwrap().stars, 3);
    }
    player.sees("maze");
}

#[test]
fn a_room_and_a_level_of_the_same_number_have_their_own_scores() {
    let mut player = Player::new(numbered(1));
    player.press(&best_keys(1));
    assert_eq!(player.on_disk().first_unwon::<World>(), Some(1));
    let mut player = player.restarted(level(2));
    player.press(&route(&Run::<World>::level(2)));
    let profile = player.on_disk();
    let keys = Vec::from_iter(profile.scores::<RoomGame>().map(|(key, _)| key.as_str()));
    assert_eq!(keys, ["level 2", "room 1"]);
    assert_eq!(profile.first_unwon::<RoomGame>(), Some(2));
}

#[test]
fn a_save_comes_back_as_its_room() {
    let mut player = Player::new(numbered(3));
    player.press("a").quit();
    let saved = record::write(player.on_disk().saves[0].run().unwrap());
    let mut player = player.restarted(Destination::Play(record::read(&saved).unwrap()));
    player.press(&best_keys(3)[1..]);
    assert!(player.on_disk().best_on_level::<RoomGame>(3).is_some());
}

#[test]
fn a_movement_key_takes_the_offer_or_the_typed_number_and_moves() {
    let ready = || ReadyRoom {
        room: "@.%".parse().unwrap(),
        origin: Origin::File("own".into()),
        steps: None,
    };
    let asked = || Player::new(Destination::game::<RoomGame>(RoomSetup::Ready(ready())));
    asked().sees(WELCOME).sees(&format!("{ASK_STEPS}12")).press("d").sees("Steps left: 11");
    asked().press("5→").sees("Steps left: 4");
    asked().press("w").sees("cannot move outside").sees("Steps left: 12");
    asked().press("0d").sees("\"0\" is not a whole number").sees(ASK_STEPS);
    asked().press("1d").sees(THANKS);
}

#[test]
fn the_question_leaves_the_whole_room_in_view() {
    let lettered = "A........B\n..@....%..\n..........\n..........\n..........\nX........Z";
    for (width, height) in [(40, 16), (48, 36), (60, 20), (80, 24), (200, 55)] {
        let ready = ReadyRoom {
            room: lettered.parse().unwrap(),
            origin: Origin::File("own".into()),
            steps: None,
        };
        let mut player = Player::new(Destination::game::<RoomGame>(RoomSetup::Ready(ready)));
        player.resize(width, height).sees(WELCOME).sees("run: 15");
        let [top, bottom] = ["B", "Z"].map(|corner| player.find(corner).y);
        assert!(player.find(WELCOME).y < top && bottom < player.find("par is").y);
        player.sees("A").sees("X");
    }
}

#[test]
fn eating_all_that_the_steps_allow_is_a_success() {
    let short = || Player::new(own_room("%@.%%....%", 3));
    let mut player = short();
    player.press("ddd").sees("Well fed!").sees("You ate 2, the most").sees_no("☆");
    assert!(
        player.press("c").copied[0].contains("cheese, well fed in 3 steps"),
        "{:?}",
        player.copied
    );
    assert!(player.quit().contains("Well fed!"));
    short().press("add").sees("Out of steps").sees_no("Well fed!");
    Player::new(own_room("@...%", 2)).press("dd").sees("Out of steps");
}
