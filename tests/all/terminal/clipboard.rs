use std::os::unix::fs::PermissionsExt;

use data_encoding::BASE64;

use crate::support::pty::Terminal;
use crate::support::{Home, assert_has};

const UNCONFIRMED: &str = "Sent to the clipboard, if this terminal allows it.";

/// Presses `c` in the editor, on a room whose code is several hundred letters long.
fn copy_a_code(home: &Home, variables: &[(&str, &str)]) -> Terminal {
    let cell = |index: u32| if index.pow(2).count_ones().is_multiple_of(3) { '#' } else { '.' };
    let rows = (1..40).map(|y| (0..40).map(|x| cell(40 * y + x)).collect::<String>() + "\n");
    home.write("room", format!("@%{}\n{}", ".".repeat(38), rows.collect::<String>()));
    let mut terminal = Terminal::play_with(home, "edit room --file room", variables);
    terminal.send("c").expect("printed when you quit");
    terminal
}

fn code(home: &Home) -> String {
    home.print("share room --file room", "").trim().to_owned()
}

/// Copies with a shell script in the place of tmux.
fn copy_under_tmux(home: &Home, script: &str) -> Terminal {
    home.write("bin/tmux", format!("#!/bin/sh\n{script}"));
    std::fs::set_permissions(home.path("bin/tmux"), PermissionsExt::from_mode(0o700)).unwrap();
    copy_a_code(home, &[("TMUX", "socket,1,0"), ("PATH", "bin:/usr/bin:/bin")])
}

#[test]
fn a_copy_that_is_not_confirmed_is_not_called_copied() {
    assert!(!copy_a_code(&Home::new(), &[]).expect(UNCONFIRMED).text().contains("Copied"));
}

#[test]
fn the_linux_console_is_sent_nothing_and_says_why() {
    for term in ["linux", "screen.linux"] {
        let home = Home::new();
        let mut terminal = copy_a_code(&home, &[("TERM", term)]);
        terminal.expect("This terminal has no clipboard.");
        assert!(!String::from_utf8_lossy(&terminal.output).contains("\x1b]52"));
    }
}

#[test]
fn gnu_screen_gets_the_text_in_wrapped_chunks() {
    let home = Home::new();
    let mut terminal = copy_a_code(&home, &[("STY", "1.pts-0")]);
    let output = String::from_utf8_lossy(&terminal.expect(UNCONFIRMED).output);
    let wrapped = output.split("\x1bP").skip(1);
    let chunks: Vec<_> = wrapped.map(|rest| rest.split_once("\x1b\\").unwrap().0).collect();
    assert!(chunks.iter().all(|chunk| chunk.len() < 256));
    let passed_on = chunks.concat();
    let encoded = passed_on.split_once("\x1b]52;c;").unwrap().1.strip_suffix('\x07').unwrap();
    assert!(encoded.len() > 256);
    let copied = String::from_utf8(BASE64.decode(encoded.as_bytes()).unwrap()).unwrap();
    assert_has(&copied, &code(&home));
}

#[test]
fn tmux_is_given_the_text_and_its_answer_is_shown() {
    let home = Home::new();
    copy_under_tmux(&home, "echo \"$@\" >arguments; cat >buffer")
        .expect("Copied to tmux's paste buffer.");
    assert_eq!(home.read("arguments"), "load-buffer -w -\n");
    assert_has(&home.read("buffer"), &code(&home));
}

#[test]
fn a_tmux_that_fails_or_hangs_confirms_nothing_and_blocks_nothing() {
    for script in ["cat >buffer; exit 1", "cat >buffer; exec sleep 60"] {
        let home = Home::new();
        let mut terminal = copy_under_tmux(&home, script);
        terminal.expect(UNCONFIRMED).wait_until(|_| home.path("buffer").exists());
        assert!(!terminal.send_and_pause("").text().contains("Copied"));
        terminal.quit();
    }
}
