//! `share`, `play` and `edit`, in the real binary.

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

#[cfg(target_os = "linux")]
mod in_a_terminal {
    use rustix::process::Signal;

    use crate::support::pty::Terminal;
    use crate::support::{Home, assert_has};

    const DRAFTS: &str = "data/mousehole/drafts";

    fn has_draft(home: &Home, part: &str) -> bool {
        let text = |name| std::fs::read_to_string(home.path(DRAFTS).join(name)).unwrap_or_default();
        home.list(DRAFTS).into_iter().any(|name| text(name).contains(part))
    }

    #[test]
    fn a_draft_survives_kill_9_and_ends_as_an_ordinary_file() {
        let home = Home::new();
        home.write("mine.night", "; An idea.\n@..\n...\n...\n");
        let mut terminal = Terminal::play(&home, "edit night --file mine.night");
        terminal.expect("needs a hole").send("ddH").wait_until(|_| has_draft(&home, "@.H"));
        terminal.signal(Signal::KILL);
        terminal.exit();

        let mut terminal = Terminal::play(&home, "edit night --file mine.night");
        terminal
            .expect("A draft is waiting")
            .send("\r")
            .expect("par 2")
            .send("k")
            .expect("Replace");
        assert_eq!(home.read("mine.night"), "; An idea.\n@..\n...\n...\n");
        terminal.send("\r").expect("Kept as").send("c").expect("printed when you quit");
        let code = home.print("share night --file mine.night", "");
        assert_has(&terminal.quit(), code.trim());
        let output = String::from_utf8_lossy(&terminal.output);
        let copied = output.split_once("\x1b]52;c;").unwrap().1.split('\x1b').next().unwrap();
        let copied = data_encoding::BASE64.decode(copied.as_bytes()).unwrap();
        assert_has(&String::from_utf8(copied).unwrap(), code.trim());
        assert_eq!(home.read("mine.night"), "; An idea.\n@.H\n...\n...\n");
        assert!(home.list(DRAFTS).is_empty());
    }

    #[test]
    fn two_copies_keep_each_others_work() {
        let home = Home::new();
        let mut first = Terminal::play(&home, "edit room");
        first.expect("needs a mouse").send("@").wait_until(|_| has_draft(&home, "@."));
        let mut second = Terminal::play(&home, "edit room");
        second.expect("A draft is waiting");
        first.send("d%").wait_until(|_| has_draft(&home, "@%"));
        second.send("\rd#").wait_until(|_| has_draft(&home, "@#"));
        assert!(has_draft(&home, "@%"));
        first.send("k").expect("Kept as untitled.room");
        second.send("k").expect("Kept as untitled-2.room");
    }
}
