//! The commands that take a level and do not play it.

use std::path::Path;

use color_eyre::eyre::{Result, WrapErr, bail};

use super::game::{self, CliGame};
use crate::content::words::origin;
use crate::content::words::puzzle::PuzzleWords;
use crate::platform::native::disk::{self, Disk};
use crate::play::challenge;
use crate::play::destination::Destination;
use crate::play::origin::Origin;
use crate::play::puzzle::Puzzle;
use crate::play::raw_levels::LevelSource;
use crate::rules::level_file::{LevelError, LevelFile, LevelFormat, Notice};
use crate::rules::raw_level::RawLevel;
use crate::store::storage::{MAX_LEVEL_MIB, Storage};
use crate::text;

pub enum LevelCommand {
    Deal,
    Solve,
    Share,
}

impl LevelCommand {
    pub fn answer<G: CliGame + PuzzleWords>(
        self,
        args: &G::Args,
        notices: &mut Vec<String>,
    ) -> Result<String> {
        if !matches!(self, Self::Solve) {
            game::refuse_solve_option::<G>(args);
        }
        let run = G::default_run(G::setup_from(args, notices)?);
        let game = run.start();
        match self {
            Self::Deal => {
                Ok(format!("; {}\n{}", origin::command_with_item(&run), game.raw_level().file()))
            }
            Self::Share => Ok(challenge::code_of(game, None)? + "\n"),
            Self::Solve => {
                let solution = G::on_level(game.level().clone(), usize::MAX).solve(&|| true);
                if let Some(cause) = game.why_not_solved(&solution) {
                    bail!(cause);
                }
                // Only a proven length is called par.
                let name =
                    if solution.is_proven() { "par".into() } else { format!("{}s", G::MOVE) };
                let keys: String = solution.moves.iter().map(|action| action.key()).collect();
                let details = game.solve_details(args)?;
                Ok(format!("{name} {}\nroute {keys}\n{details}", solution.moves.len()))
            }
        }
    }
}

/// The editor, which can also take a file that is not yet a level.
pub fn edit<G: CliGame + Puzzle>(args: &G::Args, notices: &mut Vec<String>) -> Result<Destination> {
    game::refuse_solve_option::<G>(args);
    Ok(match G::file(args) {
        Some(path) => {
            let read = |source: &str| RawLevel::read(G::KIND, source);
            let mut raw_level = read_file(path, notices, read)?;
            raw_level.carried = G::carried_option(args).or(raw_level.carried);
            disk::clear_leftovers_beside(path);
            // A draft remembers its file, and may be opened again from another folder.
            Destination::edit(raw_level, LevelSource::File(std::path::absolute(path)?))
        }
        None if G::names_no_level(args) => Destination::edit(G::KIND.blank(), LevelSource::Command),
        None => {
            let run = G::default_run(G::setup_from(args, notices)?);
            Destination::edit(run.start().raw_level(), LevelSource::Command)
        }
    })
}

pub fn load<G: Puzzle>(path: &Path, notices: &mut Vec<String>) -> Result<(G::Level, Origin<G>)> {
    let level = read_file(path, notices, |source| {
        let file = LevelFile::read(source, G::Level::GRID_RULES)?;
        let assumed = file.notices.clone();
        Ok((G::Level::from_file(file)?, assumed))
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
