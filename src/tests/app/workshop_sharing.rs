//! Codes, kept runs and My levels.

use super::{Player, house, own_night, own_room, route, world};
use crate::play::challenge::Challenge;
use crate::play::destination::Destination;
use crate::play::games::world::WorldSetup;
use crate::play::run::Run;
use crate::rules::code::{self, Code, ToBeat};
use crate::rules::games::Kind;
use crate::rules::raw_level::RawLevel;
use crate::rules::room::{self, Plan};

/// Par is 2.
const BOARD: &str = "@%H ... ..^";

fn code_to_beat(moves: usize) -> String {
    let raw_level = RawLevel::from_rows(Kind::Night, "Snack", &BOARD.replace(' ', "\n"));
    code::encode(&Code { to_beat: Some(ToBeat { moves, cheese: 1 }), ..raw_level.into() }).unwrap()
}

fn files(player: &Player, name: &str) -> Vec<String> {
    player.disk.names(&format!("data/{name}"))
}

/// The line that `c` copies after these keys, and the score in its code.
fn shared(start: Destination, keys: &str) -> (String, Option<ToBeat>) {
    let mut player = Player::new(start);
    let share = if player.shows("Haunted House") { "share⏎" } else { "c" };
    let line =
        player.press(keys).wait(2000).press(share).sees("printed when you quit").copied[0].clone();
    assert_eq!(player.quit().lines().last(), Some(&*line));
    let to_beat = code::find(&line).ok().and_then(|code| code.to_beat);
    (line, to_beat)
}

#[test]
fn only_a_clean_win_is_sent_as_a_score_to_beat() {
    for (keys, words, moves) in [
        ("dd", "[***] 1/1 cheese, 2 beats (par 2). Match it: mousehole play mhole1", Some(2)),
        (".dd", "[*--] 1/1 cheese, 3 beats (par 2). Beat it", Some(3)),
        ("h⎋dd", "2 beats (par 2), assisted. Try it", None),
        ("ssdd", "[---] 0/1 cheese, lost after 4 beats. Try it", None),
        ("d", "Mousehole: The Night. Try it", None),
    ] {
        let (line, to_beat) = shared(own_night(BOARD), keys);
        assert!(line.contains(words), "{line}");
        assert_eq!(to_beat.map(|score| score.moves), moves, "{line}");
    }
}

#[test]
fn the_daily_a_room_and_the_house_have_lines_of_their_own() {
    let daily = Run::daily("2026-12-25".parse().unwrap());
    let (line, to_beat) = shared(world(WorldSetup::Daily), &route(&daily));
    assert!(
        line.starts_with("Mousehole 2026-12-25 [***] 6/6 cheese") && to_beat.is_some(),
        "{line}"
    );

    let (line, _) = shared(own_room("@.%", 7), "dd");
    assert_eq!(code::find(&line).unwrap().steps, Some(7));
    let large = room::deal(Plan::new(100, 100, 3000, 1000).unwrap(), 1).to_string();
    assert!(shared(own_room(&large, 1), "wasd").0.ends_with("Share it as a file instead."));

    let (line, _) = shared(house(), "living room⏎chest⏎");
    assert!(line.contains("chest. GAME OVER, Quinn.") && !line.contains("mhole"), "{line}");
}

#[test]
fn a_pasted_code_is_offered_and_the_result_says_who_won() {
    for (keys, verdict) in [
        ("dd", "You win"),
        (".dd", "It is a tie"),
        ("..dd", "The sender wins"),
        ("ssdd", "The sender wins"),
        ("h⎋dd", "You had help"),
    ] {
        let mut player = Player::new(Destination::Menu);
        player.paste(&format!("Try this:\n> `{}`!", code_to_beat(3).to_uppercase()));
        player.sees("The Night · Snack").sees("Can you beat 1 cheese in 3 beats?").press("⏎");
        player.sees("score to beat is 1 cheese in 3 beats").press(keys).wait(2000).sees(verdict);
        assert!(player.quit().contains(verdict));
    }
}

