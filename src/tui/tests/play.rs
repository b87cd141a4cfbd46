//! What keys do.

use std::sync::Arc;

use super::*;
use crate::tour;

#[test]
fn the_room_gives_its_three_warnings_and_they_cost_no_step() {
    let mut player = Player::new(own_room("@#%\n...", 9));
    player.press("d").sees("WARNING: Mouse cannot move into wall.");
    player.press("↑").sees("WARNING: Mouse cannot move outside the room.");
    player.press("X").sees("WARNING: Didn't recognize move command: X").sees("Steps left: 9");
    player.press("s").sees_no("WARNING").sees("Steps left: 8");
}

#[test]
fn the_steps_prompt_offers_par_and_ten_and_asks_again() {
    let mut player = Player::new(room(None));
    player.sees("Par is 49").sees("steps: 59").press("0⏎").sees("\"0\" is not a whole number");
    player.press("12⏎").sees("Steps left: 12").press("n").sees("How many steps?");
    Player::new(room(Some(12))).press("dn").sees("Steps left: 12");
}

#[test]
fn a_room_earns_stars_by_its_distance_from_par() {
    let corridor = || own_room(&format!("@{}%", ".".repeat(19)), 30);
    for (detours, stars) in [(0, "★★★"), (1, "★★☆"), (2, "★☆☆")] {
        Player::new(corridor())
            .press(&"da".repeat(detours))
            .press(&"d".repeat(20))
            .sees(&format!("Room cleared! {stars}"));
    }
}

#[test]
fn a_lost_room_says_what_was_possible_and_shows_how() {
    let mut player = Player::new(own_room("%%.@%", 3));
    player.press("daa").sees("Out of steps ☆☆☆").sees("You ate 1; 2 were possible");
    player.press("b").wait(600).sees("The mouse has eaten 2 cheese!").sees("best route 3/3");
    player.press("⎋").sees("You ate 1;").press("r").sees("Steps left: 3");
}

#[test]
fn a_large_room_keeps_the_mouse_in_view() {
    let level = format!("@{}\n{}", ".".repeat(99), format!("{}\n", ".".repeat(100)).repeat(59));
    let mut player = Player::new(own_room(&level, 999));
    for key in ["d".repeat(99), "s".repeat(59), "a".repeat(99), "w".repeat(59)].concat().chars() {
        // One mouse is the legend's.
        assert_eq!(player.press(&key.to_string()).text().matches("O_O").count(), 2);
    }
}

#[test]
fn the_mode_is_chosen_by_arrows_number_or_name() {
    for (keys, mode) in
        [("⏎", "easy"), ("↑⏎", "hard"), ("2⏎", "normal"), ("Hard⏎", "hard"), ("4⏎↓⏎", "normal")]
    {
        Player::new(Start::ChooseMode(Some(5))).press(keys).sees(&format!("{mode}, seed 5"));
    }
    Player::new(Start::ChooseMode(None)).press("→⏎").sees("Pace   turns");
}

#[test]
fn a_board_earns_stars_for_home_cheese_and_par() {
    for (keys, stars) in [("ddddd", "★☆☆"), (".dddsddw", "★★☆"), ("dddsddw", "★★★")]
    {
        Player::new(level(1)).press(keys).wait(1200).sees(&format!("Home! {stars}"));
    }
}

#[test]
fn undo_leaves_a_death_and_marks_the_run_until_a_retry() {
    let mut player = Player::new(level(2));
    player
        .press("dd")
        .sees("MOUSE TRAP: CheekyMouse is trapped at grid cell 27.")
        .sees_no("assisted");
    player.press("u").sees_no("MOUSE TRAP").sees("assisted").press("y").sees("MOUSE TRAP");
    player.press("r").sees("Beat   0").sees_no("assisted").press("u").sees_no("assisted");
    player.press("y").sees("assisted");
}

#[test]
fn following_hints_makes_par_and_is_assisted() {
    let mut player = Player::new(level(11));
    while !player.text().contains("Hooray") {
        let text = player.press("h").text();
        let keys =
            [("go up", "↑"), ("go left", "←"), ("go down", "↓"), ("go right", "→"), ("wait", " ")];
        player.press(
            keys.iter().find(|(words, _)| text.contains(&format!("Hint: {words}"))).unwrap().1,
        );
    }
    player.wait(1200).sees("Home! ★★★ assisted");
}

#[test]
fn a_hint_says_when_there_is_none_and_never_holds_up_a_key() {
    Player::new(level(6)).press("sdh").sees("Hint: go down");
    let walled_in = format!("@#.....H\n#.......\n{}", "........\n".repeat(6)).parse().unwrap();
    Player::new(Start::World(Run::new(walled_in, Origin::File("own".into()))))
        .press("h")
        .sees("no way home");
    Player::new(own_room("@..%", 2)).press("h").sees("No cheese is in reach");

    let mut player = Player::new(room(Some(59)));
    player.app.press(Key::Char('h'));
    player.sees("Thinking...").press("d").sees("Steps left: 58").sees_no("Hint:");
}

#[test]
fn a_won_level_leads_to_the_next_and_a_worse_try_keeps_the_best() {
    let mut player = Player::new(level(1));
    player.press("dddsddw⏎r").press("ddddd⏎").sees("Your best: ★★★ 7 beats");
    player
        .press("⏎")
        .sees("level 2")
        .press("⎋↓↓↓⏎")
        .sees("3 of 60 stars")
        .sees("►  2 Mind the Trap");
}

