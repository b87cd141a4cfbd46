//! Times whole commands with no terminal: backups, and console play.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::homes::{self, Home};
use crate::{MOUSEHOLE, builds, quantile, time};

const ROUNDS: usize = 7;

pub fn measure() {
    println!("\nwhole commands                      median");
    for (size, contents) in [("usual", homes::USUAL), ("tenfold", homes::TENFOLD)] {
        let home = Home::new(contents);
        let backup = run(MOUSEHOLE, &home, "backup", "").1;
        print_row(&format!("backup, {size}"), || run(MOUSEHOLE, &home, "backup", "").0);
        print_row(&format!("restore, {size}"), || {
            run(MOUSEHOLE, &Home::new(homes::EMPTY), "restore -", &backup).0
        });
        print_row("  a second time", || run(MOUSEHOLE, &home, "restore -", &backup).0);
    }
    let home = Home::new(homes::EMPTY);
    let questions = "look\nd\nundo\n".repeat(300);
    for (build, program) in builds() {
        for args in ["world --mode hard --seed 2", "night --level 45"] {
            let name = format!("900 lines by ear, {} {build}", &args[..5]);
            print_row(&name, || run(&program, &home, &format!("{args} --describe"), &questions).0);
        }
    }
}

fn print_row(name: &str, mut round: impl FnMut() -> Duration) {
    let mut times = Vec::from_iter((0..ROUNDS).map(|_| round()));
    println!("{name:32} {:7.2} ms", quantile(&mut times, 0.5));
}

/// Also gives what it printed. The input must fit in a pipe, or be read before any output.
fn run(program: &str, home: &Home, args: &str, input: &str) -> (Duration, String) {
    let mut command = Command::new(program);
    command.args(args.split(' ')).envs(home.variables());
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut printed = Vec::new();
    let took = time(|| {
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success(), "{args}");
        printed = output.stdout;
    });
    (took, String::from_utf8(printed).unwrap())
}
