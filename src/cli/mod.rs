//! Reads the command line, starts a front end, and reports errors.

mod args;
mod backup;
mod daily;
#[cfg(feature = "unstable-finder")]
mod finder;
mod game;
mod house;
mod level;
#[cfg(feature = "unstable-man")]
mod man;
mod night;
mod pack;
mod room;
mod stdin;
mod subcommands;
mod world;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::CommandFactory;
use color_eyre::eyre::{Report, Result, WrapErr, ensure};

use crate::content::gallery;
use crate::platform::native;
use crate::platform::native::disk;
use crate::play::destination::{Destination, WorkshopPlace};
use crate::play::received::{ReceiveError, Received};
use crate::play::record;
use crate::play::run::Pace;
use crate::rules::code::CodeError;
use crate::rules::room::PlanError;
use crate::store::settings::{Glyphs, Setting};
use crate::store::storage::{MAX_LEVEL_MIB, MAX_RECORD_MIB};
use crate::{console, text};
use args::{Cli, Command, DealTarget, PlayOptions};
use level::LevelCommand;
use subcommands::Level;

const BAD_USAGE: u8 = 2;

/// Runs the `mousehole` program with this process's arguments and terminal.
pub fn main() -> ExitCode {
    // Only a panic gets color-eyre's report. Its hook for errors is left out, since under
    // RUST_BACKTRACE that reads the debug symbols for a player's mistake, which gets one line.
    let (panic_hook, _) = color_eyre::config::HookBuilder::default().into_hooks();
    panic_hook.install();
    match Cli::read() {
        Ok(cli) => dispatch(cli).map_or_else(|error| report(&error), |()| ExitCode::SUCCESS),
        Err(usage) if usage.use_stderr() => {
            print_to_stderr(&usage.to_string());
            ExitCode::from(BAD_USAGE)
        }
        Err(help) => {
            help.print().map_or_else(|error| report(&error.into()), |()| ExitCode::SUCCESS)
        }
    }
}

fn report(error: &Report) -> ExitCode {
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    print_to_stderr(&text::printable(&format!("error: {error:#}")));
    let is_usage = error.is::<PlanError>() || error.is::<console::NeedsScreen>();
    if is_usage { ExitCode::from(BAD_USAGE) } else { ExitCode::FAILURE }
}

/// Unlike `eprintln!`, this survives a terminal that has gone.
fn print_to_stderr(message: &str) {
    for line in message.lines() {
        let _ = writeln!(io::stderr(), "{}", text::printable(line));
    }
}

fn dispatch(Cli { command, options }: Cli) -> Result<()> {
    let mut notices = Vec::new();
    let (destination, pace) = match command {
        None => (Destination::Menu, None),
        Some(Command::Game(game)) => game.start(&mut notices)?,
        Some(Command::Daily(args)) => (args.start(), args.pace),
        Some(Command::Replay { file }) => {
            let name = || stdin::name_of(&file);
            let source = stdin::read_text(&file, MAX_RECORD_MIB).wrap_err_with(name)?;
            if stdin::is_named(&file) {
                // A transcript needs no keys.
                let _ = stdin::switch_to_terminal();
            }
            (Destination::Replay(record::read(&source).wrap_err_with(name)?), None)
        }
        Some(Command::Backup { file }) => return back_up(file),
        Some(Command::Restore { file }) => return restore(&file),
        Some(Command::Demo) => (Destination::Demo, None),
        Some(Command::Deal(DealTarget::House)) => return print(gallery::built_in_house_file()),
        Some(Command::Deal(DealTarget::Level(level))) => return answer(level, LevelCommand::Deal),
        Some(Command::Solve(level)) => return answer(level, LevelCommand::Solve),
        Some(Command::Share(level)) => return answer(level, LevelCommand::Share),
        Some(Command::Edit { level: Some(level) }) => (level.edit(&mut notices)?, None),
        Some(Command::Edit { level: None }) => {
            (Destination::Workshop(WorkshopPlace::NewLevel), None)
        }
        Some(Command::Play { words }) => (open_codes(&words)?, None),
        Some(Command::Completions { shell }) => {
            // Straight to stdout, it would panic on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "mousehole", &mut script);
            return print(script);
        }
        #[cfg(feature = "unstable-man")]
        Some(Command::Man { folder }) => return Ok(man::write(Cli::command(), &folder)?),
        #[cfg(feature = "unstable-finder")]
        Some(Command::Find(find)) => return find.lines().try_for_each(print),
    };
    play(destination, pace, options, notices)
}

/// The message is the words themselves or, if they are `-` and no code, all of stdin.
fn open_codes(words: &[OsString]) -> Result<Destination> {
    let found = Received::find(&words.join(" ".as_ref()).to_string_lossy());
    let has_no_code = matches!(found, Err(ReceiveError::Code(CodeError::Missing)));
    if !(has_no_code && words.first().is_some_and(stdin::is_named)) {
        return Ok(found?.destination());
    }
    let message = stdin::read_text(words[0].as_ref(), MAX_LEVEL_MIB).wrap_err("stdin")?;
    let destination = Received::find(&message)?.destination();
    match stdin::switch_to_terminal() {
        Err(error) if !destination.is_watching() => Err(error),
        _ => Ok(destination),
    }
}

fn answer(level: Level, command: LevelCommand) -> Result<()> {
    let mut notices = Vec::new();
    let output = level.answer(command, &mut notices);
    // Before any error, since an assumption may be why a level cannot be solved.
    print_notices(&notices);
    print(output?)
}

fn back_up(file: Option<PathBuf>) -> Result<()> {
    let (text, notices) = backup::make()?;
    print_notices(&notices);
    match file {
        Some(path) if !stdin::is_named(&path) => backup::write(&path, &text),
        _ => print(text),
    }
}

fn restore(file: &Path) -> Result<()> {
    let restored = backup::restore(file)?;
    for line in restored.to_string().lines() {
        print(text::printable(line) + "\n")?;
    }
    ensure!(restored.failures.is_empty(), "not all of the backup could be restored");
    Ok(())
}

fn print_notices(notices: &[String]) {
    for notice in notices {
        print_to_stderr(&format!("notice: {notice}"));
    }
}

fn print(output: impl AsRef<[u8]>) -> Result<()> {
    Ok(io::stdout().write_all(output.as_ref())?)
}

fn play(
    destination: Destination,
    pace: Option<Pace>,
    options: PlayOptions,
    notices: Vec<String>,
) -> Result<()> {
    let recording = options
        .record
        .filter(|_| !destination.is_watching())
        .map(disk::start_recording)
        .transpose()?;
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let has_screen = io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb;
    if options.plain || options.describe || !has_screen {
        print_notices(&notices);
        let person = (io::stdin().is_terminal() && !destination.is_watching()).then(|| {
            let folders = disk::usual_folders();
            disk::clear_all_leftovers(&folders);
            console::Player::load(folders, disk::lock)
        });
        return console::play(destination, options.describe, recording, person);
    }
    let overrides = [
        options.mute.then_some(Setting::Sound(false)),
        options.no_motion.then_some(Setting::Motion(false)),
        options.ascii.then_some(Setting::Glyphs(Glyphs::Ascii)),
        pace.map(Setting::Pace),
    ];
    native::play(destination, overrides.into_iter().flatten().collect(), recording, notices)
}
