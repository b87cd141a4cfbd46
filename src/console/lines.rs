//! Console input and output, a line at a time.

use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

use color_eyre::eyre::{Result, WrapErr, ensure};
use encoding_rs::UTF_8;

use super::commands::{self, Command, Commands};
use super::player::Player;
use crate::play::destination::Destination;
use crate::play::games::Listed;
use crate::play::playable::Playable;
use crate::play::run::Run;
use crate::progress::session::{Opening, Session};
use crate::rules::world::Move;
use crate::store::recording::Recording;
use crate::text;

/// Room for the longest route on one line, and a bound on what endless input can take.
const MAX_LINE_MIB: usize = 2;

pub struct Console {
    input: Box<dyn BufRead>,
    output: io::StdoutLock<'static>,
    /// Sentences in place of pictures.
    pub describe: bool,
    /// A person is typing, who sees their own line breaks and may press Ctrl-C at any prompt.
    pub is_interactive: bool,
    /// The input is a recorded run.
    pub is_watching: bool,
    pub player: Player,
    recording: Option<Recording>,
    /// What is left of the last line of grid moves.
    pub commands: Commands,
    /// The next command is the last one again, because of a count.
    pub is_repeating: bool,
    /// The menu has been shown, and comes again after each game.
    pub has_menu: bool,
    /// The list that the game in play was picked from.
    pub return_to: Option<Destination>,
    said_once: HashSet<String>,
    /// What has been said since the last command, and in answer to the one before it.
    reply: Vec<String>,
    last_reply: Vec<String>,
}

impl Console {
    pub fn new(describe: bool, recording: Option<Recording>, person: Option<Player>) -> Self {
        let console = Self::reading(io::stdin().lock(), describe);
        let (is_interactive, mut player) = (person.is_some(), person.unwrap_or_default());
        player.profile.is_recording = recording.is_some();
        Self { is_interactive, player, recording, ..console }
    }

    fn reading(input: impl BufRead + 'static, describe: bool) -> Self {
        Self {
            input: Box::new(input),
            output: io::stdout().lock(),
            describe,
            is_interactive: false,
            is_watching: false,
            player: Player::default(),
            recording: None,
            commands: Commands::new(),
            is_repeating: false,
            has_menu: false,
            return_to: None,
            said_once: HashSet::new(),
            reply: Vec::new(),
            last_reply: Vec::new(),
        }
    }

    /// A console whose input is a run's moves, and the run as it began.
    pub fn watching<G: Playable>(&self, run: &Run<G>) -> (Self, Run<G>) {
        let typed = run.start().write_moves(run.history.moves()).join("\n");
        let watcher = Self::reading(io::Cursor::new(typed), self.describe);
        (
            Self { is_watching: true, ..watcher },
            Run { assisted: run.assisted, ..run.with_moves([]) },
        )
    }

    /// Whether a person came by a list. Otherwise `room` and `house` end with their one game.
    pub fn is_browsing(&self) -> bool {
        self.is_interactive && (self.has_menu || self.return_to.is_some())
    }

    /// Nothing that a script plays is stored.
    pub fn open<G: Listed>(&mut self, run: Run<G>, opening: Opening) -> Session<G> {
        let opening = if self.is_interactive { opening } else { Opening::Unscored };
        Session::open(run, opening, &mut self.player)
    }

    /// Whether this is `room --plain` or `house --plain`, which keep to their briefs.
    pub fn is_bare(&self) -> bool {
        !self.describe && !self.is_browsing()
    }

    /// Plays turns until one says to stop, and saves and records the run even if a turn fails.
    pub fn take_turns<G: Listed>(
        &mut self,
        session: &mut Session<G>,
        mut turn: impl FnMut(&mut Self, &mut Session<G>) -> Result<bool>,
    ) -> Result<()> {
        loop {
            let outcome = turn(self, session);
            if session.run().is_finished() {
                self.player.profile.wait_for_days();
            }
            session.update(&mut self.player);
            let continues = matches!(outcome, Ok(true));
            // A person may press Ctrl-C at the prompt that comes next.
            let should_record = !continues || (self.is_interactive && self.commands.is_empty());
            if should_record {
                self.save(session)?;
            }
            if !continues {
                if outcome.is_ok() && session.run().is_in_progress() {
                    self.say_to_person("Your game waits under Continue, in the menu.")?;
                }
                return outcome.map(drop);
            }
        }
    }

    pub fn save<G: Listed>(&mut self, session: &Session<G>) -> Result<()> {
        session.save(&mut self.player);
        let Some(recording) = &self.recording else { return Ok(()) };
        (recording.write(&G::any_run(session.run().clone())))
            .wrap_err_with(|| format!("cannot record to {}", recording.path.display()))
    }

    pub fn flush_progress(&mut self) -> Result<()> {
        let notices = self.player.flush();
        self.say_all(notices.iter().map(|notice| text::printable(notice)))
    }

    pub fn undo<G: Listed>(&mut self, session: &mut Session<G>) -> Result<()> {
        let undone = session.undo(&mut self.player);
        self.say_or_refuse(undone.map(|()| "Undone."))
    }

