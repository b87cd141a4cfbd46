//! Any file within the limit of 16 MiB is read or refused in under 200 MiB.

use std::process::Command;

use super::{DATA, SAVES};
use crate::support::pty::Terminal;
use crate::support::{BINARY, Home, assert_has, fixture};

const MOST_KIB: usize = 200 << 10;

/// 15 MB of `piece`, between a start and an end.
fn huge(start: &str, piece: &str, end: &str) -> String {
    format!("{start}{}{end}", piece.repeat(15_000_000 / piece.len()))
}

fn huge_save() -> String {
    let save = fixture("fixtures/format-1/data/saves/world.toml");
    huge(&format!("{}moves = [", save.split("moves").next().unwrap()), "\"\",", "]")
}

/// A replay in a pipe has one thread, so its address space is a fair bound on its memory.
#[test]
fn a_huge_record_is_refused_with_its_cause() {
    let home = Home::new();
    let script = format!("ulimit -v {MOST_KIB}; RUST_BACKTRACE=1 exec \"$0\" replay run");
    for record in [huge("", "1,2.5,x\n", ""), huge_save()] {
        home.write("run", record);
        let mut command = Command::new("sh");
        let output =
            command.args(["-c", &script, BINARY]).current_dir(home.path("")).output().unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{complaint}");
        assert_has(&complaint, "error: run: line ");
    }
}

#[test]
fn a_huge_save_or_score_file_is_kept_aside() {
    let home = Home::new();
    let scores = huge("format = 1\nbest = [", "{a=1},", "]");
    let files = [(format!("{SAVES}/a.toml"), huge_save()), (format!("{DATA}/scores.toml"), scores)];
    files.iter().for_each(|(name, contents)| home.write(name, contents));
    let peak = Terminal::play(&home, "").expect("kept aside").status("VmHWM");
    assert!(peak.trim_end_matches(" kB").parse::<usize>().unwrap() < MOST_KIB, "{peak}");
    assert!(files.iter().all(|(name, _)| home.path(&format!("{name}.kept-1")).exists()));
}
