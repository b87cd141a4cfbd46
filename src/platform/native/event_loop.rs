//! The one loop: it reads the clock, waits for the terminal, and does what the screens ask for.

use std::io::{self, Write};

use std::time::{Duration, Instant};

use color_eyre::eyre::{Result, WrapErr};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use ratatui::Terminal;

use super::Events;
use super::clipboard::Clipboard;
use super::guard::Guard;
use super::kitty::Kitty;
use super::output::Output;
use super::speaker::Speaker;
use super::workers::Workers;
use super::{detect, disk};
use crate::platform::ansi::backend::FittingBackend;
use crate::platform::ansi::event::Event;
use crate::play::destination::Destination;
use crate::play::origin;
use crate::store::backup::Backup;
use crate::store::profile_files::ProfileFiles;
use crate::store::recording::Recording;
use crate::store::save_queue::SaveQueue;
use crate::store::settings::Setting;
use crate::text;
use crate::tui::app::App;
use crate::tui::capabilities::{Charset, Graphics};
use crate::tui::context::{Context, Effect, Machine};
use crate::tui::event::Key;
use crate::tui::input::Input;
use crate::tui::theme;

/// Plays until the player leaves. `overrides` hold for this run only.
pub fn play(
    destination: Destination,
    overrides: Vec<Setting>,
    recording: Option<Recording>,
    notices: Vec<String>,
) -> Result<()> {
    let folders = disk::usual_folders();
    if !destination.is_watching() {
        disk::clear_all_leftovers(&folders);
    }
    let mut profile_files = ProfileFiles::new(folders.clone());
    let profile = profile_files.load(destination.is_watching());
    let capabilities = detect::capabilities(|name| std::env::var(name).ok());
    let machine = Machine {
        can_suspend: cfg!(unix),
        is_browser: false,
        has_finger: false,
        terminal: capabilities,
        now: Timestamp::now(),
        time_zone: TimeZone::system,
        fresh_seed: origin::fresh_seed,
    };
    let mut cx = Context::new(profile, machine);
    overrides.into_iter().for_each(|setting| cx.profile.override_setting(setting));
    cx.profile.is_recording = recording.is_some();
    let mut app = App::new(destination, cx);
    notices
        .into_iter()
        .chain(profile_files.take_notices())
        .for_each(|notice| app.notices.add(notice));

    // Signals are caught before the terminal is touched, so that none can leave it broken.
    let mut events = Events::listen()?;
    if !events.wait_for_foreground() {
        return Ok(());
    }
    let mut guard = Guard::new();
    guard.enter().wrap_err("cannot use this terminal; try --plain")?;
    if app.cx.capabilities().charset == Charset::Ambiguous {
        guard.measure_glyph();
    }
    let terminal =
        Terminal::new(FittingBackend::new(Vec::new(), capabilities, theme::DEFAULT_COLOURS))?;
    let workers = Workers::start(folders, SaveQueue::new(profile_files, recording), events.waker());
    let (speaker, clipboard) = (Speaker::default(), Clipboard::new(events.waker()));
    let (clock, kitty) = (Instant::now(), Kitty::default());
    EventLoop { app, terminal, kitty, guard, events, clock, workers, speaker, clipboard }.run();
    Ok(())
}

struct EventLoop {
    app: App,
    /// It writes to memory, so that a frame's cells and its images go out together.
    terminal: Terminal<FittingBackend<Vec<u8>>>,
    kitty: Kitty,
    guard: Guard,
    events: Events,
    /// When the app was last told the time.
    clock: Instant,
    workers: Workers,
    speaker: Speaker,
    clipboard: Clipboard,
}

