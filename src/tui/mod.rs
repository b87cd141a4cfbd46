//! The full-screen front end, and its one event loop.

mod app;
mod canvas;
mod demo;
mod events;
mod field;
mod keys;
mod look;
mod painter;
mod screen;
mod screens;
mod session;
#[cfg(unix)]
mod signals;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod views;

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use color_eyre::eyre::{Result, WrapErr};

use crate::sound::Speaker;
use crate::start::Start;
use crate::store::profile::{Change, Profile, Setting};
use crate::store::{Scribe, Store, Task};
use crate::{outside, text};
use app::App;
use events::Message;
use keys::Key;
use look::Look;
use screen::{Context, Effect, Job};
use terminal::Terminal;

/// Plays until the player leaves. `overrides` hold for this run only.
pub fn play(start: Start, overrides: Vec<Setting>, record: Option<PathBuf>) -> Result<()> {
    let is_watching = start.is_watching();
    let mut store = Store::in_usual_folders();
    let mut profile = Profile::default();
    match &mut store {
        Ok(store) if is_watching => profile.settings = store.peek_settings().unwrap_or_default(),
        Ok(store) => profile = store.load(),
        Err(_) => {}
    }
    overrides.into_iter().for_each(|setting| profile.apply(&Change::Set(setting)));

    let look = Look::detect(|name| std::env::var(name).ok());
    let mut app =
        App::new(start, Context::new(profile, look, outside::today(), outside::fresh_seed));
    store
        .iter_mut()
        .flat_map(|store| store.notices.drain(..))
        .for_each(|notice| app.notify(notice));

    let (sender, messages) = mpsc::channel();
    // Signals are caught before the terminal is touched, so that none can leave it broken.
    #[cfg(unix)]
    signals::watch(&sender)?;
    let terminal = Terminal::open(look).wrap_err("cannot use this terminal; try --plain")?;
    events::watch_keys(sender.clone());
    let notices = sender.clone();
    let notify = move |notice| drop(notices.send(Message::Notice(notice)));
    let scribe = (!is_watching).then(|| Scribe::start(store, record, notify));
    let thinker = events::start_thinker(sender);
    EventLoop { app, terminal, messages, scribe, thinker, speaker: Speaker::default() }.run();
    Ok(())
}

struct EventLoop {
    app: App,
    terminal: Terminal,
    messages: Receiver<Message>,
    /// None while only watching, when nothing is written.
    scribe: Option<Scribe>,
    thinker: Sender<Job>,
    speaker: Speaker,
}

impl EventLoop {
    fn run(mut self) {
        self.app.resize(self.terminal.size());
        let mut clock = Instant::now();
        // A terminal that cannot be written to has gone, which is one more way to quit.
        while !self.app.is_done() && self.terminal.draw(&self.app).is_ok() {
            let first = match self.app.next_tick() {
                Some(wait) => self.messages.recv_timeout(wait.saturating_sub(clock.elapsed())).ok(),
                None => self.messages.recv().ok(),
            };
            let before = std::mem::replace(&mut clock, Instant::now());
            self.app.cx.today = outside::today();
            // Time spent stopped is not game time.
            if !matches!(first, Some(Message::Resume)) {
                self.app.tick(clock - before);
            }
            // A burst of keys is handled whole and drawn once.
            let batch: Vec<_> = first.into_iter().chain(self.messages.try_iter()).collect();
            batch.into_iter().for_each(|message| self.handle(message));
            self.carry_out_effects();
        }
        self.leave();
    }

    fn handle(&mut self, message: Message) {
        match message {
            _ if self.app.is_done() && !matches!(message, Message::Notice(_)) => {}
            Message::Quit => self.app.quit(),
            Message::Suspend | Message::Key(Key::Ctrl('z')) => self.suspend(),
            Message::Resume => {
                if self.terminal.enter().is_err() {
                    self.app.quit();
                }
                self.repaint();
            }
            Message::Resize | Message::Key(Key::Ctrl('l')) => self.repaint(),
            Message::Key(key) => self.app.press(key),
            Message::Notice(notice) => self.app.notify(notice),
            Message::Thought => {}
        }
    }

    fn repaint(&mut self) {
        self.terminal.forget_screen();
        if self.terminal.is_ours() {
            self.app.resize(self.terminal.size());
        }
    }

    fn suspend(&mut self) {
        #[cfg(unix)]
        if signals::has_job_control() && self.terminal.is_ours() {
            // With no window, the game pauses and its music stops.
            self.app.resize(ratatui::layout::Size::ZERO);
            self.save_and_wait();
            self.terminal.leave();
            signals::stop();
        }
    }

    fn carry_out_effects(&mut self) {
        for effect in self.app.take_effects() {
            match (effect, &self.scribe) {
                (Effect::Sound(cue), _) => self.speaker.play(cue),
                (Effect::Think(job), _) => drop(self.thinker.send(job)),
                (Effect::Keep(change), Some(scribe)) => scribe.send(Task::Change(change)),
                (Effect::Record(run), Some(scribe)) => scribe.send(Task::Record(run)),
                (Effect::Keep(_) | Effect::Record(_), None) => {}
            }
        }
    }

    fn save_and_wait(&mut self) {
        self.app.save();
        self.carry_out_effects();
        self.scribe.iter().for_each(Scribe::wait);
    }

    fn leave(mut self) {
        self.save_and_wait();
        self.terminal.leave();
        let late_notices = self.messages.try_iter().filter_map(|message| match message {
            Message::Notice(notice) => Some(notice),
            _ => None,
        });
        for line in self.app.parting_words().into_iter().chain(late_notices) {
            let _ = writeln!(io::stdout(), "{}", text::printable(&line));
        }
    }
}
