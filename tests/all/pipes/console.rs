//! Line-by-line play.

use std::io::{BufRead, BufReader, Write};

use crate::rules::house::ENDINGS;
use crate::support::{Home, assert_has, fixture};

fn brief_room() -> Home {
    let home = Home::new();
    home.write("brief-2.room", fixture("cases/brief-2.room"));
    home
}

#[test]
fn the_briefs_transcript_is_exact_to_the_byte() {
    let home = brief_room();
    let typed = fixture("cases/brief-2.in");
    let same_moves = [
        &typed,
        &typed.replace('\n', "\r\n\r\n"),
        "\u{feff}3\ndSwAs",
        " 3 \nright DOWN up\nleft s\nwwww",
    ];
    for input in same_moves {
        assert_eq!(
            home.print("room --plain --file brief-2.room", input),
            fixture("cases/brief-2.out")
        );
    }
    assert_eq!(
        home.print("room --file brief-2.room", &typed),
        fixture("cases/brief-2.out"),
        "a pipe is plain"
    );
}

#[test]
fn with_no_steps_the_room_is_printed_once() {
    let (home, expected) = (brief_room(), fixture("cases/no-steps.out"));
    assert_eq!(home.print("room --plain --file brief-2.room", "0\nddd\n"), expected);
    let unasked = expected.replace("Enter the number of steps for this simulation to run: ", "");
    assert_eq!(home.print("room --plain --file brief-2.room --steps 0", ""), unasked);
}

#[test]
fn bad_answers_are_asked_again_and_bad_words_get_one_warning() {
    let transcript =
        brief_room().print("room --file brief-2.room", "many\n-1\n2\nx\nwhat\n.\n\x1b[2J\nd");
    assert_eq!(transcript.matches("Enter the number of steps").count(), 3);
    assert_has(&transcript, "\"many\" is not a whole number");
    let warned: Vec<_> = transcript
        .lines()
        .filter_map(|line| line.split_once("WARNING: Didn't recognize move command: "))
        .map(|(_, word)| word)
        .collect();
    assert_eq!(warned, ["x", "what", ".", "?[2J"]);
    assert!(transcript.ends_with("(WASD): \n==================================================\nThank you for running the Cheese Eater simulation.\n"));
}

#[test]
fn commas_between_moves_change_nothing() {
    let home = Home::new();
    let play = |moves| home.print("world --level 1", moves);
    for moves in ["down, right, right", "down,right,right,", "s , dd", "Down, right. Right."] {
        assert_eq!(play(moves), play("down right right"));
    }
    let transcript = play(",\ndddsddw");
    assert_has(&transcript, "WARNING: Didn't recognize move command: ,\n");
    assert_has(&transcript, "3 of 3 stars.");
}

#[test]
fn cheeseworlds_three_endings_have_their_exact_messages() {
    let home = Home::new();
    home.write("easy.world", fixture("cases/easy.world"));
    let play = |moves| home.print("world --file easy.world", moves);
    assert_has(
        &play("waaddddasssdssaadddwwwdd"),
        "\nCHEEKY MOUSE: Hooray!\nCHEEKY MOUSE: Congratulations! You win the Game.\nCHEEKY MOUSE: Total cheese points earned=4\n",
    );
    assert_has(
        &play("dsss"),
        "\nCHEEKY MOUSE: Ouch, I'm trapped.\nMOUSE TRAP: CheekyMouse is trapped at grid cell 36.\n",
    );
    let eaten = play("ddw.");
    assert_has(
        &eaten,
        "\nLAZY CAT: Game Over! No more hassle from CheekyMouse! Saved 3 pieces of cheese.\n",
    );
    assert_eq!(
        eaten
            .matches("Hands in the air. Flying. Pointing up to the right. Pointing up to the left.")
            .count(),
        4
    );
}

#[test]
fn the_mode_is_asked_until_it_is_one_of_the_three() {
    let transcript = Home::new().print("world --seed 5", "medium\n4\nHARD\n");
    assert_eq!(transcript.matches("The modes are 1 easy, 2 normal and 3 hard.").count(), 2);
    assert_has(&transcript, "CheeseWorld: hard, seed 5; par is ");
}

