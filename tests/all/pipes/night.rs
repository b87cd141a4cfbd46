//! The Night in the console.

use std::collections::{HashSet, VecDeque};

use crate::support::{Home, assert_has, fixture};

fn play(rows: &str, typed: &str) -> String {
    let home = Home::new();
    home.write("board", rows.replace(' ', "\n"));
    home.print("night --plain --file board", typed)
}

#[test]
fn the_board_is_printed_after_each_line_of_moves_with_the_ghost_over_the_rest() {
    let transcript = play("@$~#. ..... %H.#G", "d\n\n.x\n.\n");
    let is_row = |line: &&str| line.len() == 5 && !line.contains(char::is_lowercase);
    let rows: Vec<_> = transcript.lines().filter(is_row).collect();
    let boards: Vec<_> = rows.chunks(3).map(|rows| rows.join(" ")).collect();
    let pushed = ".@$#. ..... %H.#G";
    assert_eq!(boards, ["@$~#. ..... %H.#G", pushed, pushed, ".@$#. ..... %H.G."]);
    assert_has(&transcript, "WARNING: Didn't recognize move command: .x");
    assert!(transcript.is_ascii() && !transcript.contains('\x1b'));
}

#[test]
fn each_ending_has_its_exact_message_and_a_warning_before_it() {
    for (rows, keys, warning, message) in [
        ("@%H ... ...", "dd", "none", "CHEEKY MOUSE: Hooray!"),
        ("@^. ..% ..H", "d", "right (a trap)", "CHEEKY MOUSE: Ouch, I'm trapped."),
        ("@.% ..H .0.", "d", "right (cat A)", "LAZY CAT: Game Over!"),
        ("@.B #.% ..H", ".", "right (the broom) and wait (the broom)", "BROOM: Swept up!"),
        ("@G. ..% ..H", "d", "right (the ghost)", "GHOST: Boo!"),
    ] {
        let transcript = play(rows, keys);
        assert_has(&transcript, &format!("Moves that lose at once: {warning}.\n"));
        assert_has(&transcript, &format!("\n{message}"));
        assert_eq!(transcript.contains("Hands in the air"), message.contains("CAT"));
    }
}

#[test]
fn undo_is_free_and_a_hint_counts_the_undos_that_save_the_board() {
    assert_has(&play("@%H ^.. ...", "s undo d undo redo d"), "\n3 of 3 stars.\n");
    assert_has(&play("@%H ^.. ...", "hint dd"), "\n3 of 3 stars, assisted.\n");
    let wedged = play("##.## @$..H ^..##", "dd. hint");
    assert_has(&wedged, "Hint: this board can no longer be won; undo 2.");
}

#[test]
fn nudge_climbs_the_ladder_and_hint_does_not() {
    let trap = "@.$^H ##### #####";
    let transcript = play(trap, "hint nudge nudge nudge dddd");
    let next_move = "Hint: go right (par, 4 beats, is still on).\n";
    let sentence = "\"Dead Weight\". Push a crate into a trap, and both are gone.";
    let ladder = format!(
        "{next_move}Hint: You will need {sentence} Ask again for a preview.\n\
        Preview of a best route, 1 beat from now: go right to use {sentence} Ask again for your next move.\n    \
        .@$^H\n    #####\n    #####\n\
        End of the preview. Your board has not changed.\n{next_move}"
    );
    assert_has(&transcript, &ladder);
    assert_has(&play(trap, "nudge dddd"), "\n3 of 3 stars, assisted.\n");

    let home = Home::new();
    home.write("board", "@.%H\n....\n....");
    let described = home.print("night --describe --file board", "nudge");
    assert_has(
        &described,
        "go right to reach the next cheese. Ask again for your next move.\nBeat 1. You are at row 1, column 2.\nEnd of",
    );
    assert_has(&play("@(.%H ##### #####", "nudge"), "Carrying: chest\nEnd of the preview.");
}

#[test]
fn nudge_asks_a_boards_question_again_after_a_move() {
    let transcript = Home::new().print("night --level 4", "nudge\nd\nnudge");
    assert_eq!(transcript.matches("What is there that it cannot see through?").count(), 2);
    assert!(!transcript.contains("Preview"), "{transcript}");
}

