use rustix::process::Signal;

use super::{DATA, SAVES, YARD, home_with_yard};
use crate::support::pty::{Terminal, star_tally};
use crate::support::{Home, assert_has, fixture};

/// The moves of every save, in the order of the alphabet.
fn saves(home: &Home) -> Vec<String> {
    let names = home.list(SAVES).into_iter();
    let mut saves = Vec::from_iter(names.map(|name| home.moves(&format!("{SAVES}/{name}"))));
    saves.sort();
    saves
}

#[test]
fn every_way_out_saves_the_game_with_its_undo_history() {
    let ways_out: [fn(&mut Terminal); 3] = [
        |terminal| _ = terminal.send("qq"),
        |terminal| _ = terminal.send("\x03"),
        |terminal| terminal.signal(Signal::TERM),
    ];
    for leave in ways_out {
        let home = home_with_yard();
        let mut terminal = Terminal::play(&home, YARD);
        leave(terminal.send("ddsuw").send("u").expect("assisted").send("x").expect("command: x"));
        assert!(terminal.exit().success());
        let mut terminal = Terminal::play(&home, "");
        terminal.expect("► Continue").send("\r").expect("Steps left: 19998").expect("assisted");
        terminal.send("y").expect("Steps left: 19997").send("uuu").expect("Steps left: 20000");
    }
}

#[test]
fn a_game_is_saved_while_it_is_played_so_kill_9_loses_little() {
    let home = home_with_yard();
    let mut terminal = Terminal::play(&home, YARD);
    // Keys that never let up must not put the save off.
    terminal.wait_until(|terminal| {
        terminal.send("da").watch(std::time::Duration::from_millis(50));
        !home.list(SAVES).is_empty()
    });
    terminal.signal(Signal::KILL);
    terminal.exit();
    Terminal::play(&home, "").expect("Go on with Cheese Eater").expect(" 199");
}

#[test]
fn a_finished_game_leaves_a_score_and_no_save() {
    let home = Home::new();
    Terminal::play(&home, "world --level 1 --pace turns").send("ddd").expect("Beat   3").quit();
    Terminal::play(&home, "").send("\r").expect("Beat   3").send("sddw").expect("Hooray").quit();
    assert_eq!(home.list(SAVES), [""; 0]);
    Terminal::play(&home, "").expect(&star_tally(3, "world"));
}

#[test]
fn two_copies_at_once_lose_no_score() {
    let home = Home::new();
    let games: Vec<_> =
        (1..=6).map(|level| format!("world --level {level} --pace turns")).collect();
    let mut copies: Vec<_> =
        games.iter().map(|game| (Terminal::play(&home, game), home.route(game))).collect();
    for (terminal, route) in &mut copies {
        terminal.send(route);
    }
    for (terminal, _) in &mut copies {
        terminal.expect("Hooray").quit();
    }
    Terminal::play(&home, "").expect(&star_tally(18, "world"));
}

#[test]
fn two_copies_that_continue_one_save_each_keep_their_own() {
    let home = home_with_yard();
    Terminal::play(&home, YARD).send("d").expect("19999").quit();
    let (mut first, mut second) = (Terminal::play(&home, ""), Terminal::play(&home, ""));
    first.send("\r").expect("Steps left: 19999");
    second.send("\r").expect("Steps left: 19999");
    first.send("adad").expect("19995").quit();
    second.send("s").expect("19998").quit();
    let mut terminal = Terminal::play(&home, "");
    terminal.expect("1 of 2").expect("19998 steps left").send("d").expect("19995 steps left");
}

#[test]
fn a_game_that_another_copy_has_continued_survives_in_both() {
    for (keys, end, left_by_second) in [("ds", "Beat   5", &["dddds"][..]), ("sddw", "Hooray", &[])]
    {
        let home = Home::new();
        let mut first = Terminal::play(&home, "world --level 1");
        first.send("ddd").wait_until(|_| saves(&home) == ["ddd"]);
        Terminal::play(&home, "").click("Continue").send(keys).expect(end).quit();
        assert_eq!(saves(&home), left_by_second);
        first.quit();
        assert_eq!(saves(&home), [&["ddd"], left_by_second].concat());
    }
}

#[test]
fn a_copy_that_waited_at_the_menu_continues_from_where_another_has_played_to() {
    let home = Home::new();
    let mut first = Terminal::play(&home, "world --level 1");
    first.send("d").wait_until(|_| saves(&home) == ["d"]);
    let mut second = Terminal::play(&home, "");
    first.send("dd").expect("Beat   3").quit();
    second.click("Continue").send(".").expect("Beat   4").quit();
    assert_eq!(saves(&home), ["ddd."]);
}

#[test]
fn saves_with_no_moves_from_an_earlier_release_hide_no_real_one() {
    let home = Home::new();
    let real = fixture("fixtures/format-1/data/saves/world.toml");
    home.write(&format!("{SAVES}/real.toml"), &real);
    let empty = real.replace("[\"dd\"]", "[]").replace("level 3", "level 4");
    for number in 0..20 {
        home.write(&format!("{SAVES}/{number}.toml"), empty.split("undone").next().unwrap());
    }
    Terminal::play(&home, "").expect("1 of 21").expect("CheeseWorld, Nap Time");
}

#[test]
fn a_retry_straight_after_a_win_keeps_the_winning_move_in_the_record() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "world --level 1 --record run");
    assert_has(&terminal.send("dddsddwrx").expect("command: x").quit(), "3 of 3 stars.");
    assert_eq!(home.moves("run"), "dddsddw");
}

