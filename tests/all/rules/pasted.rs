//! Levels and houses that have been through chat, mail or a spreadsheet.

use mousehole::house::House;
use mousehole::night::Night;
use mousehole::room::{self, Plan, Room};
use mousehole::world::{self, Mode, World};
use proptest::prelude::*;

use crate::support::{assert_has, fixture, seeded};

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn between_cells(rows: &str, gap: &str) -> String {
    each_line(rows, |row| row.chars().map(String::from).collect::<Vec<_>>().join(gap))
}

const SPACINGS: [fn(&str) -> String; 13] = [
    |rows| rows.to_owned(),
    |rows| rows.replace("...", "…"),
    |rows| between_cells(rows, " "),
    |rows| between_cells(rows, "\u{a0}"),
    |rows| between_cells(rows, "\t"),
    |rows| between_cells(rows, ","),
    |rows| between_cells(rows, ", "),
    |rows| between_cells(rows, ";"),
    |rows| each_line(&between_cells(rows, ","), |row| format!("{row},,")) + ",,,,\n",
    |rows| each_line(&between_cells(rows, ","), |row| format!(",{row}")),
    |rows| each_line(&between_cells(rows, "\",\""), |row| format!("\"{row}\"")),
    |rows| each_line(&between_cells(rows, "\", \""), |row| format!("\"{row}\"")),
    |rows| each_line(rows, |row| format!("\"{row}\"")),
];

const WRAPPINGS: [fn(&str) -> String; 12] = [
    |file| file.to_owned(),
    |file| format!("```\n{file}```\n"),
    |file| format!("Try this, @ann. The `@` is you:\n\n```text\n{file}```\nRun `solve` on it...\n"),
    |file| format!("look: ```{}``` good luck\n", file.trim_end()),
    |file| format!("```toml\n{file}"),
    |file| format!("Here it is\n~~~text\n{file}~~~\nBye\n"),
    |file| format!("`{}`\n", file.trim_end()),
    |file| each_line(file, |line| format!("`{line}`")),
    |file| each_line(file, |line| format!("> {line}")),
    |file| each_line(file, |line| format!(">\u{a0}{line}")),
    |file| each_line(file, |line| format!(">> {line}").trim_end().to_owned()),
    |file| format!("Ann wrote:\n{}\nNice.\n", each_line(file, |line| format!("> > {line}"))),
];

#[test]
fn every_spacing_in_every_wrapping_reads_the_same() {
    let board = world::deal(Mode::Hard, 1).to_string();
    for (space, wrap) in SPACINGS.iter().flat_map(|space| WRAPPINGS.map(|wrap| (space, wrap))) {
        for title in ["", "Nap Time\n; zzz\n"] {
            let sent = |rows: &str| wrap(&format!("{title}{}", space(rows)));
            for rows in ["@#%\n.#.\n...\n", "#....\n.%.#@\n", "%.@.\n"] {
                assert_eq!(
                    sent(rows).parse::<Room>(),
                    format!("{title}{rows}").parse(),
                    "{}",
                    sent(rows)
                );
            }
            assert_eq!(
                sent(&board).parse::<World>(),
                format!("{title}{board}").parse(),
                "{}",
                sent(&board)
            );
        }
    }
}

#[test]
fn a_night_board_reads_the_same_too() {
    let file = "Bad Dog\n~~~~~~~\n@$/\\..H\nDBG0%..\n~~~~~~~\n";
    let night: Night = file.parse().unwrap();
    assert_eq!(night.to_string(), file);
    let (title, rows) = file.split_at("Bad Dog\n".len());
    for (space, wrap) in SPACINGS.iter().flat_map(|space| WRAPPINGS.map(|wrap| (space, wrap))) {
        let sent = wrap(&format!("{title}{}", space(rows)));
        assert_eq!(sent.parse().as_ref(), Ok(&night), "{sent}");
    }
    assert_has(&"~~~\n@%H\n~~~\n".parse::<Night>().unwrap_err().cause, "could be a fence");
    for rows in ["~~~\n@%H\n~~~\n", "2024\n@%.H\n....\n....\n"] {
        let settled: Night = format!("; [grid]\n{rows}").parse().unwrap();
        assert!(settled.to_string().ends_with(rows));
        assert_eq!(settled.to_string().parse(), Ok(settled));
    }
}

#[test]
fn a_markdown_table_is_its_cells() {
    let table = "| @ | # | % |\n|---|:-:|---|\n| . | . | . |\n";
    assert_eq!(table.parse::<Room>().unwrap().print_room(), "@#%\n...\n");
}

#[test]
fn a_table_may_have_an_empty_header_and_any_rule() {
    let rows = "@#.%\n.#..\n...H\n";
    for rule in ["|-|-|-|-|", "| - | - | - | - |", "|:-|-:|:-:|---|"] {
        for (bar, edge) in [("|", ""), (" | ", " ")] {
            let body = each_line(&between_cells(rows, bar), |row| format!("|{edge}{row}{edge}|"));
            let table = format!("| | | | |\n{rule}\n{body}");
            assert_eq!(table.parse::<Room>(), rows.parse(), "{table}");
            assert_eq!(table.parse::<Night>(), rows.parse(), "{table}");
        }
    }
}