#[test]
fn a_streak_counts_days_won_in_a_row() {
    let mut player = Player::new(Start::Menu);
    for (day, streak) in [(21, 1), (23, 1), (24, 2), (25, 3)] {
        player.app.cx.today = date(2026, 12, day);
        let route =
            crate::rules::world::solve(Run::daily(player.app.cx.today).now()).unwrap().moves;
        player
            .press(if day == 21 { "↓↓↓↓⏎" } else { "⏎" })
            .press(&route.iter().map(|action| action.key()).collect::<String>());
        player
            .sees(&format!("Mousehole 2026-12-{day} [***]"))
            .sees(&format!("streak {streak}"))
            .press("⏎⎋");
    }
    player.app.cx.today = date(2026, 12, 26);
    player.sees("today's board, streak 3").app.cx.today = date(2026, 12, 27);
    player.sees_no("streak");
}

#[test]
fn letters_in_the_house_are_text_and_not_commands() {
    let mut player = Player::new(Start::Menu);
    player.press("↓↓⏎⏎").sees("insists on a name").press("quhmwasd?⏎").sees("Welcome, quhmwasd?.");
    player
        .press("q⏎")
        .sees("There is no \"q\"")
        .press("↓↓⏎")
        .sees("· Upstairs Hall")
        .press("\x15")
        .sees("· Front Door");
}

#[test]
fn the_journal_counts_endings_and_the_map_marks_those_left() {
    let mut player = Player::new(house());
    let marks = |player: &Player| {
        player.text().lines().take(12).map(|row| row.matches('?').count()).sum::<usize>()
    };
    assert_eq!(marks(&player), 10);
    player.press("1⏎chest⏎").sees("New!").sees("1 of 17 endings").press("r");
    assert_eq!(marks(&player), 9);
    player
        .press("1⏎chest⏎")
        .sees_no("New!")
        .sees("1 of 17 endings")
        .press("\t")
        .sees("badly creased");
}

#[test]
fn all_seventeen_endings_fit_with_their_map_and_the_longest_name() {
    let house = crate::rules::house::House::built_in();
    for ending in house.endings() {
        let visit = crate::rules::house::Visit::ended_at(house.clone(), &"W".repeat(24), ending);
        let last_word = visit.farewell().rsplit(' ').next().unwrap().to_owned();
        let run = crate::run::AnyRun::House(Run::new(visit, Origin::BuiltInHouse));
        let mut player = Player::with_look(Start::Replay(run), PIXELS);
        for (width, height) in [(80, 24), (60, 20)] {
            player.app.resize(Size::new(width, height));
            player.sees("GAME OVER").sees("backpack").sees(&last_word).sees("@");
        }
    }
}

#[test]
fn a_players_own_house_has_its_map_and_leaves_the_journal_alone() {
    let house = Arc::new(include_str!("../../../tests/fixtures/cottage.toml").parse().unwrap());
    let start =
        HouseStart { house, origin: Origin::File("cottage".into()), name: Some("Al".into()) };
    Player::new(Start::House(start))
        .sees("Loft")
        .press("⏎⏎")
        .sees("Sleep tight.")
        .press("⎋")
        .sees("0 of 17 endings");
}

#[test]
fn several_games_wait_under_continue() {
    let mut player = Player::new(room(Some(9)));
    player.press("d⎋↓↓⏎⏎.⎋↑↑").sees("◄ 1 of 2 ►").sees("CheeseWorld, easy, seed 7");
    player
        .press("→")
        .sees("Cheese Eater, 8 steps left")
        .press("\x7f\x7f⎋")
        .sees("2 of 2")
        .press("\x7f")
        .sees("Forget this game?")
        .press("⏎")
        .sees_no("steps left");
    player.press("⏎").sees("Beat   1");
}

#[test]
fn a_layout_moves_the_mouse_and_help_shows_its_keys() {
    let mut player = Player::new(Start::Menu);
    player.press("↑↑⏎↑→⎋↑↑↑⏎⏎").press("l→").sees("Cell   28").press("t").sees("Hint:");
    player.press("?").sees("khjl move").sees("t hint");
}

#[test]
fn things_that_happen_have_their_sounds_unless_muted() {
    let heard = |start, keys| Player::new(start).press(keys).heard.clone();
    assert_eq!(heard(level(1), "dddsddw"), [Cue::Cheese, Cue::Cheese, Cue::Hooray]);
    assert_eq!(heard(level(2), "dd"), [Cue::Trap]);
    assert_eq!(heard(level(3), "....."), [Cue::Wake]);
    assert_eq!(heard(own_room("@%%", 5), "dd"), [Cue::Cheese, Cue::Hooray]);
    assert_eq!(heard(house(), "1⏎chest⏎"), [Cue::Ending]);
    assert_eq!(heard(level(1), "mdddsddw"), [Cue::Silence]);
}

#[test]
fn a_console_walk_past_the_last_cheese_replays_with_the_same_result() {
    let record = "format = 1\ngame = 'room'\norigin = 'file a'\nsteps = 9\nlevel = '@%...'\nmoves = ['ddd']\nundone = ['d']";
    Player::new(Start::Replay(crate::record::read(record).unwrap()))
        .wait(600)
        .sees("Room cleared! ★★★")
        .sees("in 1 step");
}

#[test]
fn a_replay_pauses_steps_speeds_up_and_keeps_nothing() {
    let [_, won, ..] = tour::runs();
    let mut player = Player::new(Start::Replay(won));
    player.wait(800).sees("Beat   2").press(" ").wait(5000).sees("Beat   2");
    player.press("→→←").sees("Beat   3").press("↑ ").wait(400).sees("Beat   5").sees("x2");
    player.wait(9000).sees("Home! ★★★").sees_no("assisted").press("r").sees("Beat   0");
    assert!(
        player.app.cx.profile.saves.is_empty()
            && player.app.cx.profile.scores == Default::default()
    );
}
