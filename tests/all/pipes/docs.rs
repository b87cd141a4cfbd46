//! Runs every `mousehole` command that the README and the docs show.

use std::fs;
use std::path::Path;

use crate::support::{Home, assert_has};

/// Refusals that come only after the command and its input have been accepted.
const NEEDS_A_TERMINAL: [&str; 2] = ["needs a full screen", "no terminal to take the moves from"];

/// What follows `mousehole` at the start of a line or of a span of code, without any comment.
fn commands(page: &str) -> Vec<&str> {
    let spans = page.lines().flat_map(|line| line.split('`').skip(1).step_by(2));
    let shown = page.lines().chain(spans).filter_map(|code| code.trim().strip_prefix("mousehole "));
    shown.map(|command| command.split(" #").next().unwrap().trim()).collect()
}

/// `edit room|world` is two commands.
fn alternatives(command: &str) -> Vec<String> {
    match command.split_whitespace().find(|word| word.contains('|')) {
        Some(choice) => choice.split('|').map(|word| command.replace(choice, word)).collect(),
        None => vec![command.to_owned()],
    }
}

/// A home with the files that the docs take for granted.
fn furnished_home() -> Home {
    let home = Home::new();
    for file in ["my.night", "den.night", "attic/1.night"] {
        home.write(file, "@%H\n...\n...\n");
    }
    home.print("night --file my.night --record run", "d");
    home
}

/// Fills in the placeholders, and carries out `>` and `<` as a shell would.
fn run(home: &Home, command: &str) {
    let (args, output_file) = command.split_once(" > ").unwrap_or((command, "output"));
    let (args, input) = match args.split_once(" < ") {
        Some((args, file)) => (args, home.read(file)),
        None => (args, String::new()),
    };
    let args = match args {
        "replay F" => "replay run".to_owned(),
        "play CODE" => format!("play {}", home.print("share night --file my.night", "")),
        _ => args.to_owned(),
    };
    let output = home.run(&args, &input);
    let needs_terminal = NEEDS_A_TERMINAL.iter().any(|cause| output.stderr.contains(cause));
    assert!(output.status == 0 || needs_terminal, "mousehole {command}: {}", output.stderr);
    home.write(output_file, output.stdout);
}

#[test]
fn every_command_that_is_shown_works() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let mut count = 0;
    for page in pages.chain([root.join("README.md")]) {
        let (home, text) = (furnished_home(), fs::read_to_string(page).unwrap());
        for shown in commands(&text) {
            // A synopsis is run without its options, each of which has to be in the help.
            let (command, options) = shown.split_once('[').unwrap_or((shown, ""));
            for option in options.split([' ', '[', ']']).filter(|word| word.starts_with("--")) {
                assert_has(&home.print(&format!("{command} --help"), ""), option);
            }
            for command in alternatives(command.trim()) {
                run(&home, &command);
                count += 1;
            }
        }
    }
    assert!(count >= 20, "only {count} commands were found");
}
