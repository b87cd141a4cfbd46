//! What `--describe` tells a script, and that it is enough to win by.

use crate::support::{Home, assert_has};

#[test]
fn a_listener_is_told_a_board_once_by_row_and_column_with_its_lesson() {
    let transcript = Home::new().print("world --level 3 --describe", "right\nright 2\n");
    let (start, rest) = transcript.split_once("Your move: ").unwrap();
    assert_has(start, "Cross while it sleeps.\n");
    assert_has(
        start,
        "8 rows, 8 columns.\nRow 1, by column: cat A at 5.\nRow 3: barrel at 2, 7.\n\
        Row 4: you at 1; cheese at 3.\nRow 5: barrel at 2; cheese at 7.\n\
        Row 7: barrel at 3; home at 7.\nCat A, nap 4, wakes in 4.\n",
    );
    assert_has(rest, "Column 2.\nYour move: \nColumn 4. You eat cheese.\nDanger: right (cat A).\n");
    for (level, lesson) in [(1, "then go home."), (4, "until the cat drops off.")] {
        assert_has(&Home::new().print(&format!("world --level {level} --describe"), ""), lesson);
    }
}

#[test]
fn a_large_room_says_if_it_tells_only_its_nearest_cheeses() {
    let room = |cheeses| {
        let args = format!("room --width 30 --height 14 --cheeses {cheeses} --steps 9 --describe");
        Home::new().print(&args, "").contains("the 20 nearest")
    };
    assert_eq!([room(20), room(21)], [false, true]);
}

#[test]
fn a_question_gets_a_short_answer_and_makes_no_move() {
    let home = Home::new();
    home.write("night", "0.\\.\n~~~#\n@$%H");
    home.write("room", "@..#%\n.###.\n.....");
    let (world, night, room) =
        ("world --level 3", "night --file night", "room --file room --steps 20");
    for (game, question, answer) in [
        (world, "where", "You are at row 4, column 1. Beat 0. Cheese 0 of 2.\n"),
        (world, "Where is the cheese?", "Nearest cheese: "),
        (world, "where am I, up or down", "You are at row 4"),
        (night, "hole", "Hole at row 3, column 4.\n"),
        (world, "where", "\nNearest cheese: 2 steps away. Go right 2.\nHome: 9 steps away. "),
        (world, "cats", "looks left to column 1; down to row 8; right to column 8. "),
        (world, "cats", "Of your next 12 moves, it is awake after 4, 5, 10 and 11.\n"),
        (world, "row 5", "Row 5, by column: barrel at 2; cheese at 7.\n"),
        (world, "Row 2", "Row 2: only floor.\n"),
        (world, "row 9", "The rows run from 1 to 8.\n"),
        (world, "column 0", "The columns run from 1 to 8.\n"),
        (world, "column 3", "Column 3, by row: cheese at 4; barrel at 7.\n"),
        (world, "column", "Column 1, by row: you at 4.\n"),
        (world, "look left", "Left: the edge.\n"),
        (world, "look right", "Right: floor, cheese, floor for 5, the edge.\n"),
        (world, "row 2\nagain\nagain", "Row 2: only floor.\n"),
        (night, "where", "Cheese at row 3, column 3.\nHole at row 3, column 4.\n"),
        (night, "cats", "right to column 3, then down to row 3. It never sleeps.\n"),
        (night, "row 2", "Row 2, by column: wet floor at 1 to 3; barrel at 4.\n"),
        (room, "cats", "There are no cats.\n"),
        (room, "look right", "Right: floor for 2, wall, cheese, the edge.\n"),
        (room, "look", "Row 1, by column: you at 1; wall at 4; cheese at 5.\n"),
    ] {
        let transcript = home.print(&format!("{game} --describe --record run"), question);
        let reply = transcript.rsplit("Your move: ").nth(1).unwrap();
        assert_has(reply, answer);
        assert!(reply.split_whitespace().count() <= 50, "{reply}");
        assert_eq!(home.moves("run"), "", "{question}");
    }
}

#[test]
fn a_count_stops_before_a_loss_but_a_script_means_each_move_that_it_spells_out() {
    let home = Home::new();
    let play = |typed| home.print("world --level 2 --describe --record run", typed);
    let stopped = play("up 2 left right 5 down");
    assert_has(&stopped, "Stopped before right, which would lose.\n");
    assert_has(&stopped, "Danger: right (a trap).\n");
    assert_eq!(home.moves("run"), "wwad");
    assert_has(&play("wwadd"), "You are at row 2, column 3, on cell 11.\nCHEEKY MOUSE: Ouch");
}

/// Plays by ear: `choose` hears only what was said since the last prompt.
fn play_by_ear(args: &str, choose: impl Fn(&str) -> String) -> String {
    let (home, mut typed) = (Home::new(), String::new());
    for _ in 0..100 {
        let transcript = home.print(&format!("{args} --describe"), &typed);
        assert!(
            transcript.chars().all(|c| c.is_ascii_alphanumeric() || " \n.,:;!?'\"()=".contains(c))
                && !transcript.contains("=="),
            "{transcript}"
        );
        let turns: Vec<_> = transcript.split("Your move: ").collect();
        if turns.len() == typed.lines().count() + 1 {
            return transcript;
        }
        typed += &(choose(turns[turns.len() - 2]) + "\n");
    }
    panic!("no end after {typed}");
}

fn way_to(goal: &str, heard: &str) -> Option<String> {
    let directions = heard.lines().find(|line| line.starts_with(goal) && line.contains("Go "))?;
    Some(directions.split_once("Go ")?.1.split(' ').next()?.to_owned())
}

#[test]
fn each_game_can_be_won_from_its_description_alone() {
    let room =
        play_by_ear("room --seed 7 --steps 99", |heard| way_to("Nearest cheese", heard).unwrap());
    assert_has(&room, "You ate all 10");

    let board = play_by_ear("world --level 4", |heard| {
        let Some(way) = way_to("Nearest cheese", heard).or_else(|| way_to("Home", heard)) else {
            return "moves where".to_owned();
        };
        let is_watched = heard.to_lowercase().contains(&format!("{way}: loses"));
        if is_watched { "wait".to_owned() } else { way }
    });
    assert_has(&board, "Total cheese points earned=2");

    let house = Home::new().print("house --describe --name Al", "1\n2\n");
    assert_has(
        &house,
        "GAME OVER, Al. There is room in the chest now.\nYou are here: Living Room, Floor 1.",
    );
    assert!(!house.contains(['|', '+', '_']));
}
