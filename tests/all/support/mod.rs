//! Runs the real binary, each time with a home folder of its own.

pub mod plain_search;
#[cfg(target_os = "linux")]
pub mod pty;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_mousehole");

/// The text of a file under `tests/`.
pub fn fixture(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name)).unwrap()
}

/// How many levels a game has.
pub fn level_count(game: &str) -> usize {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(game);
    (1..).take_while(|number| folder.join(format!("{number:02}.{game}")).exists()).count()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}

/// A player's home, which is also the folder they play from.
pub struct Home(tempfile::TempDir);

#[derive(Debug)]
pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The moves in a grid game's record or save.
    pub fn moves(&self, name: &str) -> String {
        let record: toml::Table = self.read(name).parse().unwrap();
        record["moves"].as_array().unwrap().iter().map(|line| line.as_str().unwrap()).collect()
    }

    /// The names of the files in a folder, hidden ones aside.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.retain(|name| !name.starts_with('.'));
        names.sort();
        names
    }

    pub fn environment(&self) -> [(&str, PathBuf); 3] {
        [
            ("HOME", self.path("")),
            ("XDG_CONFIG_HOME", self.path("config")),
            ("XDG_DATA_HOME", self.path("data")),
        ]
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(args.split_whitespace()).envs(self.environment()).current_dir(self.path(""));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str, input: &str) -> Output {
        let mut child = self.command(args).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
        // The game may end before it has read everything.
        std::thread::spawn(move || stdin.write_all(input.as_bytes()));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// What a command that must succeed prints.
    pub fn print(&self, args: &str, input: &str) -> String {
        let output = self.run(args, input);
        assert_eq!((output.status, output.stderr.as_str()), (0, ""), "{args}");
        output.stdout
    }

    /// The keys of the best route for a game and its options.
    pub fn route(&self, game: &str) -> String {
        self.print(&format!("solve {game}"), "").split_whitespace().last().unwrap().to_owned()
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