#[test]
fn the_way_home_keeps_its_secret_from_a_script() {
    let home = Home::new();
    assert_has(&home.print("solve night --level 84", ""), "par 7\n");
    let quick = home.print("night --level 84", &home.route("night --level 84"));
    assert_has(&quick, "in 7 beats; par is 7.");
    assert_has(&quick, "The refrigerator skates you");
    let locked = |typed| home.print("night --level 87 --carry chest", typed);
    assert!(!locked("").contains("No way") && !locked("").contains("cannot be won"));
    assert_has(&locked("nudge"), "Go back a room");
}

/// Tries moves as a patient listener would, knowing only what each is said to lead to.
#[test]
fn a_board_can_be_won_from_its_description_alone() {
    let home = Home::new();
    for level in [4, 7, 13, 16] {
        let listen = |typed: &str| home.print(&format!("night --level {level} --describe"), typed);
        let (mut heard_before, mut tries) = (HashSet::new(), VecDeque::from([String::new()]));
        let winning = loop {
            let typed = tries.pop_front().expect("some move is said to win");
            let transcript = listen(&format!("{typed}\nlook moves"));
            assert!(!transcript.contains(['@', '#', '%', '$', '~', '|']), "{transcript}");
            let (_, heard) = transcript.rsplit_once(" columns.").unwrap();
            let moves = |verdict| {
                let lines = heard.lines().filter_map(move |line| line.split_once(verdict));
                lines.map(|(name, _)| format!("{typed} {name}")).collect::<Vec<_>>()
            };
            if let Some(winning) = moves(": Wins.").pop() {
                break winning;
            }
            let (position, _) = heard.split_once("Stopped after").unwrap();
            if heard_before.insert(position.to_owned()) {
                tries.extend(moves(": Safe."));
            }
        };
        assert_has(&listen(&winning), "3 of 3 stars.");
    }
}

#[test]
fn solve_names_the_tricks_of_every_case() {
    let (home, text) = (Home::new(), fixture("cases/tricks.txt"));
    let cases = text.lines().filter(|line| !line.starts_with(';'));
    let cases: Vec<_> = cases.filter_map(|line| line.rsplit_once(": ")).collect();
    assert_eq!(cases.len(), 19);
    for (board, tricks) in cases {
        let options = match board.split_once(" par ") {
            Some((rows, par)) => {
                home.write("board", rows.replace('|', "\n"));
                assert_has(&home.print("solve night --file board", ""), &format!("par {par}\n"));
                "--file board".to_owned()
            }
            None => format!("--{board}"),
        };
        let answer = home.print(&format!("solve night {options} --tricks"), "");
        assert_eq!(
            answer.lines().skip(2).collect::<Vec<_>>(),
            [format!("needs {tricks}")],
            "{board}"
        );
    }
}

#[test]
fn the_way_homes_last_board_is_dealt_with_any_item_and_won_with_one() {
    let home = Home::new();
    let mut winners = 0;
    for item in ["window", "dollhouse", "fridge", "candelabra", "jewels", "chest"] {
        let options = format!("night --level 87 --carry {item}");
        let [dealt, solved] =
            ["deal", "solve"].map(|verb| home.run(&format!("{verb} {options}"), ""));
        let error = solved.stderr;
        if dealt.status != 0 {
            assert_has(&error, "lies on this board");
            continue;
        }
        let dealt = dealt.stdout;
        assert_has(&dealt, &format!("; mousehole {options}\n"));
        assert_has(&dealt, &format!("; [carry] {item}\n"));
        if solved.status == 0 {
            winners += 1;
            assert_has(&home.print(&options, &home.route(&options)), "\nCleared.\n");
        } else {
            assert_has(&error, "cannot be won with the ");
            assert_has(&home.print(&options, "hint\n"), "Go back a room");
        }
    }
    assert!((1..6).contains(&winners));
}

