use std::time::Duration;

use crate::support::pty::Terminal;
use crate::support::{Home, assert_has};

#[test]
fn cheese_eater_is_played_to_its_end() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "room --seed 7");
    terminal.expect("Number of steps: 59").send("\r").expect("Steps left: 59");
    terminal
        .send(&home.route("room --seed 7"))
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
        .send(&home.route("world --seed 7"))
        .expect("CHEEKY MOUSE: Total cheese points earned=6")
        .expect("Home! ★★★");
    assert_has(&terminal.quit(), "mousehole world --mode normal --seed 7");
}

#[test]
fn a_held_key_spills_into_neither_the_dance_nor_the_result() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "world --level 3");
    let held = "d\x1b[C ".repeat(5);
    terminal.send("dddd").send(&held).expect("Eek!").expect("Hands in the air");
    for caption in ["Flying", "Pointing up to the right", "Pointing up to the left", "Eaten!"] {
        terminal.send(&held).expect(caption);
    }
    terminal.send(&held).watch(Duration::from_millis(200));
    assert_has(&terminal.text(), "Eaten!");
}

#[test]
fn live_time_runs_by_itself_after_the_first_move() {
    let home = Home::new();
    Terminal::play(&home, "world --level 1").send("d").expect("Beat   2").expect("Cell   27");
}

#[test]
fn the_house_is_walked_from_the_menu_and_remembered() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "");
    terminal.send("ss\r").expect("name?").send("Quinn\r").expect("Welcome, Quinn.");
    terminal
        .send("\x1b[B\r")
        .expect("thirteen")
        .send("1\r")
        .expect("stove")
        .send("\"REFRIG\r")
        .expect("GAME OVER")
        .expect("soul food");
    assert_has(
        &terminal.quit(),
        "GAME OVER, Quinn. Rest in peas.\nYour backpack holds the refrigerator.",
    );
    Terminal::play(&home, "").expect("1 of 17 endings").send("ss\r").expect("> Quinn");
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
fn any_key_ends_the_demo() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "demo");
    assert!(terminal.expect("Steps left").send("x").exit().success());
    terminal.assert_restored();
    assert_eq!((terminal.text().trim(), home.list("").len()), ("", 0));
}

#[test]
fn a_screen_reader_is_asked_whether_to_take_back_a_loss() {
    let home = Home::new();
    let mut terminal = Terminal::shell(&home, "exec \"$GAME\" world --level 2 --describe", &[]);
    terminal
        .send("dd\n")
        .expect("Type undo or retry")
        .send("retry\nwddssdddw\n")
        .expect("3 of 3 stars.");
    assert!(terminal.exit().success());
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
