//! The game says only what is so, and a score goes only to the level that earned it.

use jiff::civil::date;

use super::*;
use crate::play::challenge::{self, Challenge};
use crate::play::games::with_run;
use crate::play::raw_levels::LevelSource;
use crate::play::record;
use crate::rules::games::Kind;
use crate::rules::raw_level::RawLevel;

/// Par is 2 as a room, and 14 as a CheeseWorld board.
const GRID: &str = "@.%..... ........ ........ ........ ........ ........ ........ .......H";
const WORLD_ROUTE: &str = "dddddddsssssss";

fn grid_as_room() -> Destination {
    own_room(&GRID.replace(' ', "\n"), 30)
}

#[test]
fn a_room_and_a_board_on_one_grid_have_a_score_each() {
    let mut player = Player::new(grid_as_room());
    player.press("dd").sees("★★★");
    player
        .restarted(own_world(GRID))
        .press(WORLD_ROUTE)
        .wait(2000)
        .sees("★★★")
        .sees_no("Your best");
}

#[test]
fn an_old_score_on_such_a_grid_goes_to_the_game_that_can_have_made_it() {
    let key = format!("own {:08x}", crc32fast::hash((GRID.replace(' ', "\n") + "\n").as_bytes()));
    for (moves, is_rooms) in [(2, true), (14, false)] {
        let score = Score { stars: 3, cheese: 1, moves, assisted: false };
        let old = || vec![Change::Score(NewScore { file: World::SCORES, key: key.clone(), score })];
        let mut room = Player::with(grid_as_room(), old(), |_| {});
        assert_eq!(room.press("sddw").shows("Your best"), is_rooms);
        let mut board = Player::with(own_world(GRID), old(), |_| {});
        assert_eq!(board.press(".").press(WORLD_ROUTE).wait(2000).shows("Your best"), !is_rooms);
    }
}

#[test]
fn a_record_earns_nothing_for_an_origin_that_is_not_its_own() {
    let code = challenge::code_of(Run::<Night>::level(2).start(), None).unwrap();
    for origin in ["level 53", "daily 2026-12-25", "crate seed 1", &format!("code {code}")] {
        let text = format!(
            "format = 1\ngame = 'night'\norigin = '{origin}'\nlevel = \"@%H\\n...\\n...\\n\"\nmoves = ['d']"
        );
        let mut player = Player::new(Destination::Replay(record::read(&text).unwrap()));
        player.wait(1000).press("⏎d").wait(2000).sees("Safe!").sees("from a record");
        let profile = player.on_disk();
        let keys: Vec<_> = profile.scores::<Night>().map(|(key, _)| key).collect();
        assert!(keys.len() == 1 && keys[0].starts_with("own night"), "{origin}: {keys:?}");
        assert!(profile.days.values().all(|days| days.day.is_empty()));
        assert!(player.quit().contains("Play it again: mousehole play mhole1"));
    }
    let honest = record::write(&Night::any_run(Run::level(2)));
    assert_eq!(with_run!(record::read(&honest).unwrap(), run => run.origin.to_string()), "level 2");
}

#[test]
fn a_hint_follows_a_level_into_the_editor_and_back() {
    let is_assisted = |keys| Player::new(night_level(2)).press(keys).sees("par").shows("assisted");
    for keys in ["e⏎hhh⎋⎋", "e⏎hhhe⏎", "hhhe⏎", "e↓#⏎hhh⎋⎋"] {
        assert!(is_assisted(keys), "{keys}");
    }
    assert!(!is_assisted("e⏎⎋⎋") && !is_assisted("e⏎"));
}

