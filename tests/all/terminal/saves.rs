use rustix::process::Signal;

use super::{YARD, home_with_yard};
use crate::support::pty::Terminal;
use crate::support::{Home, assert_has, fixture};

const DATA: &str = "data/mousehole";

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
        !home.list(&format!("{DATA}/saves")).is_empty()
    });
    terminal.signal(Signal::KILL);
    terminal.exit();
    Terminal::play(&home, "").expect("Cheese Eater, 199");
}

#[test]
fn a_finished_game_leaves_a_score_and_no_save() {
    let home = Home::new();
    Terminal::play(&home, "world --level 1 --pace turns").send("ddd").expect("Beat   3").quit();
    Terminal::play(&home, "")
        .send("\r")
        .expect("Pace   turns")
        .send("sddw")
        .expect("Hooray")
        .quit();
    assert_eq!(home.list(&format!("{DATA}/saves")), [""; 0]);
    Terminal::play(&home, "").expect("3 of 60 stars");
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
    Terminal::play(&home, "").expect("18 of 60 stars");
}

#[test]
fn two_copies_that_continue_one_save_each_keep_their_own() {
    let home = home_with_yard();
    Terminal::play(&home, YARD).send("d").expect("19999").quit();
    let (mut first, mut second) = (Terminal::play(&home, ""), Terminal::play(&home, ""));
    first.send("\radad").expect("19995").quit();
    second.send("\rs").expect("19998").quit();
    let mut terminal = Terminal::play(&home, "");
    terminal.expect("1 of 2").expect("19998 steps left").send("d").expect("19995 steps left");
}

#[test]
fn continuing_on_a_full_disk_keeps_the_old_save() {
    let home = home_with_yard();
    Terminal::play(&home, YARD).send("d").expect("19999").quit();
    let mut terminal = Terminal::shell(&home, "ulimit -f 0; exec \"$GAME\" --mute", &[]);
    terminal.expect("Continue").send("\ra").expect("cannot be saved").quit();
    Terminal::play(&home, "").expect("19999 steps left");
}

#[test]
fn a_damaged_or_newer_file_is_kept_aside_with_a_notice() {
    let files = [
        "config/mousehole/settings.toml",
        "data/mousehole/scores.toml",
        "data/mousehole/journal.toml",
        "data/mousehole/saves/a.toml",
    ];
    for (file, (contents, cause)) in files.into_iter().flat_map(|file| {
        [("", "format"), ("\0\x01[[", ""), ("format = 2", "newer")].map(|case| (file, case))
    }) {
        let home = Home::new();
        home.write(file, contents);
        home.write(&format!("{file}.kept-1"), "older");
        let mut terminal = Terminal::play(&home, "world --level 1");
        terminal.expect("kept aside").expect(cause).send("mdddsddw").expect("Beat   7").quit();
        assert_eq!(
            [1, 2].map(|number| home.read(&format!("{file}.kept-{number}"))),
            ["older", contents]
        );
        Terminal::play(&home, "").expect("3 of 60 stars");
    }
}

#[test]
fn with_no_writable_home_or_a_full_disk_the_game_plays_and_says_so_once() {
    let home = Home::new();
    let scores = fixture("fixtures/format-1/data/scores.toml");
    home.write(&format!("{DATA}/scores.toml"), &scores);
    home.write("a-file", "");
    for obstacle in ["export XDG_DATA_HOME=\"$PWD/a-file\"", "ulimit -f 0"] {
        let mut terminal = Terminal::shell(
            &home,
            &format!("{obstacle}; exec \"$GAME\" --mute world --level 2 --pace turns"),
            &[],
        );
        terminal
            .expect("Mind the Trap")
            .send("w")
            .expect("Progress cannot be saved")
            .send("ddssdddw")
            .expect("Home!");
        assert!(!terminal.quit().contains("cannot be saved"));
        assert_eq!(
            terminal.output.windows(15).filter(|bytes| bytes == b"cannot be saved").count(),
            1
        );
        assert_eq!(home.read(&format!("{DATA}/scores.toml")), scores);
    }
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
        .send("ww\r")
        .expect("[ascii]")
        .send("wd")
        .expect("[vi]")
        .quit();
    let settings = home.read("config/mousehole/settings.toml");
    assert_eq!(
        settings,
        "format = 1\nsound = true\nmotion = true\nglyphs = \"auto\"\npace = \"live\"\nkeys = \"vi\"\n"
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
    terminal.expect("< 1 of 4 >").expect("3 of 60 stars").expect("2 of 17 endings");
    terminal
        .send("kk\r")
        .expect("[vi]")
        .expect("[turns]")
        .expect("[ascii]")
        .send("q")
        .expect("Quit")
        .send("kkkk\r")
        .expect("> Quinn")
        .quit();
    let mut terminal = Terminal::play(&home, "daily --date 2026-12-25");
    terminal.send(
        &home
            .route("world --seed 20261225")
            .replace('a', "h")
            .replace('s', "j")
            .replace('w', "k")
            .replace('d', "l"),
    );
    assert_has(
        &terminal.expect("Hooray").quit(),
        "Mousehole 2026-12-25 [***] 6/6 cheese, 44 beats (par 44), streak 2",
    );
}