#[test]
fn undo_and_hints_mark_a_console_run_as_assisted() {
    let home = Home::new();
    assert_has(&home.print("world --level 1", "a undo dddsddw"), "3 of 3 stars, assisted.");
    assert_has(
        &home.print("world --level 4", "ddd hint"),
        "Hint: wait (par, 8 beats, is still on).",
    );
}

#[test]
fn a_hint_outlasts_a_retry_and_an_undo_does_not() {
    let home = Home::new();
    assert_has(&home.print("world --level 1", "hint retry dddsddw"), "3 of 3 stars, assisted.");
    assert_has(&home.print("world --level 1", "a undo retry dddsddw"), "3 of 3 stars.");
}

#[test]
fn a_level_with_no_par_says_why_and_is_only_cleared() {
    let home = Home::new();
    home.write("feast", format!("@%%%%%%%\nH%%%%%%%\n{}", "........\n".repeat(6)));
    home.write("sealed", format!("@.H...#%\n.......#\n{}", "........\n".repeat(6)));
    let feast = home.print("world --file feast", "dddddddsaaaaaaa");
    assert!(feast.contains("so it has no par") && feast.ends_with("\nCleared.\n"), "{feast}");
    assert_has(&home.print("world --file sealed", ""), "This board cannot be cleared");
    let bare = home.print("room --cheeses 0 --steps 3 --describe", "");
    assert!(bare.contains("has no cheese") && !bare.contains("par is"), "{bare}");
}

#[test]
fn look_map_help_and_backpack_do_what_they_say_in_the_house() {
    let home = Home::new();
    for (options, map) in [("", "@ is you: Kitchen"), ("--describe", "You are here: Kitchen")] {
        for (words, answer, times) in [
            (["look", "Look around."], "\nKitchen. ", 2),
            (["map", "where am I?"], map, 2),
            (["help", "what can I do"], "Type an option's number", 1),
            (["backpack", "INVENTORY"], "Your backpack is empty.", 1),
        ] {
            for word in words {
                let typed = format!("go to the dining room\n1.\n{word}\nfridge\n");
                let transcript = home.print(&format!("house --name Al {options}"), &typed);
                assert_eq!(transcript.matches(answer).count(), times, "{word}:\n{transcript}");
                assert_has(&transcript, "Your backpack holds the refrigerator.");
            }
        }
    }
}

#[test]
fn a_loss_is_taken_back_on_the_same_line() {
    let home = Home::new();
    assert_has(&home.print("world --level 2", "dd undo wddssdddw"), "3 of 3 stars, assisted.");
    assert_has(&home.print("world --level 2", "dd undo 2 wddssdddw"), "in 9 beats");
    assert_has(&home.print("world --level 2", "dd retry\nwddssdddw"), "3 of 3 stars.");
}

#[test]
fn directions_can_be_typed_back_as_they_were_described() {
    let transcript =
        Home::new().print("world --level 3 --describe", "wait right 3, down 1, right 3, down 2.");
    assert_has(&transcript, "3 of 3 stars.");
    assert_has(
        &Home::new().print("world --level 4", "cats"),
        "Cat A, at row 1, column 6, looks down to row 7.",
    );
}

#[test]
fn every_ending_is_printed_between_two_maps() {
    let home = Home::new();
    for (answers, words) in ENDINGS {
        let transcript =
            home.print("house", &format!("Quinn\nattic\n{}", answers.replace(',', "\n")));
        let item = answers.rsplit(',').next().unwrap();
        for part in [
            "Welcome, Quinn.",
            "There is no \"attic\"",
            words,
            &format!("Your backpack holds the {item}."),
            "GAME OVER, Quinn.",
        ] {
            assert_has(&transcript, part);
        }
        assert_eq!(transcript.matches("@ is you: ").count(), 2);
        assert!(transcript.is_ascii());
    }
}

#[test]
fn the_menu_leads_to_every_game_and_writes_no_file() {
    let home = Home::new();
    let transcript = home.print(
        "",
        "99\nroom\n1\nquit\nCheeseWorld\neasy\nquit\n3\nAl\n1\n2\nlevels\n1\ndddsddw\n5\n1\nquit\nnight\n4\nquit\nendless\nwet\nquit\nq\n",
    );
    for part in [
        "\"99\" is not on the menu",
        "Thank you for running",
        "CheeseWorld: easy",
        "GAME OVER",
        "Hooray!",
        "CheeseWorld: daily",
        "The Night: level 4",
        "The Night: wet, seed",
    ] {
        assert_has(&transcript, part);
    }
    assert_eq!(home.list(""), [""; 0]);
}

