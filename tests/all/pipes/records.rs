//! `--record` and `replay` in the console.

use crate::support::{Home, assert_has, fixture, level_count};

#[test]
fn a_replay_prints_what_the_player_saw() {
    let home = Home::new();
    home.write("cottage", fixture("fixtures/cottage.toml"));
    for (game, typed) in [
        ("room --seed 7 --steps 49", home.route("room --seed 7")),
        ("world --level 20", home.route("world --level 20")),
        ("world --mode easy --seed 3", "..".to_owned()),
        ("night --level 44", home.route("night --level 44")),
        ("night --seed 3 --with wet", home.route("night --seed 3 --with wet")),
        ("room --maze --seed 3 --steps 9", home.route("room --maze --seed 3")),
        ("house --name Zoë\"猫", "stairs\n2\nwindow".to_owned()),
        ("house --name Al --file cottage", "1\n1".to_owned()),
    ] {
        let played = home.print(&format!("{game} --record run"), &typed);
        assert_eq!(home.print("replay run", ""), played, "{game}");
    }
}

/// These files were written by a released version, and must never be edited.
#[test]
fn records_of_format_1_open_for_good() {
    let home = Home::new();
    for (name, end) in [
        ("room", "The mouse has eaten 2 cheese!"),
        ("world", "Stopped on cell 27 with 1 of 2 cheese."),
        ("house", "Bedroom 1. Moonlight"),
        ("own-house", "It is very quiet up here, Al."),
    ] {
        home.write(
            "run",
            fixture(&format!("fixtures/format-1/data/saves/{name}.toml")).replace('\n', "\r\n"),
        );
        assert_has(&home.print("replay run", ""), end);
    }
}

#[test]
fn a_faulty_record_is_reported_with_its_line() {
    let home = Home::new();
    let good = fixture("fixtures/format-1/data/saves/world.toml");
    for (right, wrong, message) in [
        (
            "[\"dd\"]",
            "[\n\"d\",\n\"aa\"]",
            "line 20, column 1: the rules refuse move 3: Mouse cannot move off the board.",
        ),
        (
            "[\"dd\"]",
            "[\"ddddd\"]",
            "line 18, column 10: the rules refuse move 5: The game is over.",
        ),
        ("[\"dd\"]", "[\"d\\u001b\"]", "line 18, column 10: '?' is not a move"),
        ("@.%", "@.x", "line 12, column 3: 'x' is not a glyph"),
        (
            "format = 1",
            "format = 2\nnew = true",
            "line 2, column 10: format 2 needs a newer Mousehole",
        ),
        (
            "level 3",
            "level 999",
            &format!("line 4, column 10: The levels run from 1 to {}.", level_count("world")),
        ),
    ] {
        home.write("run", good.replacen(right, wrong, 1));
        let output = home.run("replay run", "");
        assert_eq!((output.status, output.stdout.as_str()), (1, ""));
        assert_has(&output.stderr, message);
    }
}

#[test]
fn a_level_that_was_only_looked_at_leaves_the_record_alone() {
    let home = Home::new();
    home.print("world --level 1 --record run", "dddsddw");
    home.print("world --level 2 --record run", "quit");
    assert_has(&home.print("replay run", ""), "Hooray!");
}
