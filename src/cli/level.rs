//! The commands that take a level and do not play it.

use std::path::Path;

use color_eyre::eyre::{Result, WrapErr};

use crate::content::words::origin;
use crate::content::words::puzzle::PuzzleWords;
use crate::platform::native::disk::{self, Disk};
use crate::play::challenge;
use crate::play::editable::Editable;
use crate::play::origin::Origin;
use crate::play::puzzle::{Puzzle, Solution};
use crate::play::run::Run;
use crate::play::sketches::Source;
use crate::play::start::Start;
use crate::rules::level_file::{LevelError, LevelFile, LevelFormat, Notice};
use crate::rules::sketch::Sketch;
use crate::store::storage::{MAX_LEVEL_MIB, Storage};
use crate::text;

/// The options of a game that is played on a grid.
pub trait LevelArgs {
    type Game: PuzzleWords;
    /// What `--help` calls one of its levels.
    const ABOUT: &str;

    /// The level that they name, or a fresh one.
    fn run(&self, notices: &mut Vec<String>) -> Result<Run<Self::Game>>;

    /// The game as its code is to hold it.
    fn shared(&self, game: &Self::Game) -> Self::Game {
        game.clone()
    }

    fn path(&self) -> Option<&Path>;

    fn names_no_level(&self) -> bool;

    /// Fails, with the reason, unless `solution` clears the level.
    fn check(&self, game: &Self::Game, solution: &Solution) -> Result<()>;
}

pub enum LevelCommand {
    Deal,
    Solve,
    Share,
}

impl LevelCommand {
    pub fn answer<A: LevelArgs>(self, args: &A, notices: &mut Vec<String>) -> Result<String> {
        let run = args.run(notices)?;
        let game = run.start();
        match self {
            Self::Deal => Ok(format!(
                "; {}\n{}",
                origin::command::<A::Game>(&run.origin),
                game.sketch().file()
            )),
            Self::Share => Ok(challenge::code_of(&args.shared(game), None)? + "\n"),
            Self::Solve => {
                let solution = game.solve(&|| true);
                args.check(game, &solution)?;
                // Only a proven length is called par.
                let name =
                    if solution.is_proven() { "par".into() } else { format!("{}s", A::Game::MOVE) };
                let keys: String = solution.moves.iter().map(|action| action.key()).collect();
                Ok(format!("{name} {}\nroute {keys}\n", solution.moves.len()))
            }
        }
    }
}

/// The editor, which can also take a file that is not yet a level.
pub fn edit<A: LevelArgs>(args: &A, notices: &mut Vec<String>) -> Result<Start> {
    Ok(match args.path() {
        Some(path) => {
            let read = |source: &str| Sketch::read(A::Game::KIND, source);
            let sketch = read_file(path, notices, read)?;
            disk::clear_leftovers_beside(path);
            // A draft remembers its file, and may be opened again from another folder.
            Start::edit(sketch, Source::File(std::path::absolute(path)?))
        }
        None if args.names_no_level() => Start::edit(A::Game::KIND.blank(), Source::Command),
        None => Start::edit(args.run(notices)?.start().sketch(), Source::Command),
    })
}

pub fn load<L: LevelFormat, R>(path: &Path, notices: &mut Vec<String>) -> Result<(L, Origin<R>)> {
    let level = read_file(path, notices, |source| {
        let file = LevelFile::read(source, L::GRID_RULES)?;
        let assumed = file.notices.clone();
        Ok((L::from_file(file)?, assumed))
    })?;
    Ok((level, Origin::File(path.display().to_string())))
}

/// Reads and parses a level or a house. An error, and each notice that is added, names the file.
pub fn read_file<T>(
    path: &Path,
    notices: &mut Vec<String>,
    parse: impl Fn(&str) -> Result<(T, Vec<Notice>), LevelError>,
) -> Result<T> {
    let name = || path.display().to_string();
    let source = Disk.read_text(path, MAX_LEVEL_MIB).wrap_err_with(name)?;
    let (parsed, assumed) = parse(&source)
        .map_err(|error| Notice::add_bad_bytes_to(error, &source))
        .wrap_err_with(name)?;
    notices.extend(assumed.iter().map(|notice| text::printable(&format!("{}: {notice}", name()))));
    Ok(parsed)
}
