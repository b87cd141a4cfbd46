//! `share`, `play` and `edit`.

use crate::support::{Home, assert_has};

#[test]
fn a_shared_level_plays_as_its_options_do() {
    let home = Home::new();
    for game in ["night --seed 5", "world --mode hard --seed 5", "room --seed 5 --steps 90"] {
        let (code, route) = (home.print(&format!("share {game}"), ""), home.route(game));
        assert!(code.lines().count() == 1 && code.trim().chars().all(char::is_alphanumeric));
        let [sent, own] = [&format!("play {code}"), game].map(|args| home.print(args, &route));
        let board = |text: &str| text.lines().filter(|line| line.contains('@')).collect::<String>();
        assert_eq!(board(&sent), board(&own), "{game}");
        assert_eq!(sent.lines().last(), own.lines().last(), "{game}");
    }
    assert!(home.print("share world --mode hard --seed 5", "").trim().len() <= 80);
    home.write("den.room", "@.%");
    let shared = |options| home.print(&format!("share room --file den.room {options}"), "");
    assert_eq!(shared(""), shared("--steps 12"));
    let old = crate::support::fixture("fixtures/messages-ed837d5/room.txt");
    assert_has(&home.print(&format!("play {old}"), ""), "Enter the number");
}

#[test]
fn play_takes_a_whole_message_and_its_own_options_anywhere() {
    let home = Home::new();
    let (code, route) = (home.print("share night --level 2", ""), home.route("night --level 2"));
    let (head, tail) = code.split_at(20);
    for words in [
        format!("- try -this --one: `{}` -- Pip --describe --record a.run", code.to_uppercase()),
        format!("--record=a.run -x {head} > {tail} --describe"),
    ] {
        let played = home.print(&format!("play {words}"), &route);
        assert_has(&played, "Your move: ");
        assert_has(&played, "3 of 3 stars");
        assert_has(&home.read("a.run"), &format!("origin = \"code {}\"", code.trim()));
        assert_has(&home.print("replay a.run", ""), "from a code");
        std::fs::remove_file(home.path("a.run")).unwrap();
    }
}

#[test]
fn the_console_says_who_won() {
    // A CheeseWorld board, and a score of 2 cheese in 300 beats.
    let code = "mhole10edb420828i45ohiad2091f1b3cmh28uagp8p2h84mmvn3k";
    let played = Home::new().print(&format!("play {code}"), "ddddsdsdsd");
    assert_has(&played, "The score to beat is 2 cheese in 300 beats.");
    assert_has(&played, "The sender wins");
}

#[test]
fn what_cannot_be_done_is_named() {
    let home = Home::new();
    let code = home.print("share night --level 2", "");
    for (args, status, words) in [
        (format!("play {}", &code[..30]), 1, "cut off"),
        (format!("play {}x{}", &code[..20], &code[21..]), 1, "a slip"),
        ("play mhole3fromthefuture12345".into(), 1, "newer Mousehole"),
        ("play hello".into(), 1, "no level code"),
        ("play".into(), 2, "<CODE>"),
        ("share room --width 99 --height 99 --walls 3000".into(), 1, "as a file"),
        ("edit night".into(), 2, "needs a full screen"),
        ("edit room --file missing.room".into(), 1, "missing.room"),
    ] {
        let output = home.run(&args, "");
        assert_eq!((output.status, &*output.stdout), (status, ""), "{args}");
        assert_has(&output.stderr, words);
    }
}

/// Three boards of the Night, each won by `dd`.
fn home_with_pack() -> Home {
    let home = Home::new();
    for (name, title, last_row) in [("10", "Ten", "..^"), ("2", "Two", ".^."), ("1", "One", "^..")]
    {
        home.write(&format!("pack/{name}.night"), format!("{title}\n@%H\n...\n{last_row}\n"));
    }
    home
}

#[test]
fn a_folder_is_shared_solved_and_played_in_order() {
    let home = home_with_pack();
    let each =
        [1, 2, 10].map(|name| home.print(&format!("share night --file pack/{name}.night"), ""));
    let codes = home.print("share night --file pack", "");
    assert_eq!(codes, each.concat());
    let solved = home.print("solve night --file pack", "");
    assert_has(&solved, "level 2 Two\npar 2\nroute dd\n\nlevel 3 Ten\n");
    for args in ["night --file pack", &format!("play {codes}")] {
        let played = home.print(args, "dd\ndd\ndd\n");
        let places = ["1 of 3", "One\n", "2 of 3", "Two\n", "3 of 3,", "Ten\n"];
        assert!(places.iter().all(|part| played.contains(part.trim_end_matches(','))), "{played}");
        assert!(
            ["One\n", "Two\n", "Ten\n"].map(|title| played.find(title)).is_sorted(),
            "{played}"
        );
    }
    assert_eq!(home.list("data"), [""; 0]);
}

#[test]
fn no_file_of_a_folder_is_passed_over_in_silence() {
    let home = home_with_pack();
    home.write("pack/README.md", "Three boards.\nWrite to me@example.org");
    let output = home.run("share night --file pack", "");
    assert_eq!((output.status, output.stdout.lines().count()), (0, 3));
    assert_has(&output.stderr, "README.md: it is no level, so it is left out");
    home.write("broken/1.night", "@%.\n...\n...\n");
    home.write("empty/.hidden", "");
    (0..51).for_each(|number| home.write(&format!("long/{number}.room"), "@%"));
    for (args, words) in [
        ("share night --file broken", "broken: 1.night: "),
        ("night --file empty", "holds no level"),
        ("share room --file long", "51 levels, and 50 at most"),
        ("deal night --file pack", "prints one level"),
    ] {
        let output = home.run(args, "");
        assert_eq!((output.status, &*output.stdout), (1, ""), "{args}");
        assert_has(&output.stderr, words);
    }
}

#[test]
fn a_dash_is_stdin() {
    let home = home_with_pack();
    let level = home.read("pack/1.night");
    for command in ["share", "solve"] {
        let from_file = home.print(&format!("{command} night --file pack/1.night"), "");
        assert_eq!(home.print(&format!("{command} night --file -"), &level), from_file);
    }
    home.print("night --file pack/1.night --record a.run", "dd");
    assert_eq!(home.print("replay -", &home.read("a.run")), home.print("replay a.run", ""));
    let codes = home.print("share night --file pack", "");
    for (args, input, words) in [
        ("solve night --file -", "@%H\n.", "stdin: line 2"),
        ("night --file -", &level, "no terminal to take the moves from"),
        ("play -", &codes, "no terminal to take the moves from"),
        ("play -", &codes[..codes.len() - 4], "Code 3 cannot be used"),
    ] {
        let output = home.run(args, input);
        assert_eq!(output.status, 1, "{args}");
        assert_has(&output.stderr, words);
    }
}
