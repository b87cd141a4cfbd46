//! Options in, a front end chosen, errors out.

mod args;
mod print;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{CommandFactory, Parser};
use color_eyre::eyre::{Report, Result};

use crate::origin::Origin;
use crate::rules::room::{Plan, PlanError};
use crate::rules::world::{Mode, World};
use crate::run::{Pace, Run};
use crate::start::{HouseStart, RoomStart, Start};
use crate::store::profile::{Glyphs, Setting};
use crate::{console, files, outside, record, text, tui};
use args::{Cli, Command, HouseArgs, PlayOptions, RoomArgs, WorldArgs};

const BAD_USAGE: u8 = 2;

/// Runs the `mousehole` program with this process's arguments and terminal.
pub fn main() -> ExitCode {
    // Only a panic gets color-eyre's full report. A player's mistake gets one line.
    let _ = color_eyre::install();
    match Cli::try_parse() {
        Ok(cli) => dispatch(cli).map_or_else(|error| report(&error), |()| ExitCode::SUCCESS),
        Err(usage) if usage.use_stderr() => {
            complain(&usage.to_string());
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
    complain(&text::printable(&format!("error: {error:#}")));
    if error.is::<PlanError>() { ExitCode::from(BAD_USAGE) } else { ExitCode::FAILURE }
}

/// Unlike `eprintln!`, this survives a terminal that has gone.
fn complain(message: &str) {
    for line in message.lines() {
        let _ = writeln!(io::stderr(), "{}", text::printable(line));
    }
}

fn dispatch(Cli { command, options }: Cli) -> Result<()> {
    let (start, pace) = match command {
        None => (Start::Menu, None),
        Some(Command::Room(args)) => (Start::Room(args.start()?), None),
        Some(Command::World(args)) if args.is_open() => (Start::ChooseMode(args.seed), args.pace),
        Some(Command::World(args)) => (Start::World(args.run()?), args.pace),
        Some(Command::House(args)) => (Start::House(args.start()?), None),
        Some(Command::Daily { date, pace }) => {
            (Start::World(Run::daily(date.unwrap_or_else(outside::today))), pace)
        }
        Some(Command::Replay { file }) => {
            (Start::Replay(files::load(&file, files::MAX_RECORD_MIB, record::read)?), None)
        }
        Some(Command::Demo) => (Start::Demo, None),
        Some(Command::Deal(what)) => return print::deal(what),
        Some(Command::Solve(level)) => return print::solve(level),
        Some(Command::Completions { shell }) => {
            // Straight to stdout, it would panic on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "mousehole", &mut script);
            return Ok(io::stdout().write_all(&script)?);
        }
    };
    play(start, pace, options)
}

fn play(start: Start, pace: Option<Pace>, options: PlayOptions) -> Result<()> {
    let record = options
        .record
        .filter(|_| !start.is_watching())
        .map(files::check_record_path)
        .transpose()?;
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let has_screen = io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb;
    if options.plain || options.describe || !has_screen {
        return console::play(start, options.describe, record);
    }
    let overrides = [
        options.mute.then_some(Setting::Sound(false)),
        options.no_motion.then_some(Setting::Motion(false)),
        options.ascii.then_some(Setting::Glyphs(Glyphs::Ascii)),
        pace.map(Setting::Pace),
    ];
    tui::play(start, overrides.into_iter().flatten().collect(), record)
}

fn load_level<L>(path: &Path) -> Result<(L, Origin)>
where
    L: std::str::FromStr<Err = crate::LevelError>,
{
    Ok((
        files::load(path, files::MAX_LEVEL_MIB, str::parse)?,
        Origin::File(path.display().to_string()),
    ))
}

impl RoomArgs {
    fn start(&self) -> Result<RoomStart> {
        if let Some(path) = &self.file {
            let (room, origin) = load_level(path)?;
            return Ok(RoomStart { room, origin, steps: self.steps });
        }
        let usual = Plan::default();
        let plan = Plan::new(
            self.width.unwrap_or(usual.width),
            self.height.unwrap_or(usual.height),
            self.walls.unwrap_or(usual.walls),
            self.cheeses.unwrap_or(usual.cheeses),
        )?;
        Ok(RoomStart::dealt(plan, self.seed.unwrap_or_else(outside::fresh_seed), self.steps))
    }
}

impl WorldArgs {
    fn is_open(&self) -> bool {
        self.mode.is_none() && self.level.is_none() && self.file.is_none()
    }

    fn run(&self) -> Result<Run<World>> {
        Ok(match (&self.file, self.level) {
            (Some(path), _) => load_level(path).map(|(world, origin)| Run::new(world, origin))?,
            (None, Some(number)) => Run::level(number),
            (None, None) => Run::dealt(
                self.mode.unwrap_or(Mode::Normal),
                self.seed.unwrap_or_else(outside::fresh_seed),
            ),
        })
    }
}

impl HouseArgs {
    fn start(self) -> Result<HouseStart> {
        let Some(path) = &self.file else {
            return Ok(HouseStart::built_in(self.name));
        };
        let (house, origin) = load_level(path)?;
        Ok(HouseStart { house: Arc::new(house), origin, name: self.name })
    }
}
