//! What keys do in Cheese Eater, in CheeseWorld and in a replay.

use ratatui::style::Modifier;

use super::*;
use crate::content::sprites::{ROOM_SHEETS, Sprite};
use crate::play::{record, tour};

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
    player.sees("par is 49").sees("to run: 59").press("0⏎").sees("\"0\" is not a whole number");
    player.press("12⏎").sees("Steps left: 12").press("n").sees("Enter the number of steps");
    Player::new(room(Some(12))).press("n").sees("Steps left: 12");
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
    Player::new(room(Some(59))).press(&room_route()).sees("You ate all 10");
}

#[test]
fn a_lost_room_says_what_was_possible_and_shows_how() {
    let mut player = Player::new(own_room("%%.@%", 3));
    player.press("daa").sees("Out of steps ☆☆☆").sees("You ate 1; 2 were possible");
    player.press("b→⏎").wait(600).sees("The mouse has eaten 2 cheese!").sees("best route 3/3");
    player.press("⎋").sees("You ate 1;").press("r").sees("Steps left: 3");
}

#[test]
fn a_large_room_keeps_the_mouse_in_view_facing_the_way_it_goes() {
    let level = format!("@{}\n{}", ".".repeat(99), format!("{}\n", ".".repeat(100)).repeat(59));
    let mut player = Player::new(own_room(&level, 999));
    for (key, times, sprite) in [
        ("d", 99, Sprite::MouseRight),
        ("s", 59, Sprite::Mouse),
        ("a", 99, Sprite::MouseLeft),
        ("w", 59, Sprite::MouseUp),
    ] {
        let rows: Vec<_> = ROOM_SHEETS[1].get(sprite).lines.lines().map(str::trim).collect();
        for _ in 0..times {
            let text = player.press(key).text();
            assert!(rows.iter().all(|row| text.contains(row)), "{text}");
        }
    }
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
    player.press("dd").sees("MOUSE TRAP: CheekyMouse is trapped at grid cell 27.");
    player.sees_no("assisted");
    player.press("u").sees_no("MOUSE TRAP").sees("assisted").press("y").sees("MOUSE TRAP");
    player.press("r").sees("Beat   0").sees_no("assisted");
    player.press("y").sees("assisted");
}

#[test]
fn following_hints_makes_par_and_is_assisted() {
    let mut player = Player::new(level(11));
    for _ in route(&Run::<World>::level(11)).chars() {
        player.press("h").sees("is still on").follow_hint();
    }
    player.wait(1200).sees("Home! ★★★ assisted");
}

#[test]
fn a_hint_says_what_is_still_possible() {
    Player::new(level(6)).press("sdh").sees("Hint: go down");
    Player::new(level(1)).press("h").sees("Hint: go right (par, 7 beats, is still on).");
    Player::new(level(1)).press("...h").sees("par is gone; 10 beats is now the best");
    let mut player = Player::new(own_room("....@..%", 6));
    player.press("ah").sees("par is gone; 5 steps is now the best");
    player.press("aah").sees("this room can no longer be cleared; undo");
    player.resize(60, 20).sees("Hint: ").sees("undo 2");
    player.press("uuh").sees("Hint: go right");
}

#[test]
fn a_hint_says_when_there_is_none_and_never_holds_up_a_key() {
    Player::new(own_world("@#.....H #.......")).press("h").sees("no way home");
    Player::new(own_room("@..%", 2)).press("h").sees("No cheese is in reach");

    let mut player = Player::new(room(Some(59)));
    player.hold_searches().press("h").sees("Thinking...").press("d").sees("Steps left: 58");
    player.finish_searches().sees_no("Hint:").sees_no("Thinking...");
}

#[test]
fn each_cat_has_a_letter_on_the_board_and_a_strip_of_its_next_twelve_beats() {
    for number in World::LEVELS.numbers() {
        let (mut run, mut player) = (Run::<World>::level(number), Player::new(level(number)));
        let best_route = run.now().solve(&|| true).moves;
        for &action in best_route.iter().take(4) {
            let (frame, text, beat) = (player.frame(), player.text(), run.now().beat());
            for (letter, cat) in ('A'..).zip(run.now().cats()) {
                let is_awake = |ahead| (beat + ahead) % (cat.nap + 2) >= cat.nap;
                let strip =
                    String::from_iter((1..=12).map(|n| if is_awake(n) { '■' } else { '∙' }));
                assert!(text.contains(&format!("{letter} {strip}")), "{letter} {strip}:\n{text}");
                let marks = frame.content.iter().filter(|cell| {
                    cell.symbol() == letter.to_string()
                        && cell.modifier.contains(Modifier::REVERSED)
                });
                assert_eq!(marks.count(), 2, "cat {letter} on level {number}");
            }
            run.history.play(action).unwrap();
            player.press(&action.key().to_string());
        }
    }
}

#[test]
fn a_won_level_leads_to_the_next_and_a_worse_try_keeps_the_best() {
    let mut player = Player::new(level(1));
    player.press("dddsddw⏎r").press("ddddd⏎").sees("Your best: ★★★ 7 beats");
    player.press("⏎").sees("level 2").press("⎋").open("CheeseWorld", "All levels");
    player.sees(&star_tally::<World>(3)).sees("►  2 Mind the Trap");
}

#[test]
fn a_layout_moves_the_mouse_and_help_shows_its_keys() {
    let mut player = Player::new(Destination::Menu);
    player
        .open("Settings", "")
        .press_until("↓", "► Keys")
        .press("→⎋")
        .open("CheeseWorld", "")
        .press("⏎");
    assert_eq!(player.press("l→").moves(), "dd");
    player.press("t").sees("Hint:").press("?").sees("khjl move").sees("t hint");
}

#[test]
fn the_number_pad_moves_and_waits_on_every_grid() {
    assert_eq!(Player::new(level(1)).press("66584267").moves(), "dd.wasd");
    assert_eq!(Player::new(own_night("... .@. H.%")).press("84265").moves(), "wasd.");
    assert_eq!(Player::new(own_room("...\n.@.\n..%", 9)).press("84265").moves(), "wasd");
}

#[test]
fn a_letter_of_no_known_layout_says_that_the_arrows_work() {
    for letter in ["ก", "あ", "é", "क"] {
        Player::new(level(1)).press(letter).sees("The arrows always work").sees("Beat   0");
    }
}

#[test]
fn a_paste_is_never_a_move_or_a_command() {
    for start in [Destination::Menu, level(1), night_level(1), room(Some(9))] {
        let mut player = Player::new(start);
        let before = player.text();
        // The menu says that it is no level, until the next key.
        player.paste("ddq\n?");
        if player.shows("holds no code") {
            player.press("\x01");
        }
        assert_eq!(player.text(), before);
    }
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
    let mut player = Player::new(Destination::Replay(record::read(record).unwrap()));
    player.wait(600).sees("Room cleared! ★★★").sees("in 1 step");
}

#[test]
fn a_replay_pauses_steps_speeds_up_and_keeps_nothing() {
    let mut player = Player::new(Destination::Replay(World::any_run(tour::won_board())));
    player.wait(800).sees("Beat   2").press(" ").wait(5000).sees("Beat   2");
    player.press("→→←").sees("Beat   3").press("↑ ").wait(400).sees("Beat   5").sees("x2");
    player.wait(9000).sees("Home! ★★★").sees_no("assisted").press("r").sees("Beat   0");
    assert_eq!(player.press("m").quit(), "");
    assert!(player.stored.is_empty() && player.recorded.is_empty());
    assert!(player.app.cx.profile.saves.is_empty() && player.app.cx.profile.scores.is_empty());
}
