use mousehole::room::{self, Plan, Room};
use mousehole::world::{self, Mode, World};
use proptest::prelude::*;

use crate::support::{assert_has, fixture, seeded};

#[test]
fn text_above_the_grid_is_the_title() {
    let titles = [
        "The Hall",
        "Hideaway",
        "Level 1.",
        "100% cheese",
        "#1",
        "Hmm...",
        "# My board",
        "by me@example.com",
        "Käse 猫",
    ];
    let board = fixture("cases/easy.world");
    for title in titles {
        let world: World = format!("{title}\n=====\n\n{board}").parse().unwrap();
        assert_eq!((world.title(), world::par(&world)), (title, Some(24)));
        let room: Room = format!("{title}\n--------\n@..%....").parse().unwrap();
        assert_eq!((room.title(), room.height()), (title, 1));
    }
}

#[test]
fn a_row_of_other_characters_is_not_a_title() {
    for top in ["~~~~~", "#a.b#", "ab.cd", "#   #"] {
        assert_eq!(format!("{top}\n.@.%.").parse::<Room>().unwrap().height(), 2, "{top}");
    }
}

#[test]
fn a_title_that_looks_like_a_row_is_a_title() {
    let board = world::deal(Mode::Easy, 1).to_string();
    for title in ["Mr.Mouse", "Uh-oh...", "Wait....", "St.Ives!", "Uh-oh…", "Hideaway"] {
        let room: Room = format!("{title}\n@..%....\n........").parse().unwrap();
        assert_eq!((room.title(), room.height()), (title, 2));
    }
    for title in ["Mr.Mouse", "Uh-oh...", "Hm......", "v1.2.3.4", "me@x.com", "12341234"] {
        assert_eq!(format!("{title}\n{board}").parse::<World>().unwrap().title(), title);
    }
}

#[test]
fn a_row_that_looks_like_an_underline_is_a_row() {
    for head in ["", "Den\n\n", "Den\n===\n", "Den\n; [grid]\n"] {
        let room: Room = format!("{head}-------\n@.....%\n.......").parse().unwrap();
        assert_eq!(room.height(), 3, "{head}");
    }
    assert_eq!("Den\n-----\n|@.%|\n-----".parse::<Room>().unwrap().height(), 3);
    assert_eq!("Attic\n-----\n.@.%.\n.....".parse::<Room>().unwrap().height(), 2);
}

#[test]
fn a_line_with_two_readings_is_a_row_unless_a_comment_says_otherwise() {
    for line in ["xxxxx", "# a #", "v1.25", "a.txt", "R.I.P", "Hm...", "a-b-c", "Den\n-----"] {
        let (above, top) = line.rsplit_once('\n').unwrap_or(("", line));
        let height = |after| {
            format!("{above}\n{top}\n{after}.@.%.\n.....").parse::<Room>().unwrap().height()
        };
        assert_eq!((height(""), height("; [grid]\n")), (3, 2), "{line}");
    }
}

#[test]
fn colour_codes_are_dropped() {
    let coloured = "\x1b[32m; Hm\x1b[0m\n\x1b[1;4mDen\x1b[m\n\x1b[01;31m\x1b[K@\x1b[m\x1b[K.%";
    assert_eq!(coloured.parse::<Room>().unwrap().to_string(), "Den\n@.%\n");
    assert_eq!("\x1b[32m; Hm\x1b[0m\n@.%".parse::<Room>().unwrap().title(), "");
}

#[test]
fn a_broken_room_gets_its_line_column_and_cause() {
    let cases = [
        ("", "line 1, column 1: there is no grid"),
        ("; only a comment\nAnd a title", "line 1, column 1: there is no grid"),
        ("Title\n..%\n...", "line 2, column 1: no mouse"),
        ("@..\n\n  .@.", "line 3, column 4: a second mouse"),
        ("@..\n..\n...", "line 2, column 3: this row has 2 cells, but the others have 3"),
        ("@...\n...\n...", "line 1, column 4: this row has 4 cells, but the others have 3"),
        ("oo.%.\n@....%\n......", "line 1, column 6: this row has 5 cells"),
        ("@..\n  .\n...", "line 2, column 1: this space is not a cell"),
        ("@..\n.\x1b.", "line 2, column 2: the invisible character U+001B"),
        (
            &format!("@{}", ".".repeat(500)),
            "line 1, column 501: this row has 501 cells: the most is 500",
        ),
        (&format!("@{}", "\n.".repeat(500)), "line 501, column 1: too many rows: the most is 500"),
    ];
    for (text, message) in cases {
        assert_has(&text.parse::<Room>().unwrap_err().to_string(), message);
    }
}