#[test]
fn a_code_can_be_typed_and_a_damaged_one_is_named() {
    let word = code_to_beat(3);
    let (head, tail) = word.split_at(20);
    let mut player = Player::new(Destination::Menu);
    player.paste(head).sees("cut off").press("⏎").sees("cut off").press("⎋");
    player.open("Workshop", "Enter code").paste("hello").sees("no level code here").press("\x15");
    player.press(&format!("Quick? {head}⏎{tail}")).sees("Snack").press("⌫").sees("cut off");
}

#[test]
fn a_whole_code_that_no_game_would_take_is_refused() {
    let room = |rows| Code::from(RawLevel::from_rows(Kind::Room, "", rows));
    for (code, cause) in [
        (room(".%"), "no mouse"),
        (Code { steps: Some(usize::MAX), ..room("@%") }, "steps are more than"),
    ] {
        let mut player = Player::new(Destination::Menu);
        player.resize(200, 24).paste(&code::encode(&code).unwrap()).press("⏎").sees(cause);
    }
}

#[test]
fn a_played_code_is_kept_once_and_remembers_its_score() {
    let mut player = Player::new(Destination::Code(Challenge::find(&code_to_beat(3)).unwrap()));
    player.press("d⎋").paste(&code_to_beat(3)).press("⏎⎋");
    assert_eq!(files(&player, "levels"), ["snack.night"]);
    player.open("Workshop", "My levels").sees("☆☆☆").press("t\x15Supper⏎").sees("Supper");
    player.press("⏎").sees("Supper").sees("You go on after 1 beat.").press("d").wait(2000);
    player.sees("You win").sees("in 3 beats").press("⎋");
    player.sees("★★★").sees("Your best: 1 cheese in 2 beats.");
    assert_eq!(files(&player, "levels"), ["snack.night"]);
    assert!(player.on_disk().saves.is_empty());
}

#[test]
fn whatever_is_dropped_into_the_folder_is_listed() {
    let mut player = Player::new(Destination::Menu);

    let world = format!("@......H{}", "\n........".repeat(7));
    let cases = [
        ("a.txt", &*world, "CheeseWorld · a.txt"),
        ("b.NIGHT", &world, "The Night · b.NIGHT"),
        ("c", "```\n@$h\n...\n...\n```", "The Night · c"),
        ("d.txt", "@.%", "Cheese Eater · d.txt"),
        ("e.room", "@..\n..", "line 2, column 3: this row has 2 cells"),
        ("f.world", "@.H", "a board is 8x8"),
        ("g.toml", &crate::content::gallery::built_in_house_file(), "Haunted House · g.toml"),
    ];
    cases.iter().for_each(|(name, text, _)| player.disk.put(format!("data/levels/{name}"), text));
    player
        .open("Workshop", "My levels")
        .sees("7 levels")
        .sees(&std::path::Path::new("data").join("levels").display().to_string());
    for (.., words) in cases {
        player.press_until("↓", words);
    }
    player.press("⏎").sees("name?").press("⎋").press_until("↓", "· d.txt").press("c");
    assert_eq!(code::find(&player.copied[0]).unwrap().raw_level().rows(), "@.%\n");
    player.press("\x7f").sees("Delete \"d.txt\"").press("⎋").sees("7 levels");
    player.press("\x7f").click("Delete it").sees("6 levels").sees_no("d.txt");
    assert_eq!(player.app.next_tick(), None);
}

#[test]
fn a_run_is_kept_once_and_can_be_watched_and_deleted() {
    let mut player = Player::new(own_night(BOARD));
    player.press("k").sees("once it is over").press("dd").wait(2000).press("k").sees("Kept");
    player.press("k").sees("kept already").wait(4000).press("⎋").open("Workshop", "Runs");
    assert_eq!(files(&player, "runs"), ["2026-12-25-night.run"]);
    player.sees("[***] 1/1 cheese, 2 beats").press("⏎").sees("replay 0/2").wait(3000).sees("2/2");
    player.press("⎋\x7f→⏎").sees("No runs yet");

    let mut player = Player::new(house());
    player.press("living room⏎chest⏎keep⏎").wait(4000).press("⎋").open("Workshop", "Runs");
    player.sees("GAME OVER, Quinn").press("⏎").sees("replay 0/2");
}
