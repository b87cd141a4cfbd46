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
    assert_has(
        &home.print(&format!("play {}", home.print("share room", "")), ""),
        "Enter the number",
    );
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
        ("play mhole2fromthefuture12345".into(), 1, "newer Mousehole"),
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