#[test]
fn a_broken_board_gets_its_line_column_and_cause() {
    let cases = [
        ("^4", "^5", "line 8, column 5: '5' is not a glyph"),
        ("^4", "^h", "line 8, column 5: a second home"),
        ("H", ".", "line 2, column 1: no home"),
        ("..@.....\n.......H\n", "..@....H\n", "line 8, column 8: the grid ends here at 8x7"),
        ("....%...", "....%..", "line 2, column 8: this row has 7 cells"),
        ("....%...", "x...%...", "line 2, column 1: 'x' is not a glyph"),
    ];
    for (right, wrong, message) in cases {
        assert_has(
            &fixture("cases/easy.world")
                .replacen(right, wrong, 1)
                .parse::<World>()
                .unwrap_err()
                .to_string(),
            message,
        );
    }
}

const ODD_TITLE: &str = "[A-Za-z1 .#@;`>~=,\"…-]{0,9}";

/// Rows of the characters that could be taken for wrapping, spacing or a title.
fn odd_rows() -> impl Strategy<Value = String> {
    let palettes = vec![".#%", "`.", "~", ">.", ",.", "\".", "…", "-=", "aB1.", "`>~,\"…a.-"];
    (prop::sample::select(palettes), 1..5_usize, any::<bool>()).prop_flat_map(
        |(set, width, gaps)| {
            let gap = if gaps { "[ ,;]" } else { "" };
            let row = |first: &str| format!("{first}({gap}[{set}]){{{}}}\n", width - 1);
            let other = row(&format!("[{set}]"));
            prop::string::string_regex(&format!("({other}){{0,2}}{}({other}){{0,2}}", row("@")))
                .unwrap()
        },
    )
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn no_text_panics_a_parser(text in "(?s).{0,80}|[.#%@^Hh1-5; \n\r\t\u{feff}猫]{0,90}|(```|~~~|> |[`>\n\n\",; @.#猫…\u{a0}]|start=|; \\[(grid|title|as drawn)\\]){0,30}") {
        for error in [text.parse::<Room>().err(), text.parse::<World>().err(), text.parse::<mousehole::house::House>().err()].into_iter().flatten() {
            prop_assert!(error.line >= 1 && error.column >= 1 && !error.cause.contains(char::is_control));
        }
    }

    #[test]
    fn any_room_prints_and_reads_the_same(title in ODD_TITLE, rows in odd_rows()) {
        let room: Room = format!("; [title] {title}\n; [as drawn]\n{rows}").parse().unwrap();
        prop_assert_eq!((room.title(), room.print_room()), (title.trim(), rows));
        prop_assert_eq!(room.to_string().parse(), Ok(room));
    }

    #[test]
    fn any_title_prints_and_reads_the_same(title in ODD_TITLE, seed in 0..4_u64) {
        let board: World = format!("; [title] {title}\n{}", world::deal(Mode::Easy, seed)).parse().unwrap();
        prop_assert_eq!(board.title(), title.trim());
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }

    #[test]
    fn a_plain_file_is_read_as_drawn(
        title in "([A-Z][a-z]{2,5} [a-z]{2,5}\n)?",
        rows in "([.#%~a]{4}\n){0,2}[.#%~a]@[.#%~a]{2}\n([.#%~a]{4}\n){0,2}",
    ) {
        let room: Room = format!("{title}{rows}").parse().unwrap();
        prop_assert_eq!((room.title(), room.print_room()), (title.trim(), rows));
    }

    #[test]
    fn dealt_levels_print_and_read_the_same(seed: u64, width in 1..12_usize, height in 1..12_usize) {
        let room = room::deal(Plan::new(width, height, width * height / 3, width * height / 4).unwrap(), seed);
        prop_assert_eq!(room.to_string().parse(), Ok(room));
        let board = world::deal(Mode::Normal, seed);
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }
}