#[test]
fn days_that_did_not_count_stay_so_when_their_file_is_damaged() {
    let mut player = Player::new(Destination::Menu);
    for day in [22, 23, 24] {
        let run = Run::daily(date(2026, 12, day));
        player = player.restarted(Destination::play(run.clone()));
        player.press(&route(&run));
    }
    // The damage is met at the start, or by the next write.
    let whole = player.disk.text("data/days.toml");
    let cut_short = |lines| whole.split_inclusive('\n').take(lines).collect::<String>();
    let damage = ["[[".to_owned(), cut_short(1), cut_short(2), cut_short(8)];
    for (damaged, keys) in damage.iter().flat_map(|text| [(text, ""), (text, "h")]) {
        let mut player = player.restarted(world(WorldSetup::Daily));
        player.disk.put("data/days.toml", damaged);
        player.press(keys);
        let next = player.restarted(world(WorldSetup::Calendar));
        next.restarted(world(WorldSetup::Calendar)).sees("streak 0").sees("best 0");
        assert!(
            next.on_disk().streaks::<World>().0.is_empty()
                && player.on_disk().streaks::<World>().0.is_empty()
        );
    }
}

#[test]
fn todays_daily_from_a_friends_line_is_the_daily() {
    let daily = Run::daily(date(2026, 12, 25));
    let mut friend = Player::new(world(WorldSetup::Daily));
    let line = friend.press(&route(&daily)).wait(2000).press("c").copied[0].clone();
    let mut player = Player::new(Destination::Code(Challenge::find(&line).unwrap()));
    let keys = route(&daily);
    player.sees("daily 2026-12-25").sees("score to match").press(&keys[..1]).quit();
    let mut player = player.restarted(Destination::Menu);
    player.open("Continue", "").press(&keys[1..]).wait(2000).sees("It is a tie").sees("streak 1");
}

#[test]
fn a_daily_that_does_not_count_says_why() {
    let keys = route(&Run::daily(date(2026, 12, 25)));
    let mut player = Player::new(world(WorldSetup::Daily));
    player.press(&keys[..1]).set_time("2026-12-26T00:01Z").press(&keys[1..]).wait(2000);
    assert!(player.sees("midnight").sees("count.").quit().contains("so it does not count."));
    Player::new(world(WorldSetup::Daily)).press(&keys).wait(2000).sees_no("midnight");
}

#[test]
fn nobody_is_dared_to_beat_par() {
    let mut friend = Player::new(own_night("@%H ... ..."));
    let line = friend.press("dd").wait(2000).press("c").copied[0].clone();
    assert!(line.contains("Match it: "), "{line}");
    let mut player = Player::new(Destination::Menu);
    player.paste(&line).sees("Can you match 1 cheese").press("⏎").sees("which is par");
}

#[test]
fn the_nights_cat_counts_its_cheese() {
    Player::new(own_night("@.% ..H .0.")).press("d").sees("Saved 1 piece of");
}

#[test]
fn what_is_said_of_the_cats_is_so() {
    let boards = Night::LEVELS.numbers().map(|level| Night::LEVELS.board::<Night>(level));
    let cats: Vec<_> = boards.flat_map(|board| board.cats().to_vec()).collect();
    assert!(2 * cats.iter().filter(|cat| cat.nap > 0).count() < cats.len());
    Player::new(night(NightSetup::FloorPlan(None))).resize(200, 60).sees("few cats");
    Player::new(own_night("@.H ... .0."))
        .press("?")
        .resize(200, 60)
        .sees("no nap never")
        .sees_no("violet");
}

#[test]
fn a_board_with_no_hauntings_is_not_said_to_use_them() {
    let level = RawLevel::from_rows(Kind::Night, "", "@%H\n...\n...");
    Player::new(Destination::edit(level, LevelSource::Blank))
        .sees("· No hauntings")
        .sees_no("Uses hauntings");
}

#[test]
fn what_the_reader_assumed_is_said_of_a_paste_and_of_a_file_in_my_levels() {
    let room = "@...%\nmerci\n";
    Player::new(Destination::Menu).paste(room).sees("line 2: 'm' is read as floor");
    let mut player = Player::new(Destination::Menu);
    player.disk.put("data/levels/a.room", room);
    player.open("Workshop", "My levels").press("⏎").sees("a.room: line 2: 'm' is read as floor");
}