#[test]
fn the_menu_is_numbered_in_order_and_every_word_opens_what_it_did() {
    let home = Home::new();
    let menu = home.print("", "7\neditor\nq\n1\n");
    let rows = menu.lines().filter_map(|line| line.strip_prefix("  ")?.split_once(". "));
    assert_eq!(rows.map(|(number, _)| number).collect::<String>(), "123456");
    assert_eq!(menu.matches("is not on the menu. Type a number from 1 to 6").count(), 2);
    assert!(!menu.contains("Welcome"), "{menu}");
    for (answers, opened) in [
        ("1|room|Cheese Eater", "Enter the number of steps"),
        ("2\n1|world\neasy", "CheeseWorld: easy, seed"),
        ("2\n2|CheeseWorld\n2", "CheeseWorld: normal, seed"),
        ("2\n3", "CheeseWorld: hard, seed"),
        ("3|house|Haunted House", "What is your name?"),
        ("4|night|The Night", "1. Supper First\n"),
        ("levels", "2. Mind the Trap\n"),
        ("learn", "CheeseWorld: level 1;"),
        ("daily|5\n1|today\ndaily", "CheeseWorld: daily"),
        ("endless", "One or two of"),
        ("calendar", "CheeseWorld, dailies:"),
        ("nights|night calendar|5\n4", "The Night, dailies:"),
        ("journal", "Journal: 0 of 17"),
        ("mine|my levels|runs|6\n2", "only in a terminal"),
        ("code|workshop\n3", "Paste a code"),
        ("help", "  tonight: "),
    ] {
        answers.split('|').for_each(|answer| assert_has(&home.print("", answer), opened));
    }
}

#[test]
fn a_pipe_takes_the_same_words_as_a_terminal() {
    let transcript = Home::new().print("world --level 1", "help\nshare\nmoves\nright 3 sddw\n");
    for part in ["retry: start again.", "mousehole play mhole1", "Right: Safe.", "3 of 3 stars."] {
        assert_has(&transcript, part);
    }
    assert!(!transcript.contains("WARNING"), "{transcript}");
}

#[test]
fn a_line_with_an_unknown_word_plays_nothing_and_gets_one_warning() {
    let home = Home::new();
    for game in [
        "world --level 2 --describe",
        "world --level 2",
        "night --level 1 --describe",
        "night --level 1",
        "room --seed 1 --steps 9 --describe",
    ] {
        for (line, word) in
            [("what is right", "what"), ("is there a trap", "is"), ("down, hint please", "please")]
        {
            let transcript = home.print(&format!("{game} --record run"), line);
            let warning = format!("move command: {word}\nNothing was played. Type help");
            assert_has(&transcript, &warning);
            assert_eq!(transcript.matches("WARNING").count(), 1, "{transcript}");
            assert!(!transcript.contains("Hint:"), "{transcript}");
            assert_eq!(home.moves("run"), "", "{game}: {line}");
        }
    }
}

#[test]
fn the_briefs_room_takes_each_word_by_itself() {
    let home = brief_room();
    let play = |typed| home.print("room --plain --file brief-2.room --steps 3", typed);
    assert_eq!(play("d x s 2"), play("d\nx\ns\n2"));
    assert!(!play("x").contains("help"));
}

#[test]
fn a_line_past_the_limit_is_refused_and_none_of_it_is_played() {
    let home = Home::new();
    let output = home.run("world --level 1 --record run", &format!("d\n{}", "d".repeat(3 << 20)));
    assert_eq!(output.status, 1);
    assert_has(&output.stderr, "a line is longer than the limit of 2 MiB");
    assert_eq!(home.moves("run"), "d");
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    for args in [
        "room --steps 99999",
        "world --level 1",
        "night --level 4",
        "demo",
        "deal room --width 500 --height 500",
        "completions bash",
    ] {
        let mut child = Home::new().command(args).current_dir(".").spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let _ = child.stdin.take().unwrap().write_all("ad".repeat(9999).as_bytes());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{args}");
    }
}
