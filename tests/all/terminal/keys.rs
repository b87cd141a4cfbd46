use super::{YARD, at_once, home_with_yard};
use crate::support::pty::Terminal;
use crate::support::{Home, assert_has};

/// The parser's own tests cover the delays that depend on exact timing.
#[test]
fn a_slow_or_stray_sequence_is_one_event_and_fires_no_other() {
    let home = home_with_yard();
    let mut terminal = Terminal::play(&home, &format!("{YARD} --record run"));
    terminal.send_and_pause("\x1b[").send("1;5A").expect("Steps left: 19999");
    for (start, rest) in [
        ("\x1b[", "<0;1;1M"),
        ("", "\x1bO2Q"),
        ("", "\x1b]11;rgb:dddd/aaaa/dddd\x07"),
        ("\x1bP>|te", "rminal ddd\x1b\\"),
    ] {
        terminal.send_and_pause(start).send(rest);
    }
    terminal.send("s").expect("Steps left: 19998").quit();
    assert_eq!(home.moves("run"), "ws");
    assert!(!home.path("config/mousehole/settings.toml").exists(), "M would switch the sound");
}

#[test]
fn alt_and_a_key_in_a_text_field_loses_no_text() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "house");
    terminal.send("Ann Lee\x1b\x7f\x1bq\x1bbMc\x1bfs\r").expect("Welcome, Ann McLees.");
}

#[test]
fn two_keys_in_one_write_are_two_keys() {
    let home = home_with_yard();
    Terminal::play(&home, YARD).send("?").expect("esc close").send("\x1b\x1b").expect("esc quit");
    let mut terminal = Terminal::play(&home, &format!("{YARD} --record run"));
    terminal.send("?").expect("esc close").send("\x1b\x1b[B").expect("Steps left: 19999").quit();
    assert_eq!(home.moves("run"), "s");
}

#[test]
fn an_unfinished_sequence_fires_nothing_and_the_next_key_does_its_own_job() {
    at_once(
        ["\x1bO", "\x1b[", "\x1b[3$", "\x1b[200~ddq", "\x1b[<0;1", "\x1b[1;", "\x1b]"],
        |start| {
            let home = home_with_yard();
            let mut terminal = Terminal::play(&home, &format!("{YARD} --record run"));
            terminal.send_and_pause(start).send("\x1b[B").expect("Steps left: 19999");
            terminal.send_and_pause(start).quit();
            assert_eq!(home.moves("run"), "s", "{start:?}");
        },
    );
}

#[test]
fn the_wheel_spends_no_move_with_the_pointer_on_or_off() {
    let home = home_with_yard();
    let mut terminal = Terminal::play(&home, YARD);
    terminal.send("\x1b[<64;9;9M\x1b[<65;9;9M\x1b[M`))\x1b[Ma))x").expect("command: x");
    assert_has(&terminal.text(), "Steps left: 20000");
    assert_eq!(terminal.mode("1007"), None, "with the pointer on, it is left alone");
    home.write("config/mousehole/settings.toml", "format = 1\npointer = false");
    assert_eq!(Terminal::play(&home, YARD).mode("1007"), Some(false), "it would send arrows");
    let mut in_gnu_screen = Terminal::play_with(&home, YARD, &[("STY", "1.pts-0")]);
    in_gnu_screen.quit();
    for passed_on in ["\x1bP\x1b[?1007l\x1b\\", "\x1bP\x1b[?1007h\x1b[?1007r\x1b\\"] {
        assert!(String::from_utf8_lossy(&in_gnu_screen.output).contains(passed_on));
    }
}

#[test]
fn the_pointer_is_asked_for_only_while_the_setting_is_on_and_never_for_bare_motion() {
    use vt100::MouseProtocolMode as Mode;
    let home = Home::new();
    let mode = |terminal: &Terminal| terminal.emulator.screen().mouse_protocol_mode();
    let mut terminal = Terminal::play(&home, "");
    assert_eq!(mode(&terminal), Mode::ButtonMotion);
    terminal.click("Settings").click("Pointer").send("\r");
    terminal.wait_until(|terminal| mode(terminal) == Mode::None).quit();
    assert_eq!(Terminal::play(&home, "").mode("1000"), None);
}

#[test]
fn the_number_pad_moves_and_waits_as_digits_or_in_application_mode() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "world --level 1 --record run");
    terminal.send("62845\x1bOv\x1bOr\x1bOx\x1bOt\x1bOu").expect("Beat   10").quit();
    assert_eq!(home.moves("run"), "dswa.dswa.");
}

#[test]
fn other_scripts_move_and_any_other_letter_points_to_the_arrows() {
    let home = home_with_yard();
    let mut terminal = Terminal::play(&home, &format!("{YARD} --record run"));
    terminal.send("ςασδ'שדגصشسيㅈㅁㄴㅇ").expect("Steps left: 19984");
    terminal.send("ก").expect("The arrows always work").quit();
    assert_eq!(home.moves("run"), "wasd".repeat(4));
}