#[test]
fn carry_and_tricks_are_refused_where_they_do_not_apply() {
    let home = Home::new();
    home.write("board", "@=#\n###\n#H#");
    for (args, status, cause) in [
        ("night --file board --carry window", 1, "the window lies on this board"),
        ("night --file board --carry spoon", 2, "is not an item"),
        ("night --level 3 --carry chest", 2, "--carry"),
        ("night --level 84 --carry chest", 2, "levels 85 to 87"),
        ("night --seed 1 --carry chest", 2, "--carry"),
        ("deal night --carry chest", 2, "--file"),
        ("night --level 3 --tricks", 2, "only for `mousehole solve night`"),
        ("deal night --tricks", 2, "only for `mousehole solve night`"),
        ("solve night --file board --carry chest --tricks", 0, ""),
    ] {
        let output = home.run(args, "");
        assert_eq!(output.status, status, "{args}");
        assert_has(&output.stderr, cause);
    }
    home.write("board", "@#H\n.#.\n.#.");
    assert!(home.run("solve night --file board --tricks", "").stdout.is_empty());
}

#[test]
fn a_carried_item_goes_with_a_board_into_files_codes_and_records() {
    let home = Home::new();
    home.write("board", "; [grid]\n#(#\n@#H\n.#.");
    let options = "night --file board --carry window";
    home.write("dealt", home.print(&format!("deal {options}"), ""));
    assert_eq!(home.print("solve night --file dealt", ""), "par 1\nroute a\n");
    let code = home.print(&format!("share {options}"), "");
    for transcript in [
        home.print(&format!("{options} --record run"), "a"),
        home.print("replay run", ""),
        home.print(&format!("play {}", code.trim()), "a"),
    ] {
        assert_has(&transcript, "#(#\n@#H\n.#.\nCarrying: window\n");
        assert_has(&transcript, "CHEEKY MOUSE: Hooray!");
    }
}

#[test]
fn a_listener_hears_what_changed_and_the_rest_only_on_look() {
    let home = Home::new();
    home.write("board", "@H$..\n^##.%\n2####");
    let typed = "d\noops\nright 2\nundo\nretry\nw\n";
    let transcript = home.print("night --file board --describe", typed);
    let replies: Vec<_> = transcript.split("Your move: \n").skip(1).map(str::trim_end).collect();
    assert_eq!(
        replies,
        [
            "Column 2. The hole is shut.\nDanger: left (cat A).",
            "WARNING: Didn't recognize move command: oops\n\
            Nothing was played. Type help for the words.",
            "Column 4. A crate moves to row 1, column 5. Cat A wakes.",
            "Undone.\nBeat 2. You are at row 1, column 3. Crate at row 1, column 4.",
            "Back at the start.\n\
            Beat 0. You are at row 1, column 1. Crate at row 1, column 3. Cat A sleeps.\n\
            Danger: down (a trap).",
            "WARNING: Mouse cannot move off the board.",
            "Stopped after 0 beats.",
        ]
    );
}

#[test]
fn items_are_described_in_sentences() {
    let home = Home::new();
    home.write("board", "@=&.\n....\n%..H");
    let transcript = home.print("night --file board --describe", "d\nlook moves\n");
    for sentence in [
        "With the window, a step off the edge",
        "you at 2; doll house at 3.",
        "Carrying: window",
        "Up: Safe. Row 3. You come in at the far edge.",
        "You take the doll house. You leave the window.",
    ] {
        assert_has(&transcript, sentence);
    }
    assert!(!transcript.contains("doll at"));
}

#[test]
fn what_is_carried_is_under_the_last_board_and_in_the_command_that_deals_it() {
    let home = Home::new();
    home.write("board", "@=H\n...\n...");
    assert_has(&home.print("night --file board", "dd\n"), "..@\n...\n...\nCarrying: window\n");
    let dealt = home.print("deal night --file board --carry chest", "");
    assert_has(&dealt, "; mousehole night --file board --carry chest\n");
}

#[test]
fn the_daily_is_the_pinned_board_and_ends_with_a_line_to_paste() {
    let (home, days) = (Home::new(), include_str!("../../fixtures/night-days.txt"));
    let rows = days.split("\n\n").find_map(|day| day.strip_prefix("2026-12-21\n")).unwrap();
    home.write("board", rows);
    let route = home.route("night --file board");
    let transcript = home.print("daily night --date 2026-12-21", &route);
    let par = route.trim().len();
    assert_has(&transcript, &format!("The Night: daily 2026-12-21; par is {par}."));
    assert_has(&transcript, rows);
    assert_has(
        &transcript,
        &format!("\nMousehole Night 2026-12-21 [***] {par} beats (par {par})\n"),
    );
}
