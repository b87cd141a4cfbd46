use mousehole::Position;
use mousehole::night::Night;

use super::board;

#[test]
fn a_fault_is_named_with_its_line_and_column() {
    for (text, line, column, cause) in [
        ("Title\n@..\n.5.\n..H", 3, 2, "'5' is not a glyph of the Night"),
        ("@..\n..H", 2, 3, "3x2, but a board has 3 to 8 cells a side"),
        ("@.\n..\n.H", 3, 2, "2x3"),
        ("@........\n.........\n........H", 1, 9, "the most is 8"),
        ("...\n...\n..H", 1, 1, "no mouse"),
        ("@..\n...\n...", 1, 1, "no hole"),
        ("@.h\n...\n..H", 3, 3, "a second hole"),
        ("@D.\n; note\n  ..d\n  ..H", 3, 5, "one doll too many: a board has at most 1"),
        ("#####\n#@ H#\n#. %#\n#####", 2, 3, "this space is not a cell: write . for floor"),
        ("@  %\n....\n. H", 1, 2, "this space is not a cell"),
        ("@..%\n  ..\n...H", 2, 1, "this space is not a cell"),
        ("@ . %\n. .\n. . H", 2, 4, "this row has 2 cells, but the others have 3"),
        ("@ . %\n. ...\n. . H", 2, 2, "this space is not a cell"),
        ("@.%\n.\u{fffd}.\n..H", 2, 2, "not text: save the file as UTF-8"),
        ("@==\n...\n..H", 1, 3, "one window too many"),
        ("; [carry] fridge\n@.{\n...\n..H", 2, 3, "the refrigerator lies on this board"),
        ("@BB\n...\n..H", 1, 3, "one broom too many"),
        ("@g.\n.G.\n..H", 2, 2, "one ghost too many"),
        ("@%%%%\n%%%%%\n%%%%H", 3, 4, "one cheese too many: a board has at most 12"),
    ] {
        let error = text.parse::<Night>().unwrap_err();
        assert_eq!((error.line, error.column), (line, column), "{error}");
        assert!(error.cause.contains(cause), "{error}");
    }
}

#[test]
fn letters_are_read_in_either_case() {
    assert_eq!(board("@.d b.g ..h"), board("@.D B.G ..H"));
}

#[test]
fn a_board_keeps_its_title_and_size_and_drops_its_comments() {
    let night: Night =
        "The Hidden Door\r\n; An idea.\r\n%%$~\r\n/\\@0\r\n^#%H\r\n".parse().unwrap();
    assert_eq!((night.title(), night.width(), night.height()), ("The Hidden Door", 4, 3));
    assert_eq!((night.mouse(), night.cheese_left()), (Position { x: 2, y: 1 }, 3));
    assert_eq!(night.to_string(), "The Hidden Door\n%%$~\n/\\@0\n^#%H\n");
}

#[test]
fn a_title_full_of_the_pieces_letters_is_still_a_title() {
    for title in ["Dodge", "Big Bad Dog", "High"] {
        let text = format!("{title}\n@....\n.....\n....H\n");
        assert_eq!(text.parse::<Night>().unwrap().to_string(), text);
    }
    assert_eq!(board("dbg ... @.h"), board("DBG ... @.H"));
}

#[test]
fn a_top_line_with_an_item_and_no_floor_is_a_title_unless_marked() {
    let rows = "@..\n...\n..H\n";
    for top in ["***", "===", "*****", "(:", "#*#", "=====\n====="] {
        assert_eq!(format!("{top}\n{rows}").parse::<Night>().unwrap().to_string(), rows);
    }
    for top in ["; [grid]\n#*#", ".*#"] {
        let text = format!("{top}\n{rows}");
        assert_eq!(text.parse::<Night>().unwrap().to_string(), text);
    }
}

#[test]
fn under_a_title_a_line_that_would_do_as_the_top_row_is_one_whatever_its_items() {
    for top in ["#=#", "3:0", "(*{", "&##", "$~*"] {
        for head in ["Den\n", "Den\n===\n", "Den\n\n; A note.\n"] {
            let night: Night = format!("{head}{top}\n@.%\n...\n..H").parse().unwrap();
            assert_eq!((night.title(), night.height()), ("Den", 4), "{head}{top}");
        }
    }
    let ragged = "Den\n#=##\n@.%\n...\n..H".parse::<Night>().unwrap_err();
    assert_eq!(ragged.line, 2, "{ragged}");
    assert_eq!("Den\n***\n@.%\n...\n..H".parse::<Night>().unwrap().height(), 3);
}

#[test]
fn a_carry_line_that_names_no_item_is_a_comment() {
    let read = |name| format!("; [carry] {name}\n@..\n...\n..H").parse::<Night>().unwrap();
    assert_eq!(read("me home"), board("@.. ... ..H"));
    assert_eq!(read("Jewelry Box").to_string(), "; [carry] jewels\n@..\n...\n..H\n");
}