#[test]
fn text_that_makes_the_rows_uneven_is_refused_at_its_line() {
    let board = format!(".#..4...\n@#%....H\n{}", ".#......\n".repeat(6));
    let (room, night) = (".#....\n@#...%\n.#....\n", ".#$..\n@#%.H\n.#...\n");
    let lines = |send: &dyn Fn(&str) -> String| {
        let errors = [
            send(room).parse::<Room>().err(),
            send(&board).parse::<World>().err(),
            send(night).parse::<Night>().err(),
        ];
        errors.map(|error| error.unwrap().line)
    };
    for text in ["Bye", "Sent from my phone"] {
        assert_eq!(lines(&|rows| format!("{rows}\n{text}\n")), [5, 10, 5], "{text}");
    }
    for prefix in ["> ", "1. ", "<al> ", "[10:32] al: "] {
        assert_eq!(lines(&|rows| format!("{prefix}{rows}")), [1, 1, 1], "{prefix}");
    }
    assert_eq!("1. Intro\n@.%".parse::<Room>().unwrap().title(), "1. Intro");
}

#[test]
fn a_spaced_room_keeps_its_par_and_a_fenced_one_its_walls() {
    assert_eq!(room::par(&"@ # %\n. # .\n. . .".parse().unwrap()), Some(6));
    assert_eq!(room::par(&"```\n@#%\n.#.\n```".parse().unwrap()), None);
    assert_eq!("~~~\n@#%.\n~~~".parse::<Room>().unwrap().print_room(), "@#%.\n");
    assert_eq!("~~~~~\n@…%\n~~~~~".parse::<Room>().unwrap().height(), 3);
}

#[test]
fn a_spreadsheet_pads_titles_and_comments_too() {
    let room: Room = "\"Up, up\",,\n,,\n\"; a, b\",,\n@,#,%\n.,.,.\n".parse().unwrap();
    assert_eq!((room.title(), room.print_room().as_str()), ("Up, up", "@#%\n...\n"));
}

#[test]
fn a_quoted_cell_may_be_a_space_a_comma_or_a_quotation_mark() {
    for file in [r#"@," ",",","""",%"#, r#""@", " ", ",", """", "%""#] {
        assert_eq!(file.parse::<Room>().unwrap().print_room(), "@ ,\"%\n");
    }
}

#[test]
fn characters_that_only_look_like_wrapping_stay_cells() {
    let rooms = [
        "~~~~~\n.@.%.\n~~~~~\n",
        "...\n~~~\n@.%\n~~~\n",
        "#####\n#@ %#\n# # #\n",
        "#####\n@ . %\n",
        "#  #\n@  %\n",
        "...\n>@%\n",
        "`..\n@.%\n..`\n",
        "`@`\n.%.\n",
        "@,.\n%.,\n",
        "@…%\n...\n",
        "@.%\nxyz\n",
        "|@.%|\n|---|\n|...|\n",
        "@\\#\n%..\n",
    ];
    for rows in rooms {
        assert_eq!(rows.parse::<Room>().map(|room| room.print_room()).as_deref(), Ok(rows));
    }
}

#[test]
fn a_fault_keeps_its_true_line_and_column() {
    let cases = [
        ("Hi\n```\n@..\n.@.\n```", "line 4, column 2: a second mouse"),
        ("> > @ . .\n> > . . @", "line 2, column 9: a second mouse"),
        ("`@….`\n`…@.`", "line 2, column 3: a second mouse"),
        ("\"@\",\".\"\n\".\",\"@\"", "line 2, column 6: a second mouse"),
        ("@ . .\n. .\n. . .", "line 2, column 4: this row has 2 cells, but the others have 3"),
        ("@ . .\n. ..\n. . .", "line 2, column 1: the other rows have one space between all"),
        ("@,,%\n.,.,.", "line 1, column 3: this cell is empty"),
        ("~~~\n@#%\n~~~", "line 1, column 1: this could be a fence or a part of the level"),
        (">@#%\n>...", "line 1, column 1: this could be quoting or a part of the level"),
        ("```\n@#%\n```\nor\n```\n%#@\n```", "line 6, column 1: a second level"),
    ];
    for (text, message) in cases {
        assert_has(&text.parse::<Room>().expect_err(text).to_string(), message);
    }
}

#[test]
fn a_house_reads_the_same_in_any_wrapping() {
    let file = fixture("fixtures/cottage.toml");
    let house: House = file.parse().unwrap();
    for wrap in WRAPPINGS {
        let sent = wrap(&file);
        let rooms =
            |house: &House| format!("{house:?}").split_once(", title: ").unwrap().1.to_owned();
        assert_eq!(rooms(&sent.parse().expect(&sent)), rooms(&house));
    }
    for sent in [WRAPPINGS[2](&file), WRAPPINGS[11](&file), file.replace(' ', "\u{a0}")] {
        assert_eq!(sent.parse().as_ref(), Ok(&house), "the text that records carry is clean");
    }
    let drawn = format!("~~~\n{file}[picture.sea]\nlines = '''\n~~~\n'''\n~~~\n");
    assert_eq!(drawn.parse::<House>().err(), None);
    let faulty = WRAPPINGS[11](&file.replacen("floor = 1", "floor = 0", 1));
    assert_has(
        &faulty.parse::<House>().unwrap_err().to_string(),
        "line 17, column 13: there is no",
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_room_survives_being_sent_and_passed_on(
        seed: u64,
        (width, height) in (2..9_usize, 1..6_usize),
        space in prop::sample::select(&SPACINGS[..]),
        wrap in prop::sample::select(&WRAPPINGS[..]),
        quote in prop::sample::select(&WRAPPINGS[8..]),
    ) {
        let room = room::deal(Plan::new(width, height, width * height / 3, 1).unwrap(), seed);
        let sent = quote(&wrap(&space(&room.to_string())));
        prop_assert_eq!(sent.parse(), Ok(room), "{}", sent);
    }
}
