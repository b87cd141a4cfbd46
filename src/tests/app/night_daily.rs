//! The Night's daily, its streak and its calendar.

use std::sync::LazyLock;

use jiff::civil::date;

use super::*;
use crate::play::challenge::Challenge;
use crate::play::daily::night_board;
use crate::play::record;

/// The board of the day on which every test starts.
static TONIGHT: LazyLock<Run<Night>> = LazyLock::new(|| on_day(25));

fn on_day(day: i8) -> Run<Night> {
    let date = date(2026, 12, day);
    Run::new(night_board(date), Origin::Daily(date))
}

fn tonight() -> Destination {
    Destination::play(TONIGHT.clone())
}

fn win(player: &mut Player) -> &mut Player {
    player.sees("daily 2026-12-25").press(&route(&TONIGHT)).wait(2000)
}

fn menu_row(player: &Player, title: &str) -> String {
    player.text().lines().find(|line| line.contains(title)).unwrap().to_owned()
}

#[test]
fn it_is_dealt_in_the_background_and_once_won_opens_the_calendar() {
    let mut player = Player::new(Destination::Menu);
    player.hold_searches().open("Today", "Tonight").sees("moving the furniture");
    let par = route(&TONIGHT).len();
    let line = format!("Mousehole Night 2026-12-25 [***] {par} beats (par {par}), streak 1, try 1");
    win(player.finish_searches())
        .sees(&line)
        .press("⎋")
        .open("Today", "Tonight")
        .sees("Dealing the board of 2026-12-25");
    player.finish_searches().sees(&line).sees("won 1   at par 1   streak 1   best 1");
}

#[test]
fn its_streak_is_its_own_and_the_menu_says_which_daily_is_waiting() {
    let mut player = Player::new(Destination::play(on_day(24)));
    player.set_time("2026-12-24T12:00Z").press(&route(&on_day(24))).wait(2000).sees("streak 1");
    let mut player = player.set_time("2026-12-25T12:00Z").restarted(Destination::Menu);
    assert!(menu_row(player.resize(60, 20), "Today").ends_with("streak 1 due"));

    let mut player = player.restarted(tonight());
    win(&mut player).sees("streak 2").press("⎋").resize(60, 20);
    assert!(menu_row(&player, "Today").ends_with("streak 2"));
    assert!(menu_row(player.open("Today", ""), "Tonight").ends_with("streak 2"));
    assert!(menu_row(&player, "► Daily").ends_with("CheeseWorld"));
    player.restarted(world(WorldSetup::Calendar)).sees("won 0   at par 0   streak 0   best 0");
    assert!(player.on_disk().days["days.toml"].day.is_empty());
}

#[test]
fn a_win_after_midnight_does_not_count() {
    let mut player = Player::new(tonight());
    win(player.set_time("2026-12-26T00:01Z")).sees("midnight").sees_no("streak");
    assert!(player.on_disk().streaks::<Night>().0.is_empty());
}

#[test]
fn a_hint_lasts_for_that_day_and_that_game() {
    for keys in ["h", "eb", "e⏎h"] {
        let mut player = Player::new(tonight());
        player.press(keys);
        win(&mut player.restarted(tonight())).sees("), assisted");
        player.restarted(world(WorldSetup::Daily)).sees_no("assisted");
    }
}

#[test]
fn the_calendar_opens_a_day_that_is_chosen_before_it_is_dealt() {
    let mut player = Player::new(Destination::Menu);
    player.hold_searches().open("Today", "Night calendar").press("←←⏎").sees("►23");
    player.finish_searches().sees("daily 2026-12-23").press("⎋").wait(100).sees("►23");
}

#[test]
fn the_calendar_fits_the_usual_window_and_the_smallest() {
    let mut player = win(&mut Player::new(tonight())).restarted(night(NightSetup::Calendar));
    let screens = [(80, 24), (60, 20)].map(|(width, height)| player.resize(width, height).text());
    super::screens::assert_snapshot("night_calendar", screens.concat());
}

#[test]
fn a_friends_line_opens_as_the_daily_and_its_save_stays_one() {
    let line = win(&mut Player::new(tonight())).press("c").copied[0].clone();
    let code = || Destination::Code(Challenge::find(&line).unwrap());
    let (mut player, keys) = (Player::new(code()), route(&TONIGHT));
    player.sees("daily 2026-12-25").sees("score to match").press(&keys[..1]);
    assert!(player.quit().contains("mousehole daily night --date 2026-12-25"));
    let mut player = player.restarted(Destination::Menu);
    player.open("Continue", "").press(&keys[1..]).wait(2000).sees("It is a tie").sees("streak 1");

    player.set_time("2026-12-24T12:00Z").restarted(code()).sees("from a code");
    player.set_time("2026-12-26T12:00Z").restarted(code()).sees("daily 2026-12-25");
    player.set_time("2026-12-27T12:00Z").restarted(code()).sees("from a code");
}

#[test]
fn a_friends_board_takes_moves_before_it_is_known_to_be_the_daily() {
    let code = crate::play::challenge::code_of(TONIGHT.start(), None).unwrap();
    let mut player = Player::new(Destination::Menu);
    player.hold_searches().paste(&code).press("⏎").sees("from a code");
    player.press(&route(&TONIGHT)).wait(2000).sees("Safe!").sees_no("streak");
    player.finish_searches().sees("daily 2026-12-25").sees("streak 1, try 1");
    player.press("⎋").open("Workshop", "My levels").sees("★★★");
}

#[test]
fn a_record_of_a_daily_is_taken_over_before_its_day_is_dealt() {
    let mut player = Player::new(Destination::Replay(Night::any_run(TONIGHT.clone())));
    player.hold_searches().press("⏎").sees("from a record").sees("assisted");
    player.finish_searches().sees("daily 2026-12-25");
    assert!(player.on_disk().day::<Night>(date(2026, 12, 25)).hinted);
}

#[test]
fn reading_a_save_deals_nothing() {
    // Only a deal could tell that this is not the day's board.
    let run = Run { origin: Origin::Daily(date(2026, 12, 25)), ..Run::<Night>::level(1) };
    let read = record::read(&record::write(&Night::any_run(run))).unwrap();
    Player::new(Destination::Play(read)).sees("daily 2026-12-25");
}
