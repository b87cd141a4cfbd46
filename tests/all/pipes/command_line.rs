//! Options, `deal`, `solve`, and files as people save them.

use crate::support::{Home, assert_has, fixture, level_count};

#[track_caller]
fn assert_refused(home: &Home, args: &str, status: i32, cause: &str) {
    let output = home.run(args, "");
    assert_eq!((output.status, output.stdout.as_str()), (status, ""), "{args}");
    assert_has(&output.stderr, cause);
    assert!(!output.stderr.contains(".rs") && !output.stderr.contains('\x1b'), "{}", output.stderr);
}

#[test]
fn bad_usage_names_the_cause_and_exits_with_2() {
    let home = Home::new();
    for (args, cause) in [
        ("rooom", "unrecognized subcommand 'rooom'"),
        ("room --steps -3", "whole number from 0 to 1000000"),
        ("room --steps 1000001", "whole number from 0 to 1000000"),
        ("room --maze --width 9", "cannot be used with"),
        ("night --level 1 --seed 1", "cannot be used with"),
        ("night --with crate,wet,doll", "one or two"),
        ("night --with bat", "crate, wet, broom, ghost, mirror and doll"),
        ("room --seed 18446744073709551616", "from 0 to 18446744073709551615"),
        ("room --width 501", "the width must be from 1 to 500, not 501"),
        ("deal room --walls 190", "190 walls, 10 cheeses and a mouse do not fit in the 200 cells"),
        ("room --file a --seed 1", "cannot be used with"),
        ("world --mode \x1b[2Jx", "1 easy, 2 normal and 3 hard"),
        ("world --pace fast", "live, turns"),
        ("house --name=", "cannot be blank"),
        ("daily --date 2026-02-30", "a real date"),
        ("daily night --pace live", "cannot be used with"),
        ("daily room", "possible values: night"),
    ] {
        assert_refused(&home, args, 2, cause);
    }
    for game in ["world", "night"] {
        let last = level_count(game);
        assert_refused(
            &home,
            &format!("{game} --level {}", last + 1),
            2,
            &format!("from 1 to {last}"),
        );
    }
}

#[test]
fn a_bad_file_names_the_cause_and_exits_with_1() {
    let home = Home::new();
    home.write("ragged", "@..\n..\n...");
    home.write("huge", ".".repeat((1 << 20) + 1));
    home.write("sealed", "@#%");
    home.write("shut", "@#%\n..#\nH..");
    home.write("rooms/1.room", "@.%");
    home.write("stray", "@.%\n.x.\nH..");
    home.write(
        "doomed",
        fixture("cases/easy.world").replace("..@.....\n.......H", "..@....#\n......#H"),
    );
    for (args, cause) in [
        ("room --file missing", "error: missing: "),
        ("room --file ragged", "error: ragged: line 2, column 3: "),
        ("world --file huge", "larger than the limit of 1 MiB"),
        ("house --file ragged", "error: ragged: line 1"),
        ("replay ragged", "this is not a whole record"),
        ("solve room --file sealed", "only 0 of its 1 cheese can be reached"),
        ("solve room --seed 7 --steps 48", "its par is 49"),
        ("solve room --seed 1 --cheeses 17 --steps 3", "clears this room in 3 steps"),
        ("solve room --seed 1 --cheeses 17 --steps 73", "each time takes 74"),
        ("solve room --file rooms --steps 1", "level 1: this room cannot be cleared in 1 step"),
        ("solve world --file doomed", "there is no way home"),
        ("solve night --file shut", "this board cannot be won"),
        ("night --file stray", "error: stray: line 2, column 2: "),
        ("room --record nowhere/run", "cannot record to nowhere/run"),
        ("room --file sealed --record sealed", "it holds something that is not a record"),
    ] {
        assert_refused(&home, args, 1, cause);
    }
    assert_eq!(home.read("sealed"), "@#%");
    #[cfg(unix)]
    assert_refused(&home, "room --file /dev/zero", 1, "larger than the limit");
}