impl EventLoop {
    fn run(mut self) {
        self.repaint();
        self.carry_out_effects();
        // A terminal that cannot be written to has gone, which is one more way to quit.
        while !self.app.is_done() && self.draw().is_ok() {
            let due = self.app.next_tick().map(|wait| wait.saturating_sub(self.clock.elapsed()));
            let events = self.events.wait(due);
            let before = std::mem::replace(&mut self.clock, Instant::now());
            self.app.cx.machine.now = Timestamp::now();
            // Time spent stopped is not game time.
            if !events.contains(&Event::Resume) {
                self.app.tick(self.clock - before);
            }
            // A burst of keys is handled whole and drawn once.
            self.carry_out_effects();
            for event in events {
                self.handle(event);
                self.carry_out_effects();
            }
            self.take_reports();
            self.clipboard.take_notices().for_each(|notice| self.app.notices.add_transient(notice));
        }
        self.app.cx.profile.wait_for_days();
        let unsaved_work = self.save_and_wait();
        self.take_reports();
        self.guard.leave();
        for line in self.app.exit_lines(unsaved_work) {
            let _ = writeln!(Output, "{}", text::printable(&line));
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        self.guard.set_pointer(self.app.cx.settings().pointer);
        if self.terminal.backend().capabilities != self.app.cx.capabilities() {
            self.repaint();
        }
        let mut sprites = Vec::new();
        self.terminal.draw(|frame| sprites = self.app.draw(frame))?;
        let codes = &mut self.terminal.backend_mut().out;
        self.kitty.show(sprites, codes)?;
        Output.write_all(&std::mem::take(codes))?;
        Output.flush()
    }

    fn handle(&mut self, event: Event) {
        match event {
            _ if self.app.is_done() => {}
            Event::Quit => self.app.quit(),
            Event::Suspend | Event::Key(Key::Ctrl('z')) => self.suspend(),
            Event::Resume => self.resume(),
            Event::Resize | Event::Key(Key::Ctrl('l')) => self.repaint(),
            Event::Key(key) => self.app.press(key),
            Event::Pointer(pointer) if self.app.input_of(pointer) == Some(Input::SUSPEND) => {
                self.suspend();
            }
            Event::Pointer(pointer) => self.app.point(pointer),
            // The glyph that was measured took one cell, so lines and blocks are safe to use.
            Event::CursorAt(at)
                if at.x == 1 && self.app.cx.machine.terminal.charset == Charset::Ambiguous =>
            {
                self.app.cx.machine.terminal.charset = Charset::Unicode;
            }
            Event::CursorAt(_) => {}
        }
    }

    /// Makes the next frame paint every cell. `Terminal::clear` would ask the terminal a question.
    fn repaint(&mut self) {
        let size = self.guard.size();
        self.app.resize(size);
        self.terminal.backend_mut().size = size;
        let _ = self.terminal.resize(size.into());
        let cell = self.guard.cell_size();
        self.app.cx.machine.terminal.graphics = match cell {
            Some(_) => detect::graphics(|name| std::env::var(name).ok()),
            None => Graphics::Absent,
        };
        self.terminal.backend_mut().capabilities = self.app.cx.capabilities();
        let _ = self.kitty.reset(cell.unwrap_or_default(), &mut self.terminal.backend_mut().out);
    }

    fn suspend(&mut self) {
        #[cfg(unix)]
        if super::unix::signals::has_job_control() {
            // With no window, the game's music stops.
            self.app.resize(ratatui::layout::Size::ZERO);
            self.save_and_wait();
            self.guard.leave();
            super::unix::signals::stop();
            self.resume();
        }
    }

    fn resume(&mut self) {
        if self.events.wait_for_foreground() && self.guard.enter().is_ok() {
            self.clock = Instant::now();
            self.repaint();
        } else {
            self.app.quit();
        }
    }

    fn carry_out_effects(&mut self) {
        let mut has_reloaded = false;
        for effect in self.app.take_effects() {
            match effect {
                Effect::Sound(cue) => self.speaker.play(cue),
                Effect::Save(request) => self.workers.save(request.into()),
                Effect::Reload(job) => {
                    self.workers.reload(job);
                    has_reloaded = true;
                }
                Effect::Search(job) => self.workers.search(job),
                Effect::EditLibrary(job) => self.workers.edit_library(job),
                Effect::ListLibrary(job) => self.workers.list_library(job),
                Effect::Copy(text) => self.clipboard.copy(text),
            }
        }
        if has_reloaded {
            self.app.tick(Duration::ZERO);
            self.carry_out_effects();
        }
    }

    fn take_reports(&mut self) {
        self.workers.reports.try_iter().for_each(|report| self.app.report(report));
    }

    /// Gives whatever could not be written.
    fn save_and_wait(&mut self) -> Backup {
        self.app.save();
        self.carry_out_effects();
        self.workers.flush()
    }
}
