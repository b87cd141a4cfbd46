//! Console input and output, a line at a time.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use color_eyre::eyre::{Result, WrapErr};
use encoding_rs::UTF_8;

use super::commands::{self, Command};
use crate::content::words::messages;
use crate::play::games::Listed;
use crate::play::playable::Playable;
use crate::play::run::Run;
use crate::store::recording::Recording;

/// Room for the longest route on one line, and a bound on what endless input can take.
const MAX_LINE_BYTES: u64 = 2 << 20;

pub struct Console {
    input: Box<dyn BufRead>,
    output: io::StdoutLock<'static>,
    /// Sentences in place of pictures.
    pub describe: bool,
    /// A person is typing, who sees their own line breaks and may press Ctrl-C at any prompt.
    pub is_interactive: bool,
    recording: Option<Recording>,
    /// What is left of the last line of grid moves, and how many times to do each.
    pub commands: VecDeque<(Command, usize)>,
}

impl Console {
    pub fn new(describe: bool, recording: Option<Recording>) -> Self {
        Self {
            input: Box::new(io::stdin().lock()),
            output: io::stdout().lock(),
            describe,
            is_interactive: io::stdin().is_terminal(),
            recording,
            commands: VecDeque::new(),
        }
    }

    /// Makes a run's moves the input, and gives back the run as it began.
    pub fn type_moves<G: Playable>(&mut self, run: &Run<G>) -> Run<G> {
        let typed = run.start().write_moves(run.history.moves()).join("\n");
        self.input = Box::new(io::Cursor::new(typed));
        self.is_interactive = false;
        self.commands.clear();
        Run { assisted: run.assisted, ..run.with_moves([]) }
    }

    /// Plays turns until one says to stop, and writes the record even if a turn fails.
    pub fn take_turns<G: Listed>(
        &mut self,
        run: &mut Run<G>,
        mut turn: impl FnMut(&mut Self, &mut Run<G>) -> Result<bool>,
    ) -> Result<()> {
        loop {
            let outcome = turn(self, run);
            let continues = matches!(outcome, Ok(true));
            // A person may press Ctrl-C at the prompt that comes next.
            let should_record = !continues || (self.is_interactive && self.commands.is_empty());
            if let Some(recording) = self.recording.as_ref().filter(|_| should_record) {
                (recording.write(&G::any_run(run.clone())))
                    .wrap_err_with(|| format!("cannot record to {}", recording.path.display()))?;
            }
            if !continues {
                return outcome.map(drop);
            }
        }
    }

    pub fn undo<G: Playable>(&mut self, run: &mut Run<G>) -> Result<()> {
        self.say(if run.undo() { "Undone." } else { messages::NOTHING_TO_UNDO })
    }

    pub fn redo<G: Playable>(&mut self, run: &mut Run<G>) -> Result<()> {
        self.say(if run.redo().is_some() { "Redone." } else { messages::NOTHING_TO_REDO })
    }

    /// The next command, which is nothing once the input has ended.
    pub fn next_command(&mut self) -> Result<Option<Command>> {
        if self.commands.is_empty() {
            self.commands = commands::read(&self.read_line()?.unwrap_or_default(), self.describe);
        }
        let Some((command, count)) = self.commands.pop_front() else { return Ok(None) };
        if count > 1 {
            self.commands.push_front((command.clone(), count - 1));
        }
        Ok(Some(command))
    }

    /// With `describe`, only the last move of a line is followed by the board.
    pub fn wants_board(&self) -> bool {
        !self.describe || self.commands.is_empty()
    }

    pub fn has_script_ended(&mut self) -> Result<bool> {
        Ok(!self.is_interactive && self.input.fill_buf()?.is_empty())
    }

    pub fn say(&mut self, line: impl Display) -> Result<()> {
        Ok(writeln!(self.output, "{line}")?)
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Display>) -> Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    pub fn prompt(&mut self, prompt: &str) -> Result<()> {
        write!(self.output, "{prompt}")?;
        Ok(self.output.flush()?)
    }

    /// The next line that is not blank, or nothing at the end of the input.
    pub fn read_line(&mut self) -> Result<Option<String>> {
        loop {
            let mut bytes = Vec::new();
            if self.input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? == 0 {
                return Ok(None);
            }
            let line = UTF_8.decode_with_bom_removal(&bytes).0;
            let line = line.trim();
            if !line.is_empty() {
                return Ok(Some(line.to_owned()));
            }
        }
    }

    /// Ends a prompt's line, unless the terminal has echoed the player's Enter.
    pub fn end_prompt(&mut self, was_typed: bool) -> Result<()> {
        if self.is_interactive && was_typed { Ok(()) } else { self.say("") }
    }

    /// Asks until `parse` takes the answer or the input ends.
    pub fn ask<T, E: Display>(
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
                Err(error) => self.say(error)?,
            }
        }
    }
}