#[test]
fn a_byte_that_is_not_utf8_spoils_neither_the_next_key_nor_the_rest_of_a_paste() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "house");
    terminal.send(b"Ren\xe9e \x1b[200~\xc3\xa9\xff\x1b[201~\xe9\r").expect("Welcome").quit();
    assert_has(&home.read("data/mousehole/journal.toml"), "Ren\u{fffd}e é\u{fffd}\u{fffd}");
}

#[test]
fn an_emoji_put_before_other_text_is_not_half_overwritten() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "house");
    terminal.send("xyz\x01").expect("xyz").send("\x1b[200~❤️\x1b[201~").expect("❤");
    terminal.send_and_pause("");
    // The emulator draws it in one cell, so two letters stand for it on a terminal that uses two.
    let output = String::from_utf8_lossy(&terminal.output).replace("❤️", "<>");
    terminal.emulator.process(output.as_bytes());
    assert_has(&terminal.text(), "<>xyz");
}

#[test]
fn caps_lock_and_a_russian_layout_move() {
    let home = home_with_yard();
    Terminal::play(&home, &format!("{YARD} --record run"))
        .send("WASDцфывЦФЫВ")
        .expect("Steps left: 19988")
        .quit();
    assert!(home.read("run").contains("moves = [\"wasdwasdwasd\"]"));
}

#[test]
fn every_key_of_a_burst_is_handled_without_another_to_follow() {
    let home = home_with_yard();
    let mut terminal = Terminal::play(&home, YARD);
    terminal.send("da".repeat(5000)).expect("Steps left: 10000");
    terminal.send("\x1b[C\x1b[D".repeat(2500)).expect("Steps left: 5000 ");
    terminal.send("u".repeat(10_000)).expect("Steps left: 15000");
}

#[test]
fn a_name_is_kept_as_typed() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "house");
    terminal.send("Quinnxy\x7f\x08 Zoë猫🐭\r").expect("Welcome, Quinn Zoë猫🐭.").quit();
    assert!(home.read("data/mousehole/journal.toml").contains("name = \"Quinn Zoë猫🐭\""));
}

#[test]
fn a_paste_is_capped_and_fires_no_command() {
    let home = home_with_yard();
    let paste = format!("\x1b[200~{}\x1b[201~", "dq\r\x03".repeat(25_000));
    Terminal::play(&home, "house")
        .send(&paste)
        .send("\r")
        .expect(&format!("Welcome, {}.", "dq ?".repeat(6)));
    Terminal::play(&home, YARD)
        .send(&paste)
        .send("x")
        .expect("move command: x")
        .expect("Steps left: 20000");
}

#[test]
fn a_paste_past_the_limit_is_refused_and_one_cut_to_fit_a_field_says_so() {
    let paste = |length| format!("\x1b[200~{}\x1b[201~", "x".repeat(length));
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "house");
    terminal.send(paste((256 << 10) + 1)).expect("over 256 KiB, so none was used.");
    terminal.expect("> Stranger").send(paste(256 << 10)).expect("The paste was cut to 24 columns.");
}

#[test]
fn wide_characters_keep_a_fields_cursor_in_line() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "world");
    terminal.send("Zoë猫🐭e\u{301}!").expect("!");
    let screen = terminal.emulator.screen();
    let row = terminal.text().lines().position(|row| row.contains("Mode:")).unwrap() as u16;
    let column_of = |text| (0..80).rfind(|&x| screen.cell(row, x).unwrap().contents() == text);
    let (start, end) = (column_of("Z").unwrap(), column_of("!").unwrap());
    assert_eq!(end - start, 8, "{}", terminal.text());
    assert!(screen.cell(row, end + 1).unwrap().inverse(), "{}", terminal.text());
}

#[test]
fn a_double_click_on_continue_plays_no_move() {
    let home = home_with_yard();
    Terminal::play(&home, YARD).send("d").expect("19999").quit();
    let mut terminal = Terminal::play(&home, "");
    terminal.double_click("Continue").expect("Steps left").send("x").expect("command: x");
    terminal.expect("Steps left: 19999");
}

#[test]
fn a_held_undo_stops_at_a_retry() {
    let home = home_with_yard();
    let mut terminal = Terminal::play(&home, YARD);
    terminal.send("dadrs").send("u".repeat(20)).expect("This try starts here");
    terminal.expect("Steps left: 20000").watch(std::time::Duration::from_millis(700));
    terminal.send("u").expect("Steps left: 19997");
}

#[test]
fn q_quits_a_window_that_is_too_small() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "");
    terminal.expect("esc quit").resize(39, 16);
    assert!(terminal.expect("--plain").send("q").exit().success());
}

#[test]
fn escape_codes_in_names_and_files_never_reach_the_terminal() {
    let home = Home::new();
    home.write("room", "Evil \x1b]0;owned\x07 title\n@%");
    home.write("run", "format = 1\ngame = 'house'\norigin = 'built-in'\nname = \"\\u001b]0;owned\\u0007\"\nmoves = []");
    for args in
        ["room --file room", "replay run", "house --name \"$(printf '\\033]0;owned\\007')\""]
    {
        let mut terminal = Terminal::play(&home, args);
        terminal.expect("?]0;owned?").quit();
        assert!(!terminal.output.contains(&0x07), "{args}");
    }
}
