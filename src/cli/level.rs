//! The commands that take a level and do not play it.

use std::path::Path;

use color_eyre::eyre::{Result, WrapErr, bail};

use super::game::{CliGame, Options};
use super::{pack, stdin};
use crate::content::words::puzzle::PuzzleWords;
use crate::content::words::{origin, packs};
use crate::platform::native::disk;
use crate::play::challenge;
use crate::play::destination::{Destination, WorkshopPlace};
use crate::play::file_version::FileVersion;
use crate::play::games::with_kind;
use crate::play::origin::Origin;
use crate::play::pack::PackLevel;
use crate::play::puzzle::Puzzle;
use crate::play::raw_levels::LevelSource;
use crate::rules::games::Kind;
use crate::rules::level_file::{LevelError, LevelFile, LevelFormat, Notice};
use crate::rules::night::{self, Night};
use crate::rules::raw_level::RawLevel;
use crate::store::storage::MAX_LEVEL_MIB;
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
        let options = G::options(args);
        if !matches!(self, Self::Solve) {
            options.refuse_tricks();
        }
        if let Some(folder) = options.folder() {
            return self.answer_for_pack(folder, &options, notices);
        }
        let run = G::default_run(G::setup_from(args, notices)?);
        let game = run.start();
        match self {
            Self::Deal => {
                Ok(format!("; {}\n{}", origin::command_with_item(&run), game.raw_level().file()))
            }
            Self::Share => Ok(challenge::code_of(game, None)? + "\n"),
            Self::Solve => solution(game, &options),
        }
    }

    fn answer_for_pack(
        self,
        folder: &Path,
        options: &Options,
        notices: &mut Vec<String>,
    ) -> Result<String> {
        let pack = pack::load(folder, options, notices)?;
        match self {
            Self::Deal => bail!("{}: `deal` prints one level, so name a file", folder.display()),
            Self::Share => {
                let codes = challenge::all_with_steps(packs::contents(&pack, &[])?);
                Ok(packs::encode(&codes)?.join("\n") + "\n")
            }
            Self::Solve => {
                let answers = pack.levels.iter().zip(1..).map(|(entry, number)| {
                    let name = format!("level {number} {}", text::printable(&entry.level.title));
                    let name = name.trim_end();
                    let answer = solve_entry(entry, options).wrap_err(name.to_owned())?;
                    Ok(format!("{name}\n{answer}"))
                });
                Ok(answers.collect::<Result<Vec<_>>>()?.join("\n"))
            }
        }
    }
}

fn solution<G: PuzzleWords>(game: &G, options: &Options) -> Result<String> {
    let solution = G::on_level(game.level().clone(), usize::MAX).solve(&|| true);
    if let Some(cause) = game.why_not_solved(&solution) {
        bail!(cause);
    }
    // Only a proven length is called par.
    let name = if solution.is_proven() { "par".into() } else { format!("{}s", G::MOVE) };
    let keys: String = solution.moves.iter().map(|action| action.key()).collect();
    let mut lines = format!("{name} {}\nroute {keys}\n", solution.moves.len());
    if options.tricks && G::KIND == Kind::Night {
        lines += &tricks_line(&game.raw_level().level()?)?;
    }
    Ok(lines)
}

/// The line that `--tricks` adds to what `solve` prints.
fn tricks_line(board: &Night) -> Result<String> {
    let tricks = night::needed_tricks(board, &|| true)
        .wrap_err("the board can be won, but which tricks it needs is not known")?;
    let ids: Vec<_> = tricks.iter().map(ToString::to_string).collect();
    Ok(format!("needs {}\n", if ids.is_empty() { "none".to_owned() } else { ids.join(",") }))
}

/// A pack's level may be of another game than the command's.
fn solve_entry(entry: &PackLevel, options: &Options) -> Result<String> {
    let steps = entry.steps.unwrap_or(usize::MAX);
    with_kind!(entry.level.kind, G => solution(&G::on_level(entry.level.level()?, steps), options))
}

/// The editor, which can also take a file that is not yet a level. A folder opens as a list.
pub fn edit<G: CliGame + Puzzle>(args: &G::Args, notices: &mut Vec<String>) -> Result<Destination> {
    let options = G::options(args);
    options.refuse_tricks();
    if let Some(folder) = options.folder() {
        return Ok(Destination::Workshop(WorkshopPlace::Pack(std::path::absolute(folder)?)));
    }
    Ok(match options.file {
        Some(path) => {
            // A draft remembers its file, and may be opened again from another folder.
            let absolute = std::path::absolute(path)?;
            let (mut raw_level, version) = read_file(path, notices, |source| {
                let (raw_level, assumed) = RawLevel::read(G::KIND, source)?;
                Ok(((raw_level, FileVersion::of(absolute.clone(), source)), assumed))
            })?;
            raw_level.carried = options.carry.or(raw_level.carried);
            if stdin::is_named(path) {
                stdin::switch_to_terminal()?;
                return Ok(Destination::edit(raw_level, LevelSource::Paste));
            }
            disk::clear_leftovers_beside(path);
            Destination::edit(raw_level, LevelSource::File(version))
        }
        None if !options.names_level => Destination::edit(G::KIND.blank(), LevelSource::Command),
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
    let name = || stdin::name_of(path);
    let source = stdin::read_text(path, MAX_LEVEL_MIB).wrap_err_with(name)?;
    let (parsed, assumed) = parse(&source)
        .map_err(|error| Notice::add_bad_bytes_to(error, &source))
        .wrap_err_with(name)?;
    notices.extend(assumed.iter().map(|notice| text::printable(&format!("{}: {notice}", name()))));
    Ok(parsed)
}