#[test]
fn level_and_house_files_read_alike_however_they_were_saved() {
    let home = Home::new();
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    for (args, clean) in [
        ("solve world", fixture("cases/easy.world")),
        ("solve room", fixture("cases/brief-2.room")),
        ("solve night", home.print("deal night --level 44", "")),
        ("house --name Al", fixture("fixtures/cottage.toml")),
    ] {
        let play = |bytes: Vec<u8>| {
            home.write("level", bytes);
            home.print(&format!("{args} --file level"), "1\n1\n")
        };
        let expected = play(clean.clone().into());
        let variants: [Vec<u8>; 10] = [
            clean.replace('\n', "\r\n").into(),
            clean.replace('\n', "\r").into(),
            format!("\u{feff}{clean}").into(),
            utf16(&clean.replace('\n', "\r\n"), u16::to_le_bytes),
            utf16(&clean, u16::to_be_bytes),
            format!("\n{clean}").replace('\n', "\n\t  ").into(),
            clean.replace('\n', " \t\n").into(),
            format!("\n\n{}", clean.replace('\n', "\n\n")).into(),
            clean.trim_end().into(),
            clean.replace(".H", ".h").into(),
        ];
        for (index, variant) in variants.into_iter().enumerate() {
            assert_eq!(play(variant), expected, "{args}, variant {index}");
        }
    }
}

#[test]
fn every_command_says_once_what_the_reader_assumed() {
    let home = Home::new();
    let cases: [(&str, &[u8], &str); 8] = [
        ("room", b"@...%\nmerci\n", "line 2: 'm' is read as floor"),
        ("room", b"####\n#@.#\n #.%#\n ####\n", "line 3: the rows are indented differently"),
        ("night", b"> @..\n>  .%.\n> ..H\n", "line 2: the rows are indented differently"),
        ("night", b"; Hm\n101\n###\n@%H\n", "line 2: this is read as the top row"),
        ("room", b"404\n@.%\n...\n", "line 1: this is read as a title"),
        ("night", b"3:00\n@..%\n....\n...H\n", "line 1: this is read as a title"),
        ("night", b"(*{\n@.%\n...\n..H\n", "line 1: this is read as a title"),
        ("room", b"Den\r; K\xe4se\r; \xe4\r@%", "line 2: some bytes are not text: save"),
    ];
    for (game, file, notice) in cases {
        home.write("level", file);
        for command in ["", "deal", "solve", "share", "edit"] {
            let output = home.run(&format!("{command} {game} --file level"), "");
            assert_has(&output.stderr, &format!("notice: level: {notice}"));
            assert_eq!(output.stderr.matches("notice: ").count(), 1, "{output:?}");
            assert!(output.status == 0 || command == "edit", "{output:?}");
        }
    }
}

#[test]
fn a_file_that_leaves_nothing_to_assume_gets_no_notice() {
    let home = Home::new();
    home.write("cats", "101\n ###\n@%H\n");
    for file in [
        &home.run("deal night --file cats", "").stdout,
        "Cats\n101\n###\n@%H\n",
        "  1.1\n  ###\n  @%H\n",
        "> look: ```#.#\n> ###\n> @%H``` bye",
    ] {
        home.write("level", file);
        assert_eq!(home.print("solve night --file level", ""), "par 2\nroute dd\n");
    }
}

