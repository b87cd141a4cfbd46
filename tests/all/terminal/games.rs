use std::time::Duration;

use crate::support::pty::Terminal;
use crate::support::{Home, assert_has};

#[test]
fn cheese_eater_is_played_to_its_end() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "room --seed 7");
    terminal.expect("to run: 59").send("\r").expect("Steps left: 59");
    terminal
        .send(home.route("room --seed 7"))
        .expect("Room cleared! ★★★")
        .expect("The mouse has eaten 10 cheese!");
    let left_behind = terminal.quit();
    assert_has(&left_behind, "Cheese Eater: You ate all 10 in 49 steps; par is 49. 3 of 3 stars.");
    assert_has(&left_behind, "Play it again: mousehole room --seed 7 --steps 59");
}

#[test]
fn cheeseworld_is_won_from_its_dialog() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "world --seed 7 --pace turns");
    terminal.send("medium\r").expect("is not a mode").send("2\r").expect("normal, seed 7");
    terminal
        .send(home.route("world --seed 7"))
        .expect("CHEEKY MOUSE: Total cheese points earned=6")
        .expect("Home! ★★★");
    assert_has(&terminal.quit(), "mousehole world --mode normal --seed 7");
}

#[test]
fn a_held_key_spills_into_neither_the_dance_nor_the_result() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "world --level 3");
    let held = "d\x1b[C ".repeat(5);
    terminal.send(format!("dddd{held}")).wait_until(|terminal| {
        terminal.send(&held).watch(Duration::from_millis(20));
        terminal.text().contains("Eaten!")
    });
    // A busy machine may skip poses, which the tests on a wound clock count.
    terminal.expect_to_have_shown(&["Eek!", "unmute", "Eaten!"]);
    assert_has(&terminal.send_and_pause(&held).text(), "Eaten!");
}

#[test]
fn live_time_runs_by_itself_after_the_first_move() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "world --level 1 --pace live --record run");
    terminal.send("d").wait_until(|_| home.path("run").exists() && home.moves("run").len() > 1);
    terminal.quit();
    // However many beats went by before the test looked, they were all waits.
    assert_eq!(home.moves("run").trim_end_matches('.'), "d");
}

#[test]
fn the_house_is_walked_from_the_menu_and_remembered() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "");
    terminal
        .click("Haunted House")
        .click("Explore")
        .expect("name?")
        .send("Quinn\r")
        .expect("Welcome, Quinn.");
    terminal
        .send("\x1b[B\r")
        .expect("thirteen")
        .send("1\r")
        .expect("stove")
        .send("\"REFRIG\r")
        .expect("GAME OVER")
        .expect("most delicious soul");
    assert_has(
        &terminal.quit(),
        "GAME OVER, Quinn. Rest in peas.\nYour backpack holds the refrigerator.",
    );
    Terminal::play(&home, "")
        .expect("1 of 17 endings")
        .click("Haunted House")
        .click("Explore")
        .expect("> Quinn");
}

#[test]
fn full_screen_console_and_replay_reach_the_same_end() {
    let home = Home::new();
    for (game, typed, end) in [
        (
            "room --seed 7 --steps 9",
            &home.route("room --seed 7")[..9],
            "The mouse has eaten 3 cheese!",
        ),
        (
            "world --level 2 --pace turns",
            "w.ds",
            "MOUSE TRAP: CheekyMouse is trapped at grid cell 27.",
        ),
        ("night --level 1", &home.route("night --level 1"), "CHEEKY MOUSE: Hooray!"),
        ("house --name Al", "living\rchest\r", "Your backpack holds the chest."),
    ] {
        Terminal::play(&home, &format!("{game} --record screen.run"))
            .send(typed)
            .expect(end)
            .quit();
        assert_has(
            &home.print(&format!("{game} --record console.run"), &typed.replace('\r', "\n")),
            end,
        );
        assert_eq!(home.read("screen.run"), home.read("console.run"));
        Terminal::play(&home, "replay screen.run").send("www").expect(end).quit();
    }
}

#[test]
fn a_printed_command_plays_the_same_level_whatever_its_file_is_called() {
    let home = Home::new();
    for name in ["-x.room", "--seed", "my room", "it's $HOME", "a;b*"] {
        home.write(name, "Same Old Room\n@.%");
        let script = "exec \"$GAME\" room --mute --steps 5 --file=\"$NAME\"";
        let words = Terminal::shell(&home, script, &[("NAME", name)]).expect("Steps left").quit();
        let (_, options) = words.split_once("Play it again: mousehole ").unwrap();
        Terminal::play(&home, options.trim()).expect("Same Old Room").expect("Steps left: 5");
    }
}

#[test]
fn the_day_is_the_one_in_the_players_time_zone() {
    let home = Home::new();
    // These two are 26 hours apart, so they never have the same date.
    for (name, hours) in [("WEST12", -12), ("EAST-14", 14)] {
        let zone = jiff::tz::TimeZone::fixed(jiff::tz::offset(hours));
        let today = || format!("daily {}", zone.to_datetime(jiff::Timestamp::now()).date());
        let before = today();
        let screen = Terminal::play_with(&home, "daily", &[("TZ", name)]).expect("par").text();
        let console = home.command("daily").env("TZ", name).output().unwrap().stdout;
        for shown in [screen, String::from_utf8(console).unwrap()] {
            assert!(shown.contains(&before) || shown.contains(&today()), "{shown}");
        }
    }
}

#[test]
fn any_key_ends_the_demo() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "demo");
    assert!(terminal.expect("any key").send("x").exit().success());
    terminal.assert_restored();
    assert_eq!((terminal.text().trim(), home.list("").len()), ("", 0));
}

#[test]
fn a_dumb_terminal_gets_the_console() {
    let home = Home::new();
    let mut terminal = Terminal::shell(&home, "exec \"$GAME\" room --seed 7", &[("TERM", "dumb")]);
    terminal
        .expect("(seed 7)")
        .expect("Enter the number of steps")
        .send("1\nd\n")
        .expect("Thank you");
    assert!(terminal.exit().success() && !terminal.output.contains(&0x1b));
}

#[test]
fn what_the_reader_assumed_is_a_notice_on_the_screen() {
    let home = Home::new();
    home.write("a.room", "@...%\nmerci\n");
    Terminal::play(&home, "room --file a.room --steps 9")
        .expect("a.room: line 2: 'm' is read as")
        .quit();
}
