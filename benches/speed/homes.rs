//! Players' home folders of several sizes, grown from one that a release made.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

/// Written as `den.room`.
const ROOM_FILE: &str = "..%.#....\n.#..#.%..\n.@....#..\n...%#...%\n";
/// Written as `daily.run`. This day's board is among the slowest to deal.
const DAILY_RECORD: &str = include_str!("daily.run");

/// How many of each thing a home holds.
#[derive(Clone, Copy)]
pub struct Contents {
    saves: usize,
    levels: usize,
    scores: usize,
}

pub const EMPTY: Contents = Contents { saves: 0, levels: 0, scores: 0 };
pub const USUAL: Contents = Contents { saves: 10, levels: 30, scores: 200 };
pub const TENFOLD: Contents = Contents { saves: 100, levels: 300, scores: 2000 };
pub const MANY_SAVES: Contents = Contents { saves: 10_000, ..EMPTY };

pub struct Home(TempDir);

impl Home {
    pub fn new(contents: Contents) -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        home.write("den.room", ROOM_FILE);
        home.write("daily.run", DAILY_RECORD);
        for (number, save) in (0..contents.saves).zip(pinned_saves().iter().cycle()) {
            home.write(&format!("mousehole/saves/{number}.toml"), save);
        }
        for number in 0..contents.levels {
            let level = format!("Den {number}\n{ROOM_FILE}");
            home.write(&format!("mousehole/levels/{number}.room"), &level);
        }
        if contents.scores > 0 {
            let score = |seed| {
                let score = "{ stars = 3, cheese = 4, moves = 20, assisted = false }";
                format!("best.\"easy seed {seed}\" = {score}\n")
            };
            let scores = String::from_iter((0..contents.scores).map(score));
            home.write("mousehole/scores.toml", &format!("format = 1\n{scores}"));
        }
        home
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn variables(&self) -> [(&str, &Path); 3] {
        ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, self.path()))
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

/// A house, two rooms, and two of the Night's level 55.
fn pinned_saves() -> Vec<String> {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
    let folder = folder.join("tests/fixtures/release-ed837d5/data/saves");
    let mut paths = Vec::from_iter(folder.read_dir().unwrap().map(|entry| entry.unwrap().path()));
    paths.sort();
    paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}
