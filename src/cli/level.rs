//! The commands that print something about a level and play nothing.

use std::path::Path;

use color_eyre::eyre::Result;

use crate::content::words::origin;
use crate::content::words::puzzle::PuzzleWords;
use crate::play::origin::Origin;
use crate::play::puzzle::{Puzzle, Solution};
use crate::play::run::Run;
use crate::rules::level_file::LevelError;
use crate::store::files;

/// The options of a game that is played on a grid.
pub trait LevelArgs {
    type Game: PuzzleWords;

    /// The level that they name, or a fresh one.
    fn run(&self) -> Result<Run<Self::Game>>;

    /// A level as a file.
    fn file(game: &Self::Game) -> String;

    /// Fails, with the reason, unless `solution` clears the level.
    fn check(&self, game: &Self::Game, solution: &Solution) -> Result<()>;
}

pub enum LevelCommand {
    Deal,
    Solve,
}

impl LevelCommand {
    pub fn answer<A: LevelArgs>(self, args: &A) -> Result<String> {
        let run = args.run()?;
        let game = run.start();
        match self {
            Self::Deal => {
                Ok(format!("; {}\n{}", origin::command::<A::Game>(&run.origin), A::file(game)))
            }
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

pub fn load<L, R>(path: &Path, parse: fn(&str) -> Result<L, LevelError>) -> Result<(L, Origin<R>)> {
    Ok((files::load(path, files::MAX_LEVEL_MIB, parse)?, Origin::File(path.display().to_string())))
}
