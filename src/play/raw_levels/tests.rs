use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

const WRAPPINGS: [fn(&str) -> String; 10] = [
    |file| file.to_owned(),
    |file| format!("\u{feff}{}", file.trim_end()),
    |file| each_line(file, |line| format!("\t {line}")),
    |file| format!("From Ann: beat this!\n\n```text\n{file}```\nBye\n"),
    |file| format!("From Ann\n~~~text\n{file}~~~\nBye\n"),
    |file| format!("Ann wrote:\n{}\nNice.\n", each_line(file, |line| format!("> > {line}"))),
    |file| each_line(&format!("Try it\n```\n{file}```"), |line| format!("> {line}")),
    |file| each_line(file, |line| format!("`{line}`")),
    |file| format!("look: ```{}``` good luck\n", file.trim_end()),
    |file| format!("`{}`\n", file.trim_end()),
];

#[test]
fn a_new_title_changes_nothing_else() {
    let cases = [
        ("From Ann: beat this!\r\n```\r\nDen\r\n===\r\n; Hm\r\n@.%.\r\n```", "Den", "Attic"),
        ("Ann wrote:\n>  Den \n>  @.%\n", "Den", "Attic"),
        ("; [title] Den\n@.%\n", "Den", "Attic"),
        ("Den\n@.%\n", "Den", "; [title] ..."),
        ("Hi\r> ; Hm\r> @.%", "> @", "> Attic\r> @"),
        ("`@.%`\n`...`\n", "`@", "`Attic`\n`@"),
        ("> Den\n> ===\n> @.%.\n", "> Den\n> ===\n", ""),
    ];
    for (source, old, new) in cases {
        let expected = source.replace(old, new);
        let title = RawLevel::read(Kind::Room, &expected).unwrap().0.title;
        assert_eq!(retitle(source, Kind::Room, &title), Ok(expected));
    }
}

#[test]
fn saving_keeps_the_text_round_a_level_as_comments() {
    let source = "From Ann: beat this!\n> ```text\n> Den\n> ; Go left.\n> @.%\n> ``` Bye\n";
    let (raw_level, _) = RawLevel::read(Kind::Room, source).unwrap();
    assert_eq!(raw_level.file(), "; From Ann: beat this!\n; Go left.\n; Bye\nDen\n@.%\n");
    assert_eq!(RawLevel::read(Kind::Room, &raw_level.file()), Ok((raw_level, Vec::new())));
}

#[test]
fn a_notice_is_given_once_and_not_for_the_file_that_is_then_saved() {
    let (raw_level, notices) = RawLevel::read_any("404\n @.H\n  .%.\n").unwrap();
    assert_eq!(notices.iter().map(|notice| notice.line).collect::<Vec<_>>(), [1, 2]);
    assert_eq!(RawLevel::read_any(&raw_level.file()), Ok((raw_level, Vec::new())));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_title_reads_back_with_the_same_grid_and_notes(
        (kind, rows) in prop::sample::select(&[
            (Kind::Room, "@#%.\n.#..\n"),
            (Kind::Room, "@,#,%\n.,#,.\n"),
            (Kind::Room, "| @ | % |\n|---|---|\n| . | # |\n"),
            (Kind::Night, "1/2#\n@.%H\n....\n"),
        ][..]),
        head in prop::sample::select(&[
            "", "; Hm\n", "My den\n======\n; Hm\n", "Two of\nthem\n", "; [title] 404\n", "; [grid]\n",
        ][..]),
        wrap in prop::sample::select(&WRAPPINGS[..]),
        newline in "\n|\r\n|\r",
        title in "[A-Za-z14 .#@%;`>~=,|\"…猫-]{0,9}|[`~ a]{0,6}|[.#@%]{4}",
    ) {
        let source = wrap(&format!("{head}{rows}")).replace('\n', &newline);
        let (old, old_notices) = RawLevel::read(kind, &source).unwrap();
        let changed = retitle(&source, kind, &title).unwrap();
        let (new, notices) = RawLevel::read(kind, &changed).unwrap();
        prop_assert_eq!((&*new.title, &new.glyphs), (title.trim(), &old.glyphs));
        prop_assert!(notices.len() <= old_notices.len());
        for line in source.split(&newline) {
            let is_title = ["My den", "======", "Two of", "them", "404"].iter().any(|t| line.contains(t));
            // A fence that opens on the first line stays above a new title.
            let kept = line.trim_start_matches("look: ").trim_start_matches(['`', '\u{feff}']);
            prop_assert!(is_title || changed.contains(kept), "{:?}", changed);
        }
        prop_assert!(!changed.replace(&newline, "").contains(['\r', '\n']));
    }
}