#[test]
fn bytes_that_are_not_text_spoil_only_themselves() {
    let home = Home::new();
    home.write("mixed", b"K\xe4se\n@\xc3\xa9%");
    assert_has(&home.run("deal room --file mixed", "").stdout, "\nK\u{fffd}se\n@é%\n");

    home.write("dots", b"@\x85%\n.....\n....H");
    for game in ["room", "night", "edit night"] {
        let cause = "line 1, column 2: some bytes are not text: save the file as UTF-8";
        assert_refused(&home, &format!("{game} --file dots"), 1, cause);
    }

    let house = fixture("fixtures/cottage.toml");
    home.write("house", [b"# K\xe4se\n", house.as_bytes()].concat());
    let output = home.run("house --file house", "");
    let notice = "notice: house: line 1: some bytes are not text: save the file as UTF-8\n";
    assert_eq!((output.status, output.stderr.as_str()), (0, notice));
    home.write("house", [b"\xa0", house.as_bytes()].concat());
    assert_refused(&home, "house --file house", 1, "save the file as UTF-8");
}

#[test]
fn a_dealt_level_solves_and_plays_as_its_seed_does() {
    let home = Home::new();
    for (game, options) in [
        ("room", "--seed 7 --width 9 --walls 5"),
        ("room", "--maze --seed 3"),
        ("night", "--seed 5 --with mirror,doll"),
        ("night", "--seed 5"),
        ("night", "--level 53"),
        ("world", "--seed 18446744073709551615 --mode hard"),
    ] {
        home.write("level", home.print(&format!("deal {game} {options}"), ""));
        let solution = home.print(&format!("solve {game} --file level"), "");
        assert_eq!(solution, home.print(&format!("solve {game} {options}"), ""));
        let route = home.route(&format!("{game} {options}"));
        assert_eq!(solution, format!("par {}\nroute {route}\n", route.len()));
    }
    home.write("house", home.print("deal house", ""));
    assert_eq!(home.print("house --file house", "Al\n1\n2\n"), home.print("house", "Al\n1\n2\n"));
}

/// A seed deals the same maze for good, so the file must never be edited.
#[test]
fn a_seed_deals_the_maze_that_it_always_has() {
    let home = Home::new();
    let deal = |seed| home.print(&format!("deal room --maze --seed {seed}"), "");
    assert_eq!([0, 1, 7, 20261225, u64::MAX].map(deal).concat(), fixture("fixtures/mazes.txt"));
}

#[test]
fn a_route_that_is_not_proven_best_is_never_called_par() {
    let solution = Home::new().print("solve room --seed 1 --cheeses 17 --steps 74", "");
    assert!(solution.starts_with("steps ") && !solution.contains("par"), "{solution}");
}

#[test]
fn every_level_can_be_cleared_at_par() {
    let home = Home::new();
    let levels =
        |game| (1..=level_count(game)).map(move |number| format!("{game} --level {number}"));
    // The Way Home, from 84 on, has no stars.
    for game in levels("world").chain(levels("night").take(83)) {
        assert_has(&home.print(&game, &home.route(&game)), "\n3 of 3 stars.\n");
    }
}

#[test]
fn a_days_board_is_the_normal_one_whose_seed_spells_the_date() {
    let home = Home::new();
    let transcript =
        home.print("daily --date 2026-12-25", &home.route("world --mode normal --seed 20261225"));
    assert_has(&transcript, "\nMousehole 2026-12-25 [***] 6/6 cheese, 44 beats (par 44)\n");
}

#[test]
fn help_version_and_completions_print() {
    let home = Home::new();
    assert_has(&home.print("--help", ""), "Examples:");
    assert_eq!(home.print("--version", ""), format!("mousehole {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert_has(&home.print(&format!("completions {shell}"), ""), "no-motion");
    }
}

#[test]
fn every_released_level_has_the_grid_that_it_had() {
    let home = Home::new();
    for case in fixture("fixtures/levels.txt").split("\n\n") {
        let (options, rows) = case.split_once('\n').unwrap();
        let dealt = home.print(&format!("deal {options}"), "");
        let below_title: Vec<_> =
            dealt.lines().filter(|line| !line.starts_with(';')).skip(1).collect();
        assert_eq!(below_title, Vec::from_iter(rows.lines()), "{options}");
    }
}