    pub fn redo<G: Listed>(&mut self, session: &mut Session<G>) -> Result<()> {
        let redone = session.redo(&mut self.player);
        self.say_or_refuse(redone.map(|_| "Redone."))
    }

    /// A refusal ends a count, so that it is said once.
    fn say_or_refuse(&mut self, answer: Result<&str, &str>) -> Result<()> {
        if answer.is_err() && std::mem::take(&mut self.is_repeating) {
            self.commands.pop_front();
        }
        self.say(answer.unwrap_or_else(|refusal| refusal))
    }

    /// The next command, which is nothing once the input has ended.
    pub fn next_command(&mut self) -> Result<Option<Command>> {
        self.next_command_read_by(commands::read)
    }

    pub fn next_command_read_by(&mut self, read: fn(&str) -> Commands) -> Result<Option<Command>> {
        if self.commands.is_empty()
            && let Some(line) = self.read_line()?
        {
            self.commands = read(&line);
        }
        let Some((command, count)) = self.commands.pop_front() else { return Ok(None) };
        if !self.reply.is_empty() {
            self.last_reply = std::mem::take(&mut self.reply);
        }
        self.is_repeating = count > 1;
        if self.is_repeating {
            self.commands.push_front((command.clone(), count - 1));
        }
        Ok(Some(command))
    }

    /// [`Self::next_command`], with a prompt if it has yet to be typed.
    pub fn ask_command(&mut self, prompt: &str) -> Result<Option<Command>> {
        if !self.commands.is_empty() || self.is_watching {
            return self.next_command();
        }
        self.prompt(prompt)?;
        let command = self.next_command()?;
        self.end_prompt(command.is_some())?;
        Ok(command)
    }

    /// The next command on this line, if it is a move.
    pub fn next_move(&mut self) -> Result<Option<Move>> {
        let Some(&(Command::Play(step), _)) = self.commands.front() else { return Ok(None) };
        self.next_command().map(|_| Some(step))
    }

    pub fn has_script_ended(&mut self) -> Result<bool> {
        Ok(!self.is_interactive && self.input.fill_buf()?.is_empty())
    }

    pub fn say(&mut self, line: impl Display) -> Result<()> {
        let line = line.to_string();
        writeln!(self.output, "{line}")?;
        // Only a listener cannot look back.
        if self.describe && !line.is_empty() {
            self.reply.push(line);
        }
        Ok(())
    }

    /// Repeats the answer to the last command.
    pub fn say_again(&mut self) -> Result<()> {
        self.say_all(self.last_reply.clone())
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Display>) -> Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    pub fn say_to_person(&mut self, line: impl Display) -> Result<()> {
        if self.is_interactive { self.say(line) } else { Ok(()) }
    }

    /// Leaves out the lines that a person or a listener has had from here before.
    pub fn say_once(&mut self, lines: impl IntoIterator<Item = impl Display>) -> Result<()> {
        for line in lines {
            let remembers = self.is_interactive || self.describe;
            if !remembers || self.said_once.insert(line.to_string()) {
                self.say(line)?;
            }
        }
        Ok(())
    }

    /// Progress is written first, since Ctrl-C at a prompt ends the program at once.
    pub fn prompt(&mut self, prompt: &str) -> Result<()> {
        self.flush_progress()?;
        write!(self.output, "{prompt}")?;
        Ok(self.output.flush()?)
    }

    /// The next line that is not blank, or nothing at the end of the input.
    pub fn read_line(&mut self) -> Result<Option<String>> {
        loop {
            let (mut bytes, most) = (Vec::new(), MAX_LINE_MIB << 20);
            if self.input.by_ref().take(most as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
                return Ok(None);
            }
            ensure!(bytes.len() <= most, "a line is longer than the limit of {MAX_LINE_MIB} MiB");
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
            // Another running copy may have played while this one waited.
            self.player.reload();
            match line.as_deref().map(&parse).transpose() {
                Ok(answer) => return Ok(answer),
                Err(error) => self.say(error)?,
            }
        }
    }

    /// [`Self::ask`], but a person may also answer `quit`.
    pub fn ask_or_quit<T, E: Display>(
        &mut self,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>> {
        let is_person = self.is_interactive;
        let parse = |typed: &str| (!is_person || !is_quit(typed)).then(|| parse(typed)).transpose();
        Ok(self.ask(prompt, parse)?.flatten())
    }

    /// Asks for a choice from a list. `parse` has the answer in lower case, and its error is the
    /// reply to any answer that is not a choice.
    pub fn choose<T>(
        &mut self,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>> {
        self.return_to = None;
        self.ask_or_quit(prompt, |typed| parse(&text::plain_answer(typed)))
    }
}

pub fn is_quit(typed: &str) -> bool {
    matches!(&*text::plain_answer(typed), "quit" | "q" | "back")
}

/// The entry of a list that has this number, counted from 1.
pub fn pick<'a, T>(entries: &'a [T], number: &str) -> Result<&'a T, String> {
    let entry = number.parse().ok().and_then(|number: usize| entries.get(number.checked_sub(1)?));
    let typed = text::one_line(number, 24);
    entry.ok_or_else(|| {
        format!("\"{typed}\" is not on the list, which runs from 1 to {}.", entries.len())
    })
}