#[test]
fn the_night_survives_two_copies_and_a_kill_and_leaves_other_scores_alone() {
    let home = Home::new();
    let scores = fixture("fixtures/format-1/data/scores.toml");
    home.write(&format!("{DATA}/scores.toml"), &scores);
    let games = ["night --level 1", "night --level 2"];
    let mut copies = games.map(|game| (Terminal::play(&home, game), home.route(game)));
    for (terminal, route) in &mut copies {
        terminal.send(route);
    }
    let wins = || std::fs::read_to_string(home.path(&format!("{DATA}/night.toml")));
    for (terminal, _) in &mut copies {
        terminal.wait_until(|_| wins().is_ok_and(|wins| wins.matches("stars = 3").count() == 2));
        terminal.signal(Signal::KILL);
    }
    Terminal::play(&home, "night")
        .expect(&star_tally(6, "night"))
        .click("Front Door")
        .expect("Passed.");
    assert_eq!(home.read(&format!("{DATA}/scores.toml")), scores);
}

#[test]
fn a_replay_touches_none_of_the_players_files() {
    let home = Home::new();
    home.write("config/mousehole/settings.toml", "damaged");
    home.print("world --level 1 --record run", "dddsddw");
    Terminal::play(&home, "replay run").send("mwww").expect("Home!").quit();
    assert_eq!(
        (home.list("data"), home.list("config/mousehole")),
        (vec![], vec!["settings.toml".to_owned()])
    );
}

#[test]
fn flags_hold_for_one_run_and_settings_for_good() {
    let home = Home::new();
    Terminal::play(&home, "--ascii --no-motion")
        .click("Settings")
        .expect("[ascii]")
        .click(" vi ")
        .expect("[vi]")
        .quit();
    let settings = home.read("config/mousehole/settings.toml");
    assert_eq!(
        settings,
        "format = 1\nsound = true\nglyphs = \"auto\"\npace = \"turns\"\nkeys = \"vi\"\n"
    );
}

/// These files were written by a released version, and must never be edited.
#[test]
fn a_players_files_of_format_1_open_for_good() {
    let home = Home::new();
    let saves =
        ["room", "world", "house", "own-house"].map(|name| format!("data/saves/{name}.toml"));
    for file in ["config/settings.toml", "data/scores.toml", "data/journal.toml"]
        .into_iter()
        .chain(saves.iter().map(String::as_str))
    {
        home.write(
            &file.replacen('/', "/mousehole/", 1),
            fixture(&format!("fixtures/format-1/{file}")),
        );
    }
    let mut terminal = Terminal::play(&home, "");
    terminal.expect("< 1 of 4 >").expect(&star_tally(3, "world")).expect("2 of 17 endings");
    terminal.click("Settings").expect("[vi]").expect("[turns]").expect("[ascii]").send("q");
    terminal.click("Haunted House").click("Explore").expect("> Quinn").quit();
    // The day that it won stays counted, whatever today is.
    Terminal::play(&home, "").click("Today").click("Calendar").expect("best 1").quit();
    let route = home.route("world --seed 20001225");
    let in_vi_keys = route.replace('a', "h").replace('s', "j").replace('w', "k").replace('d', "l");
    let mut terminal = Terminal::play(&home, "daily --date 2000-12-25");
    let words = terminal.send(in_vi_keys).expect("Hooray").quit();
    assert_has(&words, "Mousehole 2000-12-25 [***] 6/6 cheese");
    let old_scores = fixture("fixtures/format-1/data/scores.toml");
    let scores = home.read(&format!("{DATA}/scores.toml"));
    old_scores["format = 1\n".len()..].split("\n\n").for_each(|entry| assert_has(&scores, entry));
}

#[test]
fn a_home_made_by_release_b296fc5_opens_whole() {
    let home = Home::new();
    let files = [
        "config/settings.toml",
        "data/days.toml",
        "data/night.toml",
        "data/scores.toml",
        "data/drafts/2026-12-25-461941-1.toml",
        "data/levels/den.night",
        "data/levels/snack.room",
        "data/runs/2026-12-25-night.run",
        "data/saves/2026-12-25-402875-1.toml",
    ];
    let files = files.map(|file| {
        (file.replacen('/', "/mousehole/", 1), fixture(&format!("fixtures/release-b296fc5/{file}")))
    });
    files.iter().for_each(|(name, text)| home.write(name, text));
    let menu = || Terminal::play(&home, "");
    menu()
        .expect(&star_tally(9, "night"))
        .expect("1 draft")
        .click("Today")
        .click("Calendar")
        .expect("best 1")
        .quit();
    menu()
        .click("Workshop")
        .click("Runs")
        .expect("[***] 1/1 cheese, 7 beats")
        .send("\r")
        .expect("replay 7/7")
        .quit();
    let mut terminal = menu();
    terminal.click("Workshop").click("My levels").expect("3 levels").expect("Half");
    terminal.send("\x1b[A").expect("Your best: 1 cheese in 3 beats.");
    terminal.send("\x1b[B\x1b[B").expect("Your best: 2 cheese in 3 steps.");
    terminal.send("\r").expect("Steps left: 9").expect("2 cheese in 3 steps").quit();
    for (name, text) in &files {
        assert_eq!(&home.read(name), text, "{name}");
    }
    menu()
        .click("Continue")
        .expect("level 12")
        .expect("Beat   4")
        .send("y")
        .expect("Beat   5")
        .quit();
    menu().click("Workshop").click("Editor").send("\r").expect("Editor · Half").quit();
}
