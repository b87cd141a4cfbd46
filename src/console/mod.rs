//! Line-by-line play: for pipes, dumb terminals and screen readers.

mod house;
mod menu;
mod orders;
mod room;
mod world;

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::PathBuf;

use color_eyre::eyre::{Result, WrapErr};

use crate::record::Spelled;
use crate::run::{AnyRun, Run};
use crate::start::Start;
use crate::{files, tour};
use orders::Order;

/// Room for the longest route on one line, and a bound on what endless input can take.
const MAX_LINE_BYTES: u64 = 2 << 20;

struct Console {
    input: Box<dyn BufRead>,
    output: io::StdoutLock<'static>,
    /// Sentences in place of pictures.
    describe: bool,
    /// A person is typing, who sees their own line breaks and may press Ctrl-C at any prompt.
    is_interactive: bool,
    record: Option<PathBuf>,
    /// What is left of the last line of grid moves, and how many times to do each.
    orders: VecDeque<(Order, usize)>,
}

pub fn play(start: Start, describe: bool, record: Option<PathBuf>) -> Result<()> {
    let mut console = Console {
        input: Box::new(io::stdin().lock()),
        output: io::stdout().lock(),
        describe,
        is_interactive: io::stdin().is_terminal(),
        record,
        orders: VecDeque::new(),
    };
    match start {
        Start::Menu => console.menu(),
        Start::Room(start) => console.start_room(start),
        Start::ChooseMode(seed) => console.choose_mode(seed),
        Start::World(run) => console.world(run),
        Start::House(start) => console.start_house(start),
        Start::Replay(run) => console.replay(&run),
        Start::Demo => tour::runs().iter().try_for_each(|run| console.replay(run)),
    }
}

impl Console {
    /// A transcript is the game played again, with the record doing the typing.
    fn replay(&mut self, run: &AnyRun) -> Result<()> {
        match run {
            AnyRun::Room(run) => {
                let run = self.type_moves(run);
                self.welcome_to_room()?;
                self.room(run)
            }
            AnyRun::World(run, _) => {
                let run = self.type_moves(run);
                self.world(run)
            }
            AnyRun::House(run) => {
                let run = self.type_moves(run);
                self.house(run)
            }
        }
    }

    /// Makes a run's moves the input, and gives back the run as it began.
    fn type_moves<G: Spelled>(&mut self, run: &Run<G>) -> Run<G> {
        let typed = G::spell(run.history.start(), run.history.moves()).join("\n");
        self.input = Box::new(io::Cursor::new(typed));
        self.is_interactive = false;
        self.orders.clear();
        Run { assisted: run.assisted, ..run.with_moves(&[]) }
    }

    /// Plays turns until one says to stop, and keeps the record however that comes about.
    fn take_turns<G: Spelled>(
        &mut self,
        run: &mut Run<G>,
        any: fn(Run<G>) -> AnyRun,
        turn: fn(&mut Self, &mut Run<G>) -> Result<bool>,
    ) -> Result<()> {
        loop {
            let outcome = turn(self, run);
            let goes_on = matches!(outcome, Ok(true));
            // A person may press Ctrl-C at the prompt that comes next.
            let is_due = !goes_on || (self.is_interactive && self.orders.is_empty());
            if let Some(path) = self.record.as_ref().filter(|_| is_due) {
                files::write_record(path, &any(run.clone()))
                    .wrap_err_with(|| format!("cannot record to {}", path.display()))?;
            }
            if !goes_on {
                return outcome.map(drop);
            }
        }
    }

    fn say(&mut self, line: impl Display) -> Result<()> {
        Ok(writeln!(self.output, "{line}")?)
    }

    fn say_all(&mut self, lines: impl IntoIterator<Item = impl Display>) -> Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    fn prompt(&mut self, prompt: &str) -> Result<()> {
        write!(self.output, "{prompt}")?;
        Ok(self.output.flush()?)
    }

    /// The next line that is not blank, or nothing at the end of the input.
    fn read_line(&mut self) -> Result<Option<String>> {
        loop {
            let mut bytes = Vec::new();
            if self.input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? == 0 {
                return Ok(None);
            }
            let line = String::from_utf8_lossy(&bytes);
            let line = line.trim_start_matches('\u{feff}').trim();
            if !line.is_empty() {
                return Ok(Some(line.to_owned()));
            }
        }
    }

    /// Ends a prompt's line when no person's Enter did.
    fn end_prompt(&mut self, was_typed: bool) -> Result<()> {
        if self.is_interactive && was_typed { Ok(()) } else { self.say("") }
    }

    /// Asks until `parse` takes the answer or the input ends.
    fn ask<T, E: Display>(
        &mut self,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>> {
        loop {
            self.prompt(prompt)?;
            let line = self.read_line()?;
            self.end_prompt(line.is_some())?;
            match line.as_deref().map(&parse).transpose() {
                Ok(answer) => return Ok(answer),
                Err(complaint) => self.say(complaint)?,
            }
        }
    }
}
